# shellcheck shell=bash
# Finds or installs the programs that only the static site and CI need. Source it at the root of the
# checkout. What is installed from conda-forge goes into target/tools.

have() { command -v "$1" >/dev/null; }

fail() {
    echo "error: $1" >&2
    exit 1
}

# `from_conda NAME PACKAGE...` installs the packages in target/tools/NAME, unless they are there.
from_conda() {
    local prefix=$PWD/target/tools/$1 conda
    shift
    [ ! -e "$prefix/installed" ] || return 0
    conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 &&
        touch "$prefix/installed"
}

WASM_TARGET=wasm32-unknown-unknown
# conda-forge's compiler and its library for WebAssembly must be of one version.
CONDA_RUST=1.96.0

has_wasm_target() { [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]; }

# Afterwards, `cargo` can build for WebAssembly.
use_wasm_toolchain() {
    has_wasm_target && return
    [ ! -e target/tools/rust/installed ] && have rustup && rustup target add $WASM_TARGET 2>/dev/null && return
    from_conda rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
        fail "The site needs Rust's target for WebAssembly. Add it with \`rustup target add $WASM_TARGET\`."
    PATH=$PWD/target/tools/rust/bin:$PATH
}

# Afterwards, `actionlint` is on the path.
use_actionlint() {
    have actionlint && return
    from_conda actionlint actionlint || fail "The workflows are checked by actionlint. Install it, or micromamba."
    PATH=$PWD/target/tools/actionlint/bin:$PATH
}
