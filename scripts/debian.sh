# shellcheck shell=bash

# unpack_debian FOLDER PACKAGE...: Debian's packages, unpacked into FOLDER/unpacked without root.
# apt keeps its lists in FOLDER, and leaves the system's alone.
unpack_debian() (
    local package
    local apt=(apt-get -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/cache" -o Debug::NoLocking=true)
    mkdir -p "$1/lists/partial" "$1/cache" && cd "$1" || exit
    "${apt[@]}" update || true # one source that is down need not matter
    "${apt[@]}" download "${@:2}" || exit
    for package in ./*.deb; do
        dpkg -x "$package" unpacked || exit
    done
)
