//! Delay, freezing and pace.

use std::time::Duration;

use chickens_sim::{Command, Game, Players, Pos};
use core_sim::{Seed, Simulation, Status, Tick};
use netplay::{Denied, Ending, Peer, Phase};
use testkit::network::{Conditions, HOST, Network};

use crate::support::{
    arena, arena_with, assert_agree, departures, home, lobby, options, playing, seat, switch_of,
    tick,
};

#[test]
fn eight_players_far_apart_are_seldom_frozen() {
    for seed in 0..4 {
        let figures = Network::full(&arena(8, 60), options(), Conditions::FAR, seed).measure();
        figures.assert_promises();
    }
}

#[test]
fn a_command_is_pending_until_it_takes_effect_after_the_delay() {
    let mut network = playing(2, 5);
    network.run_until(|network| network.whose_turn() == 1);
    let (given, delay) = (tick(&network[1]), network[1].input_delay());
    network[1].command(switch_of(1)).unwrap();
    assert!(network[1].pending().eq([switch_of(1)]));
    network.run_until(|network| network[1].pending().next().is_none());
    let shown = tick(&network[1]);
    network.finish();

    let replay = network[HOST].replay().unwrap();
    let [(played, input)] = replay.inputs().collect::<Vec<_>>()[..] else { panic!("{replay:?}") };
    assert_eq!(input.commands(), [(seat(1), switch_of(1))]);
    assert_eq!(Duration::from_secs(played.get() - given) / 60, delay);
    assert!((1..=2).contains(&(shown - played.get())));
    assert!(home(&network[HOST], 1) > 0 && home(&network[HOST], HOST) == 0);
    assert_agree(&network, [1]);
}

#[test]
fn the_delay_follows_the_slowest_round_trip() {
    let mut network = Network::full(&arena(3, 120), options(), Conditions::NEAR, 1);
    network.start();
    for (round_trip, delays) in [(2, 30..=70), (300, 320..=390), (2000, 750..=750), (2, 30..=70)] {
        network.machines[2].conditions = Conditions::new(round_trip, 0);
        network.run(if round_trip == 2 { 28.0 } else { 15.0 });
        for peer in network.peers() {
            let delay = peer.input_delay().as_millis();
            assert!(delays.contains(&delay), "{delay} ms for {round_trip} ms");
        }
    }
}

#[test]
fn a_match_takes_its_own_time_whatever_the_frame_rate() {
    for frame in [4, 17, 100] {
        let way = Conditions { frame: Duration::from_millis(frame), ..Conditions::NEAR };
        let mut network = Network::full(&arena(2, 30), options(), way, 1);
        network.start();
        let took = network.finish().as_secs_f32();
        assert!((29.8..31.0).contains(&took), "{took} s at {frame} ms a frame");
    }
}

#[test]
fn slow_machines_are_charged_only_for_the_time_that_is_lost() {
    let way = Conditions { frame: Duration::from_millis(500), ..Conditions::new(300, 0) };
    let mut network = Network::full(&arena(2, 300), options(), way, 1);
    network.start();
    network.finish();
    assert!(network[HOST].time_frozen() > Duration::from_secs(30));
    assert_eq!(departures(&mut network[HOST]), []);
    assert_agree(&network, [1]);
}

#[test]
fn the_game_and_its_clock_freeze_and_say_for_whom() {
    let mut network = playing(3, 10);
    assert!(network.peers().all(|peer| peer.waiting_for().is_empty()));
    network.stall(2, 4.0);
    network.run(1.0);
    let frozen: Vec<_> = network.peers().map(tick).collect();
    network.run(2.5);
    assert!(network.peers().map(tick).eq(frozen.iter().copied()));
    assert!(network.peers().all(|peer| peer.fraction() >= 1.0));
    let blamed = [seat(2), seat(2), seat(HOST)].map(Players::from);
    assert!(network.peers().map(Peer::waiting_for).eq(blamed));

    network.run(1.5);
    assert!(network.peers().all(|peer| peer.waiting_for().is_empty()));
    // The time that was lost is not made up.
    assert!((50..75).contains(&(tick(&network[HOST]) - frozen[HOST])));
    assert!((3.7..4.3).contains(&network[1].time_frozen().as_secs_f32()));
    network.finish();
    assert_agree(&network, 1..3);
}

#[test]
fn guests_wait_for_a_host_that_hangs_and_it_blames_none_of_them() {
    let mut network = playing(3, 10);
    network.machines[HOST].next_frame += Duration::from_secs(8);
    network.run(2.0);
    assert_eq!(network[1].waiting_for(), seat(HOST).into());
    network.finish();
    assert_eq!(departures(&mut network[HOST]), []);
    assert_agree(&network, 1..3);
}

#[test]
fn a_player_can_command_only_their_own_and_only_so_fast() {
    let mut network = lobby(2, 5);
    assert_eq!(network[1].command(switch_of(1)), Err(Denied::NotNow));
    network.start();
    let others =
        [switch_of(HOST), Command::Release(Pos::new(1, 2)), Command::Switch(Pos::new(9, 99))];
    for command in others {
        assert_eq!(network[1].command(command), Err(Denied::NotYours));
    }
    let mut given = 0;
    network.run_until(|network| {
        given += (0..30).filter(|_| network[1].command(switch_of(1)).is_ok()).count();
        network.is_over()
    });
    assert!((24 + 95..=24 + 101).contains(&given), "{given}");
    assert_agree(&network, [1]);
}

#[test]
fn without_pacing_a_seed_gives_one_match_on_any_network() {
    let play = |way, chance| {
        let mut options = options();
        (options.fast, options.seed) = (true, Some(Seed::new(5)));
        let mut network = Network::full(&arena(3, 60), options, way, chance);
        network.machines.iter_mut().for_each(|machine| machine.peer.set_autopilot(Some(0)));
        network.start();
        let took = network.finish();
        assert_agree(&network, 1..3);
        assert!((0..3).all(|index| home(&network[HOST], index) > 60));
        (network[HOST].game().unwrap().digest(), took)
    };
    let (near, took) = play(Conditions { frame: Duration::from_millis(1), ..Conditions::NEAR }, 1);
    assert!(took < Duration::from_secs(2), "{took:?}");
    assert_eq!(play(Conditions::FAR, 2).0, near);
}

#[test]
fn rivals_stop_at_the_win_and_partners_play_on() {
    let play = |goal| {
        let level = arena_with(2, &format!("goal {goal}\ntarget 2\ntime 0:20"));
        let mut network = Network::full(&level, options(), Conditions::NEAR, 1);
        network.start();
        network[1].command(switch_of(1)).unwrap();
        network.run(10.0);
        network
    };
    let rivals = play("race");
    assert_agree(&rivals, [1]);
    assert_eq!(home(&rivals[HOST], 1), 2);

    let mut partners = play("target");
    assert!(matches!(partners[1].game().map(Game::status), Some(Status::Decided(_))));
    partners[1].command(Command::Skip).unwrap();
    assert!(partners.finish() < Duration::from_secs(1));
    assert_agree(&partners, [1]);
}

#[test]
fn a_match_without_a_clock_stops_where_the_host_says() {
    let mut options = options();
    options.until = Tick::new(100);
    let mut network = Network::full(&arena_with(2, "goal sandbox"), options, Conditions::FAR, 1);
    network.start();
    network.finish();
    assert_agree(&network, [1]);
    assert_eq!(tick(&network[1]), 100);
    network[HOST].leave();
    network.run(1.0);
    assert_eq!(*network[1].phase(), Phase::Over(Ending::Finished));
    assert!(!network[1].is_connected());
}
