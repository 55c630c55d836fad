#!/usr/bin/env bash
# examples/rules, which fetches Enfilade from a git URL.
# shellcheck source=tests/package/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
require /usr/bin/{g++,cmake,make,git} /usr/include/glm

# A repository of the files as they are now, committed or not.
mkdir origin
cp -r "$checkout"/{CMakeLists.txt,cmake,include,src} origin
plainly git -C origin init -q
plainly git -C origin add .
plainly git -C origin -c user.name=test -c user.email= commit -qm snapshot

cp -r "$checkout/examples/rules" host
plainly cmake -S host -B built "-DENFILADE_URL=file://$work/origin" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
plainly cmake --build built

expect '^ballistics core damage limbs stats turrets $' \
    "$(find built -name 'libenfilade_*.a' | sed -E 's/.*_(\w+)\.a$/\1/' | sort | tr '\n' ' ')"
(($(wc -l <host/shot.cpp) < 60)) || fail "shot.cpp has grown to 60 lines"
# It leaves with 3,616 J, and has about 3,100 J after 100 m, less what the fence takes.
expect '^head hit with (2[0-9]|30)[0-9][0-9] J for [0-9]+ damage: fatal$' "$(built/shot)"
fight=$(built/turret)
expect 'with 3 bullets in flight.the original:.*shin is lost.*the copy:.*shin is lost.*identical' "$fight"
