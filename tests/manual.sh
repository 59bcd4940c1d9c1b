#!/bin/sh
# Fails unless the man page and both completion scripts name exactly the options that `gtamap --help` does.
set -eu

options() {
    tr -d '\134' | grep -o -e '--[a-z][a-z-]*' | sort -u
}

expected=$(mktemp)
trap 'rm -f "$expected"' EXIT
"$GTAMAP" --help | options > "$expected"

for file in cli/gtamap.1 cli/completion/gtamap.bash cli/completion/gtamap.zsh; do
    echo "manual: $file"
    options < "$file" | diff -u "$expected" -
done
