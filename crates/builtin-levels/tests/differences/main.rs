//! Each level of Two Ways shows the difference that `docs/ms-and-lynx.md` says it does.
//!
//! Both sides get the same keys on the same ticks, from `demonstrations.txt`. Places are counted
//! from the top left of a level's picture.

mod forbidden;
mod machinery;
mod moving;
mod pedantic;
mod pictures;
mod run;
mod sliding;
mod split_screen;
mod sundry;
