//! The order of drawing, from the back.

use chickens_sim::Layer;

pub(super) const BACKDROP: f32 = -90.0;
/// Plates, nests and cups, which the pipes run over.
pub(super) const UNDER_PIPES: f32 = -10.0;
/// The blocks that pipes run into.
pub(super) const OVER_PIPES: f32 = 60.0;
/// Their numbers, which no neighbour may hide.
pub(super) const READINGS: f32 = 68.5;
/// What the player points at or has marked.
pub(super) const SIGNS: f32 = 70.0;
pub(super) const SPARKS: f32 = 80.0;
pub(super) const EDGE_DOTS: f32 = 90.0;

/// What one layer is made of, from the back.
#[derive(Clone, Copy, Debug)]
pub(super) enum Slot {
    /// What is in a diagonal that passes beneath this layer at a corner.
    ObjectsBeneath,
    /// The glass of that diagonal.
    CornerBeneath,
    /// Items, and an interchange's rail.
    Items,
    Eggs,
    Glass,
    /// The glass of a diagonal that passes over this layer at a corner.
    CornerAbove,
    /// Flaps, probes and the arrows of a trail.
    Fittings,
    /// A fowl is wider than the pipe, so it is drawn over that and under its own bulge.
    Fowl,
    /// What is in the diagonal that passes over.
    ObjectsAbove,
}

impl Slot {
    /// Its depth in `layer`. It has room for anything less than 1 more.
    pub(super) fn of(self, layer: Layer) -> f32 {
        let layer = match layer {
            Layer::Sense => 0,
            Layer::Pipe(number) => number + 1,
        };
        f32::from(10 * layer + self as u8)
    }
}
