# shellcheck shell=bash
# Sourced by ./run, with $root set. Puts the toolchain and libraries into .deps and onto PATH.

deps=${root:?}/.deps
# shellcheck source=scripts/debian.sh
source "$root/scripts/debian.sh"

fail() {
    printf 'run: %s\n' "$@" >&2
    exit 1
}

require_processor() {
    [[ $(uname -sm) == "Linux x86_64" ]] ||
        fail "Enfilade's set-up needs Linux on x86-64, and this is $(uname -sm)." \
            "The rules alone (ballistics, damage and the rest) build anywhere with CMake and glm: see docs/architecture.md."
    grep -qw avx2 "${ENFILADE_CPUINFO:-/proc/cpuinfo}" ||
        fail "this processor lacks AVX2, which the physics library needs." \
            "Use a machine with Intel Haswell, AMD Zen or newer. In a virtual machine, pass the host's processor through."
}

find_installer() {
    local name
    for name in micromamba "${MAMBA_EXE:-}" mamba conda "${CONDA_EXE:-}"; do
        if [[ -n $name ]] && command -v "$name"; then
            return
        fi
    done
    fail "found none of micromamba, mamba and conda, which fetch the compiler and libraries." \
        "Install one (micromamba is a single file and needs no root), put it on PATH and start ./run again:" \
        "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
}

# The compilers' settings name the environment without quotes, which breaks on a path with a space.
escape_compiler_paths() {
    local prefix file text
    prefix=$(realpath -m "$deps/env")
    for file in "$prefix"/lib/gcc/*/*/*specs "$prefix"/bin/*.cfg; do
        if [[ $prefix == *" "* && -f $file ]]; then
            text=$(cat "$file" && echo .)
            text=${text%.}
            rm "$file" # it may be a hard link into the package cache
            printf '%s' "${text//"$prefix"/"${prefix// /\\ }"}" >"$file"
        fi
    done
}

# An environment has its own path compiled in, so it is made again when the checkout moves.
install_environment() {
    local wanted installer
    wanted=$(realpath -m "$deps" && cat "$root/environment.yml")
    if [[ -f $deps/installed && $(<"$deps/installed") == "$wanted" ]]; then
        return
    fi
    installer=$(find_installer)
    echo "run: installing the compiler and libraries into .deps (once; about 3.6 GB)" >&2
    rm -rf "$deps/env" "$deps/licenses" "$deps/installed" "$root"/build/*/CMakeCache.txt
    mkdir -p "$deps"
    if ! CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true CONDA_PKGS_DIRS=${CONDA_PKGS_DIRS:-$deps/packages} \
        "$installer" env create --prefix "$deps/env" --file "$root/environment.yml" >"$deps/install.log" 2>&1; then
        tail -n 20 "$deps/install.log" >&2
        fail "the installation failed; the whole log is in .deps/install.log."
    fi
    escape_compiler_paths
    printf '%s\n' "$wanted" >"$deps/installed"
}

fetch_recast() (
    unpack_debian "$1" librecast-dev librecast1 && cd "$1" || exit
    mkdir -p recast/lib && mv unpacked/usr/include recast && mv unpacked/usr/lib/*/lib{Recast,Detour}* recast/lib
)

# conda-forge has no Recast. Without apt, CMake looks for an installed one, and says what to install if there is none.
install_recast() {
    if [[ -d $deps/recast ]] || ! command -v apt-get >/dev/null || ! command -v dpkg >/dev/null; then
        return
    fi
    echo "run: fetching Recast and Detour into .deps (once)" >&2
    rm -rf "$deps/apt"
    if fetch_recast "$deps/apt" >"$deps/recast.log" 2>&1; then
        mv "$deps/apt/recast" "$deps/recast"
    else
        tail -n 20 "$deps/recast.log" >&2
        echo "run: apt could not fetch librecast-dev and librecast1, so an installed Recast is needed." >&2
    fi
    rm -rf "$deps/apt"
}

# Only packages need them, so all else goes on without.
gather_licenses() {
    if [[ $deps/licenses -nt $root/scripts/licenses.sh && $deps/licenses -nt $root/scripts/licenses.md ]] ||
        ! command -v apt-get >/dev/null; then
        return
    fi
    echo "run: gathering the libraries' licences into .deps (once)" >&2
    "$root/scripts/licenses.sh" "$deps" "$deps/licenses" >"$deps/licenses.log" 2>&1 ||
        echo "run: that failed, so no package can be made; see .deps/licenses.log." >&2
}

set_up() {
    require_processor
    install_environment
    install_recast
    gather_licenses
    export PATH=$deps/env/bin:$PATH
    # Clang's sanitizers know the tool that gives their reports line numbers only by this name.
    [[ -e $deps/env/bin/addr2line ]] || ln -sf x86_64-conda-linux-gnu-addr2line "$deps/env/bin/addr2line" 2>/dev/null || true
    export ASAN_OPTIONS=allow_addr2line=1:${ASAN_OPTIONS:-}
}

# configure PRESET: does nothing once it has been done; Ninja re-runs CMake when a CMake file changes.
configure() {
    if [[ ! -f $root/build/$1/build.ninja || ! $root/build/$1/CMakeCache.txt -nt $root/CMakePresets.json ]]; then
        cmake -S "$root" --preset "$1" --log-level=WARNING >&2
        touch "$root/build/$1/CMakeCache.txt"
    fi
}

# build PRESET [TARGET...]
build() {
    configure "$1"
    CCACHE_DIR=${CCACHE_DIR:-$deps/ccache} CCACHE_BASEDIR=$root \
        cmake --build "$root/build/$1" --parallel "$(nproc)" --target "${@:2}" >&2
}
