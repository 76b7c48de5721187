//! Wins at the tile game.

use std::path::{Path, PathBuf};

use core_sim::{DecodeError, Format};
use serde::{Deserialize, Serialize};
use tile_core::{Level, Ruleset, Solution};

use crate::{
    Error, LARGEST_FILE, LevelKey, Play, Standing, Store,
    folder::Stored,
    playback::true_time,
    wins::{self, Win},
};

const FORMAT: Format = Format::new("file of tile wins", *b"TWIN", 1).with_limit(LARGEST_FILE);

/// A solution that has been seen to win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TileWin {
    /// The solution, with its true time.
    pub solution: Solution,
    /// How it was played.
    pub play: Play,
}

impl Win for TileWin {
    fn rank(&self) -> impl Ord {
        (self.play, self.solution.time)
    }

    fn is_same_kind(&self, other: &Self) -> bool {
        self.play == other.play && self.solution.start.pedantic == other.solution.start.pedantic
    }
}

/// The wins of one level under one ruleset.
#[derive(Serialize, Deserialize)]
pub(crate) struct TileFile {
    ruleset: Ruleset,
    level: LevelKey,
    wins: Vec<TileWin>,
}

impl Stored for TileFile {
    type Key = (Ruleset, LevelKey);

    const FORMAT: Format = FORMAT;

    fn path((ruleset, level): Self::Key) -> PathBuf {
        of_level("wins", ruleset, level).with_extension("wins")
    }

    fn key(&self) -> Self::Key {
        (self.ruleset, self.level)
    }

    fn to_bytes(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut file: Self = FORMAT.decode(bytes)?;
        wins::sort(&mut file.wins);
        Ok(file)
    }
}

/// Where a level's file is among those in `folder`, but for its ending.
pub(crate) fn of_level(folder: &str, ruleset: Ruleset, level: LevelKey) -> PathBuf {
    let rules = match ruleset {
        Ruleset::Ms => "ms",
        Ruleset::Lynx => "lynx",
    };
    Path::new(folder).join(rules).join(level.to_string())
}

impl Store {
    /// Plays `solution` back, and saves it if it beats the stored wins of its kind (F4.6).
    ///
    /// # Errors
    /// If it does not win, or cannot be saved. The call can then be made again.
    pub fn record_tile_win(
        &self,
        level: &Level,
        ruleset: Ruleset,
        solution: &Solution,
        play: Play,
    ) -> Result<Standing, Error> {
        let time = true_time(level, ruleset, solution).map_err(|cause| Error::NotAWin { cause })?;
        let mut solution = solution.clone();
        solution.time = time;
        self.offer_tile_win(level, ruleset, TileWin { solution, play })
    }

    /// The level's fastest clean win, or failing that its fastest assisted one.
    ///
    /// # Errors
    /// If the level's file is from a newer release, or the system will give neither copy of it.
    pub fn best_tile_win(&self, level: &Level, ruleset: Ruleset) -> Result<Option<TileWin>, Error> {
        Ok(self.tile_wins(level, ruleset)?.into_iter().next())
    }

    /// The level's stored wins from best to worst: the best of each kind, and those that they beat.
    ///
    /// # Errors
    /// As [`best_tile_win`](Self::best_tile_win).
    pub fn tile_wins(&self, level: &Level, ruleset: Ruleset) -> Result<Vec<TileWin>, Error> {
        let file = self.folder.read::<TileFile>((ruleset, LevelKey::of_tiles(level, ruleset)))?;
        Ok(file.map(|file| file.wins).unwrap_or_default())
    }

    /// `win` must have been verified.
    pub(crate) fn offer_tile_win(
        &self,
        level: &Level,
        ruleset: Ruleset,
        win: TileWin,
    ) -> Result<Standing, Error> {
        let level = LevelKey::of_tiles(level, ruleset);
        self.folder.update((ruleset, level), |file| {
            let mut file = file.unwrap_or(TileFile { ruleset, level, wins: Vec::new() });
            let standing = wins::offer(&mut file.wins, win);
            ((standing != Standing::NoBetter).then_some(file), standing)
        })
    }
}
