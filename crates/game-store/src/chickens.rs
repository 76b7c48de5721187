//! Wins at Chickens.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use chickens_sim::{Game, Level, Outcome, TICKS_PER_SECOND};
use core_sim::{DecodeError, Format, Replay, Simulation, Tick};
use serde::{Deserialize, Serialize};

use crate::{
    Error, LARGEST_FILE, LevelKey, Play, Standing, Store,
    folder::Stored,
    wins::{self, Win},
};

const FORMAT: Format = Format::new("file of Chickens wins", *b"CWIN", 1).with_limit(LARGEST_FILE);

/// A level may have no clock, and then only this bounds the time that playing back takes.
const LONGEST_REPLAY_HOURS: u64 = 24;

/// A replay that has been seen to win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChickensWin {
    /// The replay.
    pub replay: Replay<Game>,
    /// How it was played.
    pub play: Play,
    /// The fowl that the winners have home at its end, surplus included (C8.1).
    pub home: u64,
    /// The ticks that it takes to win.
    pub time: Tick,
}

impl ChickensWin {
    fn verify(level: &Level, replay: &Replay<Game>, play: Play) -> Result<Self, String> {
        if replay.end().get() > LONGEST_REPLAY_HOURS * 3600 * u64::from(TICKS_PER_SECOND) {
            return Err(format!("the replay is over the limit of {LONGEST_REPLAY_HOURS} hours"));
        }
        let mut game = Game::start(level, *replay.start());
        while game.status().is_playing() && game.tick() < replay.end() {
            let next = game.tick().next();
            replay.advance(&mut game, next, &mut ());
        }
        let time = game.tick();
        let fate = match game.status().outcome() {
            Some(Outcome::Won(winners)) => {
                replay.advance(&mut game, replay.end(), &mut ());
                let home = winners.iter().map(|player| game.score(player)).sum();
                return Ok(Self { replay: replay.clone(), play, home, time });
            }
            Some(Outcome::Drawn(_)) => "the game is drawn".into(),
            Some(Outcome::Lost(loss)) => loss.to_string(),
            None => "the replay ends with the game undecided".into(),
        };
        Err(format!("{fate} after {time} ticks"))
    }

    /// Whether this is `earlier`, or the same attempt played on.
    fn continues(&self, earlier: &Self) -> bool {
        let mut cut = self.replay.clone();
        cut.set_end(earlier.replay.end().min(cut.end()));
        self.play == earlier.play && cut == earlier.replay
    }
}

impl Win for ChickensWin {
    fn rank(&self) -> impl Ord {
        (self.play, Reverse(self.home), self.time)
    }

    fn is_same_kind(&self, other: &Self) -> bool {
        self.play == other.play
    }
}

/// The wins of one level.
pub(crate) struct ChickensFile {
    level: LevelKey,
    wins: Vec<ChickensWin>,
}

#[derive(Serialize, Deserialize)]
struct SavedWin {
    /// In its own envelope, since replays have versions of their own.
    replay: Vec<u8>,
    play: Play,
    home: u64,
    time: Tick,
}

impl Stored for ChickensFile {
    type Key = LevelKey;

    const FORMAT: Format = FORMAT;

    fn path(level: LevelKey) -> PathBuf {
        Path::new("wins").join("chickens").join(format!("{level}.wins"))
    }

    fn key(&self) -> LevelKey {
        self.level
    }

    fn to_bytes(&self) -> Vec<u8> {
        let saved = self.wins.iter().map(|&ChickensWin { ref replay, play, home, time }| {
            SavedWin { replay: replay.to_bytes(), play, home, time }
        });
        FORMAT.encode(&(self.level, saved.collect::<Vec<_>>()))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let (level, saved): (LevelKey, Vec<SavedWin>) = FORMAT.decode(bytes)?;
        let wins = saved.into_iter().map(|SavedWin { replay, play, home, time }| {
            Ok(ChickensWin { replay: Replay::from_bytes(&replay)?, play, home, time })
        });
        let mut wins = wins.collect::<Result<Vec<_>, DecodeError>>()?;
        wins::sort(&mut wins);
        Ok(Self { level, wins })
    }
}

impl Store {
    /// Plays `replay` back, saves it, and tells how it compares with the level's other wins. A win
    /// is better with more fowl home, or with as many and an earlier win.
    ///
    /// The game need not be over, so a win can be saved at once and again with its surplus. The
    /// later save replaces the earlier, unless only one of them is clean.
    ///
    /// # Errors
    /// If it does not win, or cannot be saved. The call can then be made again.
    pub fn record_chickens_win(
        &self,
        level: &Level,
        replay: &Replay<Game>,
        play: Play,
    ) -> Result<Standing, Error> {
        let win =
            ChickensWin::verify(level, replay, play).map_err(|cause| Error::NotAWin { cause })?;
        let level = LevelKey::of_chickens(level);
        self.folder.update(level, |file| {
            let mut file = file.unwrap_or(ChickensFile { level, wins: Vec::new() });
            if file.wins.iter().any(|kept| kept.continues(&win)) {
                return (None, Standing::NoBetter);
            }
            file.wins.retain(|kept| !win.continues(kept));
            let (place, standing) = wins::place(&file.wins, &win);
            file.wins.insert(place, win);
            (Some(file), standing)
        })
    }

    /// The level's best clean win, or failing that its best assisted one.
    ///
    /// # Errors
    /// If the level's file is from a newer release, or the system will give neither copy of it.
    pub fn best_chickens_win(&self, level: &Level) -> Result<Option<ChickensWin>, Error> {
        Ok(self.chickens_wins(level)?.into_iter().next())
    }

    /// Every win of the level: the clean ones from best to worst, and then the assisted ones.
    ///
    /// # Errors
    /// As [`best_chickens_win`](Self::best_chickens_win).
    pub fn chickens_wins(&self, level: &Level) -> Result<Vec<ChickensWin>, Error> {
        let file = self.folder.read::<ChickensFile>(LevelKey::of_chickens(level))?;
        Ok(file.map(|file| file.wins).unwrap_or_default())
    }
}
