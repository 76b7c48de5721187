//! The colour of each pixel of a piece of pipe.

use super::{
    Finish, Glass, etching,
    route::{Nearest, Polyline},
    shading::{self, DARK, Light, Paint, Profile, RADIUS, coverage, ease},
};

/// What is worked out once for all the pixels of a piece.
pub(super) struct Blower {
    glass: Glass,
    block: u16,
    pub(super) line: Polyline,
    length: f32,
    /// The way that it runs into.
    way: Option<Polyline>,
    profile: Profile,
    /// Before its start, its own, and after its end.
    tints: [Light; 3],
}

impl Blower {
    pub(super) fn new(glass: Glass, block: u16) -> Self {
        let line = match glass.finish {
            // The heads need the room, most of all on a hairpin.
            Finish::Rail => Polyline::overrun(glass.route, 0.16),
            _ => Polyline::of(glass.route),
        };
        let way = if let Finish::Joining(way) = glass.finish { Some(way) } else { None };
        Self {
            glass,
            block,
            length: line.length(),
            line,
            way: way.map(Polyline::of),
            profile: Profile::new(block),
            tints: [glass.beyond[0], glass.tint, glass.beyond[1]].map(shading::deepened),
        }
    }

    pub(super) fn shade(&self, place: [f32; 2], nearest: &Nearest) -> [u8; 4] {
        let &Nearest { along, aside, offset } = nearest;
        if self.glass.finish == Finish::Rail {
            return self.rail(self.length * along.min(1.0 - along), aside.abs());
        }
        let periods = along * (self.length / etching::PERIOD).round();
        let etched = etching::etched(self.glass.pattern, periods, aside, self.block);
        let strength = self.way.as_ref().map_or(1.0, |way| {
            let outside = 1.0 - coverage(RADIUS, way.nearest(place).aside.abs(), self.block);
            outside * (1.0 - 0.72 * ease(0.0, 0.25, along)) * ease(1.0, 0.85, along)
        });
        self.profile.shade(offset, self.tint_at(along), etched).to_rgba(strength)
    }

    /// At either end the tint is half way to the neighbour's, which meets it from the other side.
    fn tint_at(&self, along: f32) -> Light {
        let [before, own, after] = self.tints;
        let beyond = if along < 0.5 { before } else { after };
        let share = ease(0.4, -0.4, along.min(1.0 - along));
        [0, 1, 2].map(|n| own[n] + (beyond[n] - own[n]) * share)
    }

    fn rail(&self, from_end: f32, distance: f32) -> [u8; 4] {
        const HEAD: f32 = 0.23;
        // How far outside the arrow the pixel is.
        let head = (0.8 * distance - 0.6 * (from_end - 0.03)).max(from_end - HEAD);
        let outside = head.min((distance - 0.042).max(0.5 * HEAD - from_end));
        let mut pixel = Paint::default();
        pixel.cover(DARK, 0.9 * coverage(0.035, outside, self.block));
        let pale = self.tints[1].map(|channel| 0.3 + 0.9 * channel);
        pixel.cover(pale, coverage(0.0, outside, self.block));
        pixel.to_rgba(1.0)
    }
}
