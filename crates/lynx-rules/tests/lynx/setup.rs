//! Levels that are refused, and what the refusal says (L3.3).

use core_sim::Simulation;
use lynx_rules::Game;
use testkit::scenario::at;
use tile_core::Start;

use crate::support::level;

#[test]
fn a_refusal_names_the_cell_and_the_cause() {
    for (tiles, message) in [
        (
            "floor / block",
            "cell 1,0 has block in its lower layer, where the Lynx rules allow only terrain",
        ),
        ("wall / water", "cell 1,0 has water beneath wall, where the Lynx rules allow only floor"),
        ("wall / void", "cell 1,0 has void beneath wall, where the Lynx rules allow only floor"),
        ("chip east", "cell 1,0 has a second Chip, and the Lynx rules allow only the one at 0,0"),
    ] {
        let level = level(&format!("legend: 1 = {tiles}\nmap:\n@1"));
        let error = Game::new(&level, &Start::default()).unwrap_err();
        assert_eq!((error.to_string().as_str(), error.cell()), (message, Some(at(1, 0))));
    }
}

#[test]
fn a_level_needs_a_chip() {
    let error = Game::new(&level("map:\n.E"), &Start::default()).unwrap_err();
    assert_eq!((error.to_string().as_str(), error.cell()), ("the level has no Chip", None));
}

#[test]
fn pedantic_mode_refuses_more() {
    for name in ["thin wall north", "thin wall west", "burned chip", "undefined"] {
        let level = level(&format!("legend: 1 = block / {name}\nmap:\n@1"));
        assert!(Game::new(&level, &Start::default()).is_ok());
        assert_eq!(
            Game::new(&level, &Start::default().with_pedantic(true)).unwrap_err().to_string(),
            format!("cell 1,0 has the tile \"{name}\", which pedantic mode does not allow"),
        );
    }
}
