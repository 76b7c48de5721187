//! What holds on any level, with any input.

use core_sim::{Replay, Simulation};
use lynx_rules::Game;
use proptest::{collection::vec, prelude::*};
use testkit::random_tiles::{self, malformed, well_formed};
use tile_core::{Event, Input};

/// A game, and whether the rules must accept its level.
fn games() -> impl Strategy<Value = (random_tiles::Game, bool)> {
    prop_oneof![7 => (well_formed(), Just(true)), 1 => (malformed(), Just(false))]
}

fn begin(game: &random_tiles::Game) -> Game {
    Game::new(&game.level, &game.start).expect("a well-formed level")
}

/// The state one tick on, without whatever input was pending.
fn settled(game: &Game) -> Game {
    let mut game = game.clone();
    game.step(&Input::Clear, &mut ());
    game
}

proptest! {
    #![proptest_config(testkit::seeded(96))]

    #[test]
    fn same_inputs_give_same_digests((game, playable) in games()) {
        prop_assert!(game.case::<Game>().same_inputs_give_same_digests() || !playable);
    }

    #[test]
    fn a_snapshot_plays_on_identically((game, playable) in games(), at: usize) {
        prop_assert!(game.case::<Game>().snapshot_plays_on_identically(at) || !playable);
    }

    #[test]
    fn rewinding_equals_replaying((game, playable) in games(), stops in vec(any::<usize>(), 4)) {
        prop_assert!(game.case::<Game>().rewinding_equals_replaying(&stops) || !playable);
    }

    #[test]
    fn a_forged_snapshot_never_panics(
        game in well_formed(),
        at: usize,
        forgeries in vec(vec((any::<usize>(), prop_oneof![0..12u8, any::<u8>()]), 1..4), 16),
    ) {
        for damage in forgeries {
            prop_assert!(game.case::<Game>().forged_snapshot_never_panics(at, &damage));
        }
    }

    /// A restored game has every actor awake and none routine, so this is the engine against itself
    /// with nothing carried over by its short cuts.
    #[test]
    fn sleeping_and_coasting_never_show(game in well_formed()) {
        let mut quick = begin(&game);
        for input in &game.inputs {
            let mut plain = Game::restore(&quick.snapshot()).expect("a snapshot restores");
            let (mut events, mut expected) = (Vec::new(), Vec::new());
            quick.step(input, &mut events);
            plain.step(input, &mut expected);
            prop_assert_eq!((&quick, events), (&plain, expected));
        }
    }

    #[test]
    fn clone_from_leaves_nothing_of_its_target(source in well_formed(), target in well_formed()) {
        let (mut original, mut copy) = (begin(&source), begin(&target));
        let (before, after) = source.inputs.split_at(source.inputs.len() / 4);
        for input in before {
            original.step(input, &mut ());
            copy.step(input, &mut ());
        }
        copy.clone_from(&original);
        for input in after {
            original.step(input, &mut ());
            copy.step(input, &mut ());
        }
        prop_assert_eq!(copy, original);
    }

    /// L8.1, L8.2.
    #[test]
    fn the_recorded_moves_reproduce_a_live_game(game in well_formed()) {
        let (mut live, mut recording) = (begin(&game), Replay::<Game>::new(game.start));
        // In live play a key stays down until another input replaces it.
        let (mut keyboard, mut heard) = (Input::Clear, Vec::new());
        for &input in &game.inputs {
            let (tick, mut events) = (live.tick(), Vec::new());
            keyboard = if input == Input::Keep { keyboard } else { input };
            live.step(&keyboard, &mut events);
            for event in &events {
                if let Event::Recorded(command) = event {
                    recording.record(tick, Input::Give(*command));
                }
            }
            heard.extend(events);
        }
        recording.set_end(live.tick());

        let mut events = Vec::new();
        let played_back = recording.play(&game.level, &mut events).expect("the same level");
        prop_assert_eq!(events, heard);
        prop_assert_eq!(settled(&played_back), settled(&live));
    }
}
