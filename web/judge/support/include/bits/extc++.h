// GCC's <bits/stdc++.h> with its extensions, of which we have pb_ds's tree and hash table.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
