#!/usr/bin/env bash
# Builds the page's worker, as a step of Trunk's build. Trunk cannot give one program compiler flags of its own.
# Built for size, it is a fifth smaller. Inlining as set here wins back the speed that this would cost.
set -euo pipefail
wasm=wasm32-unknown-unknown app=$TRUNK_STAGING_DIR/app
cargo rustc --locked --offline --release --target $wasm --features browser --bin engine \
  --config 'profile.release.package.katachi.opt-level="s"' -- -C llvm-args=-inline-threshold=120
wasm-bindgen --target no-modules --no-typescript --out-dir "$app" "${CARGO_TARGET_DIR:-target}/$wasm/release/engine.wasm"
# Like functions side by side compress best.
wasm-opt -O3 --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
  --one-caller-inline-max-function-size=10 --reorder-functions-by-name "$app/engine_bg.wasm" -o "$app/engine_bg.wasm"
