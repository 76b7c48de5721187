//! No bytes make a peer panic, or keep the others from finishing together.

use netplay::{Ending, Name, Phase};
use proptest::prelude::*;
use testkit::network::HOST;

use crate::support::{assert_agree, framed, lobby, playing, seat};

/// Mostly small numbers, of which most messages are made.
fn messages() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![4 => 0..4_u8, 2 => 0..17_u8, 1 => 50..90_u8, 1 => any::<u8>()];
    let message = (0..17_u8, prop::collection::vec(byte, 0..6));
    let message = message.prop_map(|(kind, rest)| framed(&[&[kind], &rest[..]].concat()));
    prop::collection::vec(message, 1..4).prop_map(|messages| messages.concat())
}

proptest! {
    #![proptest_config(testkit::seeded(400))]

    #[test]
    fn any_messages_from_a_guest_leave_the_others_in_step(bytes in messages(), is_playing: bool) {
        let mut network = if is_playing { playing(3, 2) } else { lobby(3, 2) };
        network.inject(2, &bytes);
        network.run(0.3);
        if !is_playing {
            network[HOST].replace_with_computer(seat(2)).unwrap();
            network.start();
        }
        network.finish();
        // A false digest stops the match, as a true one that differs must.
        if *network[HOST].phase() != Phase::Over(Ending::Mismatch) {
            assert_agree(&network, [1]);
        }
    }

    #[test]
    fn any_messages_from_the_host_leave_a_guest_whole(bytes in messages(), is_playing: bool) {
        let mut network = if is_playing { playing(2, 2) } else { lobby(2, 2) };
        network.inject(HOST, &bytes);
        network.run(1.5);
        if let Some((game, replay)) = network[1].game().zip(network[1].replay()) {
            let Ok(replayed) = replay.play(game.level(), &mut ());
            prop_assert_eq!(&replayed, game);
        }
        prop_assert!(network[1].lobby().unwrap().person(network[1].seat().unwrap()).is_some());
    }

    #[test]
    fn a_name_is_one_short_visible_line(text in prop::collection::vec(any::<char>(), 0..40)) {
        let name = Name::new(&String::from_iter(text));
        prop_assert!((1..=Name::MAX_LEN).contains(&name.as_str().chars().count()));
        let hidden = |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{FEFF}');
        prop_assert!(!name.as_str().contains(hidden));
        prop_assert_eq!(Name::new(name.as_str()), name);
    }
}
