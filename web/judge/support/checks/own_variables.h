// Comes before a checked C++ program. An annotation takes a variable's address, so the sanitizer then watches it.
#pragma clang attribute push(__attribute__((annotate("watched"))), apply_to = variable(is_local))
