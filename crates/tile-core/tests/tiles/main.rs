//! The public types of `tile-core`, and its formats against the rulebook.

mod any;
mod dat_read;
mod dat_write;
mod fix_lynx;
mod raw;
mod robustness;
mod route;
mod score;
mod text;
mod tws_read;
mod tws_write;
mod types;
