// Comes before every C++ program, after the precompiled header, and turns the checks in hooks.h on or off.
inline constexpr bool __checked = __has_feature(address_sanitizer);
