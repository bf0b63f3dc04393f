// Templates often include this, though they use only what assoc_container.hpp has.
#include <ext/pb_ds/assoc_container.hpp>
