//! Fitting a bulge to the pipe that it is in.

use std::f32::consts::PI;

use art::glass::{Bulge, Route, Swelling, Tint, spot_between, tint_at};
use chickens_sim::{Direction, Game, ObjectView, Shape};

use super::objects::Traveller;
use crate::{Point, Stamp, Subject, cast::byte};

/// How far ahead and behind the pipe is looked at, as a share of a block's pipe.
const SPAN: f32 = 0.42;

/// How the pipe lies about an object: the arc that fits it best, and its tint.
#[derive(Clone, Copy)]
pub(super) struct Lie {
    place: Point,
    heading: Point,
    /// In radians a block, clockwise.
    curvature: f32,
    /// No arc fits the tip of a hairpin, where this rises to 1.
    misfit: f32,
    tint: Tint,
}

impl Lie {
    pub(super) fn of(game: &Game, it: &Traveller<'_>) -> Self {
        let &ObjectView { at, entry, exit, kind, .. } = it.object;
        let level = game.level().draft();
        // The pipe goes on even where the object turns back.
        let far_end = it.block.shape_through(entry).and_then(|shape| shape.other_end(entry));
        let (exit, along) = match far_end {
            Some(end) if entry == exit => (end, it.along.min(1.0 - it.along)),
            _ => (exit, it.along),
        };
        let beyond = |exit: Direction, past: f32| {
            let (pos, block) = level.grid.meeting(at, exit)?;
            let entry = exit.opposite();
            let far_end = block.shape_through(entry).and_then(|shape| shape.other_end(entry));
            let exit = far_end.or_else(|| game.way_through(pos, entry, kind))?;
            let place = Point::from(pos) + spot_between(block, entry, exit, past).place.into();
            Some((place, tint_at(level, block, entry)))
        };
        let own = tint_at(level, it.block, entry);
        let point = |along: f32| {
            let outside = match along {
                ..0.0 => beyond(entry, -along),
                1.0.. => beyond(exit, along - 1.0),
                _ => None,
            };
            outside.unwrap_or_else(|| {
                let spot = spot_between(it.block, entry, exit, along.clamp(0.0, 1.0));
                (Point::from(at) + spot.place.into(), own)
            })
        };
        let [(behind, tint_behind), (ahead, tint_ahead)] = [along - SPAN, along + SPAN].map(point);

        let beyond = if along < 0.5 { tint_behind } else { tint_ahead };
        let share = 0.5 * (1.0 - along.min(1.0 - along) / SPAN).max(0.0);
        let mix = |n: usize| byte(f32::from(own[n]) * (1.0 - share) + f32::from(beyond[n]) * share);
        let mut arc = Self::through([behind, it.place, ahead], [0, 1, 2].map(mix));
        let is_hairpin = Shape::new(entry, exit).is_some_and(|shape| shape.bend() == 3);
        arc.misfit = if is_hairpin { (PI * along).sin() } else { 0.0 };
        if entry == exit { Self { heading: it.heading, curvature: 0.0, ..arc } } else { arc }
    }

    /// About the middle of a route, in the block at `centre`.
    pub(super) fn midway(centre: Point, route: Route, tint: Tint) -> Self {
        Self::through([0.0, 0.5, 1.0].map(|along| centre + route.spot(along).place.into()), tint)
    }

    fn through([behind, place, ahead]: [Point; 3], tint: Tint) -> Self {
        let (came, goes, chord) = (place - behind, ahead - place, ahead - behind);
        let curvature = 2.0 * came.unit().across().dot(goes.unit()) / chord.length().max(0.1);
        Self { place, heading: chord.unit(), curvature, misfit: 0.0, tint: Bulge::tint_for(tint) }
    }

    pub(super) fn stamp(self, swelling: Swelling, depth: f32) -> Stamp {
        let bulge = Bulge::new(swelling, self.curvature);
        let turn = self.heading.angle() + if self.curvature < 0.0 { PI } else { 0.0 };
        let stamp = Stamp::new(Subject::Bulge(bulge), self.place, depth);
        let stamp = Stamp { size: bulge.size().into(), ..stamp.turned(turn).tinted(self.tint) };
        match swelling {
            Swelling::Egg => stamp.faded(1.0 - 2.0 * self.misfit),
            _ => Stamp { stretch: Point::new(1.0 - 0.15 * self.misfit, 1.0), ..stamp },
        }
    }
}
