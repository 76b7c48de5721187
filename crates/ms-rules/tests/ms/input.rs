//! Live play: pending input (M5.2, M5.8) and what is recorded of it (M5.7).

use core_sim::Simulation;
use ms_rules::Game;
use proptest::prelude::*;
use testkit::{
    random_tiles::{self, malformed, well_formed},
    scenario::at,
};
use tile_core::{
    Area, Cell, Command,
    Direction::{East, North, South},
    Directions, Event, Input, Move, Offset, Solution, TileGame,
};

use crate::Scene;

fn click(dx: i8, dy: i8) -> Command {
    Command::ClickRelative(Offset::new(dx, dy).unwrap())
}

fn recorded(events: &[Event]) -> Option<Command> {
    let mut commands = events.iter().filter_map(|event| match event {
        Event::Recorded(command) => Some(*command),
        _ => None,
    });
    let command = commands.next();
    assert_eq!(commands.next(), None, "two moves in one tick");
    command
}

#[test]
fn a_tap_during_a_spent_turn_counts_only_if_it_is_left_pending() {
    for (release, x) in [(Input::Keep, 2), (Input::Clear, 1), (Directions::NONE.into(), 1)] {
        let mut scene = Scene::new("map: \n @..");
        scene.step(East).wait(1).step(East).step(release).wait(8);
        assert_eq!(scene.game.player().cell, at(x, 0), "{release:?}");
    }
}

#[test]
fn a_later_command_overwrites_a_pending_one() {
    let mut scene = Scene::new("map: \n @..");
    scene.step(East).step(East).step(South).wait(8);
    assert_eq!(scene.game.player().cell, at(1, 1));
}

#[test]
fn a_held_key_is_recorded_once_for_each_move() {
    let mut scene = Scene::new("map: \n @.#");
    let ticks = (0..10).filter(|_| recorded(&scene.step(East).events).is_some());
    assert_eq!(ticks.collect::<Vec<_>>(), [0, 4, 8]);
}

#[test]
fn a_diagonal_is_recorded_as_its_vertical_part() {
    let mut scene = Scene::new("map: \n @.");
    assert_eq!(recorded(&scene.step(North | East).events), Some(North.into()));
}

#[test]
fn input_that_a_slide_throws_away_is_not_recorded() {
    for (map, input, expected) in
        [("@___", South, None), ("@>>>", East, None), ("@>>>", South, Some(South.into()))]
    {
        let mut scene = Scene::new(&format!("map: \n {map}"));
        assert_eq!(recorded(&scene.step(East).wait(1).step(input).events), expected, "{map}");
    }
}

#[test]
fn a_click_is_recorded_in_relative_form_and_the_steps_are_not() {
    let mut scene = Scene::new("map: \n ...@");
    assert_eq!(recorded(&scene.step(Command::Click(at(1, 3))).events), Some(click(-2, 3)));
    assert!((0..30).all(|_| recorded(&scene.wait(1).events).is_none()));
    assert_eq!(scene.game.player().cell, at(1, 3));
}

/// M19.3.
#[test]
fn a_click_out_of_reach_is_cut_short() {
    let mut scene = Scene::new("map: \n @");
    assert_eq!(recorded(&scene.step(Command::Click(at(31, 2))).events), Some(click(9, 2)));
    assert_eq!(scene.wait(200).game.player().cell, at(9, 2));
}

#[test]
fn a_key_that_drops_the_goal_is_recorded_as_a_click_on_chip() {
    let mut scene = Scene::new("map: \n @.....");
    scene.step(Command::Click(at(5, 0))).wait(2);
    assert_eq!(recorded(&scene.step(South).events), Some(click(0, 0)));
    assert_eq!(scene.step(Input::Clear).wait(20).game.player().cell, at(1, 0));

    let mut playback = Scene::new("map: \n @.....");
    playback.step(click(5, 0)).wait(2).step(click(0, 0)).wait(21);
    assert_eq!(playback.game, scene.game);
}

/// Plays `inputs` live, then plays back what was recorded, and compares every tick of the two.
fn assert_recording_reproduces(random: &random_tiles::Game, inputs: impl Iterator<Item = Input>) {
    let picture = |game: &Game| {
        let map: Vec<_> = Cell::all().map(|cell| game.stack(cell)).collect();
        let actors: Vec<_> = game.actors(Area::MAP).collect();
        (map, actors, game.inventory(), game.chips_needed(), game.status())
    };
    let Ok(mut playback) = Game::new(&random.level, &random.start);
    let mut live = playback.clone();
    let (mut moves, mut pictures) = (Vec::new(), Vec::new());
    for input in inputs {
        let (tick, mut events) = (live.tick(), Vec::new());
        live.step(&input, &mut events);
        moves.extend(recorded(&events).map(|command| Move { tick, command }));
        pictures.push((tick.next(), picture(&live)));
    }
    let replay = Solution::new(random.start, moves, live.clock()).to_replay::<Game>();
    for (until, expected) in pictures {
        replay.advance(&mut playback, until, &mut ());
        assert!(picture(&playback) == expected, "the games differ before tick {until}");
    }
}

proptest! {
    #![proptest_config(testkit::seeded(100))]

    #[test]
    fn recorded_keys_reproduce_a_live_game(random in prop_oneof![well_formed(), malformed()]) {
        let keyboard = random.inputs.iter().map(|&input| match input {
            Input::Give(Command::Go(held)) => held.iter().next().map_or(Input::Clear, Input::from),
            Input::Give(_) => Input::Clear,
            _ => input,
        });
        assert_recording_reproduces(&random, keyboard);
    }

    #[test]
    fn recorded_clicks_reproduce_a_live_game(random in prop_oneof![well_formed(), malformed()]) {
        let mouse = random.inputs.iter().map(|&input| match input {
            Input::Give(Command::Click(_) | Command::ClickRelative(_)) => input,
            _ => Input::Keep,
        });
        assert_recording_reproduces(&random, mouse);
    }
}
