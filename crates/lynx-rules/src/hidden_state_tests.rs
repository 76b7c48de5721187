//! Rules that no trace exercises, and whose cause or result the public view does not reach.

use core_sim::{Simulation, Status, Tick};
use testkit::scenario::{Scenario, at};
use tile_core::{Area, Boots, Cue, Death, Direction::East, Outcome, TileGame};

use crate::{
    Game,
    passage::Occasion,
    slot::{Mark, SlotId},
};

type Play = Scenario<Game>;

/// L6.5.
#[test]
fn a_mark_with_no_effect_survives_a_wipe() {
    // The glider bursts on the first teleport, which sends the burst on and keeps the mark.
    let mut play = Play::new(
        "legend: t = teleport
         legend: 1 = glider east / teleport
         legend: 2 = tank north
         map:
           @1..t.t.
           ........
           .2......",
    );
    play.step(East).wait(4);
    let cells = |game: &Game| game.actors(Area::MAP).map(|actor| actor.cell).eq([at(1, 0)]);
    assert!(cells(&play.game), "the tank has looked at the cell and entered it");
    assert_eq!(play.game.effects(Area::MAP).count(), 2);
    assert!(play.game.map.has_effect_mark(at(1, 0)));
}

/// L6.7.
#[test]
fn only_a_launch_wipes_the_effect_behind_a_block() {
    let mut play = Play::new(
        "legend: 1 = tank west
         map:
           @O~1",
    );
    let game = &mut play.wait(4).game;
    for (occasion, effects) in [(Occasion::Exit, 1), (Occasion::Probe, 1), (Occasion::Launch, 0)] {
        assert_eq!(game.test(SlotId::PLAYER, East, occasion, &mut ()), Some(at(1, 0)));
        assert_eq!(game.effects(Area::MAP).count(), effects);
    }
}

/// L9.3.
#[test]
fn suction_boots_freeze_the_override_right() {
    for (map, held) in [("@>s..", true), ("@s>..", false), ("@>...", false)] {
        let mut play = Play::new(&["legend: s = suction boots\nmap:\n", map].concat());
        play.step(East).wait(5).walk(&[East, East]);
        assert_eq!(play.game.inventory().has(Boots::Suction), map.contains('s'));
        assert_eq!(play.game.slots.player().marks.has(Mark::OverrideRight), held, "{map}");
    }
}

/// L12.4.
#[test]
fn a_machine_runs_out_at_2048_slots() {
    let mut play = Play::new(
        "legend: c = red button
         legend: 1 = glider east / clone machine
         cloner: 1,0 -> 0,1
         map:
           @c......
           1.......
           O.......",
    );
    // No map has room for so many, so the block is copied in place.
    let block = play.game.slots[SlotId::new(2)];
    while play.game.slots.add(block, 2047).is_some() {}

    let machine = at(0, 1);
    assert!(play.walk(&[East]).cues().contains(Cue::Button));
    assert_eq!(play.game.slots.end().index(), 2048);
    assert!(play.game.slots.occupant(machine).is_some());

    assert!(play.walk(&[East, East.back()]).cues().contains(Cue::Button));
    assert_eq!(play.game.slots.end().index(), 2048);
    assert!(play.game.slots.occupant(machine).is_none());
}

/// L14.2.
#[test]
fn a_win_and_a_death_on_one_tick_are_a_win() {
    let mut play = Play::new("map:\n@E");
    let game = &mut play.step(East).wait(2).game;
    game.take_turn(SlotId::PLAYER, &mut ());
    game.kill_player(Death::Collided, &mut ());
    let won = Outcome::Won { time: Tick::new(4) };
    assert_eq!(game.status(), Status::Decided(won));
    assert_eq!(play.wait(13).status(), Status::Over(won));
}
