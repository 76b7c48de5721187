//! Whatever the network does, everybody plays the same game.

use std::time::Duration;

use chickens_sim::Player;
use netplay::{Ending, Phase, Refusal};
use proptest::prelude::*;
use testkit::network::{Conditions, HOST, Network, own_commands};

use crate::support::{FINISHED, arena, assert_agree, options};

fn conditions() -> impl Strategy<Value = Conditions> {
    (0..500_u64, 0..80_u64, 7..100_u64).prop_map(|(round_trip, jitter, frame)| Conditions {
        frame: Duration::from_millis(frame),
        ..Conditions::new(round_trip, jitter)
    })
}

/// Now and then stalls a machine, hangs it, breaks its connections or replaces its player.
fn meddle(network: &mut Network, machine: usize) {
    let (now, seat) = (network.now(), network[machine].seat().unwrap());
    if network.one_in(300) {
        network.machines[machine].stalled_until = now + network.up_to(Duration::from_secs(2));
    } else if network.one_in(4000) {
        network.machines[machine].stalled_until = now + network.up_to(Duration::from_secs(14));
    } else if network.one_in(500) {
        let hang = network.up_to(Duration::from_millis(1500));
        network.machines[machine].next_frame += hang;
    } else if network.one_in(900) {
        network.cut(machine);
    } else if network.one_in(2000) && machine != HOST {
        network[HOST].replace_with_computer(seat).unwrap();
    }
}

proptest! {
    #![proptest_config(testkit::seeded(150))]

    #[test]
    fn matches_agree_under_delay_jitter_stalls_and_disconnection(
        ways in prop::collection::vec(conditions(), 2..=usize::from(Player::MAX_COUNT)),
        is_fast in prop::bool::weighted(0.2),
        seed: u64,
    ) {
        let players = ways.len();
        let mut options = options();
        options.fast = is_fast;
        let mut network = Network::hosting(&arena(players.try_into().unwrap(), 15), options, seed);
        network.machines[HOST].conditions = ways[HOST];
        for &way in &ways[1..] {
            network.join("Guest", "", way);
        }
        network.start();

        let game = network[HOST].game().unwrap().clone();
        let commands: Vec<_> =
            network.peers().map(|peer| own_commands(&game, peer.seat().unwrap())).collect();
        network.run_until(|network| {
            let machine = network.whose_turn();
            if network.one_in(8) {
                let command = *network.chance.choose(&commands[machine]).unwrap();
                let _ = network[machine].command(command);
            }
            match network[machine].phase().clone() {
                Phase::Playing => meddle(network, machine),
                Phase::Over(Ending::Refused(Refusal::TooOften)) if !network.one_in(500) => {}
                Phase::Over(Ending::Mismatch | Ending::GarbledHost) => panic!("they disagree"),
                // A real player would press the button too.
                Phase::Over(ending) if ending != Ending::Finished => network[machine].rejoin().unwrap(),
                _ => {}
            }
            network.peers().all(|peer| *peer.phase() == FINISHED)
        });

        assert_agree(&network, 1..players);
        prop_assert!(network[HOST].replay().unwrap().inputs().len() > 0);
    }
}
