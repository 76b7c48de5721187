//! What the construction set, the sandbox and the route lab share: the games' colours and type for [`egui`],
//! their art as its textures, and the controls that panels are built from.
//!
//! Textures are premultiplied in linear light, for a host that blends in linear light, as
//! `bevy_egui` does.

pub mod easel;
pub mod rehearsal;
pub mod theme;
pub mod widgets;
