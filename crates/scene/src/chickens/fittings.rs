//! What lies in ordinary pipes, and what is clamped to them.

use art::{
    chickens::{Mark, Sprite},
    glass::{Route, Swelling},
};
use chickens_sim::{Item, Layer, Layers};

use super::{
    Frame,
    blocks::Site,
    bulges::Lie,
    depth::{OVER_PIPES, Slot},
};
use crate::{Point, Stamp, Subject};

/// An item lies in the middle of the top layer. All but an arrow make the pipe bulge.
pub(super) fn in_pipe(
    site: &Site<'_>,
    layers: &Layers,
    item: Item,
    frame: &Frame<'_>,
) -> Vec<Stamp> {
    let Some((number, pipe)) = (0..).zip(layers.iter()).last() else { return Vec::new() };
    let (centre, layer, route) =
        (Point::from(site.pos), Layer::Pipe(number), Route::from(pipe.shape));
    let middle = route.spot(0.5);
    let lying = |sprite, depth| frame.sprite(sprite, centre + middle.place.into(), depth);
    let heading = |towards| {
        Point::from(middle.heading) * if towards == pipe.shape.ends()[1] { 1.0 } else { -1.0 }
    };
    let sprite = match item {
        Item::OneWay { towards } => {
            let arrow = lying(Sprite::OneWay, Slot::Items.of(layer)).sized(0.56);
            return vec![arrow.turned(heading(towards).angle())];
        }
        Item::Bomb => Sprite::Bomb,
        Item::Feed => Sprite::Feed,
        Item::Token => Sprite::Token,
        Item::Fowl { species, .. } => Sprite::Walking(species),
    };
    let (lie, depth) =
        (Lie::midway(centre, route, site.level.scheme[pipe.colour]), Slot::Fittings.of(layer));
    let mut stamps = vec![
        lying(sprite, depth + 0.2).sized(0.8),
        lie.stamp(Swelling::BehindFowl, depth + 0.1),
        lie.stamp(Swelling::Fowl, depth + 0.3),
    ];
    // Only an author sees a fowl before it sets off, and needs to know which way it will.
    if let Item::Fowl { towards: Some(towards), .. } = item {
        stamps[0].mirrored = heading(towards).x < 0.0;
        let ahead = centre + middle.place.into() + heading(towards) * 0.62;
        let arrow = frame.sprite(Sprite::OneWay, ahead, OVER_PIPES).sized(0.42);
        stamps.push(arrow.turned(heading(towards).angle()));
    }
    stamps
}

/// The lamps of probes, and the bells of the designer's sound tags.
pub(super) fn instruments(centre: Point, layers: &Layers, lit: [bool; 4]) -> Vec<Stamp> {
    let mut stamps = Vec::new();
    for ((layer, pipe), is_lit) in (0..).zip(layers.iter()).zip(lit) {
        if pipe.probe.is_none() && pipe.tag.is_none() {
            continue;
        }
        // Where pipes cross, the middle would not tell which one is meant.
        let spot = Route::from(pipe.shape).spot(if layers.len() > 1 { 0.15 } else { 0.5 });
        let (place, heading) = (centre + spot.place.into(), Point::from(spot.heading));
        let side = heading.across();
        let up = if side.y - 0.1 * side.x > 0.0 { side * -1.0 } else { side };
        let mark = |mark, place| Stamp::new(Subject::Mark(mark), place, OVER_PIPES - 1.0);
        if pipe.probe.is_some() {
            let depth = Slot::Fittings.of(Layer::Pipe(layer));
            let collar = mark(Mark::Collar, place).sized(0.7).turned(heading.angle());
            let lamp = mark(Mark::Lamp { is_lit }, place + up * 0.48).sized(0.8);
            stamps.extend([Stamp { depth, ..collar }, lamp]);
        }
        if pipe.tag.is_some() {
            stamps.push(mark(Mark::Bell, place - up * 0.38).sized(0.38).tinted([190, 203, 222]));
        }
    }
    stamps
}
