//! Sounds, poses, the hint, ids and recording (L8.2, L16).

use std::collections::BTreeSet;

use core_sim::Seed;
use testkit::scenario::at;
use tile_core::{
    ActorId,
    ActorKind::{Block, Glider},
    Area, Command, Cue, Cues,
    Direction::{East, North, South, West},
    Event, Pose, TileGame,
};

use crate::support::{Board, Play, normal, pedantic};

fn only(cue: Cue) -> Cues {
    Cues::NONE.with(cue)
}

#[test]
fn each_arrival_raises_its_cue_at_its_cell_for_one_tick() {
    for (terrain, cue) in [
        ("computer chip", Cue::Chip),
        ("red key", Cue::Item),
        ("skates", Cue::Item),
        ("thief", Cue::Thief),
        ("socket", Cue::Socket),
        ("dirt", Cue::TileCleared),
        ("fake blue wall", Cue::TileCleared),
        ("pop-up wall", Cue::WallCreated),
        ("trap", Cue::Trap),
        ("blue button", Cue::Button),
        ("green button", Cue::Button),
        ("brown button", Cue::Button),
        ("teleport", Cue::Teleport),
        ("exit", Cue::Win),
        ("water", Cue::Splash),
        ("bomb", Cue::Bomb),
        ("fire", Cue::Death),
    ] {
        let mut play = normal(&format!("legend: 1 = {terrain}\nmap:\n@1"));
        assert_eq!(play.walk(&[East]).events, [Event::Sound(cue, at(1, 0))], "{terrain}");
        assert_eq!(play.wait(1).events, [], "{terrain}");
    }
    assert_eq!(normal("map:\n@rR").walk(&[East, East]).cues(), only(Cue::Door));
}

#[test]
fn monsters_are_heard_anywhere_on_the_map() {
    for (terrain, cues) in [
        ("water", only(Cue::Splash)),
        ("bomb", only(Cue::Bomb)),
        ("trap", only(Cue::Trap)),
        ("green button", only(Cue::Button)),
        ("teleport", Cues::NONE),
        ("blue key", Cues::NONE),
    ] {
        let map = format!("legend: 1 = ball east\nlegend: 2 = {terrain}\nmap:\n@.............12");
        assert_eq!(normal(&map).wait(4).cues(), cues, "{terrain}");
    }
}

#[test]
fn a_red_button_clicks_only_if_it_clones() {
    for (ahead, cues) in [('.', only(Cue::Button)), ('#', Cues::NONE)] {
        let mut play = normal(&format!(
            "legend: 1 = glider east / clone machine
             cloner: 1,0 -> 0,1
             map:
               @c
               1{ahead}"
        ));
        assert_eq!(play.walk(&[East]).cues(), cues);
    }
}

#[test]
fn running_out_of_time_is_silent() {
    let mut play = normal("time: 1\nmap:\n@");
    assert!((0..33).all(|_| play.wait(1).events.is_empty()));
    assert!(play.status().is_over());
}

/// L16.2.
#[test]
fn chip_bumps_once_and_strains_for_as_long_as_he_presses() {
    let mut play = normal("map:\n@#");
    let seen = |play: &mut Play| (play.cues().contains(Cue::Bump), play.game.player().pose);
    assert_eq!(seen(play.step(East)), (true, Pose::Pushing));
    assert_eq!(seen(play.step(North)), (false, Pose::Pushing));
    assert_eq!(seen(play.wait(1)), (false, Pose::Plain));
    assert_eq!(seen(play.step(East)), (true, Pose::Pushing));
}

/// L16.3.
#[test]
fn a_pushed_block_sounds_until_it_rests_or_is_destroyed() {
    let mut play = normal("map:\n@O.~");
    let seen = |play: &mut Play| (play.game.loops(), play.game.player().pose);
    assert_eq!(seen(play.walk(&[East])), (only(Cue::BlockMoving), Pose::Pushing));
    assert_eq!(seen(play.wait(1)), (Cues::NONE, Pose::Plain));
    assert_eq!(seen(play.step(East).wait(2)).0, only(Cue::BlockMoving));
    assert_eq!(seen(play.wait(1)).0, Cues::NONE);
    assert_eq!(play.all(Block), []);
}

/// L16.4.
#[test]
fn each_terrain_has_its_loop() {
    for (boots, terrain, cues) in [
        ('i', "fire", only(Cue::FireWalking)),
        ('.', "fire", Cues::NONE),
        ('f', "water", only(Cue::WaterWalking)),
        ('.', "water", Cues::NONE),
        ('k', "ice", only(Cue::IceWalking)),
        ('.', "ice", only(Cue::Skating)),
        ('k', "ice corner north east", only(Cue::IceWalking)),
        ('.', "ice corner north east", only(Cue::SkatingTurn)),
        ('s', "force floor east", only(Cue::ForceWalking)),
        ('.', "force floor east", only(Cue::Sliding)),
    ] {
        let mut play = normal(&format!("legend: 1 = {terrain}\nmap:\n@{boots}1"));
        assert_eq!(play.walk(&[East]).step(East).game.loops(), cues, "{boots} {terrain}");
    }
}

#[test]
fn a_terrain_loop_lasts_until_chip_decides_to_stay() {
    let mut play = normal("map:\n@f~");
    assert_eq!(play.walk(&[East, East]).game.loops(), only(Cue::WaterWalking));
    assert_eq!(play.wait(1).game.loops(), Cues::NONE);
}

#[test]
fn frozen_chip_skates_until_the_game_is_over() {
    let mut play = pedantic("time: 1\nlegend: 1 = chip south / ice\nmap:\n1");
    assert_eq!(play.wait(25).game.loops(), only(Cue::Skating));
    assert_eq!(play.wait(8).game.loops(), Cues::NONE);
}

/// L16.5.
#[test]
fn the_hint_shows_while_chip_rests_on_it() {
    let mut play = normal("legend: 1 = chip south / hint\nmap:\n1?");
    assert!(play.game.hint_showing());
    assert!(!play.step(East).wait(2).game.hint_showing());
    assert!(play.wait(1).game.hint_showing());
}

/// L16.6.
#[test]
fn an_effect_counts_its_frames_down() {
    let mut play = normal("map:\n@O~");
    let frames = |play: &mut Play| play.game.effects(Area::MAP).next().map(|e| e.frames_left);
    assert_eq!(frames(play.walk(&[East])), Some(11));
    assert_eq!(frames(play.wait(11)), Some(0));
    assert_eq!(frames(play.wait(1)), None);
}

#[test]
fn an_actor_keeps_its_id_and_a_reused_slot_gets_a_new_one() {
    let mut play = normal(
        "legend: 1 = glider east / clone machine
         cloner: 1,0 -> 0,1
         map:
           @c....
           1****.",
    );
    let mut seen = BTreeSet::from([ActorId::PLAYER]);
    for _ in 0..4 {
        let waiting = play.all(Glider)[0].id;
        assert!(seen.insert(waiting));
        let gliders = play.walk(&[East]).all(Glider);
        assert_eq!(gliders.iter().find(|glider| glider.distance > 0).map(|g| g.id), Some(waiting));
        // By then it has been blown up, and its slot is vacant.
        assert_eq!(play.walk(&[West]).wait(30).all(Glider).len(), 1);
        assert_eq!(play.game.player().id, ActorId::PLAYER);
    }
}

/// L8.2.
#[test]
fn only_accepted_input_is_recorded_and_as_it_was_given() {
    let recorded = |play: &mut Play| {
        play.events.iter().find_map(|event| match event {
            Event::Recorded(command) => Some(*command),
            _ => None,
        })
    };
    let mut play = normal("map:\n@._.");
    assert_eq!(recorded(play.step(Command::Click(at(1, 0)))), None);
    assert_eq!(recorded(play.step(North)), Some(North.into()), "though he cannot move");
    assert_eq!(recorded(play.step(North | East)), Some((North | East).into()));
    assert_eq!(recorded(play.step(East)), None, "he is between cells");
    assert_eq!(recorded(play.wait(3)), Some(East.into()), "it has waited");
    assert_eq!(recorded(play.wait(1).step(South)), None, "he is compelled");
    assert!((0..8).all(|_| recorded(play.wait(1)).is_none()), "it was thrown away");
}

/// L4.2, L4.4.
#[test]
fn the_next_start_carries_the_generators_over() {
    let mut play = pedantic(
        "legend: 1 = block / random force floor
         legend: 2 = blob north
         map:
           @.....
           .1..2.",
    );
    let next = play.wait(2).game.next_start();
    assert_eq!((next.seed, next.random_floor, next.pedantic), (Seed::new(12345), East, true));
}
