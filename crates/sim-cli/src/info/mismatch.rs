//! What `info` says of the report of a network match whose games came to differ.

use std::fmt;

use chickens_sim::{Game, Player, Proof};
use core_sim::{Simulation, Tick};
use netplay::{Check, Mismatch, Version};
use serde::Serialize;

use super::{field, saved::SavedInfo};
use crate::wording::Printable;

#[derive(Serialize)]
pub(super) struct MismatchInfo {
    #[serde(flatten)]
    format: SavedInfo,
    title: Printable,
    seed: u64,
    /// The seat of the machine that wrote it.
    seat: &'static str,
    /// Whether this program has the rules that the match was played by.
    same_rules: bool,
    host: Side,
    guest: Side,
    /// Its digest, or why it does not restore.
    snapshot: Printable,
}

#[derive(Serialize)]
struct Side {
    seat: &'static str,
    tick: Tick,
    digest: String,
    /// Whether the report's replay comes to this digest here. Nothing if it stops short.
    replays: Option<bool>,
}

impl MismatchInfo {
    pub(super) fn new(report: &Mismatch) -> Self {
        let side = |(seat, check): (Player, Check)| Side {
            seat: seat.species().name(),
            tick: check.tick,
            digest: check.digest.to_string(),
            replays: (check.tick <= report.replay.end().min(Proof::LONGEST)).then(|| {
                let mut game = Game::start(&report.level, *report.replay.start());
                report.replay.advance(&mut game, check.tick, &mut ());
                game.digest() == check.digest
            }),
        };
        Self {
            format: SavedInfo::stored(Mismatch::FORMAT),
            title: Printable::of(&report.level.draft().title),
            seed: report.replay.start().get(),
            seat: report.seat.species().name(),
            same_rules: report.version.rules == Version::current().rules,
            host: side(report.host),
            guest: side(report.guest),
            snapshot: match Game::restore(&report.snapshot) {
                Ok(game) => {
                    Printable::of(format_args!("{} at tick {}", game.digest(), game.tick()))
                }
                Err(why) => Printable::of(why),
            },
        }
    }
}

impl fmt::Display for MismatchInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.format.fmt(f)?;
        field(f, "Level", Some(&self.title))?;
        field(f, "Seed", Some(self.seed))?;
        field(f, "Written by", Some(self.seat))?;
        field(f, "Rules", (!self.same_rules).then_some("not those of this release"))?;
        field(f, "Host", Some(&self.host))?;
        field(f, "Guest", Some(&self.guest))?;
        field(f, "Snapshot", Some(&self.snapshot))
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.replays {
            Some(true) => "which the replay gives",
            Some(false) => "which the replay does not give",
            None => "which the replay does not reach",
        };
        write!(f, "{} at tick {} ({}), {verdict}", self.digest, self.tick, self.seat)
    }
}
