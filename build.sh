#!/usr/bin/env bash
# Builds dist/ from a fresh clone: installs the npm packages and Emscripten if need be, then compiles and bundles.
set -euo pipefail
cd "$(dirname "$0")"

readonly EMSCRIPTEN=3.1.58
readonly CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/nio-playground"

install_packages() {
  local stamp=node_modules/.installed-lock.json
  cmp -s package-lock.json "$stamp" && return
  # No package needs its scripts, and our own `prepare` would start this script again.
  # The other flags undo settings that an outer `npm install` or `npm pack` hands down to `prepare`.
  npm ci --ignore-scripts --include=dev --include=optional --no-global --no-dry-run --prefix . >&2
  cp package-lock.json "$stamp"
}

# Suitable means new enough, and able to link optimised SIMD: some packaged versions come with too old a Binaryen.
has_suitable_emcc() {
  local version
  command -v emcc >/dev/null && version=$(emcc -dumpversion 2>/dev/null) || return 1
  [[ $(printf '%s\n' "$EMSCRIPTEN" "$version" | sort -V | head -n 1) == "$EMSCRIPTEN" ]] || return 1
  [[ -f .build/probe-$version.wasm ]] && return
  echo 'int main(void) { return 0; }' | emcc -x c -O3 -msimd128 - -o ".build/probe-$version.wasm" 2>/dev/null
}

use_conda_emscripten() {
  local prefix="$CACHE/conda-emscripten-$EMSCRIPTEN"
  if [[ ! -f $prefix/.complete ]]; then
    echo "Installing Emscripten $EMSCRIPTEN in $prefix" >&2
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "emscripten=$EMSCRIPTEN" >&2
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

use_emsdk() {
  local sdk="$CACHE/emsdk-$EMSCRIPTEN"
  if [[ ! -f $sdk/.complete ]]; then
    echo "Installing Emscripten $EMSCRIPTEN in $sdk" >&2
    rm -rf "$sdk"
    git clone --quiet --depth 1 --branch "$EMSCRIPTEN" https://github.com/emscripten-core/emsdk.git "$sdk"
    "$sdk/emsdk" install "$EMSCRIPTEN" >&2
    "$sdk/emsdk" activate "$EMSCRIPTEN" >&2
    touch "$sdk/.complete"
  fi
  PATH="$sdk/upstream/emscripten:$PATH"
}

use_pinned_emscripten() {
  if command -v micromamba >/dev/null; then use_conda_emscripten; else use_emsdk; fi
}

# In a subshell, as Emscripten brings a Node of its own that must not stay on the PATH.
compile_engine() (
  has_suitable_emcc || use_pinned_emscripten
  make --silent --directory c --jobs "$(getconf _NPROCESSORS_ONLN)" wasm
)

# No other version will do here, as the judge patches these very headers.
build_sysroot() (
  local key kept
  key=$(cksum <web/build/sysroot.sh | cut -d ' ' -f 1)
  kept="$CACHE/sysroot-$EMSCRIPTEN-$key.tar.gz"
  if [[ ! -f $kept ]]; then
    use_pinned_emscripten
    echo "Building the C and C++ libraries for the judge. This is done once, and takes a minute." >&2
    # It gets its name only when it is whole, as another build may be looking for it.
    web/build/sysroot.sh "$kept.$$"
    mv "$kept.$$" "$kept"
  fi
  cp "$kept" .build/sysroot.tar.gz
)

mkdir -p .build "$CACHE"
install_packages
compile_engine
build_sysroot
node web/build/bundle.js
node_modules/.bin/tsc --project web/build/tsconfig.types.json --noCheck
