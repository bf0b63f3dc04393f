// The two containers from GCC's pb_ds that contestants use: the ordered set or map, and the hash table.
#pragma once
#include <ext/pb_ds/hash_table.hpp>
#include <ext/pb_ds/ordered_tree.hpp>
