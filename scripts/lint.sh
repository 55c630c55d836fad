#!/usr/bin/env bash
# Format and lint checks; start it through `./run lint [--fix] [PATH...]`.
# A unit that passed clang-tidy is not looked at again until its flags, the checks or a file that it includes change.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$(pwd -P)
passed=.deps/lint

# tidy_unit "COMPILE COMMAND": a folder is one unit, as it is in the build.
tidy_unit() {
    local file=${1##* -c } key includes
    file=${file//\"/}
    file=${file#"$root/"}
    key=$({ echo "${1//"$root"/}" && cat .clang-tidy tests/.clang-tidy environment.yml; } | sha256sum)
    local stamp=$passed/${key%% *}
    if [[ -f $stamp ]] && sha256sum --check --status "$stamp" 2>/dev/null; then
        return
    fi
    local config=.clang-tidy
    [[ $file == src/* || $file == build/release/src/* ]] || config=tests/.clang-tidy
    echo "clang-tidy $file"
    includes=$(eval "${1% -o *} -MM \"\$file\"" | sed -e 's/\\ /\x01/g' -e 's/ \\$//' -e 's/^[^ ]*://' | tr -s ' \001' '\n ')
    while IFS= read -r include; do
        [[ -z $include || $include == *build/release/*.cxx ]] || sha256sum "${include#"$root/"}"
    done <<<"$includes" >"$stamp.$$"
    if ! clang-tidy -p build/release --quiet --config-file="$config" --extra-arg="-isystem$root/.deps/env/include" \
        --extra-arg=-Wno-unknown-warning-option "$file" 2> >(grep -v 'warnings\? generated' >&2); then
        rm "$stamp.$$"
        return 1
    fi
    mv "$stamp.$$" "$stamp"
}

# units_within [PATH...]: passes on the compile commands of the units that hold any of those paths, or else all.
units_within() {
    local command file
    while IFS= read -r command; do
        file=${command##* -c }
        file=${file//\"/}
        # With -q, grep would stop reading at a match, and the broken pipe would count as none.
        if (($# == 0)) || { echo "${file#"$root/"}" && sed -n '/^#include/p' "$file"; } | grep -F "${@/#/-e}" >/dev/null; then
            echo "$command"
        fi
    done
}

if [[ ${1:-} == --unit ]]; then
    tidy_unit "$2"
    exit
fi

format=(--dry-run --Werror)
if [[ ${1:-} == --fix ]]; then
    format=(-i)
    shift
fi
paths=("$@")
((${#paths[@]})) || paths=(bench examples include src tests)

status=0
find "${paths[@]}" -name build -prune -o \( -name '*.cpp' -o -name '*.hpp' \) -print0 | xargs -0 -r clang-format "${format[@]}" || status=1
# Two types of one name link without complaint, and then share one description.
if grep -rhoE --include='*.hpp' '^(struct|class|enum class) \w+( :| \{| final)' include src |
    sed -E 's/^(enum )?\w+ (\w+).*/\2/' | sort | uniq -d | grep .; then
    echo "lint: two headers define a type of each name above"
    status=1
fi
shellcheck --external-sources run .ci/run scripts/*.sh tests/*.sh tests/*/*.sh || status=1
mkdir -p "$passed"
sed -n 's/^ *"command": "\(.*\)",$/\1/p' build/release/compile_commands.json | sed 's/\\\(.\)/\1/g' |
    units_within "$@" |
    xargs -d '\n' -r -n 1 -P "${LINT_JOBS:-$(nproc)}" scripts/lint.sh --unit || status=1
if ((status == 0)); then
    echo "lint: clean"
fi
exit "$status"
