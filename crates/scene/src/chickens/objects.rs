//! Fowl and eggs, on their way through the glass.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use art::{
    chickens::{Mark, Panel, Sprite},
    glass::{self, Swelling},
};
use chickens_sim::{Activity, Block, Egg, Fowl, Game, Kind, Layer, ObjectView, UNITS_PER_BLOCK};
use core_sim::Simulation;

use super::{Frame, blocks, bulges, depth::Slot, pipes::Crossing};
use crate::{Key, Point, Stamp, Style, Subject, key::Thing};

const FOWL_SIZE: f32 = 0.9;
const EGG_SIZE: f32 = 0.5;
const TICKS_A_STRIDE_FRAME: u64 = 4;
/// No more are drawn in one block, where they would only hide each other.
const MOST_IN_A_BLOCK: usize = 16;
/// With more than this in a block, bulges would only hide them.
const MOST_BULGES: usize = 4;

/// An object in this frame.
pub(super) struct Traveller<'a> {
    pub(super) object: &'a ObjectView,
    pub(super) block: &'a Block,
    /// How much of its block it has crossed, from 0 to 1.
    pub(super) along: f32,
    pub(super) place: Point,
    pub(super) heading: Point,
}

impl<'a> Traveller<'a> {
    /// The object `fraction` of a tick from now.
    pub(super) fn new(game: &'a Game, object: &'a ObjectView, fraction: f32) -> Option<Self> {
        let block = game.level().draft().grid.get(object.at)?;
        let speed = if object.activity == Activity::Moving { object.kind.speed() } else { 0 };
        let units = f32::from(object.progress) + f32::from(speed) * fraction.clamp(0.0, 1.0);
        let along = units / f32::from(UNITS_PER_BLOCK);
        let spot = glass::spot_between(block, object.entry, object.exit, along);
        let place = Point::from(object.at) + spot.place.into();
        Some(Self { object, block, along, place, heading: spot.heading.into() })
    }

    /// How many pipes lie over its own in this block.
    fn layers_above(&self) -> u8 {
        match (self.block, self.object.layer) {
            (Block::Pipes(layers), Layer::Pipe(own)) => {
                u8::try_from(layers.len()).map_or(0, |count| count - 1 - own)
            }
            (_, layer) => u8::from(layer == Layer::Sense),
        }
    }

    /// Its depth in `slot` of its layer. It reaches into the next block, and so minds its layer
    /// there, and the order of any diagonals that cross on the way.
    fn depth(&self, game: &Game, slot: Slot) -> f32 {
        let &ObjectView { at, entry, exit, mut layer, .. } = self.object;
        let (grid, end) = (&game.level().draft().grid, if self.along < 0.5 { entry } else { exit });
        if self.layers_above() == 0 {
            let next = grid.meeting(at, end).and_then(|(_, it)| it.layer_through(end.opposite()));
            layer = layer.max(next.unwrap_or(layer));
        }
        match Crossing::at(grid, at, end).filter(|_| (self.along - 0.5).abs() > 0.1) {
            None => slot.of(layer),
            Some(Crossing { is_on_top: true, beside: [(_, one), (_, other)] }) => {
                Slot::ObjectsAbove.of(layer.max(one).max(other))
            }
            Some(Crossing { beside: [(_, one), (_, other)], .. }) => {
                Slot::ObjectsBeneath.of(layer.min(one).min(other))
            }
        }
    }

    /// `stamp` in the shade of the pipes above, which is deepest in the middle of the block.
    fn shaded(&self, mut stamp: Stamp) -> Stamp {
        let shade = 0.11 * f32::from(self.layers_above()) * (PI * self.along).sin();
        stamp.tint[..3].iter_mut().for_each(|channel| *channel *= 1.0 - shade);
        stamp
    }

    /// From 1 in the open to 0 at the centre of a block that it disappears into.
    fn exposure(&self) -> f32 {
        match self.block {
            Block::Pipes(_) | Block::Interchange(_) | Block::Lay { .. } | Block::Delay { .. } => {
                1.0
            }
            _ => 2.0 * (self.along - 0.5).abs(),
        }
    }

    /// Where it sits, if it has stopped.
    fn seat(&self, panel: Panel) -> Point {
        match self.object.activity {
            Activity::Moving => self.place,
            _ => self.place + Point::from(panel.centre) * blocks::SIZE,
        }
    }
}

/// The objects in view that are drawn, in the reading order of their blocks.
pub(super) fn in_view(game: &Game, frame: &Frame<'_>) -> Vec<ObjectView> {
    let mut objects: Vec<_> = game.objects(frame.blocks()).collect();
    // Of a crowd, the same few are picked from frame to frame, and from all along it.
    objects.sort_unstable_by_key(|it| {
        (it.at, it.activity == Activity::Moving, it.kind.is_egg(), it.id.get().reverse_bits())
    });
    let crowds = objects.chunk_by(|one, other| one.at == other.at);
    crowds.flat_map(|crowd| crowd.iter().take(MOST_IN_A_BLOCK)).copied().collect()
}

pub(super) fn draw(
    game: &Game,
    objects: &[ObjectView],
    frame: &Frame<'_>,
    stamps: &mut Vec<(Key, Stamp)>,
) {
    for crowd in objects.chunk_by(|one, other| one.at == other.at) {
        let bulges = frame.is_close() && crowd.len() <= MOST_BULGES;
        for it in crowd.iter().filter_map(|object| Traveller::new(game, object, frame.fraction)) {
            let thing = Thing::Object(it.object.id);
            match it.object.kind {
                Kind::Egg(kind) => {
                    stamps.extend(thing.keyed_slots(egg(game, &it, kind, bulges, frame)));
                }
                Kind::Fowl(kind) => {
                    stamps.extend(thing.keyed_slots(fowl(game, &it, kind, bulges, frame)));
                }
            }
        }
    }
}

/// A depth from 0 to 0.25 of its own, so that things that overlap do not flicker.
fn order(object: &ObjectView) -> f32 {
    f32::from(object.id.get().to_le_bytes()[0]) / 1024.0
}

fn egg(
    game: &Game,
    it: &Traveller<'_>,
    egg: Egg,
    bulges: bool,
    frame: &Frame<'_>,
) -> [Option<Stamp>; 3] {
    let is_held = it.object.activity == Activity::Held;
    // The pattern of a pipe must not be drawn over that of an egg.
    let slot = if is_held || frame.style == Style::Patterns { Slot::Fowl } else { Slot::Eggs };
    let depth = it.depth(game, slot) + 0.3 + order(it.object);
    let sprite = Sprite::Egg(egg.species, egg.colour);
    let shell = it.shaded(frame.sprite(sprite, it.seat(Panel::CUP_SEAT), depth).sized(EGG_SIZE));
    // Its angle follows from its place, so it rolls the right way and stops when it does.
    let roll = (3.6 * it.place.x + 1.7 * it.place.y) % TAU;
    let bulge = (bulges && !is_held).then(|| {
        let depth = it.depth(game, Slot::Fowl) + 0.6 + order(it.object);
        bulges::Lie::of(game, it).stamp(Swelling::Egg, depth).faded(it.exposure())
    });
    let turned = shell.turned(if is_held { 0.24 * (frame.pulse(700) - 0.5) } else { roll });
    [Some(turned), bulge, halo(game, it, shell, 0.78, frame)]
}

/// Among several players, a hoop in its owner's colour behind an object's `body`.
fn halo(
    game: &Game,
    it: &Traveller<'_>,
    body: Stamp,
    size: f32,
    frame: &Frame<'_>,
) -> Option<Stamp> {
    let owner = it.object.kind.species().player().filter(|_| game.level().draft().players > 1)?;
    let hoop = frame.sprite(Sprite::Halo(owner), body.place, body.depth - 0.0004);
    Some(hoop.sized(size).faded(it.exposure()))
}

fn fowl(
    game: &Game,
    it: &Traveller<'_>,
    fowl: Fowl,
    bulges: bool,
    frame: &Frame<'_>,
) -> [Option<Stamp>; 8] {
    let depth = it.depth(game, Slot::Fowl) + order(it.object);
    let (place, mirrored) = (it.seat(Panel::NEST_SEAT), it.heading.x < -0.05);
    let (sprite, slope) = match it.object.activity {
        Activity::Laying => (Sprite::Laying(fowl.species), 0.0),
        _ => (Sprite::Walking(fowl.species), it.heading.y * FRAC_PI_4),
    };
    let posed = |sprite, lift: f32| {
        let stamp = Stamp { mirrored, ..frame.sprite(sprite, place, depth + lift) };
        let stamp = stamp.sized(FOWL_SIZE).turned(if mirrored { -slope } else { slope });
        stamp.swollen(0.6 + 0.4 * it.exposure())
    };
    let stride = game.tick().get() / TICKS_A_STRIDE_FRAME + it.object.id.get();
    let mut body = Stamp { subject: Subject::chickens(sprite, stride), ..posed(sprite, 0.3) };
    if fowl.is_sterile {
        let dark = frame.pulse(800);
        body.tint = [0.9 - 0.62 * dark, 1.0 - 0.55 * dark, 0.75 - 0.55 * dark, 1.0];
    }
    let shine = || {
        let rays = Stamp::new(Subject::Mark(Mark::Shine), place, depth + 0.26).sized(1.7);
        let rays = rays.tinted([255, 226, 110]).turned(TAU * frame.cycle(5000));
        rays.swollen(0.9 + 0.15 * frame.pulse(600)).faded(it.exposure())
    };
    let lie = bulges.then(|| bulges::Lie::of(game, it));
    let bulge =
        |swelling, lift: f32| lie.map(|lie| lie.stamp(swelling, depth + lift).faded(it.exposure()));
    // A nest must still be seen under its hen.
    let is_in_nest = matches!(it.block, Block::Lay { .. });
    let backing = if is_in_nest { 1.0 - 0.7 * (PI * it.along).sin() } else { 1.0 };
    let glint = Stamp::new(Subject::Mark(Mark::Glint), it.place, depth + 0.7).sized(1.14);
    [
        Some(it.shaded(body)),
        fowl.is_super.then(|| posed(Sprite::Cape, 0.3003)),
        fowl.is_super.then(shine),
        fowl.is_sterile.then(|| posed(Sprite::SterileGlow, 0.28).sized(1.15)),
        bulge(Swelling::BehindFowl, 0.0).map(|back| back.faded(backing)),
        bulge(Swelling::Fowl, 0.6),
        bulges.then(|| glint.faded(it.exposure())),
        halo(game, it, body, 1.14, frame),
    ]
}
