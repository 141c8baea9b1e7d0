#!/usr/bin/env bash
# install-system-packages.sh PACKAGE...
# Installs those of Debian's packages whose programs are missing. This is the one step that takes root.
set -euo pipefail
# shellcheck source=scripts/lib/env.sh
source "$(dirname "$0")/env.sh"
PATH=$SYSTEM_PATH

is_present() {
  case $1 in
    chromium) [[ -n ${CHROMIUM:-} ]] || command -v chromium chromium-browser google-chrome ;;
    firefox-esr) [[ -n ${FIREFOX:-} ]] || command -v firefox-esr firefox ;;
    xvfb) command -v Xvfb ;;
    default-jdk-headless) command -v javac ;;
    *) command -v "$1" ;;
  esac >/dev/null
}

missing=()
for package; do
  is_present "$package" || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

command -v apt-get >/dev/null || die "the tests need these installed: ${missing[*]}"
as_root=()
((EUID == 0)) || as_root=(sudo)
step "Installing ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >&2
