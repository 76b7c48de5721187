//! What pedantic mode restores (L15.6), and what the Lynx rules refuse.

use tile_core::{ActorKind::Tank, Cell, Ruleset, Tile};
use tile_play::InvalidLevel;

use crate::run::{Demonstration, Run};

/// The demonstration under ordinary Lynx and pedantic Lynx.
fn both_modes(title: &str) -> [Result<Run, InvalidLevel>; 2] {
    [Demonstration::of(title), Demonstration::of(title).pedantic()].map(|it| it.play(Ruleset::Lynx))
}

#[test]
fn a_clone_machine_runs_out_at_128_creatures() {
    let [usual, pedantic] = both_modes("Full House").map(|run| run.unwrap().all(Tank));
    assert_eq!((usual.len(), usual[0]), (3, (5, 9)));
    assert_eq!(pedantic, [(12, 9)]);
}

#[test]
fn buttons_are_wired_in_reading_order() {
    let bridges = both_modes("Crossed Wires")
        .map(|run| run.map(|run| [run.tile((5, 2)), run.tile((5, 4))]).unwrap());
    assert_eq!(bridges, [[Tile::DIRT, Tile::WATER], [Tile::WATER, Tile::DIRT]]);
}

#[test]
fn north_and_west_thin_walls_and_odd_tiles_are_refused() {
    for title in ["Thin Excuse", "Museum Pieces"] {
        assert_eq!(both_modes(title).map(|run| run.is_ok()), [true, false], "{title}");
    }
}

/// This difference can have no level in a pack that both rulesets play.
#[test]
fn only_ms_takes_one_tile_on_top_of_another() {
    let mut buried = Demonstration::of("Four Frames");
    let chip = Cell::all().find(|&cell| buried.level.upper[cell] == Tile::COMPUTER_CHIP).unwrap();
    buried.level.lower[chip] = Tile::FIRE;
    assert!(buried.play(Ruleset::Ms).is_ok());
    assert!(matches!(buried.play(Ruleset::Lynx), Err(InvalidLevel::BuriedTerrain { .. })));
}
