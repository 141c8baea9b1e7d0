# shellcheck shell=bash
# Sourced by every script: where the checkout and the tool cache are, with the tools on PATH.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export ROOT
export STACKYARD_TOOLS=${STACKYARD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/stackyard}
export PATH="$STACKYARD_TOOLS/compiler/bin:$STACKYARD_TOOLS/linter/bin:$STACKYARD_TOOLS/xz/bin:$ROOT/node_modules/.bin:$PATH"

export EM_CONFIG="$STACKYARD_TOOLS/emscripten.config"
export EM_CACHE="$STACKYARD_TOOLS/emscripten-cache"

# With paths relative to the checkout, a second clone reuses the first one's objects.
export CCACHE_DIR="$STACKYARD_TOOLS/ccache"
export CCACHE_BASEDIR="$ROOT"
export CCACHE_NOHASHDIR=true
export CCACHE_SLOPPINESS=pch_defines,time_macros

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$(basename "$0"): $*"
  exit 1
}

configure() {
  [[ -f $ROOT/build/$1/build.ninja ]] || (cd "$ROOT" && cmake --preset "$1" --log-level=WARNING >&2)
}

# build PRESET [TARGET...]
build() {
  configure "$1"
  cmake --build "$ROOT/build/$1" --parallel "${JOBS:-$(nproc)}" ${2:+--target "${@:2}"} >&2
}
