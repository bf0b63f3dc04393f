#!/usr/bin/env bash
# Runs the formatters, the linters and the type checker on all code. With --fix, it formats instead.
set -euo pipefail
cd "$(dirname "$0")/.."

files() { git ls-files --cached --others --exclude-standard -z -- "$@"; }

if [[ ${1:-} == --fix ]]; then
  files '*.c' '*.h' '*.cpp' | xargs -0 clang-format -i
  exec npx biome check --write .
fi

files '*.c' '*.h' '*.cpp' | xargs -0 clang-format --dry-run --Werror
npx biome ci --colors=off --error-on-warnings .
npx tsc -p web
files '*.sh' .ci/run | xargs -0 shellcheck

tidy() { xargs -0 -P 2 -I FILE clang-tidy --quiet FILE -- -std=c11 -Ic -Wall -Wextra -Werror -fno-caret-diagnostics "$@"; }
engine=('c/core/*.c' 'c/lib/*.c' 'c/tasks/*.c' c/platform/wasm.c)
files "${engine[@]}" | tidy --target=wasm32 -msimd128 -isystem "$(<.build/emscripten-cache)/sysroot/include"
files 'c/platform/*.c' 'tests/*.c' ':!c/platform/wasm.c' | tidy
