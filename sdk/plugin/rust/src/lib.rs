//! Bindings and helpers for Every Last City plugins. Build for `wasm32-unknown-unknown`.

#[doc(hidden)]
pub mod abi;
pub mod ai;
pub mod ai_tools;
pub mod grid;
pub mod host;
pub mod options;
pub mod random;
pub mod worldgen;
pub mod worldgen_tools;
