#!/usr/bin/env bash
# Shared by the tests and the benchmark, which take: SEEDMAP_BINARY NATIVE_LIBRARY
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
godot=$root/tests/engines/godot
SEEDMAP=$(realpath "$1")
library=$(realpath "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Godot keeps user:// and the editor's settings there.
export SEEDMAP XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache

# Copies a project of bindings/godot into the scratch folder, with the add-on.
copy_project() {
  cp -r "$root/bindings/godot/$1" "$scratch"
  "$root/bindings/godot/assemble" "$scratch/$1" "$library"
}

# Runs Godot, which exits with 0 after most errors, and shows its output only if it has any.
without_errors() {
  local status=0
  timeout 300 "$godot" --headless "$@" >"$scratch/log" 2>&1 || status=$?
  if ((status != 0)) || grep -qE 'ERROR|WARNING' "$scratch/log"; then
    cat "$scratch/log"
    return 1
  fi
  grep '^ok ' "$scratch/log" || true
}
