use core_sim::{DecodeError, Format};
use serde::{Deserialize, Serialize};

use crate::{Name, secret::Key};

/// A guest's claim to a seat. Kept in a file, it lets a program that has been restarted
/// [resume](crate::Party::resume) the match. Whoever has it can take the seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub(crate) address: String,
    pub(crate) name: Name,
    pub(crate) token: Key,
}

impl Ticket {
    /// The format of a stored ticket.
    pub const FORMAT: Format =
        Format::new("ticket to a Chickens match", *b"CHKT", 1).with_limit(4 << 10);

    /// Where the host is.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// The ticket as a file.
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
}
