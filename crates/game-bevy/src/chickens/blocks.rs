//! What each block shows besides its glass.

use art::{
    chickens::{Panel, Sprite, WarpColour},
    glass::Route,
};
use bevy::prelude::*;
use chickens_sim::{Block, BlockState, Direction, Item, Layer, Layers, Shape, Species, Tally};

use super::board::depth::{self, OVER_PIPES, UNDER_PIPES};
use crate::{pictures::Subject, stage::Stamp, ui::palette};

/// The side of a command block's picture, in blocks. They overhang a little, to be read easily.
pub(super) const SIZE: f32 = 1.2;

pub(super) fn stamps(centre: Vec2, block: &Block, state: BlockState, flicker: u64) -> Vec<Stamp> {
    let stamp = |sprite, place, depth| {
        Stamp::new(Subject::chickens(sprite, flicker), place, depth).sized(SIZE)
    };
    let on_top = |sprite| stamp(sprite, centre, OVER_PIPES);
    let middle = |shape: Shape| centre + Vec2::from(Route::from(shape).spot(0.5).place);
    match (block, state) {
        (Block::Pipes(layers), BlockState::Pipes { item, .. }) => {
            item.and_then(|item| in_pipe(centre, layers, item, flicker)).into_iter().collect()
        }
        (Block::Interchange(interchange), _) => {
            vec![stamp(Sprite::plate(interchange.control), centre, UNDER_PIPES).sized(1.1)]
        }
        (&Block::Lay { shape, colour }, _) => {
            vec![stamp(Sprite::Nest(colour), middle(shape), UNDER_PIPES)]
        }
        (&Block::Delay { shape, owner }, _) => {
            vec![stamp(Sprite::Cup(owner), middle(shape), UNDER_PIPES)]
        }
        (&Block::Incubator { shape, colour }, BlockState::Incubator { eggs, species, .. }) => {
            let body = stamp(Sprite::Incubator(colour), middle(shape), OVER_PIPES);
            let Some(species) = species else { return vec![body] };
            let egg = Sprite::Egg(species, species.player().map(|_| colour));
            let egg = inset(body, Panel::INCUBATOR_EGG, Subject::chickens(egg, 0));
            vec![body, egg, number(body, Panel::INCUBATOR_COUNT, eggs, palette::TEXT)]
        }
        (Block::Splitter { .. }, _) => vec![on_top(Sprite::Splitter).sized(0.9)],
        (&Block::Separator { fowl, eggs, .. }, _) => {
            let badge = |sprite, exit| {
                stamp(sprite, centre + 0.45 * towards(exit), OVER_PIPES + 1.0).sized(0.42)
            };
            vec![
                on_top(Sprite::Separator).sized(0.9),
                badge(Sprite::FowlMark, fowl),
                badge(Sprite::EggMark, eggs),
            ]
        }
        (Block::DeadEnd { .. }, _) => vec![on_top(Sprite::DeadEnd).sized(1.0)],
        (&Block::Warp { pair, .. }, _) => {
            vec![on_top(Sprite::Warp(WarpColour::of_pair(pair))).sized(1.0)]
        }
        (Block::FowlSupply { supply, .. }, BlockState::FowlSupply { stock }) => {
            let body = on_top(Sprite::FowlSupply(supply.species)).sized(1.4);
            vec![body, number(body, Panel::SUPPLY_SIGN, stock, palette::TEXT)]
        }
        (Block::EggSupply(supply), _) => {
            let colour = supply.colour.filter(|_| supply.species != Species::WildDuck);
            vec![on_top(Sprite::EggSupply(supply.species, colour))]
        }
        (Block::Exit { .. }, BlockState::Exit(tally)) => {
            let body = on_top(Sprite::Exit).sized(1.4);
            let (count, colour) = match tally {
                Tally::Needed(count) => (count, palette::BAD),
                Tally::Surplus(count) => (count, palette::GOOD),
            };
            vec![body, number(body, Panel::EXIT_SIGN, count, colour)]
        }
        _ => Vec::new(),
    }
}

fn towards(exit: Direction) -> Vec2 {
    let (dx, dy) = exit.offset();
    Vec2::new(dx.into(), dy.into()).normalize()
}

/// An item lies in the middle of the top layer.
fn in_pipe(centre: Vec2, layers: &Layers, item: Item, flicker: u64) -> Option<Stamp> {
    let shape = layers.last()?.shape;
    let (layer, _) = layers.through(shape.ends()[0])?;
    let (sprite, route) = match item {
        Item::OneWay { towards } => {
            (Sprite::OneWay, Route::Through(shape.other_end(towards)?, towards))
        }
        Item::Bomb => (Sprite::Bomb, shape.into()),
        Item::Feed => (Sprite::Feed, shape.into()),
        Item::Token => (Sprite::Token, shape.into()),
        Item::Fowl { .. } => return None,
    };
    let (spot, is_arrow) = (route.spot(0.5), sprite == Sprite::OneWay);
    let place = centre + Vec2::from(spot.place);
    let stamp = Stamp::new(
        Subject::chickens(sprite, flicker),
        place,
        depth::inside(Layer::Pipe(layer)) - 0.5,
    );
    let turn = if is_arrow { Vec2::from(spot.heading).to_angle() } else { 0.0 };
    Some(Stamp { turn, ..stamp.sized(if is_arrow { 0.5 } else { 0.72 }) })
}

/// `subject`, in a panel that the picture of `body` leaves blank.
fn inset(body: Stamp, panel: Panel, subject: Subject) -> Stamp {
    let place = body.place + Vec2::from(panel.centre) * body.size;
    Stamp::new(subject, place, body.depth + 0.5)
        .sized(Vec2::from(panel.size).min_element() * body.size)
}

fn number(body: Stamp, panel: Panel, count: impl TryInto<u32>, tint: Color) -> Stamp {
    let count = count.try_into().unwrap_or(u32::MAX);
    let stamp = inset(body, panel, Subject::Number(count));
    // Several digits are fitted by their width, and may use all that the panel has.
    let size = if count < 10 {
        1.1 * stamp.size
    } else {
        (1.45 * stamp.size).min(panel.size[0] * body.size)
    };
    Stamp { tint, ..stamp.sized(size) }
}
