use std::{fmt::Write, iter};

use chickens_sim::{Command, Draft, Level, Player, Players, Pos};
use core_sim::Simulation;
use netplay::{Departure, Ending, Name, Notice, Occupant, Options, Peer, Phase, Presence, Version};
use testkit::network::{Conditions, HOST, Network};

pub(crate) const FINISHED: Phase = Phase::Over(Ending::Finished);

/// Each player has a switch that saves their fowl from a dead end, and a cup.
pub(crate) fn arena_with(players: u8, settings: &str) -> Level {
    let mut text = format!("chickens 1\nlevel Arena\nplayers {players}\n{settings}\n");
    text += &":@-@-@\n:  |\n:. x .\n:\n:@-@-x\n:\n".repeat(players.into());
    for seat in Players::first(players).iter() {
        let (species, top) = (seat.species(), 3 * seat.index());
        let low = top + 2;
        writeln!(text, "at 0,{top} = supply {species} stock 900 every 50").unwrap();
        writeln!(text, "at 1,{top} = switch to w for {species}").unwrap();
        writeln!(text, "at 2,{top} = exit for {species}").unwrap();
        writeln!(text, "at 0,{low} = egg-supply {species} every 70").unwrap();
        writeln!(text, "at 1,{low} = delay for {species}").unwrap();
    }
    Level::new(text.parse::<Draft>().unwrap()).unwrap()
}

pub(crate) fn arena(players: u8, seconds: u32) -> Level {
    arena_with(players, &format!("goal most-home\ntime {}:{:02}", seconds / 60, seconds % 60))
}

pub(crate) fn seat(index: usize) -> Player {
    Player::new(index.try_into().unwrap()).unwrap()
}

pub(crate) fn switch_of(index: usize) -> Command {
    Command::Switch(Pos::new(1, 3 * u16::from(seat(index).index())))
}

/// Its computer players are cheap.
pub(crate) fn options() -> Options {
    let mut options = Options::new(Name::new("Host"));
    options.bot_budget = 0;
    options
}

pub(crate) fn lobby(players: u8, seconds: u32) -> Network {
    Network::full(&arena(players, seconds), options(), Conditions::new(40, 5), 1)
}

/// A match that has been on for a second.
pub(crate) fn playing(players: u8, seconds: u32) -> Network {
    let mut network = lobby(players, seconds);
    network.start();
    network.run(1.0);
    network
}

pub(crate) fn tick(peer: &Peer) -> u64 {
    peer.game().unwrap().tick().get()
}

pub(crate) fn home(peer: &Peer, index: usize) -> u64 {
    peer.game().unwrap().census(seat(index).species()).home
}

pub(crate) fn occupant(peer: &Peer, index: usize) -> &Occupant {
    &peer.lobby().unwrap().seat(seat(index)).unwrap().occupant
}

pub(crate) fn presence(peer: &Peer, index: usize) -> Presence {
    peer.lobby().unwrap().person(seat(index)).unwrap().presence
}

pub(crate) fn notices(peer: &mut Peer) -> Vec<Notice> {
    iter::from_fn(|| peer.take_notice()).collect()
}

pub(crate) fn departures(peer: &mut Peer) -> Vec<Departure> {
    let why = |notice| if let Notice::Departed(_, why) = notice { Some(why) } else { None };
    notices(peer).into_iter().filter_map(why).collect()
}

/// Asserts that these guests have finished with the host's game and replay, and that the replay
/// gives that game.
#[track_caller]
pub(crate) fn assert_agree(network: &Network, guests: impl IntoIterator<Item = usize>) {
    let (game, replay) = (network[HOST].game().unwrap(), network[HOST].replay().unwrap());
    assert_eq!(replay.play(game.level(), &mut ()).as_ref(), Ok(game));
    for machine in guests.into_iter().chain([HOST]) {
        let peer = &network[machine];
        assert_eq!(*peer.phase(), FINISHED, "machine {machine}");
        assert_eq!(peer.game().unwrap().digest(), game.digest(), "machine {machine}");
        assert_eq!(peer.replay().as_ref(), Some(&replay), "machine {machine}");
    }
}

/// What each side opens with, as `docs/network.md` has it.
pub(crate) fn greeting() -> Vec<u8> {
    let Version { protocol, rules, .. } = Version::current();
    [&b"CHICKENS"[..], &protocol.to_le_bytes(), &rules.to_le_bytes()].concat()
}

pub(crate) fn framed(message: &[u8]) -> Vec<u8> {
    [&u16::try_from(message.len()).unwrap().to_le_bytes(), message].concat()
}

/// Passes the messages of a packet through `change`, which may empty one to leave it out.
pub(crate) fn rewrite(packet: &mut Vec<u8>, change: impl Fn(&mut Vec<u8>)) {
    let whole = std::mem::take(packet);
    let mut rest = &whole[..];
    while let Some((length, after)) = rest.split_first_chunk() {
        let mut message = after[..u16::from_le_bytes(*length).into()].to_vec();
        rest = &after[message.len()..];
        change(&mut message);
        if !message.is_empty() {
            packet.extend(framed(&message));
        }
    }
}

/// The first bytes of some messages.
pub(crate) mod kind {
    pub(crate) const JOIN: u8 = 0;
    pub(crate) const PONG: u8 = 1;
    pub(crate) const REQUEST: u8 = 2;
    pub(crate) const PROMISE: u8 = 3;
    pub(crate) const CHECK: u8 = 4;

    pub(crate) const PING: u8 = 3;
    pub(crate) const PIECE: u8 = 4;
    pub(crate) const SEALED: u8 = 6;
    pub(crate) const DELAY: u8 = 7;
    pub(crate) const FINISHED: u8 = 10;
}
