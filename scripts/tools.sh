# shellcheck shell=bash
# Finds or installs the tools that the other scripts need, and puts them on the PATH. They source this file.
# What it installs goes into one cache folder outside the checkout, and a second run costs no time.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="${SANDGLASS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sandglass}"
WASM=wasm32-unknown-unknown
# The client's WebAssembly modules.
# shellcheck disable=SC2034
MODULES=(app worker resolver)
# The scripts and a debug server look under target/, whatever the environment says. Only a release build that makes
# its own client names another folder.
export CARGO_TARGET_DIR="${SANDGLASS_CLIENT_TARGET:-$PWD/target}"

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() { printf '%s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# fingerprint PATH...: changes when any file there does.
fingerprint() { find "$@" -type f -print0 | LC_ALL=C sort -z | xargs -0 cksum | cksum; }

# debug_wasm COMMAND...: erasing the types of components makes a larger client, but builds it far sooner.
# wasm-bindgen would only throw debugging information away.
debug_wasm() { CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--cfg erase_components -C debuginfo=0" "$@"; }

# use FOLDER: puts what was installed there first on the PATH, if anything was.
use() { [ ! -e "$TOOLS/$1/.ready" ] || PATH="$TOOLS/$1/bin:$PATH"; }
installed() { touch "$TOOLS/$1/.ready" && use "$1"; }

# from_conda FOLDER PACKAGE...
from_conda() {
  has micromamba || return 1
  say "Installing ${*:2} from conda-forge into $TOOLS/$1"
  rm -rf "${TOOLS:?}/$1"
  micromamba create --yes --quiet --prefix "$TOOLS/$1" --override-channels --channel conda-forge "${@:2}" >&2 &&
    installed "$1"
}

# from_cargo FOLDER ARGUMENT...
from_cargo() {
  say "Building $2 into $TOOLS/$1, which takes a few minutes"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_TARGET_DIR="$TOOLS/$1/build" cargo install --root "$TOOLS/$1" "${@:2}" &&
    rm -rf "${TOOLS:?}/$1/build" && installed "$1"
}

# from_debian PACKAGE: only as root, as in CI. Nobody is asked for a password.
from_debian() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing $1 with apt-get"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1" >&2
}

has_new_rust() { has rustc && [ "$(rustc --version | cut -d. -f2)" -ge 95 ]; }
has_wasm_target() { has_new_rust && [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]; }

need_rust() {
  use rust
  has_wasm_target && return
  has rustup && has_new_rust && say "Asking rustup for the $WASM target" && rustup target add $WASM && has_wasm_target && return
  from_conda rust rust=1.96.0 "rust-std-$WASM=1.96.0" ||
    fail "Sandglass needs Rust 1.95 or later with the $WASM target. Install rustup or update it, and run this again."
}

# need_component rustfmt|clippy
need_component() {
  need_rust
  cargo "${1#rust}" --version >/dev/null 2>&1 || rustup component add "$1" || fail "The checks need $1."
}

# The command line must be of exactly the same version as the library.
need_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  use "wasm-bindgen-$version"
  has wasm-bindgen-test-runner && [ "$(wasm-bindgen --version)" = "wasm-bindgen $version" ] && return
  from_cargo "wasm-bindgen-$version" wasm-bindgen-cli --version "$version" --bin wasm-bindgen --bin wasm-bindgen-test-runner
}

need_trunk() {
  use trunk
  has trunk || from_conda trunk trunk=0.21.14 || from_cargo trunk trunk --version 0.21.14 --locked
}

need_wasm_opt() {
  use binaryen
  has wasm-opt || from_conda binaryen binaryen || from_cargo binaryen wasm-opt --locked
}

need_node() {
  use node
  { has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; } || from_conda node nodejs ||
    fail "The tests need Node.js 20 or later."
  [ node_modules/.package-lock.json -nt package-lock.json ] || { say "Installing Node packages" && npm ci --no-audit --no-fund; }
}

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || has chromium || has google-chrome || from_debian chromium ||
    fail "The journeys need Chromium. Install it, or set CHROMIUM to a browser's path."
  export CHROMIUM="${CHROMIUM:-$(command -v chromium || command -v google-chrome)}"
}

need_shellcheck() {
  use shellcheck
  has shellcheck || from_conda shellcheck shellcheck || from_debian shellcheck || fail "The checks need ShellCheck."
}

need_leptosfmt() {
  use leptosfmt
  has leptosfmt || from_cargo leptosfmt leptosfmt --version 0.1.33
}

# from_pypi FOLDER PACKAGE...
from_pypi() {
  if [ ! -e "$TOOLS/$1/.ready" ]; then
    say "Installing ${*:2} into $TOOLS/$1"
    python3 -m venv "$TOOLS/$1" || fail "The checks need Python 3 with its venv module."
    "$TOOLS/$1/bin/pip" install --quiet "${@:2}"
  fi
  installed "$1"
}

need_schemathesis() { from_pypi schemathesis-4.32.5 schemathesis==4.32.5; }

# Generates the Python bot's client from the specification. The generator brings Ruff along.
need_python_client() {
  from_pypi python-client-0.29.1 openapi-python-client==0.29.1 mypy==2.5.0
  openapi-python-client generate --path openapi/openapi.json --meta none --overwrite --fail-on-warning \
    --config openapi/bots/python/generator.yaml --output-path openapi/bots/python/sandglass_client >&2
}

# Debian keeps the server's programs off the PATH. They run as another user when we are root, and that user
# could not read our cache folder, so root does not take them from conda-forge.
need_postgres() {
  find_postgres && return
  from_debian postgresql || { [ "$(id -u)" != 0 ] && from_conda postgres postgresql; } || true
  find_postgres || fail "The server tests need PostgreSQL's server programs, initdb and pg_ctl."
}

find_postgres() {
  local folder
  use postgres
  for folder in /usr/lib/postgresql/*/bin; do
    has initdb || PATH="$folder:$PATH"
  done
  has initdb
}
