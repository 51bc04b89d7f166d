# What the scripts here and in tests/long share.
# shellcheck shell=bash

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

pass() { echo "ok: $*"; }

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$*"$'\n'"$output"
}

# Runs the program $1 in a new folder under $3, and holds its maps equal to those of the program $2.
same_maps() {
  local folder preset
  folder=$(mktemp -d -p "$3")
  for preset in overworld caves dungeon town sidescroller seasons; do
    quietly env -C "$folder" "$1" generate "$preset" --seed 12345 -o "found/$preset"
    quietly env -C "$folder" "$2" generate "$preset" --seed 12345 -o "expected/$preset"
    quietly diff "$folder"/{expected,found}/"$preset"/manifest.json
  done
}
