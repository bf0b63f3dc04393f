// What every C++ program starts from, in precompiled form.
#include <bits/stdc++.h>
