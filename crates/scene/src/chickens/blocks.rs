//! What each block shows besides its glass.

use art::{
    chickens::{Mark, Panel, Sprite, WarpColour},
    glass::{Flap, Route},
};
use chickens_sim::{
    Block, BlockState, Control, Direction, Draft, EggColour, HATCHING_TICKS, Interchange, Layer,
    ObjectView, Players, Pos, Shape, Species, Tally, UNITS_PER_BLOCK,
};

use super::{
    Frame,
    depth::{OVER_PIPES, READINGS, SIGNS, Slot, UNDER_PIPES},
    fittings::{in_pipe, instruments},
};
use crate::{Point, Stamp, Subject};

/// The side of a command block's picture, in blocks. They overhang a little, to be read easily.
pub(super) const SIZE: f32 = 1.25;
const LARGE: f32 = 1.45;

const CREAM: [u8; 3] = [251, 245, 230];
const NEEDED: [u8; 3] = [255, 96, 88];
const SURPLUS: [u8; 3] = [116, 240, 140];

/// A block in this frame.
pub(super) struct Site<'a> {
    pub(super) level: &'a Draft,
    pub(super) pos: Pos,
    pub(super) block: &'a Block,
    pub(super) state: BlockState,
    pub(super) inside: &'a [ObjectView],
    /// Whether it is pointed at, and a click would do something.
    pub(super) is_ready: bool,
}

pub(super) fn stamps(site: &Site<'_>, frame: &Frame<'_>) -> Vec<Stamp> {
    let mut stamps = body(site, frame);
    let reach = if matches!(site.block, Block::Interchange(_)) { 0.68 } else { 0.8 };
    stamps.extend(badges(site, owners(site), reach, frame));
    stamps
}

/// Those whom a block is marked for. With one player that is only ever an interchange.
fn owners(site: &Site<'_>) -> Players {
    let everyone = Players::first(site.level.players);
    let species = match (site.block, site.state) {
        (&Block::Interchange(Interchange { control: Control::Player(owners), .. }), _) => {
            return owners;
        }
        _ if everyone.len() == 1 => None,
        (Block::Exit { takes, .. }, _) if takes.intersection(everyone) != everyone => {
            return takes.intersection(everyone);
        }
        (Block::Delay { owner, .. }, _) => Some(owner.species()),
        (Block::FowlSupply { supply, .. } | Block::EggSupply(supply), _) => Some(supply.species),
        (_, BlockState::Incubator { species, .. }) => species,
        _ => None,
    };
    species.and_then(Species::player).into_iter().collect()
}

fn body(site: &Site<'_>, frame: &Frame<'_>) -> Vec<Stamp> {
    let &Site { pos, block, state, is_ready, .. } = site;
    let centre = Point::from(pos);
    // Neighbours overlap, and the lower one stands in front.
    let order = f32::from(pos.y % 64) / 8.0 + f32::from(pos.x % 2) / 16.0;
    let over = |sprite, place| frame.sprite(sprite, place, OVER_PIPES + order).sized(SIZE);
    let under = |sprite, place| {
        let stamp = frame.sprite(sprite, place, UNDER_PIPES + order).sized(SIZE);
        stamp.swollen(if is_ready { 1.14 } else { 1.0 })
    };
    let middle = |shape: Shape| centre + Route::from(shape).spot(0.5).place.into();
    match (block, state) {
        (Block::Pipes(layers), BlockState::Pipes { item, lit }) => {
            let mut stamps = instruments(centre, layers, lit);
            stamps.extend(item.into_iter().flat_map(|item| in_pipe(site, layers, item, frame)));
            stamps
        }
        (Block::Interchange(interchange), BlockState::Interchange { joined }) => {
            let is_players = matches!(interchange.control, Control::Player(_));
            let plate = under(Sprite::plate(interchange.control), centre);
            let plate = plate.sized(if is_players { 1.52 } else { 1.4 });
            let flap = flap(site, interchange.stem, joined, frame);
            // What never changes should not catch the eye.
            let is_fixed = interchange.control == Control::Fixed;
            vec![plate, if is_fixed { flap.tinted([140, 165, 180]) } else { flap }]
        }
        (&Block::Lay { shape, colour }, _) => {
            let nest = under(Sprite::Nest(colour), middle(shape)).sized(1.35);
            let sample = colour.map(|colour| {
                let egg = Sprite::Egg(Species::Chicken, Some(colour));
                over(egg, nest.place + Point::new(0.0, 0.47)).sized(0.42)
            });
            [nest].into_iter().chain(sample).collect()
        }
        (&Block::Delay { shape, owner }, _) => vec![under(Sprite::Cup(owner), middle(shape))],
        (&Block::Incubator { shape, colour }, _) => {
            let body = over(Sprite::Incubator(colour), middle(shape)).sized(1.35);
            [body].into_iter().chain(clutch(body, colour, state, frame)).collect()
        }
        (Block::Splitter { .. }, _) => vec![over(Sprite::Splitter, centre).sized(1.0)],
        (&Block::Separator { fowl, eggs, .. }, _) => {
            let body = over(Sprite::Separator, centre).sized(0.95);
            let badge = |sprite, exit: Direction| {
                let place = centre + Point::from(exit).unit() * 0.52;
                frame.sprite(sprite, place, body.depth + 0.02).sized(0.46)
            };
            vec![body, badge(Sprite::FowlMark, fowl), badge(Sprite::EggMark, eggs)]
        }
        (Block::DeadEnd { .. }, _) => vec![over(Sprite::DeadEnd, centre).sized(1.05)],
        (&Block::Warp { pair, .. }, _) => {
            let body = over(Sprite::Warp(WarpColour::of_pair(pair)), centre).sized(1.15);
            vec![body, number(body, Panel::WARP_EYE, pair, CREAM)]
        }
        (Block::FowlSupply { supply, .. }, BlockState::FowlSupply { stock }) => {
            let body = over(Sprite::FowlSupply(supply.species), centre).sized(LARGE);
            vec![body, number(body, Panel::SUPPLY_SIGN, stock, CREAM)]
        }
        (Block::EggSupply(supply), BlockState::EggSupply { is_dry }) => {
            let colour = supply.colour.filter(|_| supply.species != Species::WildDuck);
            let basket = over(Sprite::EggSupply(supply.species, colour), centre);
            vec![if is_dry { basket.tinted([130; 3]) } else { basket }]
        }
        (_, BlockState::Exit(tally)) => exit(over(Sprite::Exit, centre).sized(LARGE), tally, frame),
        _ => Vec::new(),
    }
}

/// An interchange's flap, which swings open for whatever comes from behind it.
fn flap(site: &Site<'_>, stem: Direction, joined: Direction, frame: &Frame<'_>) -> Stamp {
    let Flap { hinge, shut, open, .. } = Flap::new(stem, joined);
    let push = |object: &ObjectView| {
        let units = f32::from(object.progress) + f32::from(object.kind.speed()) * frame.fraction;
        (units / 4.0).min((f32::from(UNITS_PER_BLOCK) - units) / 10.0).clamp(0.0, 1.0)
    };
    let pushing = site.inside.iter().filter(|object| object.entry == joined.opposite());
    let opened = pushing.map(push).fold(0.0, f32::max);
    let way = Point::from(shut).unit() * (1.0 - opened) + Point::from(open).unit() * opened;
    let (place, depth) = (Point::from(site.pos) + hinge.into(), Slot::Fittings.of(Layer::Pipe(0)));
    Stamp::new(Subject::Mark(Mark::Flap), place, depth).sized(1.2).turned(way.angle())
}

/// The egg of each owner, side by side on the freest side of a block.
fn badges(site: &Site<'_>, owners: Players, reach: f32, frame: &Frame<'_>) -> Vec<Stamp> {
    if owners.is_empty() {
        return Vec::new();
    }
    // Alone, a badge says nothing new.
    let (width, apart) = if site.level.players == 1 { (0.4, 0.5) } else { (0.54, 0.66) };
    let count: f32 = owners.iter().map(|_| 1.0).sum();
    let [clearest, next] = free_sides(site.block);
    // A coop has its number at the bottom.
    let is_hiding = matches!(site.block, Block::FowlSupply { .. }) && clearest.y > 0.9;
    let first = if is_hiding { next } else { clearest }.angle() - apart * (count - 1.0) / 2.0;
    let badge = |(n, owner): (u8, _)| {
        let place = Point::from(site.pos) + Point::at_angle(first + apart * f32::from(n)) * reach;
        frame.sprite(Sprite::Owner(owner), place, SIGNS - 1.0 + 0.01 * f32::from(n)).sized(width)
    };
    (0..).zip(owners.iter()).map(badge).collect()
}

/// Two ways from the centre of a block that are clear of its pipes and of each other, the
/// clearer first.
pub(super) fn free_sides(block: &Block) -> [Point; 2] {
    let mut taken = block.exits();
    [(); 2].map(|()| {
        let crowding = |side: &&Direction| {
            let cost = |exit: Direction| match (exit as usize + 8 - **side as usize) % 8 {
                0 => 64,
                1 | 7 => 8,
                2 | 6 => 1,
                _ => 0,
            };
            taken.iter().map(cost).sum::<u32>()
        };
        let side = *Direction::ALL.iter().min_by_key(crowding).unwrap_or(&Direction::North);
        taken = taken.with(side);
        Point::from(side).unit()
    })
}

/// What an incubator's window shows: the kind of egg, rocking as it nears hatching, and how many.
fn clutch(body: Stamp, colour: EggColour, state: BlockState, frame: &Frame<'_>) -> Vec<Stamp> {
    let BlockState::Incubator { eggs, species: Some(species), ticks_left, .. } = state else {
        return vec![number(body, Panel::INCUBATOR_COUNT, 0, [120, 116, 150])];
    };
    let is_due = ticks_left.is_some_and(|ticks| ticks < HATCHING_TICKS / 5);
    let rock = if is_due { 0.7 * (frame.pulse(260) - 0.5) } else { 0.0 };
    let egg = Subject::chickens(Sprite::Egg(species, species.player().map(|_| colour)), 0);
    let egg = inset(body, Panel::INCUBATOR_EGG, egg.in_style(frame.style)).turned(rock);
    vec![number(body, Panel::INCUBATOR_COUNT, eggs, CREAM), egg]
}

/// Stars join the green number, so that a win does not rest on telling green from red.
fn exit(body: Stamp, tally: Tally, frame: &Frame<'_>) -> Vec<Stamp> {
    let star = |side: f32| {
        let place = body.place + Point::new(0.56 * side, -0.52);
        let star = frame.sprite(Sprite::Star, place, body.depth + 0.02).sized(0.44);
        star.turned(side * (0.5 * frame.pulse(1000) - 0.1))
    };
    match tally {
        Tally::Needed(count) => vec![body, number(body, Panel::EXIT_SIGN, count, NEEDED)],
        Tally::Surplus(count) => {
            vec![body, number(body, Panel::EXIT_SIGN, count, SURPLUS), star(-1.0), star(1.0)]
        }
    }
}

/// `subject`, in a panel that the picture of `body` leaves blank.
fn inset(body: Stamp, panel: Panel, subject: Subject) -> Stamp {
    let place = body.place + Point::from(panel.centre).scaled(body.size);
    let side = panel.size[0].min(panel.size[1]) * body.size.x;
    Stamp::new(subject, place, READINGS).sized(side)
}

fn number(body: Stamp, panel: Panel, count: impl TryInto<u32>, tint: [u8; 3]) -> Stamp {
    let count = count.try_into().unwrap_or(u32::MAX);
    let stamp = inset(body, panel, Subject::Number(count));
    // Several digits are fitted by their width, and may use all that the panel has.
    let side = match count {
        0..10 => 1.1 * stamp.size.x,
        10..100 => (1.45 * stamp.size.x).min(1.1 * panel.size[0] * body.size.x),
        _ => 1.1 * panel.size[0] * body.size.x,
    };
    stamp.sized(side).tinted(tint)
}
