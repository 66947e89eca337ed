# shellcheck shell=bash
# Cross-builds the addon and packs release/skillway-VERSION.tgz. Sourced by `./dev dist [PLATFORM...]`,
# which provides $tools, conda_forge and fail.
: "${tools:?run this as ./dev dist}"

DIST_RUST_VERSION=1.94.0
ZIG_VERSION=0.17.1
ZIGBUILD_VERSION=0.24.1
GLIBC_VERSION=2.17
PLATFORMS=(linux-x64-gnu linux-arm64-gnu linux-x64-musl darwin-x64 darwin-arm64)
# musl is not among them: conda-forge has no standard library for it, so that is built from source.
STD_TARGETS=(x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-apple-darwin aarch64-apple-darwin)

cross_target=$PWD/target/cross
stage=$cross_target/package

rust_target() {
  case $1 in
  linux-x64-gnu) echo x86_64-unknown-linux-gnu ;;
  linux-arm64-gnu) echo aarch64-unknown-linux-gnu ;;
  linux-x64-musl) echo x86_64-unknown-linux-musl ;;
  darwin-x64) echo x86_64-apple-darwin ;;
  darwin-arm64) echo aarch64-apple-darwin ;;
  *) fail "unknown platform $1. Choose from: ${PLATFORMS[*]}" ;;
  esac
}

need_cross_rust() {
  local name=rust-$DIST_RUST_VERSION target packages=("rust=$DIST_RUST_VERSION" "rust-src=$DIST_RUST_VERSION")
  for target in "${STD_TARGETS[@]}"; do packages+=("rust-std-$target=$DIST_RUST_VERSION"); done
  if [[ -x $tools/$name/bin/cargo ]] || conda_forge "$name" "${packages[@]}"; then
    PATH=$tools/$name/bin:$PATH
  else
    export RUSTUP_TOOLCHAIN=$DIST_RUST_VERSION
    rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --component rust-src \
      "${STD_TARGETS[@]/#/--target=}" >&2 ||
      fail "cross builds need Rust $DIST_RUST_VERSION, and neither micromamba nor rustup could install it."
  fi
}

# Zig links for an old glibc, for musl and for macOS with no SDK.
need_zig() {
  local prefix=$tools/zig-$ZIG_VERSION-$ZIGBUILD_VERSION
  if [[ ! -x $prefix/bin/cargo-zigbuild ]]; then
    python3 -m venv "$prefix" || fail "cross builds need Python 3 with its venv module."
    "$prefix/bin/pip" install --quiet "ziglang==$ZIG_VERSION" "cargo-zigbuild==$ZIGBUILD_VERSION" >&2
  fi
  PATH=$prefix/bin:$PATH
  export CARGO_ZIGBUILD_CACHE_DIR=$prefix/cache ZIG_GLOBAL_CACHE_DIR=$prefix/cache
}

build_addon() {
  local platform=$1 target library=libskillway_node.so bootstrap=-1 args flags
  target=$(rust_target "$platform")
  # Panic messages hold source paths. The last prefix that matches wins.
  flags=(
    "--remap-path-prefix=$PWD=/skillway"
    "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=/cargo"
    "--remap-path-prefix=$(rustc --print sysroot)=/rust"
  )
  case $platform in
  *-gnu) args=(--target "$target.$GLIBC_VERSION") ;;
  *-musl)
    bootstrap=1
    args=(--target "$target" -Zbuild-std)
    flags+=(-Ctarget-feature=-crt-static)
    ;;
  darwin-*)
    library=libskillway_node.dylib
    args=(--target "$target")
    # The default install name is the path of the output file.
    flags+=("-Clink-arg=-Wl,-install_name,@rpath/skillway.node")
    ;;
  esac
  echo "Building the addon for $platform" >&2
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") RUSTC_BOOTSTRAP=$bootstrap MACOSX_DEPLOYMENT_TARGET=11.0 \
    cargo zigbuild --package skillway-node --profile dist --locked --target-dir "$cross_target" "${args[@]}"
  cp "$cross_target/$target/dist/$library" "$stage/prebuilds/skillway.$platform.node"
}

platforms=("$@")
(($# > 0)) || platforms=("${PLATFORMS[@]}")
for platform in "${platforms[@]}"; do rust_target "$platform" >/dev/null; done

need_cross_rust
need_zig
node --disable-warning=ExperimentalWarning scripts/build.mjs --extension-only
node scripts/stage.mjs "$stage"
for platform in "${platforms[@]}"; do build_addon "$platform"; done
mkdir -p release
echo "release/$(npm pack "$stage" --pack-destination release --loglevel=error)"
