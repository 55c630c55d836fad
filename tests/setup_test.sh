#!/usr/bin/env bash
# Runs a copy of ./run on a PATH that has only the basic tools, and a stand-in for the installer.
set -euo pipefail
source=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/my checkout" "$work/bin"
cp -r "$source"/{run,scripts,environment.yml} "$work/my checkout"
for tool in bash cat dirname grep mkdir realpath rm tail uname; do
    ln -s "$(command -v "$tool")" "$work/bin"
done
echo "flags: sse2 avx" >"$work/old"
echo "flags: sse2 avx avx2" >"$work/new"

# expect PROCESSOR TEXT: ./run fails, and says TEXT.
expect() {
    local said
    if said=$(env -i PATH="$work/bin" ENFILADE_CPUINFO="$work/$1" "$work/my checkout/run" build 2>&1) || [[ $said != *"$2"* ]]; then
        printf 'expected a failure that says "%s", but got:\n%s\n' "$2" "$said"
        exit 1
    fi
}

installer() {
    printf '#!%s\necho called >>"%s/calls"\n%s\n' "$(command -v bash)" "$work" "$1" >"$work/bin/conda"
    chmod +x "$work/bin/conda"
}

expect old "lacks AVX2"
expect new "none of micromamba, mamba and conda"
installer 'echo "cannot solve"; exit 1'
expect new "cannot solve"
installer 'exit 0'
expect new "cmake: command not found"
expect new "cmake: command not found"
[[ $(wc -l <"$work/calls") == 2 ]] || { echo "the installer ran again after it had succeeded" && exit 1; }
