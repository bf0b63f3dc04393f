// The run-time of the checked build. It is compiled as one file, so that its own names can all be static, and so
// cannot clash with the student's. Each part uses only those above it, and runtime.h.
#include "progress.c"

#include "unset.c"

#include "access.c"

#include "containers.c"
#include "heap.c"
#include "library.c"
#include "operations.c"
#include "variables.c"

#include "exceptions.c"
