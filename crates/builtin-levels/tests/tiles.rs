//! The built-in tile levels are whole, and their solutions win.

use std::collections::BTreeSet;

use builtin_levels::tiles::packs;
use tile_core::{ActorKind, Cell, Command, Level, Ruleset, Tile, TileGame, Verdict};

fn levels() -> impl Iterator<Item = Level> {
    packs().into_iter().flat_map(|pack| pack.levels)
}

fn cells_of(level: &Level, tile: Tile) -> Vec<Cell> {
    Cell::all().filter(|&cell| level.upper[cell] == tile).collect()
}

fn assert_solutions_win<G: TileGame>() {
    let mut wins = 0;
    for pack in packs() {
        for (index, level) in pack.levels.iter().enumerate() {
            let solution = pack.solution(index, G::RULESET).expect(&level.title);
            let verdict = solution.verify::<G>(level).expect(&level.title);
            assert_eq!(verdict, Verdict::Valid { time: solution.time }, "{}", level.title);
            wins += 1;
        }
        assert_eq!(pack.solution(pack.levels.len(), G::RULESET), None);
    }
    assert_eq!(wins, 8);
}

#[test]
fn every_level_is_won_under_the_ms_rules() {
    assert_solutions_win::<ms_rules::Game>();
}

#[test]
fn every_level_is_won_under_the_lynx_rules() {
    assert_solutions_win::<lynx_rules::Game>();
}

#[test]
fn levels_are_numbered_in_order_and_have_their_own_passwords() {
    for pack in packs() {
        assert!(pack.levels.iter().zip(1..).all(|(level, number)| level.number == number));
        let passwords: BTreeSet<_> = pack.levels.iter().map(|level| level.password).collect();
        assert_eq!(passwords.len(), pack.levels.len());
    }
}

#[test]
fn every_level_has_a_hint_and_needs_all_its_chips() {
    for level in levels() {
        // A DAT field holds 255 bytes, the closing zero included (F1.4).
        assert!((1..255).contains(&level.hint.len()), "{}", level.title);
        assert_eq!(cells_of(&level, Tile::HINT).len(), 1, "{}", level.title);
        let chips = cells_of(&level, Tile::COMPUTER_CHIP).len();
        assert_eq!(chips, level.chips_needed.into(), "{}", level.title);
    }
}

/// The client's end-to-end test plays it by real keys, at whatever pace the machine allows.
#[test]
fn the_first_level_is_a_short_walk_that_begins_on_the_hint() {
    let pack = &packs()[0];
    let level = &pack.levels[0];
    assert!(level.time_limit >= 100);
    let mut actors = Cell::all().filter_map(|cell| Some((cell, level.upper[cell].actor()?.0)));
    let Some((start, ActorKind::Chip)) = actors.next() else { panic!("Chip should be first") };
    assert_eq!(actors.next(), None);
    assert!(!level.upper.tiles().iter().any(|tile| tile.is_ice() || tile.is_force_floor()));
    for ruleset in Ruleset::ALL {
        let moves = pack.solution(0, ruleset).unwrap().moves;
        assert!(moves.len() < 40);
        let Command::Go(way) = moves[0].command else { panic!("it should begin with a key") };
        assert_eq!(level.upper[start.neighbour(way.single().unwrap()).unwrap()], Tile::HINT);
    }
}
