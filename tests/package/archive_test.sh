#!/usr/bin/env bash
# The archive of `./run package`, unpacked at a path with spaces, read-only.
# shellcheck source=tests/package/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
require /usr/bin/{g++,cmake,make}

archive=$(PATH=$build_tools:$PATH "$checkout/scripts/package.sh" "$build" "$work/made")
unpack "$archive" kit
stands_alone "$work/kit" kit/bin/enfilade
[[ -z $(find kit -type l) ]] || fail "the archive has links:" "$(find kit -type l)"
if grep -rlF -e "$checkout/.deps" -e "$(realpath "$build_tools/..")" -e "$build" kit/bin kit/lib/{cmake,enfilade}; then
    fail "those name a folder of the build"
fi

# Every licence is listed, and every one that is listed is there.
licenses=kit/share/enfilade/licenses
diff <(grep -oE '[a-z0-9-]+\.txt' "$licenses/README.md" | sort -u) <(find "$licenses" -name '*.txt' -printf '%f\n' | sort)
expect 'carry libnew without its licence' \
    "$(echo "include([[$checkout/cmake/licenses.cmake]])
             enfilade_require_licence(libnew)" >new.cmake && plainly cmake -P new.cmake 2>&1)"

play=(sim range --autopilot --ticks 120)
[[ $(as_stranger kit/bin/enfilade "${play[@]}") == "$("$build/bin/enfilade" "${play[@]}")" ]] ||
    fail "the archive plays differently"
if [[ -n ${ENFILADE_REQUIRE_DISPLAY:-} ]]; then
    as_stranger kit/bin/enfilade sim range --ticks 1 --size 320x180 --screenshot home/picture.png
    expect 'PNG' "$(head -c 4 home/picture.png)"
fi

# A designer who has nothing but the archive can package a game.
as_stranger kit/bin/enfilade new home/mine
as_stranger kit/bin/enfilade package home/mine --out home/mine.tar.gz
unpack home/mine.tar.gz game
expect 'share/enfilade/game: no problems' "$(as_stranger game/mine check)"

# A programmer can link one rule, and gets none of the engine's libraries.
mkdir host
cat >host/CMakeLists.txt <<'TEXT'
cmake_minimum_required(VERSION 3.25)
project(host LANGUAGES CXX)
find_package(enfilade 2.0 QUIET)
if(enfilade_FOUND)
    message(FATAL_ERROR "another major version was accepted")
endif()
find_package(enfilade 1.0 REQUIRED COMPONENTS ballistics)
add_executable(host host.cpp)
target_link_libraries(host PRIVATE enfilade::ballistics)
TEXT
cat >host/host.cpp <<'TEXT'
#include <cstdio>
#include <enfilade/rules/ballistics/weather.hpp>
int main() { std::printf("%.3f", enfilade::air_density({})); }
TEXT
plainly cmake -S host -B built "-DCMAKE_PREFIX_PATH=$work/kit"
plainly cmake --build built
expect '^1\.22[56]$' "$(built/host)" # the standard atmosphere
[[ $(ldd built/host) != *libSDL3* ]] || fail "a rule needs SDL"
