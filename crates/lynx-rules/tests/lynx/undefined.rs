//! The results that this engine chooses where Tile World has none (L19).

use tile_core::{
    ActorKind::{Chip, Glider},
    Cue,
    Direction::{East, North, South, West},
    Directions,
    EffectKind::Burst,
    TileGame,
};

use crate::support::{Board, normal};

/// L19.1.
#[test]
fn opposite_directions_count_as_nothing() {
    for held in [&[North, South][..], &[West, East], &[West, East, South], &[North, South, East]] {
        let mut play = normal("map:\n...\n.@.");
        play.step(East).step(South).step(Directions::of(held)).wait(2);
        assert_eq!(play.only(Chip), ((2, 1), East, 0), "{held:?}");
        assert_eq!(play.events, []);
    }
}

/// L19.2.
#[test]
fn an_effect_steps_back_by_index_or_not_at_all() {
    // The leaver reaches the corner within the tick and is turned east, so "back" is off the map.
    for (above, y, (burst_x, burst_y)) in [("", 1, (0, 0)), ("..\n", 2, (31, 0))] {
        let mut play = normal(&format!(
            "legend: 1 = ice corner north west
             legend: 2 = glider north / trap
             legend: 3 = block / brown button
             trap: 2,{y} -> 0,{y}
             map:
               {above}1..
               2@3"
        ));
        assert_eq!(play.step(West).effects_at(burst_x, burst_y), [Burst]);
    }
}

/// L19.3.
#[test]
fn the_chip_count_wraps_round() {
    assert_eq!(normal("chips: 32768\nmap:\n@$").walk(&[East]).game.chips_needed(), i16::MAX);
}

#[test]
fn machines_and_traps_that_set_each_other_off_take_their_time() {
    // The glider starts it. Each clone is rushed through a trap, presses the other machine's
    // button and drowns.
    let mut play = normal(
        "legend: 1 = fireball east / clone machine
         legend: 2 = glider west
         legend: 3 = block / brown button
         cloner: 1,0 -> 0,1
         cloner: 2,1 -> 0,2
         cloner: 2,2 -> 0,1
         trap: 0,3 -> 1,1
         trap: 1,3 -> 1,1
         trap: 2,3 -> 1,2
         trap: 3,3 -> 1,2
         map:
           *c2@
           1Tc~
           1Tc~
           3333",
    );
    let mut splashes = 0;
    for _ in 0..1000 {
        splashes += usize::from(play.wait(1).cues().contains(Cue::Splash));
    }
    assert!(splashes > 100, "only {splashes} clones drowned");
    assert_eq!(play.all(Glider), []);
}
