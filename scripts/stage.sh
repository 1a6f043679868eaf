# shellcheck shell=bash
# `stage NAME COMMAND...` runs the command, and prints how long it took.
stage() {
    local name=$1 started=$SECONDS
    shift
    "$@"
    local status=$?
    echo "== $name: $((SECONDS - started)) s"
    return $status
}
