# shellcheck shell=bash
# Sourced by every script: where the checkout and the tool cache are, with the tools on PATH.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export ROOT
export STACKYARD_TOOLS=${STACKYARD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/stackyard}
export SYSTEM_PATH=${SYSTEM_PATH:-$PATH}
export PATH="$STACKYARD_TOOLS/compiler/bin:$STACKYARD_TOOLS/linter/bin:$ROOT/node_modules/.bin:$PATH"

export EM_CONFIG="$STACKYARD_TOOLS/emscripten.config"
export EM_CACHE="$STACKYARD_TOOLS/emscripten-cache"

# With paths relative to the checkout, a second clone reuses the first one's objects.
export CCACHE_DIR="$STACKYARD_TOOLS/ccache"
export CCACHE_BASEDIR="$ROOT"
export CCACHE_NOHASHDIR=true
export CCACHE_SLOPPINESS=pch_defines,time_macros
# Takes a file's headers from the compiler's own list, which saves preprocessing it first.
export CCACHE_DEPEND=true

say() { printf '%s\n' "$*" >&2; }

step() { say "== $*"; }

die() {
  say "$(basename "$0"): $*"
  exit 1
}

configure() {
  [[ $ROOT/build/$1/build.ninja -nt $ROOT/CMakePresets.json ]] && return
  (cd "$ROOT" && cmake --preset "$1" --fresh --log-level=WARNING -Wno-unused-cli >&2)
}

# build PRESET [TARGET...]: by default, the targets that CMakePresets.json lists.
build() {
  configure "$1"
  (cd "$ROOT" && cmake --build --preset "$1" --parallel "${JOBS:-$(nproc)}" ${2:+--target "${@:2}"} >&2)
}
