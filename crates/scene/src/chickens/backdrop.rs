//! The farm behind the pipes, in planes that scroll more slowly than they do.

use art::{
    chickens::{Plane, Scenery},
    glass::Tint,
};
use chickens_sim::{Draft, PipeColour, Scheme};

use super::depth;
use crate::{Key, Point, Stamp, Subject, View, cast::byte, key::Thing};

/// The most of the canvas's height that is seen at once. The rest is room to scroll.
const SEEN: f32 = 775.0;
/// The share of what is not seen that is above the view: the ground matters more than the sky.
const ABOVE: f32 = 0.6;
/// The canvas's width in pixels is a multiple of this, so that resizing makes few textures.
const STEP: f32 = 64.0;

/// Keeps the scenery from competing with the glass.
const DIMMED: Tint = [210, 210, 218];

/// The scenery that fills one camera's view, behind the board: at most six stamps, of three
/// textures that neither scrolling nor zooming changes.
pub fn backdrop(level: &Draft, view: View) -> Vec<(Key, Stamp)> {
    let (canvas, pixels) = (Point::from(Scenery::CANVAS), Point::from(view.pixels()));
    let width = (pixels.x.max(pixels.y * canvas.x / SEEN) / STEP).ceil().max(1.0) * STEP;
    // Pixels to a unit of the canvas.
    let scale = width / canvas.x;
    let blocks = Point::from([level.grid.size().width(), level.grid.size().height()]);
    let scrolled = view.centre() - (blocks - Point::both(1.0)) / 2.0;
    let descent = (2.0 * scrolled.y / blocks.y).clamp(-1.0, 1.0);
    let (zoom, wash) = (f32::from(view.zoom), hue_of(&level.scheme));

    let stamps = Plane::ALL.into_iter().zip([0.0, 1.0, 2.0]).flat_map(|(plane, nearness)| {
        let scenery = Scenery::new(level.backdrop, plane, wash);
        let seen_from = Point::new(
            (canvas.x - pixels.x / scale) / 2.0 + scrolled.x * (2.0 + 4.5 * nearness),
            (canvas.y - pixels.y / scale) * ABOVE
                + descent * (8.0 + f32::from(Scenery::SLACK) * nearness),
        );
        let left = -(seen_from.x.rem_euclid(canvas.x) * scale).round();
        let [top, bottom] = scenery.band().map(|y| (f32::from(y) * scale).round());
        let size = Point::new(width, bottom - top);
        let top = top - (seen_from.y * scale).round();
        [left, left + width].into_iter().filter(move |&left| left < pixels.x).map(move |left| {
            let place = view.min + (Point::new(left, top) + size / 2.0) / zoom;
            let stamp = Stamp::new(Subject::Scenery(scenery), place, depth::BACKDROP + nearness);
            Stamp { size: size / zoom, ..stamp.tinted(DIMMED) }
        })
    });
    Thing::Backdrop.keyed(stamps).collect()
}

/// The mean of a scheme, in which the standard colour counts as much as all the others.
fn hue_of(scheme: &Scheme) -> Tint {
    let others = f32::from(PipeColour::COUNT - 1);
    let weight = |colour| if colour == PipeColour::STANDARD { 0.5 } else { 0.5 / others };
    [0, 1, 2].map(|n| byte(PipeColour::all().map(|it| weight(it) * f32::from(scheme[it][n])).sum()))
}
