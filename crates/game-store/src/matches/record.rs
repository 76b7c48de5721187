//! What is known of a match.

use std::{
    fmt,
    time::{Duration, SystemTime},
};

use chickens_sim::{Game, Goal, Group, Label, Level, Outcome, Player, Players, Proof, Title};
use core_sim::{Digest, Replay, Simulation, Tick};
use serde::{Deserialize, Serialize};

/// A match, with all that it takes to watch it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(super) summary: MatchSummary,
    pub(super) level: Level,
    pub(super) replay: Replay<Game>,
}

/// What a list of matches shows of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MatchSummary {
    /// Which match it is, and when it began.
    pub id: MatchId,
    /// The level's title.
    pub title: Title,
    /// The level's goal.
    pub goal: Goal,
    /// The teams, lone players included.
    pub sides: Vec<Players>,
    /// Who played, in the order of the seats.
    pub seats: Vec<Seat>,
    /// The fowl that each seat got home.
    pub home: Vec<u64>,
    /// The ticks that were played.
    pub length: Tick,
    /// How it ended.
    pub ending: Ending,
}

/// Tells a match from every other: by when it began, and by its level and seed. A later match is
/// greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MatchId {
    /// Since 1970 began, in UTC.
    pub(super) seconds: u64,
    pub(super) game: u64,
}

/// One player of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// The player's name, or nothing.
    pub name: Label,
    /// Who gave the commands.
    pub occupant: Occupant,
}

/// Who gave a seat's commands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Occupant {
    /// A person.
    #[default]
    Person,
    /// The computer player.
    Computer,
    /// A person, for whom the computer stood in for part of the match.
    Both,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By the rules.
    Decided(Outcome),
    /// Before the rules had decided it.
    CutShort(Interruption),
}

/// Why a match stopped undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Interruption {
    /// It was left, or the program ended.
    Abandoned,
    /// The connection to the host was lost.
    Disconnected,
    /// The machines came to disagree about the game.
    Mismatch,
}

impl Match {
    /// The match that `replay` plays on `level`, which has the teams as they were.
    ///
    /// The scores and the ending are found by playing it, for 24 hours of game time at most. If
    /// that leaves it undecided, it counts as [abandoned](Self::interrupted_by). Seats that are not
    /// given are nameless people's, and those that the level does not have are dropped.
    pub fn new(
        level: &Level,
        seats: impl IntoIterator<Item = Seat>,
        replay: &Replay<Game>,
        began: SystemTime,
    ) -> Self {
        let (draft, mut game) = (level.draft(), Game::start(level, *replay.start()));
        replay.advance(&mut game, replay.end().min(Proof::LONGEST), &mut ());
        let mut replay = replay.clone();
        replay.set_end(game.tick());

        let (players, mut seats) = (Players::first(draft.players).iter(), seats.into_iter().fuse());
        let seconds = began.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
        let summary = MatchSummary {
            id: MatchId { seconds, game: Digest::of(&(level.digest(), replay.start())).get() },
            title: draft.title.clone(),
            goal: draft.goal,
            sides: draft.sides(),
            seats: players.clone().map(|_| seats.next().unwrap_or_default()).collect(),
            home: players.map(|player| game.census(player.species()).home).collect(),
            length: game.tick(),
            ending: (game.status().outcome())
                .map_or(Ending::CutShort(Interruption::Abandoned), Ending::Decided),
        };
        Self { summary, level: level.clone(), replay }
    }

    /// Says why it stopped. A match that was decided before then keeps its outcome.
    pub const fn interrupted_by(mut self, cause: Interruption) -> Self {
        if let Ending::CutShort(why) = &mut self.summary.ending {
            *why = cause;
        }
        self
    }

    /// Who played what, when, and how it went.
    pub const fn summary(&self) -> &MatchSummary {
        &self.summary
    }

    /// The level as it was played.
    pub const fn level(&self) -> &Level {
        &self.level
    }

    /// Every player's commands.
    pub const fn replay(&self) -> &Replay<Game> {
        &self.replay
    }

    /// A group of the one level, with the match as its replay.
    pub fn to_group(&self) -> Group {
        let mut group = Group::from(self.level.draft().clone());
        group.replays.insert(0, self.replay.clone());
        group
    }

    /// The text of [that group](Self::to_group), with the players named in comments at its end.
    pub fn to_text(&self) -> String {
        let seats = Players::first(Player::MAX_COUNT).iter().zip(&self.summary.seats);
        let credits = seats.map(|(player, Seat { name, occupant })| {
            let occupant = match occupant {
                Occupant::Person => "a person",
                Occupant::Computer => "the computer",
                Occupant::Both => "a person and the computer",
            };
            format!("# {}: \"{name}\", played by {occupant}\n", player.species())
        });
        format!("{}\n{}", self.to_group(), credits.collect::<Vec<_>>().concat())
    }
}

impl Seat {
    /// A seat under as much of `name` as a [`Label`] can hold.
    pub fn new(name: &str, occupant: Occupant) -> Self {
        let mut name: String = name.chars().filter(|it| !it.is_control()).take(256).collect();
        loop {
            match name.parse() {
                Ok(name) => return Self { name, occupant },
                Err(_) => name.pop(),
            };
        }
    }
}

impl MatchId {
    /// When the match began, to the second.
    pub fn began(self) -> SystemTime {
        let epoch = SystemTime::UNIX_EPOCH;
        epoch.checked_add(Duration::from_secs(self.seconds)).unwrap_or(epoch)
    }
}

/// As in its file's name.
impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:016x}", self.seconds, self.game)
    }
}
