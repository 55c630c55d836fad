#!/usr/bin/env bash
# package.sh BUILD FOLDER: installs a build, archives that in FOLDER and prints the archive's path.
# Start it through `./run package`.
set -euo pipefail
name=enfilade-$("$1/bin/enfilade" --version)-linux-x86_64
mkdir -p "$2"
work=$(mktemp -d "$2/.part.XXXXXX")
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work/$name" >/dev/null
cat >"$work/$name/README.txt" <<'TEXT'
Enfilade. This folder may stand anywhere, and is never written to.

bin/enfilade                         plays; bin/enfilade --help lists its other commands
share/doc/enfilade/README.md         what it is, and the manual
share/doc/enfilade/docs/packaging.md what it needs, and using the library from CMake
share/enfilade/LICENSE               its licence; those of its parts are in share/enfilade/licenses
TEXT
tar --directory "$work" --sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go=u-w -czf "$work/archive" "$name"
mv "$work/archive" "$2/$name.tar.gz"
echo "$2/$name.tar.gz"
