//! Replays as text: a `replay` line, and an `on` line for each command.

use alloc::{collections::BTreeMap, vec::Vec};
use core::{
    fmt::{self, Display, Formatter},
    str::FromStr,
};

use core_sim::{Replay, Seed, Tick};

use super::{
    ParseError,
    words::{Words, species},
};
use crate::{Command, Game, Input, Player, names::named_enum};

named_enum! {
    /// The word for a [`Command`].
    enum Verb {
        Switch = "switch",
        Release = "release",
        ReleaseAll = "release-all",
        GiveUp = "give-up",
        Skip = "skip",
    }
}

/// A command, with its player and its tick. Its text is as in `120 switch 9,6 for goose`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// When.
    pub tick: Tick,
    /// Who.
    pub player: Player,
    /// What.
    pub command: Command,
}

impl Cue {
    /// The replay that ends with the last of `cues`. Those of one tick keep their order.
    pub fn replay(seed: Seed, cues: impl IntoIterator<Item = Self>) -> Replay<Game> {
        let mut inputs = BTreeMap::<Tick, Input>::new();
        for Self { tick, player, command } in cues {
            inputs.entry(tick).or_default().push(player, command);
        }
        let mut replay = Replay::new(seed);
        for (tick, input) in inputs {
            replay.record(tick, input);
        }
        replay
    }

    fn read(words: &mut Words<'_>) -> Result<Self, ParseError> {
        let tick = Tick::new(words.number("a tick, as in `120 switch 9,6`")?);
        let command = match words.one_of(Verb::ALL, Verb::from_name)? {
            Verb::Switch => Command::Switch(words.pos()?),
            Verb::Release => Command::Release(words.pos()?),
            Verb::ReleaseAll => Command::ReleaseAll,
            Verb::GiveUp => Command::GiveUp,
            Verb::Skip => Command::Skip,
        };
        let player = if words.keyword("for") {
            let player = |word: &str| species(word)?.player();
            words.require("a player's species, such as `chicken`", player)?
        } else {
            Player::FIRST
        };
        Ok(Self { tick, player, command })
    }
}

impl FromStr for Cue {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = Words::new(1, text, text);
        let cue = Self::read(&mut words)?;
        words.finish().map(|()| cue)
    }
}

impl Display for Cue {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (verb, place) = match self.command {
            Command::Switch(pos) => (Verb::Switch, Some(pos)),
            Command::Release(pos) => (Verb::Release, Some(pos)),
            Command::ReleaseAll => (Verb::ReleaseAll, None),
            Command::GiveUp => (Verb::GiveUp, None),
            Command::Skip => (Verb::Skip, None),
        };
        write!(f, "{} {verb}", self.tick)?;
        place.iter().try_for_each(|place| write!(f, " {place}"))?;
        if self.player != Player::FIRST {
            write!(f, " for {}", self.player.species())?;
        }
        Ok(())
    }
}

/// A replay whose lines are being read.
pub(super) struct ReplayReader {
    seed: Seed,
    end: Tick,
    cues: Vec<Cue>,
}

impl ReplayReader {
    /// Reads what follows `replay`.
    pub(super) fn start(words: &mut Words<'_>) -> Result<Self, ParseError> {
        let mut number = |keyword| {
            if !words.keyword(keyword) {
                let example = "as in `replay seed 1 ticks 600`";
                return Err(words.expected(format_args!("`{keyword}`, {example}")));
            }
            words.number("a number")
        };
        let (seed, end) = (Seed::new(number("seed")?), Tick::new(number("ticks")?));
        Ok(Self { seed, end, cues: Vec::new() })
    }

    /// Reads what follows `on`.
    pub(super) fn read_cue(&mut self, words: &mut Words<'_>) -> Result<(), ParseError> {
        let (start, cue) = (*words, Cue::read(words)?);
        if cue.tick >= self.end {
            let cause = format_args!("this is past the end of a replay of {} ticks", self.end);
            return Err(start.error(cause));
        }
        self.cues.push(cue);
        Ok(())
    }

    pub(super) fn finish(self) -> Replay<Game> {
        let mut replay = Cue::replay(self.seed, self.cues);
        replay.set_end(self.end);
        replay
    }
}

pub(super) fn write_replay(f: &mut Formatter<'_>, replay: &Replay<Game>) -> fmt::Result {
    writeln!(f, "\nreplay seed {} ticks {}", replay.start(), replay.end())?;
    for (tick, input) in replay.inputs() {
        for &(player, command) in input.commands() {
            writeln!(f, "on {}", Cue { tick, player, command })?;
        }
    }
    Ok(())
}
