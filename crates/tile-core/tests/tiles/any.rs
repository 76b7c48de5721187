//! Strategies for anything that the formats may be asked to hold.

use core_sim::{Seed, Tick};
use proptest::{collection::vec, prelude::*, sample::select};
use tile_core::{
    Cell, Command, Coordinates, Direction, Directions, Level, Offset, Password, Solution, Start,
    Stepping, Tile, Wire,
};

use crate::raw::on;

fn place() -> impl Strategy<Value = Coordinates> {
    any::<(u8, u8)>().prop_map(|(x, y)| Coordinates { x, y })
}

fn wires() -> impl Strategy<Value = Vec<Wire>> {
    vec((place(), place()).prop_map(|(button, target)| Wire { button, target }), 0..=25)
}

fn level_of(
    tiles: Vec<Tile>,
    text: &'static str,
    password: impl Strategy<Value = [u8; 4]>,
) -> impl Strategy<Value = Level> {
    let run = (select(tiles), prop_oneof![1..6usize, 250..260usize]);
    let layer = || vec(run.clone(), 0..40);
    let numbers = (1..=u16::MAX, any::<u16>(), any::<u16>());
    let lists = (wires(), wires(), prop::option::of(vec(place(), 0..=127)));
    (numbers, [text; 3], password, [layer(), layer()], lists).prop_map(
        |((number, time, chips), texts, password, layers, (traps, cloners, monsters))| {
            let mut level = Level::new(number);
            (level.time_limit, level.chips_needed) = (time, chips);
            [level.title, level.author, level.hint] = texts;
            level.password = Password::from_bytes(password);
            for (layer, runs) in [&mut level.upper, &mut level.lower].into_iter().zip(layers) {
                let tiles = runs.into_iter().flat_map(|(tile, count)| vec![tile; count]);
                Cell::all().zip(tiles).for_each(|(cell, tile)| layer[cell] = tile);
            }
            (level.trap_wires, level.clone_wires) = (traps, cloners);
            let listed = level.monsters_in_reading_order().into_iter().take(127);
            level.monsters = monsters.unwrap_or_else(|| listed.collect());
            level
        },
    )
}

/// Any level at all.
pub(crate) fn level() -> impl Strategy<Value = Level> {
    let text = r#"([ \t\r\n"\\#:\x00\x1B\u{85}\u{202E}\u{FEFF}]|end|\\n|(?s:.)){0,12}"#;
    level_of(Tile::all().collect(), text, any::<[u8; 4]>())
}

/// Any level that a DAT file can hold.
pub(crate) fn dat_level() -> impl Strategy<Value = Level> {
    let tiles = Tile::all().filter(|tile| tile.code().is_some()).collect();
    level_of(tiles, "[\x01-\x7F\u{A0}-\u{FF}€™\u{81}]{0,255}", [const { 1..0x99u8 }; 4])
}

/// Any solution that a TWS file can hold.
pub(crate) fn solution() -> impl Strategy<Value = Solution> {
    let command = prop_oneof![
        6 => select(&Direction::ALL).prop_map(Command::from),
        2 => (1..16u8).prop_map(|sum| Directions::try_from(sum).unwrap().into()),
        1 => (-9..=9i8, -9..=9i8).prop_map(|(x, y)| Command::ClickRelative(Offset::new(x, y).unwrap())),
    ];
    let gap = prop_oneof![
        8 => Just(3),
        4 => 0..10u64,
        1 => select(&[1023, 1024, 2047, 2048, 100_000]),
    ];
    let start = (0..1u64 << 31, select(&Stepping::ALL), select(&Direction::ALL));
    (vec((gap, command), 1..60), start, any::<u32>()).prop_map(|(moves, start, time)| {
        let moves = moves.into_iter().scan(0, |next, (gap, command)| {
            *next += gap + 1;
            Some(on(*next - 1, command))
        });
        let start = Start::default()
            .with_seed(Seed::new(start.0))
            .with_stepping(start.1)
            .with_random_floor(start.2);
        Solution::new(start, moves.collect(), Tick::new(time.into()))
    })
}
