#!/bin/sh
# usage: run.sh FOLDER SECONDS READER...
# Runs each FOLDER/fuzz_READER in turn. An input that fails is saved in FOLDER; give it to the fuzzer to see it again.
# With 0 seconds, each only replays its corpus, so the outcome does not depend on chance.
set -eu

folder=$1
seconds=$2
shift 2
status=0
length=-max_total_time=$seconds
[ "$seconds" -gt 0 ] || length=-runs=0
for reader do
    log=$folder/$reader.log
    if "$folder/fuzz_$reader" "$length" -max_len=8192 -timeout=20 -malloc_limit_mb=256 \
        -dict=tests/fuzz/words.dict -artifact_prefix="$folder/$reader-" "$folder/corpus/$reader" > "$log" 2>&1; then
        echo "$reader: $(tail -n 1 "$log")"
    else
        grep -v '^#[0-9]' "$log" | tail -n 80
        echo "$reader: failed; the log is $log"
        status=1
    fi
done
exit $status
