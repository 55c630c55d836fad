#!/usr/bin/env bash
# licenses.sh DEPS FOLDER: gathers the licence of each work that a package carries, from the packages that it came in.
# A library that is built with others gets their texts from Debian's copyright files. FOLDER is made whole or not at all.
set -euo pipefail
deps=$1
# shellcheck source=scripts/debian.sh
source "$(dirname "${BASH_SOURCE[0]}")/debian.sh"
work=$(mktemp -d "$deps/licenses.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir "$work/texts"

# from_conda NAME PACKAGE [FILE...]: the files are within the package.
from_conda() {
    local folder
    folder=$(sed -n 's/^ *"extracted_package_dir": "\(.*\)",\?$/\1/p' "$deps/env/conda-meta/$2"-[0-9]*.json)
    (cd "${folder:?}" && cat info/licenses/* "${@:3}") >"$work/texts/$1.txt"
}

# from_debian NAME PACKAGE...
from_debian() {
    local package
    for package in "${@:2}"; do
        printf -- '---- As Debian records it for %s ----\n\n' "$package"
        cat "$work/unpacked/usr/share/doc/$package/copyright"
    done >"$work/texts/$1.txt"
}

assimp_parts=(libassimp5 libutfcpp-dev libminizip1 python3-mapbox-earcut)
openal_parts=(libfmt-dev libmsgsl-dev libsoxr0) # the last has the terms of PFFFT
unpack_debian "$work" base-files libglm-dev librecast1 libstb0 "${assimp_parts[@]}" "${openal_parts[@]}"

from_conda assimp assimp
from_debian assimp-parts "${assimp_parts[@]}"
from_conda boost libboost-headers
from_conda cli11 cli11
from_conda dejavu font-ttf-dejavu
from_conda epoxy epoxy
cat "$deps/env/share/licenses/libstdc++/RUNTIME.LIBRARY.EXCEPTION" "$work/unpacked/usr/share/common-licenses/GPL-3" \
    >"$work/texts/gcc-runtime.txt"
from_debian glm libglm-dev
from_conda imgui imgui
from_conda indicators indicators share/licenses/indicators/LICENSE.termcolor
from_conda jolt jolt-physics
from_conda libiconv libiconv
from_conda libjpeg-turbo libjpeg-turbo share/doc/libjpeg-turbo/README.ijg
from_conda libpng libpng
from_conda nlohmann-json nlohmann_json
from_conda openal-soft openal-soft
from_debian openal-soft-parts "${openal_parts[@]}"
from_debian recast librecast1
from_conda sdl sdl3
from_debian stb libstb0
from_conda tomlplusplus tomlplusplus
from_conda xxhash xxhash
from_conda zlib libzlib
from_conda zstd zstd

cp "$(dirname "${BASH_SOURCE[0]}")/licenses.md" "$work/texts/README.md"
rm -rf "$2"
mv "$work/texts" "$2"
