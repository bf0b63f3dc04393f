// In GCC, tree_order_statistics_node_update is here.
#include <ext/pb_ds/ordered_tree.hpp>
