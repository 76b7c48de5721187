//! What every simulation must obey.

use chickens_sim::Game;
use proptest::{collection::vec, prelude::*};
use testkit::laws::Case;

use crate::generate::Scenario;

fn case(scenario: &Scenario) -> Case<'_, Game> {
    Case { level: &scenario.level, start: &scenario.seed, inputs: &scenario.inputs }
}

proptest! {
    #![proptest_config(testkit::seeded(100))]

    #[test]
    fn same_inputs_give_same_digests(number: u64) {
        prop_assert!(case(&Scenario::new(number, 400)).same_inputs_give_same_digests());
    }

    #[test]
    fn a_snapshot_plays_on_identically(number: u64, at: usize) {
        prop_assert!(case(&Scenario::new(number, 1000)).snapshot_plays_on_identically(at));
    }

    #[test]
    fn rewinding_equals_replaying(number: u64, stops in vec(any::<usize>(), 4)) {
        prop_assert!(case(&Scenario::new(number, 800)).rewinding_equals_replaying(&stops));
    }

    #[test]
    fn a_forged_snapshot_never_panics(
        number: u64,
        at: usize,
        forgeries in vec(vec((any::<usize>(), prop_oneof![0..9_u8, any::<u8>()]), 1..3), 10),
    ) {
        let scenario = Scenario::new(number, 700);
        for damage in forgeries {
            prop_assert!(case(&scenario).forged_snapshot_never_panics(at, &damage));
        }
    }
}
