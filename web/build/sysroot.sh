#!/usr/bin/env bash
# Writes the archive $1: the headers, 64-bit libraries and licences that students' C and C++ is compiled against.
# build.sh runs it with the pinned Emscripten on the PATH, and keeps the result until this file changes.
set -euo pipefail

readonly LIBRARIES=(
  libc libprintf_long_double libdlmalloc libstubs libstandalonewasm-memgrow libcompiler_rt-wasm-sjlj
  libc++-except libc++abi-except libunwind-except
)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export EM_CACHE="$work/cache"
emscripten=$(em-config EMSCRIPTEN_ROOT)

# Emscripten builds for size, with debug information. A judge needs speed, and clang takes these edits to its flags.
export CCC_OVERRIDE_OPTIONS='#s/^-Oz$/-O2/ x-fno-inline-functions +-g0'
embuilder --wasm64 build "${LIBRARIES[@]}" 2>"$work/log" || {
  cat "$work/log" >&2
  exit 1
}

mkdir "$work/usr" "$work/licenses"
mv "$EM_CACHE/sysroot/include" "$work/usr/include"
mv "$EM_CACHE/sysroot/lib/wasm64-emscripten" "$work/usr/lib"

cd "$work/usr/include"
mv compat/xlocale.h .
rm -r AL EGL GL GLES* GLFW KHR SDL X11 compat fakesdl mimalloc* sanitizer uuid webgl webgpu

cd "$work/usr/lib"
# web/judge/support/system.c takes the place of this member.
emar d libstandalonewasm-memgrow.a standalone.o

cd "$work"
cp "$emscripten/LICENSE" licenses/Emscripten
cp "$emscripten/system/lib/libc/musl/COPYRIGHT" licenses/musl
for project in libcxx libcxxabi libunwind compiler-rt; do
  cp "$emscripten/system/lib/$project/LICENSE.TXT" "licenses/$project"
done

# The old format has no extra headers for a reader to understand, and macOS adds no files of its own to it.
COPYFILE_DISABLE=1 tar --format=ustar -czf "$1" usr licenses
