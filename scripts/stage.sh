# shellcheck shell=bash
# `stage NAME COMMAND...` runs the command, and prints how long it took.
stage() {
    local name=$1 started=$SECONDS
    shift
    "$@"
    echo "== $name: $((SECONDS - started)) s"
}
