//! Random tile games for property tests.

use core_sim::Seed;
use proptest::{collection::vec, prelude::*, sample::select};
use tile_core::{
    ActorKind, Cell, Command, Coordinates, Direction, Directions, Input, Level, Offset, Start,
    Stepping, Tile, TileGame, Wire,
};

use crate::{laws::Case, scenario::at};

/// The side of the room that is filled with tiles.
const ROOM: u8 = 7;

/// A level, a start and an input for each tick.
#[derive(Clone, Debug)]
pub struct Game {
    /// The level.
    pub level: Level,
    /// The start parameters.
    pub start: Start,
    /// The inputs.
    pub inputs: Vec<Input>,
}

impl Game {
    /// The game as a case for the laws of all simulations.
    pub fn case<G: TileGame>(&self) -> Case<'_, G> {
        Case { level: &self.level, start: &self.start, inputs: &self.inputs }
    }
}

/// Games on levels that every ruleset accepts: one Chip, and nothing buried.
pub fn well_formed() -> impl Strategy<Value = Game> {
    let refused = |tile: &Tile| {
        tile.actor().is_some()
            || matches!(tile.index(), 0x06 | 0x07 | 0x0A | 0x20 | 0x33..=0x35 | 0x3A | 0x3B | 0x70..)
    };
    let terrain = || mostly_floor(Tile::all().filter(|tile| !refused(tile)).collect());
    let others = Tile::all().filter(|tile| tile.actor().is_some_and(|a| a.0 != ActorKind::Chip));
    let others = prop_oneof![select(others.collect::<Vec<_>>()), Just(Tile::BLOCK)];
    let stack = prop_oneof![
        5 => (terrain(), Just(Tile::FLOOR)),
        1 => (others, prop_oneof![3 => terrain(), 1 => Just(Tile::CLONE_MACHINE)]),
    ];
    games(stack)
}

/// Games on levels with any tile in either layer, which the Lynx rules mostly refuse.
pub fn malformed() -> impl Strategy<Value = Game> {
    let any = || mostly_floor(Tile::all().collect());
    games((any(), prop_oneof![2 => Just(Tile::FLOOR), 1 => any()]))
}

fn mostly_floor(tiles: Vec<Tile>) -> impl Strategy<Value = Tile> {
    let machinery = vec![
        Tile::RED_BUTTON,
        Tile::BROWN_BUTTON,
        Tile::BLUE_BUTTON,
        Tile::TRAP,
        Tile::TELEPORT,
        Tile::ICE,
        Tile::FORCE_RANDOM,
    ];
    prop_oneof![2 => Just(Tile::FLOOR), 2 => select(tiles), 1 => select(machinery)]
}

fn games(stack: impl Strategy<Value = (Tile, Tile)>) -> impl Strategy<Value = Game> {
    let corner = || select(vec![0, 12, Cell::SIDE - ROOM]);
    let room = ((corner(), corner()), vec(stack, usize::from(ROOM * ROOM)), (0..ROOM, 0..ROOM));
    let limits = (select(vec![0, 0, 0, 2, 20]), select(vec![0, 1, 3, 0x8000]));
    let stray_wires = vec([0..34u8, 0..34, 0..34, 0..34], 0..3);
    let level = (room, limits, stray_wires).prop_map(|(room, (time, chips), stray_wires)| {
        let ((left, top), stacks, (chip_x, chip_y)) = room;
        let mut level = Level::new(1);
        (level.time_limit, level.chips_needed) = (time, chips);
        for (n, (upper, lower)) in (0..).zip(stacks) {
            let cell = at(left + n % ROOM, top + n / ROOM);
            (level.upper[cell], level.lower[cell]) = (upper, lower);
        }
        level.upper[at(left + chip_x, top + chip_y)] =
            Tile::of_actor(ActorKind::Chip, Direction::South);
        level.monsters = level.monsters_in_reading_order();
        level.trap_wires = wires(&level, Tile::BROWN_BUTTON, Tile::TRAP);
        level.clone_wires = wires(&level, Tile::RED_BUTTON, Tile::CLONE_MACHINE);
        for [a, b, x, y] in stray_wires {
            let wire = Wire { button: Coordinates { x: a, y: b }, target: Coordinates { x, y } };
            level.trap_wires.push(wire);
            level.clone_wires.push(wire);
        }
        level
    });
    (level, start(), vec(input(), 1..160)).prop_map(|(level, start, inputs)| Game {
        level,
        start,
        inputs,
    })
}

/// Connects each button to a target, going round the targets as often as it takes.
fn wires(level: &Level, button: Tile, target: Tile) -> Vec<Wire> {
    let places = |tile: Tile| {
        let has_it = move |&cell: &Cell| level.upper[cell] == tile || level.lower[cell] == tile;
        Cell::all().filter(has_it).map(Coordinates::from)
    };
    let pairs = places(button).zip(places(target).cycle());
    pairs.map(|(button, target)| Wire { button, target }).collect()
}

fn start() -> impl Strategy<Value = Start> {
    let parts = (any::<u64>(), select(&Stepping::ALL), select(&Direction::ALL), any::<bool>());
    parts.prop_map(|(seed, stepping, random_floor, pedantic)| {
        Start::default()
            .with_seed(Seed::new(seed))
            .with_stepping(stepping)
            .with_random_floor(random_floor)
            .with_pedantic(pedantic)
    })
}

fn input() -> impl Strategy<Value = Input> {
    let reach = || -Offset::REACH..=Offset::REACH;
    prop_oneof![
        12 => Just(Input::Keep),
        2 => Just(Input::Clear),
        8 => select(&Direction::ALL).prop_map(Input::from),
        2 => vec(select(&Direction::ALL), 0..4).prop_map(|held| Directions::of(&held).into()),
        1 => (0..Cell::SIDE, 0..Cell::SIDE).prop_map(|(x, y)| Command::Click(at(x, y)).into()),
        1 => (reach(), reach()).prop_map(|(dx, dy)| {
            Command::ClickRelative(Offset::new(dx, dy).expect("within reach")).into()
        }),
    ]
}
