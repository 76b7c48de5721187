//! Codes and versions.

use netplay::{Ending, Name, Peer, Phase, Refusal, Ticket, Version};
use testkit::network::{Conditions, HOST, Network};

use crate::support::{arena, framed, greeting, kind, notices, options};

fn guarded() -> Network {
    let mut options = options();
    options.code = "Corn Flakes".into();
    Network::hosting(&arena(3, 5), options, 1)
}

fn phase_on_joining(network: &mut Network, code: &str) -> Phase {
    let guest = network.join("Bo", code, Conditions::NEAR);
    network[guest].phase().clone()
}

const fn refused(why: Refusal) -> Phase {
    Phase::Over(Ending::Refused(why))
}

#[test]
fn only_the_code_lets_a_guest_in() {
    let mut network = guarded();
    assert_eq!(phase_on_joining(&mut network, " "), refused(Refusal::NoCode));
    assert_eq!(phase_on_joining(&mut network, "corn flake"), refused(Refusal::WrongCode));
    assert!(network[2].lobby().is_none());
    assert_eq!(phase_on_joining(&mut network, " cornFLAKES\n"), Phase::Lobby);
    network[HOST].set_code("").unwrap();
    assert_eq!(phase_on_joining(&mut network, "anything"), Phase::Lobby);
    assert_eq!(phase_on_joining(&mut network, ""), refused(Refusal::Full));
    network.start();
    assert_eq!(phase_on_joining(&mut network, ""), refused(Refusal::UnderWay));
}

#[test]
fn the_code_does_not_travel_and_an_overheard_answer_is_no_use() {
    let mut network = guarded();
    let origin = [127, 0, 0, 1].into();
    let mut guest = Peer::joining(Name::new("Bo"), "cornflakes");
    let (own, first) = (guest.connect(origin), network[HOST].connect(origin));
    guest.link(own).unwrap().receive(network[HOST].link(first).unwrap().outgoing());
    guest.advance(network.now(), &mut ());
    let overheard = guest.link(own).unwrap().outgoing().to_vec();
    assert!(!overheard.windows(4).any(|bytes| bytes.eq_ignore_ascii_case(b"corn")));

    let second = network[HOST].connect(origin);
    for (link, joins) in [(second, 0), (first, 1)] {
        network[HOST].link(link).unwrap().receive(&overheard);
        network.run(0.1);
        assert_eq!(notices(&mut network[HOST]).len(), joins);
    }
}

#[test]
fn guessing_is_slowed_for_the_guesser_alone() {
    let mut network = guarded();
    let guesser = network.join("Eve", "oats", Conditions::NEAR);
    let guess = |network: &mut Network, code| {
        network[guesser] = Peer::joining(Name::new("Eve"), code);
        network.run(0.3);
        let phase = network[guesser].phase().clone();
        network.cut(guesser);
        network.run(0.1);
        phase
    };
    for _ in 1..5 {
        assert_eq!(guess(&mut network, "oats"), refused(Refusal::WrongCode));
    }
    assert_eq!(guess(&mut network, "cornflakes"), refused(Refusal::TooOften));
    assert_eq!(phase_on_joining(&mut network, "cornflakes"), Phase::Lobby);
    network.run(10.0);
    assert_eq!(guess(&mut network, "cornflakes"), Phase::Lobby);
}

#[test]
fn another_protocol_or_other_rules_keep_both_sides_apart() {
    for byte in [8, 10] {
        let mut other = greeting();
        other[byte] ^= 2;
        let mut network = Network::hosting(&arena(2, 5), options(), 1);
        let link = network[HOST].connect([127, 0, 0, 1].into());
        let join = framed(&[kind::JOIN, 0, 0, 0]);
        network[HOST].link(link).unwrap().receive(&[&other[..], &join].concat());
        network.run(1.0);
        assert!(network[HOST].link(link).unwrap().outgoing().starts_with(&greeting()));
        network.run(2.0);
        assert!(network[HOST].link(link).is_none() && notices(&mut network[HOST]).is_empty());

        let Phase::Over(ending @ Ending::OtherVersion(theirs)) = &greeted_with(&other) else {
            panic!("the guest has not noticed");
        };
        for version in [*theirs, Version::current()] {
            assert!(ending.to_string().contains(&version.to_string()));
        }
    }
    assert_eq!(greeted_with(b"SSH-2.0"), Phase::Over(Ending::NotAHost));
    assert_eq!(greeted_with(&greeting()), Phase::Connecting);
}

fn greeted_with(bytes: &[u8]) -> Phase {
    let mut guest = Peer::joining(Name::default(), "");
    let link = guest.connect([127, 0, 0, 1].into());
    for byte in bytes {
        guest.link(link).into_iter().for_each(|link| link.receive(&[*byte]));
        guest.advance(std::time::Duration::ZERO, &mut ());
    }
    guest.phase().clone()
}

/// If this fails, the release no longer plays with earlier ones. That must be meant.
#[test]
fn the_version_stays_put() {
    assert_eq!(Version::current().to_string(), "protocol 1, rules 9efee397ec4aca1c");
}

#[test]
fn a_stored_ticket_opens() {
    let ticket = Ticket::from_bytes(include_bytes!("../fixtures/bo-v1.ticket")).unwrap();
    assert_eq!(ticket.address(), "127.0.0.1:24425");
    assert_eq!(ticket.to_bytes(), include_bytes!("../fixtures/bo-v1.ticket"));
}
