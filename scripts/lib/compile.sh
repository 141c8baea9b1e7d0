#!/usr/bin/env bash
# CMake's compiler launcher: ccache, plus precompiled standard headers, which save seconds on each file.
# CMake's own precompiled headers lie in the build folder, where they would stop clones from sharing objects.
set -euo pipefail

# shellcheck source=scripts/lib/env.sh
source "$(dirname "$0")/env.sh"

STANDARD_HEADERS=(algorithm array atomic bit charconv chrono cmath cstdint cstring functional limits map memory
  numeric optional ostream queue random set span stdexcept string string_view unordered_map utility vector)

dialect=()
for argument; do
  case $argument in
    -fsanitize-coverage=* | -fsanitize-ignorelist=*) ;; # Neither changes how a header is parsed.
    -std=* | -O* | -f* | -m* | -DNDEBUG | -D_GLIBCXX_* | -D_LIBCPP_*) dialect+=("$argument") ;;
  esac
done

key=$(sha256sum <<<"$1 ${dialect[*]} ${STANDARD_HEADERS[*]}")
header="$STACKYARD_TOOLS/compiler/precompiled/${key:0:16}.hpp"
mkdir -p "${header%/*}"
(
  flock 9
  [[ -f $header.pch ]] && exit
  printf '#include <%s>\n' "${STANDARD_HEADERS[@]}" >"$header"
  "$1" "${dialect[@]}" -fpch-instantiate-templates -c -x c++-header "$header" -o "$header.part"
  mv "$header.part" "$header.pch"
) 9>"$header.lock"

exec ccache "$@" -include-pch "$header.pch"
