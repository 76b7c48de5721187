//! What the boards of both games look like, whatever draws them.
//!
//! A scene turns a game and a [`View`] into [`Stamp`]s. The client makes each a sprite, and a
//! [`Compositor`] paints the same list without a GPU.
//!
//! ```
//! use chickens_sim::{Draft, Game, Level};
//! use core_sim::Seed;
//! use scene::{Compositor, Point, View, chickens};
//!
//! let draft: Draft = "chickens 1\nlevel Home\n:S---E\nS = supply stock 1".parse()?;
//! let level = Level::new(draft)?;
//! let game = Game::start(&level, Seed::new(1));
//! let view = View::around(Point::new(1.0, 0.0), [200, 100], 48);
//!
//! let mut stamps = chickens::backdrop(level.draft(), view);
//! stamps.extend(chickens::Scene::new(&level).stamps(&game, &chickens::Frame::new(view)));
//! let picture = Compositor::default().paint(view, &stamps);
//! assert_eq!((picture.width, picture.height), (200, 100));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Places are in cells from the centre of the top left one, with x to the right and y downwards.

mod cast;
pub mod chickens;
mod compositor;
mod geometry;
mod key;
mod stamp;
mod subject;
pub mod tiles;

pub use art::{Picture, Style};
pub use compositor::Compositor;
pub use geometry::{Point, View};
pub use key::Key;
pub use stamp::{Quad, Stamp};
pub use subject::{Subject, beat};
pub use tile_skins::Skin;
