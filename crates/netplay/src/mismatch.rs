use chickens_sim::{Game, Level, Player};
use core_sim::{DecodeError, Format, Replay};
use serde::{Deserialize, Serialize};

use crate::{Check, Version};

/// What one machine knows of a match in which two copies of the game came to differ.
///
/// Playing the replay shows whose digest is right. The reports of the two machines have the two
/// states.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mismatch {
    /// The version that all were playing.
    pub version: Version,
    /// The level as it was played.
    pub level: Level,
    /// The commands as they reached this machine.
    pub replay: Replay<Game>,
    /// This machine's seat.
    pub seat: Player,
    /// The host's seat, and what it had.
    pub host: (Player, Check),
    /// The seat of the guest who differed, and what it had.
    pub guest: (Player, Check),
    /// This machine's [snapshot](core_sim::Simulation::snapshot), from the tick of the check. It is
    /// kept as bytes, since a state that has gone wrong may not restore.
    pub snapshot: Vec<u8>,
}

impl Mismatch {
    /// The format of a stored report.
    pub const FORMAT: Format =
        Format::new("Chickens mismatch report", *b"CHKM", 1).with_limit(1 << 30);

    /// The report as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        Self::FORMAT.encode(self)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    /// If the bytes are damaged, or of another format or version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        Self::FORMAT.decode(bytes)
    }

    /// A name for its file, which differs between matches and between the machines of one.
    pub fn file_name(&self) -> String {
        format!("chickens-{}-{}.mismatch", self.host.1.digest, self.seat.species())
    }
}
