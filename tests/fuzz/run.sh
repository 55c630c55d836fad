#!/usr/bin/env bash
# run.sh PROGRAM NAME RUNS: one fuzzer, as a test. An input that shows a fault is left in the current folder.
# With ENFILADE_SOAK set it runs for five minutes from a new seed instead, and keeps its corpus for the next time.
set -euo pipefail
flags=(-timeout=300 -rss_limit_mb=4096 -max_len=400000 -reload=0 -print_funcs=0 "-artifact_prefix=$PWD/$2-")
if [[ -n ${ENFILADE_SOAK:-} ]]; then
    mkdir -p "corpus/$2"
    exec "$1" "$2" "${flags[@]}" -max_total_time=300 "corpus/$2"
fi
# Comparisons would feed the names of temporary folders into the inputs, which would then differ from run to run.
exec "$1" "$2" "${flags[@]}" -seed=1 "-runs=$3" -use_cmp=0 -use_memmem=0
