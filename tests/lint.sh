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
npx biome ci --error-on-warnings .
npx tsc -p web
files '*.sh' .ci/run | xargs -0 shellcheck
files 'c/*.c' 'tests/*.c' | xargs -0 -P 2 -I FILE clang-tidy --quiet FILE -- -std=c11 -Ic -Wall -Wextra -Werror \
  2> >(grep -v 'warnings\? generated' >&2)
