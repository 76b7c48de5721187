//! The laws of every simulation, on random games.

use core_sim::Simulation;
use ms_rules::Game;
use proptest::{collection::vec, prelude::*};
use testkit::random_tiles::{self, malformed, well_formed};

fn games() -> impl Strategy<Value = random_tiles::Game> {
    prop_oneof![well_formed(), malformed()]
}

/// Aimed mostly at what comes before and after the map, which is nearly all of a snapshot.
fn damage() -> impl Strategy<Value = Vec<(usize, u8)>> {
    let place = prop_oneof![0..40usize, 2050..2250usize, any::<usize>()];
    vec((place, prop_oneof![0..4u8, any::<u8>()]), 1..4)
}

proptest! {
    #![proptest_config(testkit::seeded(200))]

    #[test]
    fn same_inputs_give_same_digests(game in games()) {
        prop_assert!(game.case::<Game>().same_inputs_give_same_digests());
    }

    #[test]
    fn a_snapshot_plays_on_identically(game in games(), at in 0..60usize) {
        prop_assert!(game.case::<Game>().snapshot_plays_on_identically(at));
    }

    #[test]
    fn rewinding_equals_replaying(game in games(), stops in vec(any::<usize>(), 1..5)) {
        prop_assert!(game.case::<Game>().rewinding_equals_replaying(&stops));
    }

    #[test]
    fn a_forged_snapshot_never_panics(game in games(), at in 0..60usize, damage in damage()) {
        prop_assert!(game.case::<Game>().forged_snapshot_never_panics(at, &damage));
    }

    #[test]
    fn restoring_before_every_tick_changes_nothing(random in games()) {
        let Ok(mut game) = Game::new(&random.level, &random.start);
        for input in &random.inputs {
            let mut restored = Game::restore(&game.snapshot())?;
            game.step(input, &mut ());
            restored.step(input, &mut ());
            prop_assert_eq!(&restored, &game);
        }
    }

    #[test]
    fn copying_into_any_game_gives_one_that_plays_alike(from in games(), into in games()) {
        let Ok(mut original) = Game::new(&from.level, &from.start);
        let Ok(mut copy) = Game::new(&into.level, &into.start);
        let (before, after) = from.inputs.split_at(from.inputs.len() / 4);
        for input in before {
            original.step(input, &mut ());
            copy.step(input, &mut ());
        }
        prop_assert_eq!(copy == original, copy.snapshot() == original.snapshot());
        copy.clone_from(&original);
        for input in after {
            original.step(input, &mut ());
            copy.step(input, &mut ());
        }
        prop_assert_eq!(copy.snapshot(), original.snapshot());
        prop_assert_eq!(copy, original);
    }
}
