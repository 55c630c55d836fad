#!/usr/bin/env bash
# The checks that are too long for CI; start it through `./run soak`.
# With ENFILADE_SOAK set, seeded tests make many more rounds: 20 seeds of every level on autopilot, long random play
# through saves and loads, long juggling of items, and tens of thousands of damaged saves.
# Then each fuzzer runs for five minutes, and the soak of every level runs again under the sanitizers.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export ENFILADE_SOAK=1
flags=(--parallel "$(nproc)" --output-on-failure --no-tests=error)
ctest --test-dir build/release "${flags[@]}"
ctest --test-dir build/sanitizers "${flags[@]}" -L '^fuzz$'
build/sanitizers/bin/test_campaign --gtest_filter='Soak.*' # not by CTest, whose time limit it would pass
