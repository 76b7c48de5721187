//! What the host and each guest say of a match.

use std::fmt;

use chickens_sim::{Game, Players};
use core_sim::{Simulation, Tick};
use netplay::{Ending, Peer, Record};
use serde::Serialize;

use crate::{chickens::run, wording::Printable};

#[derive(Serialize)]
pub(super) struct Report {
    title: Printable,
    seed: u64,
    seat: &'static str,
    ending: &'static str,
    /// Why the match was cut short.
    cause: Option<Printable>,
    outcome: &'static str,
    message: String,
    ticks: Tick,
    players: Vec<Score>,
    digest: String,
}

#[derive(Serialize)]
struct Score {
    seat: &'static str,
    /// Nothing for a seat of the computer's own.
    name: Option<Printable>,
    home: u64,
}

impl Report {
    pub(super) fn new(peer: &Peer, record: &Record) -> Self {
        let Record { level, replay, seat, ending, .. } = record;
        // The game is gone if the host has taken everybody back to the lobby.
        let game: Game = peer.game().cloned().unwrap_or_else(|| {
            let Ok(game) = replay.play(level, &mut ());
            game
        });
        let score = |seat| Score {
            name: (peer.lobby().and_then(|lobby| lobby.person(seat)))
                .map(|person| Printable::of(&person.name)),
            seat: seat.species().name(),
            home: game.census(seat.species()).home,
        };
        let (outcome, message) = run::outcome_of(&game);
        Self {
            title: Printable::of(&level.draft().title),
            seed: replay.start().get(),
            seat: seat.species().name(),
            ending: match ending {
                Ending::Finished => "finished",
                Ending::Mismatch => "mismatch",
                Ending::Stopped => "stopped",
                Ending::HostLeft | Ending::HostLost => "host-lost",
                _ => "dropped",
            },
            cause: (*ending != Ending::Finished).then(|| Printable::of(ending)),
            outcome,
            message,
            ticks: game.tick(),
            players: Players::first(level.draft().players).iter().map(score).collect(),
            digest: game.digest().to_string(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { title, seed, seat, message, ticks, .. } = self;
        writeln!(f, "Level:    {title}\nSeed:     {seed}\nSeat:     {seat}")?;
        writeln!(f, "Outcome:  {message}\nTicks:    {ticks}")?;
        if let Some(cause) = &self.cause {
            writeln!(f, "Stopped:  {cause}")?;
        }
        writeln!(f, "\nSeat      Home  Player")?;
        for Score { seat, name, home } in &self.players {
            let name: &dyn fmt::Display = name.as_ref().map_or(&"the computer", |name| name);
            writeln!(f, "{seat:8}  {home:4}  {name}")?;
        }
        writeln!(f, "\ndigest={}", self.digest)
    }
}
