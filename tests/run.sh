#!/usr/bin/env bash
# Runs the checks from a fresh clone: installs missing tools, builds, and runs the suites.
#   run.sh [PART…]   the quick suites, or else those whose paths contain a PART
#   run.sh --full    the quick suites, the slow ones in tests/full/, and the linters
#   run.sh --slow    only what --full adds
set -euo pipefail
cd "$(dirname "$0")/.."

case ${1:-} in
  "") suites=(--quick) ;;
  --full) suites=(--quick --slow) ;;
  *) suites=("$@") ;;
esac

has() { command -v "$1" >/dev/null; }

has_libfuzzer() {
  has clang && echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
    clang -x c -fsanitize=fuzzer,address - -o /dev/null 2>/dev/null
}

# Prints the Debian packages that this machine lacks.
missing_packages() {
  [[ -n ${CHROMIUM:-} ]] || has chromium || has chromium-browser || has google-chrome || echo chromium
  for tool in make gcc; do has "$tool" || echo "$tool"; done
  [[ ${suites[*]} == *--slow* ]] || return 0
  [[ -n ${FIREFOX:-} ]] || has firefox-esr || has firefox || echo firefox-esr
  for tool in g++ python3 clang-format clang-tidy shellcheck mkdocs; do has "$tool" || echo "$tool"; done
  has_libfuzzer || printf '%s\n' clang libclang-rt-dev
}

install_tools() {
  local missing
  read -ra missing <<<"$(missing_packages | tr '\n' ' ')"
  ((${#missing[@]} > 0)) || return 0
  if [[ $(id -u) != 0 ]] || ! has apt-get; then
    echo "The tests need more tools. On Debian, run: sudo apt-get install ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing[*]}" >&2
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
}

install_tools
./build.sh
exec node tests/run-suites.js "${suites[@]}"
