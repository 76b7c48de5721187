//! Pedantic rules on which no trace depends.

use tile_core::{
    ActorKind::{Ball, Chip},
    Cue,
    Direction::East,
    Key, Pose, Tile, TileGame,
};

use crate::support::{Board, normal, pedantic};

/// L15.4, L2.3.
#[test]
fn a_door_under_chip_opens_and_leaves_a_debt_that_counts_as_a_key() {
    let mut play = pedantic("legend: 1 = chip south / red door\nmap:\n1R");
    assert!(play.wait(1).cues().contains(Cue::Door));
    assert_eq!(play.terrain(0, 0), Tile::FLOOR);
    assert_eq!(play.game.inventory().keys(Key::Red), -1);
    play.walk(&[East]);
    assert_eq!(play.only(Chip), ((1, 0), East, 0));
    assert_eq!(play.game.inventory().keys(Key::Red), -2);
}

/// L15.4.
#[test]
fn a_green_door_under_chip_leaves_no_debt() {
    let mut play = pedantic("legend: 1 = chip south / green door\nmap:\n1G");
    play.wait(1).walk(&[East]);
    assert_eq!([play.terrain(0, 0), play.terrain(1, 0)], [Tile::FLOOR, Tile::GREEN_DOOR]);
    assert_eq!(play.game.inventory().keys(Key::Green), 0);
}

/// L15.4.
#[test]
fn a_thief_acts_on_every_tick() {
    let map = "legend: 1 = thief\nmap:\n@1";
    for (mut play, again) in [(pedantic(map), true), (normal(map), false)] {
        assert!(play.walk(&[East]).cues().contains(Cue::Thief));
        for _ in 0..3 {
            assert_eq!(play.wait(1).cues().contains(Cue::Thief), again);
        }
    }
}

/// L15.5.
#[test]
fn a_ball_on_a_hint_is_not_drawn() {
    let map = "legend: 1 = ball east / hint\nmap:\n@1.";
    assert_eq!(normal(map).all(Ball)[0].pose, Pose::Plain);
    assert_eq!(pedantic(map).all(Ball)[0].pose, Pose::Unseen);
    assert_eq!(pedantic(map).wait(1).all(Ball)[0].pose, Pose::Plain);
}
