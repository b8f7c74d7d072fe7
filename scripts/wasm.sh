# Compiles the crate to its WebAssembly modules, in www/wasm/.

SIMD=-Ctarget-feature=+simd128
FAST=-Copt-level=3
WASM_OUTPUT=target/web/$WASM/wasm
# What a module depends on besides its source files.
MODULE_SETTINGS=(Cargo.toml Cargo.lock package-lock.json scripts/wasm.sh tools/src/main.rs)

need_wasm_target() {
  WASM_PATH=$(path_for_target $WASM "$CACHE/rust" $CONDA_RUST)
}

# Every use has the same profile and flags, so each dependency is compiled once. The wasm toolchain may differ from the
# native one, so it has a target folder of its own.
wasm_cargo() {
  local command=$1
  shift
  # Panic messages name their files, and a published site should not show where it was built.
  # Unlike RUSTFLAGS, this form is not split at a space in the path.
  CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=" \
    PATH=$WASM_PATH CARGO_TARGET_DIR=target/web \
    cargo "$command" --locked --target $WASM --profile wasm --no-default-features "$@"
}

build_bindgen() {
  cargo build --locked --package jintori-tools --profile tools
}

# Cargo keeps one cdylib whatever its features, so it would compile every module again on every run. Instead, a module
# has a checksum for each file that it was made from, in FOLDER/NAME.sources.
is_current() {
  [ -s "$1.sources" ] && cut -d ' ' -f 3- "$1.sources" | xargs cksum 2>/dev/null | cmp -s - "$1.sources"
}

# compile_module FOLDER NAME FEATURES RUSTC_FLAGS…
compile_module() {
  local stem=$1/$2 features=$3 started=target/web/started sources
  say "Compiling the engine's $2 module"
  mkdir -p "$1" target/web
  shift 3
  rm -f "$stem.sources"
  touch $started
  wasm_cargo rustc --lib --crate-type cdylib --features "$features" -- "$@"
  cp $WASM_OUTPUT/jintori.wasm "$stem.compiled"
  sources=$(sed -n 's/:$//p' $WASM_OUTPUT/deps/jintori.d)
  # A file that was saved meanwhile may not be in the module.
  if [ -z "$(find $sources -newer $started)" ]; then cksum "${MODULE_SETTINGS[@]}" $sources; fi >"$stem.pending"
}

# finish_module FOLDER NAME
finish_module() {
  local stem=$1/$2
  target/tools/bindgen "$stem.compiled" "$1" "$2"
  # wasm-opt is slow, makes nothing faster and saves 2% once gzipped. That is worth it only in the first load.
  [ "$2" != play ] || node_modules/.bin/wasm-opt --low-memory-unused --strip-target-features --flatten --rereloop -Oz -Oz \
    "${stem}_bg.wasm" -o "${stem}_bg.wasm"
  rm "$stem.compiled"
  mv "$stem.pending" "$stem.sources"
}

# build_modules FOLDER 'NAME FEATURES RUSTC_FLAGS…'… finishes each module while the next compiles.
build_modules() {
  local folder=$1 module name
  shift
  for module in "$@"; do
    name=${module%% *}
    is_current "$folder/$name" && continue
    compile_module "$folder" $module >&2
    echo "$name"
  done | {
    build_bindgen </dev/null
    while read -r name; do finish_module "$folder" "$name" </dev/null; done
  }
}

build_wasm() {
  build_modules www/wasm "play play" "deferred deferred" "analysis analysis $FAST $SIMD"
}

test_wasm() {
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER="node scripts/wasm-test.js" with_clippy \
    wasm_cargo test --features play,analysis --test portable --config profile.wasm.package.jintori.opt-level=1 "$@"
}

lint_wasm() {
  say "Checking the WebAssembly modules' code"
  # `bench` is `analysis` and one more export.
  for feature in play deferred bench; do
    wasm_cargo clippy --lib --features $feature -- -D warnings
  done
  test_wasm --no-run
  with_clippy build_bindgen
}
