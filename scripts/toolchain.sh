# shellcheck shell=bash
# Sourced by the other scripts. Each `need_` function installs what is missing into the user's cache folder.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/edgewise/tools
export PATH=$TOOLS/bin:$PATH

WASM=wasm32-unknown-unknown
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
ESBUILD_VERSION=0.28.0
# It must suit the version of wasm_split_helpers in Cargo.toml.
SPLITTER_VERSION=0.2.4
BUNDLE_LICENSES_VERSION=5.0.0
# The newest that cargo can install.
OLDEST_BINARYEN=116

has() { command -v "$1" >/dev/null; }

sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1; }

# Whether a command is there, in this version or a later one.
has_version() {
  local found
  has "$1" || return
  found=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p)
  [ -n "$found" ] && printf '%s\n' "$2" "$found" | sort -C -t . -k 1,1n -k 2,2n -k 3,3n
}

fail() {
  echo "$*" >&2
  exit 1
}

# Fails if there is no conda of any kind.
from_conda() {
  local conda verb=create
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return
  if [ -d "$TOOLS/conda-meta" ]; then
    verb=install
  elif [ -d "$TOOLS" ]; then
    return 1 # The folder belongs to cargo, and conda would refuse it.
  fi
  "$conda" "$verb" --yes --quiet --prefix "$TOOLS" --override-channels --channel conda-forge "$@"
}

# Fails without apt, or without the right to use it unasked.
from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] && apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

# A debug build of a tool takes a quarter of the time, and runs fast enough.
from_cargo() {
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false CARGO_PROFILE_DEV_OVERFLOW_CHECKS=false \
    cargo install --debug --force --root "$TOOLS" "$@"
}

has_wasm_bindgen() { [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $1" ]; }

# The makers' own build. Fails for a version or a system that has no checksum here.
download_wasm_bindgen() {
  local system sum
  case "$1 $(uname -sm)" in
    '0.2.130 Linux x86_64') system=x86_64-unknown-linux-musl sum=9687f3bb551b9f66f37ed32a40d7913a00f7962db653054e56857bc306c3227f ;;
    '0.2.130 Linux aarch64') system=aarch64-unknown-linux-gnu sum=cc8dd8e90aa9111758168d30c63a14b7f0276997d9d60d3e160a1fb5e7d3b919 ;;
    '0.2.130 Darwin x86_64') system=x86_64-apple-darwin sum=eb209c115b7cb95832423c1aa3f4d06d6c53f63ef74fc4b6fb79ef0b2eea5f10 ;;
    '0.2.130 Darwin arm64') system=aarch64-apple-darwin sum=b90ddb9357f584b1af897d58ad77e4cce2b48fc17e2a967bc249a87f72809444 ;;
    *) return 1 ;;
  esac
  local name=wasm-bindgen-$1-$system archive=$TOOLS/wasm-bindgen.tar.gz
  mkdir -p "$TOOLS/bin"
  curl --fail --silent --location --connect-timeout 5 --max-time 90 --output "$archive" \
    "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$1/$name.tar.gz" &&
    [ "$(sha256 <"$archive")" = $sum ] &&
    tar -xzf "$archive" -C "$TOOLS/bin" --strip-components 1 "$name/wasm-bindgen"
  rm -f "$archive"
  hash -r
  has_wasm_bindgen "$1"
}

compile_wasm_bindgen() {
  echo "No prebuilt wasm-bindgen $1 could be had, so it is compiled." >&2
  # It runs after every edit, and spends its time in these crates.
  local crate optimised=()
  for crate in walrus wasmparser wasm-encoder wasm-bindgen-cli-support; do
    optimised+=(--config "profile.dev.package.$crate.opt-level=1")
  done
  # The default feature is a TLS library, which is slow to compile and serves only the test runner.
  # The lock file of wasm-bindgen-cli does not resolve everywhere, so there is no `--locked`.
  from_cargo wasm-bindgen-cli --version "$1" --bin wasm-bindgen --no-default-features "${optimised[@]}"
}

from_npm() { has npm && npm install --global --prefix "$TOOLS" --no-audit --no-fund "$@"; }

has_wasm_target() { [ -d "$(rustc --print target-libdir --target $WASM)" ]; }

need_rust() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  if has_version rustc "$oldest"; then
    has_wasm_target && return
    has rustup && rustup target add $WASM && rustup component add clippy rustfmt && return
  elif has rustup && rustup toolchain install $RUST_VERSION --profile minimal --target $WASM --component clippy,rustfmt; then
    # The user's default stays as it is.
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
    has_version rustc "$oldest" && return
  fi
  from_conda rust=$RUST_VERSION rust-std-$WASM=$RUST_VERSION ||
    fail "Install Rust $oldest or later with rustup, or install micromamba, then run this again."
  hash -r
}

need_build_tools() {
  need_rust
  has_version trunk $TRUNK_VERSION || from_conda trunk=$TRUNK_VERSION || from_cargo --locked trunk --version $TRUNK_VERSION
  has_version wasm-opt $OLDEST_BINARYEN || from_conda binaryen=$BINARYEN_VERSION || from_cargo --locked wasm-opt
  has_version esbuild $ESBUILD_VERSION || from_conda esbuild=$ESBUILD_VERSION || from_npm esbuild@$ESBUILD_VERSION ||
    fail "Install esbuild $ESBUILD_VERSION or later, Node.js or micromamba, then run this again."

  # The command must match the library exactly.
  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  has_wasm_bindgen "$wanted" || download_wasm_bindgen "$wanted" || compile_wasm_bindgen "$wanted"
  hash -r

  # trunk runs offline, and then so does the cargo that it calls.
  cargo fetch --locked
}

# Only the release build needs it. The command cannot tell its version, so cargo's record is asked.
need_splitter() {
  grep -qs "^\"wasm_split_cli_support $SPLITTER_VERSION " "$TOOLS/.crates.toml" ||
    from_cargo --locked wasm_split_cli_support --version $SPLITTER_VERSION --features build-binary
}

need_bare_node() {
  { has npm && has_version node 20.11; } || from_conda nodejs || fail "Install Node.js 20.11 or later, then run this again."
  hash -r
}

# Only the release build needs these.
need_notice_tools() {
  need_bare_node
  has_version cargo-bundle-licenses $BUNDLE_LICENSES_VERSION ||
    from_cargo --locked cargo-bundle-licenses --version $BUNDLE_LICENSES_VERSION
}

need_node() {
  need_bare_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

need_browser() {
  need_node
  [ -n "${CHROMIUM:-}" ] || has chromium || has google-chrome || from_apt chromium fonts-noto-cjk ||
    npx playwright install chromium
  CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v google-chrome || true)}
  export CHROMIUM
}

need_linters() {
  has shellcheck || from_conda shellcheck || from_apt shellcheck || fail "Install ShellCheck, then run this again."
  has actionlint || from_conda actionlint || fail "Install actionlint, or micromamba, then run this again."
}
