#!/usr/bin/env bash
# examples/feature, on a prefix that has been moved since it was installed.
# shellcheck source=tests/package/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
require /usr/bin/{g++,cmake,make}

"$build_tools/cmake" --install "$build" --prefix "$work/installed" >/dev/null
mv installed prefix
cp -r "$checkout/examples/feature" mine
plainly cmake -S mine -B built "-DCMAKE_PREFIX_PATH=$work/prefix" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
plainly cmake --build built
expect '-ffp-contract=off' "$(<built/compile_commands.json)"
# This compiler can read the headers that the example does not use, too.
find prefix/include -name third_party -prune -o -name '*.hpp' -printf '#include <%P>\n' >all.cpp
plainly g++ -std=c++20 -fsyntax-only -Iprefix/include -Iprefix/include/enfilade/third_party all.cpp

batteries() {
    plainly built/bin/batteries "$@" 2>&1
}

expect 'no problems' "$(batteries check mine/game)"
expect 'unknown key "battery"' "$(plainly prefix/bin/enfilade check mine/game 2>&1)"
schema=$(batteries schema)
for doc in 'How long a full charge lasts' 'From flat to full' 'Empties a battery'; do
    [[ $schema == *"$doc"* ]] || fail "the schema lacks: $doc"
done

# mistake OLD NEW MESSAGE: it is reported at its own line.
mistake() {
    mkdir -p wrong
    sed "s/$1/$2/" mine/game/game.toml >wrong/game.toml
    expect "wrong/game.toml:$(grep -nF "$2" wrong/game.toml | cut -d: -f1):[0-9]+: .*$3" "$(batteries check wrong)"
}
mistake 'life =' 'lief =' 'did you mean "life"'
mistake 'recharge = "3 s"' 'recharge = "3 kg"' 'kg'
mistake 'flatten = "watchman"' 'flatten = "gate"' 'battery'

sim() {
    batteries sim --content mine/game "$@"
}
# recharged_at [OPTION...]: the first tick at which his battery is full again.
recharged_at() {
    sim --ticks 900 --events log --overwrite "$@" >/dev/null
    grep -m1 '"recharged"' log | grep -oP '"tick": ?\K\d+'
}
# He needs 180 ticks if it is flat, whether by the rule or by running down, and next to none if it is nearly full.
no_surge=(--set level.yard.rules.surge.enabled=false)
flat=$(recharged_at)
run_down=$(recharged_at "${no_surge[@]}" --set prefab.watchman.battery.life=1)
full=$(recharged_at "${no_surge[@]}" --set prefab.watchman.battery.life=3600)
((run_down == flat && flat - full > 160 && flat - full < 200)) || fail "recharged at ticks $flat, $run_down and $full"

# Saved once before the surge, and once while he recharges.
whole=$(sim --ticks 900)
expect 'hash' "$whole"
for tick in 100 $((flat - 90)); do
    sim --ticks "$tick" --save "$tick.save" >/dev/null
    [[ $(sim --load "$tick.save" --ticks 900) == "$whole" ]] || fail "a save at tick $tick went on differently"
done

# The package has the feature, and needs neither the prefix nor the build.
batteries package mine/game --out watch.tar.gz
rm -r prefix built mine
unpack watch.tar.gz watch
stands_alone "$work/watch" watch/night-watch
[[ $(as_stranger watch/night-watch sim --ticks 900) == "$whole" ]] || fail "the package plays differently"
