//! A match on the disk.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use chickens_sim::{Group, Level};
use core_sim::{DecodeError, Format};

use super::{Match, MatchId, MatchSummary};
use crate::{Error, LARGEST_FILE, folder::Stored};

const FORMAT: Format = Format::new("Chickens match", *b"CMAT", 1).with_limit(LARGEST_FILE);
pub(super) const SUBFOLDER: &str = "matches";
const EXTENSION: &str = ".match";

pub(crate) struct MatchFile {
    pub(super) summary: MatchSummary,
    /// A group file of the level and the replay, which has versions of its own.
    packed: Vec<u8>,
}

impl MatchFile {
    pub(super) fn of(played: &Match) -> Result<Self, String> {
        if played.level.goal() != played.summary.goal {
            return Err("a debug run is not a match".into());
        }
        let packed = played.to_group().to_bytes().map_err(|why| why.to_string())?;
        Ok(Self { summary: played.summary.clone(), packed })
    }

    /// `path` is only for an error to name.
    pub(super) fn unpack(self, path: PathBuf) -> Result<Match, Error> {
        let cause = match Group::from_bytes(&self.packed) {
            Err(cause @ DecodeError::Newer { .. }) => return Err(Error::Newer { path, cause }),
            Err(cause) => cause.to_string(),
            Ok(Group { levels, mut replays, .. }) => {
                match levels.into_iter().next().map(Level::new).zip(replays.remove(&0)) {
                    Some((Ok(level), replay)) => {
                        return Ok(Match { summary: self.summary, level, replay });
                    }
                    Some((Err(faults), _)) => faults.to_string(),
                    None => "it has no level with a replay".into(),
                }
            }
        };
        Err(Error::Read { path, cause: io::Error::new(ErrorKind::InvalidData, cause) })
    }
}

impl Stored for MatchFile {
    type Key = MatchId;

    const FORMAT: Format = FORMAT;

    fn path(id: MatchId) -> PathBuf {
        Path::new(SUBFOLDER).join(format!("{id}{EXTENSION}"))
    }

    fn key(&self) -> MatchId {
        self.summary.id
    }

    fn to_bytes(&self) -> Vec<u8> {
        FORMAT.encode(&(&self.summary, &self.packed))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let (summary, packed): (MatchSummary, _) = FORMAT.decode(bytes)?;
        let seats: usize = summary.sides.iter().map(|side| side.len()).sum();
        if [summary.seats.len(), summary.home.len()] != [seats; 2] {
            let cause = "its seats, scores and sides do not agree".into();
            return Err(DecodeError::Invalid { format: FORMAT.name(), cause });
        }
        Ok(Self { summary, packed })
    }
}

/// The match that a file is named for, if any.
pub(super) fn id_of(name: &str) -> Option<MatchId> {
    let (seconds, game) = name.strip_suffix(EXTENSION)?.split_once('-')?;
    let id = MatchId { seconds: seconds.parse().ok()?, game: u64::from_str_radix(game, 16).ok()? };
    (format!("{id}{EXTENSION}") == name).then_some(id)
}
