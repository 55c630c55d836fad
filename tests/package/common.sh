# shellcheck shell=bash
# Sourced by each test, which is given the build folder and the CMake that made it.
set -euo pipefail
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
build=$1
build_tools=$(dirname "$2")
work=$(mktemp -d --tmpdir "enfilade é XXXXXX")
trap 'chmod -R u+w "$work" && rm -rf "$work"' EXIT
chmod 755 "$work"
mkdir -m 777 "$work/home"
cd "$work"

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# expect PATTERN TEXT
expect() {
    [[ $2 =~ $1 ]] || fail "expected /$1/ in:" "$2"
}

require() {
    local file
    for file; do
        if [[ ! -e $file ]]; then
            echo "needs $file (on Debian: g++ cmake make git libglm-dev)"
            exit "$([[ -n ${ENFILADE_REQUIRE_TOOLS:-} ]] && echo 1 || echo 77)"
        fi
    done
}

# plainly COMMAND...: with nothing of the checkout's environment.
plainly() {
    env -i PATH=/usr/bin:/bin HOME="$work/home" "$@"
}

# as_stranger COMMAND...: root runs it as nobody, with the checkout and its environment hidden. Others cannot hide them,
# and have only `stands_alone` to go by.
as_stranger() {
    if ((EUID != 0)) || ! unshare --mount true 2>/dev/null; then
        plainly "$@"
        return
    fi
    # shellcheck disable=SC2016 # the inner shell expands them
    plainly unshare --mount sh -ec 'for gone in "$1" "$2" "$3"; do [ ! -d "$gone" ] || mount -t tmpfs none "$gone"; done
        shift 3
        exec setpriv --reuid=65534 --regid=65534 --clear-groups "$@"' \
        sh "$(realpath "$build_tools/..")" "$build" "$checkout" "$@"
}

# stands_alone FOLDER PROGRAM: to start, it takes nothing but glibc from outside the folder.
stands_alone() {
    local others
    others=$(plainly LD_TRACE_LOADED_OBJECTS=1 "$2" | grep -vF "=> $1/" |
        grep -vE 'linux-vdso|ld-linux|lib(c|m|dl|pthread|rt)\.so' || true)
    [[ -z $others ]] || fail "$2 needs:" "$others"
}

# unpack ARCHIVE FOLDER: read-only.
unpack() {
    mkdir "$2"
    tar -xf "$1" -C "$2" --strip-components=1
    chmod -R a-w "$2"
}
