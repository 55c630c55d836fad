#!/usr/bin/env bash
# The checks that are too long for CI; start it through `./run soak`.
# With ENFILADE_SOAK set, seeded tests make many more rounds: 20 seeds of every level on autopilot, long random play
# through saves and loads, long juggling of items, and tens of thousands of damaged saves.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
ENFILADE_SOAK=1 ctest --test-dir build/release --parallel "$(nproc)" --output-on-failure --no-tests=error
