use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde::{Serialize, de::DeserializeOwned};

use crate::{Digest, encoding};

/// The high bit and the line feed show at once if a file has been through a text conversion.
const MAGIC: [u8; 4] = *b"\x89CC\n";
const LENGTH_AT: usize = 10;
const HEADER_LEN: usize = LENGTH_AT + size_of::<u64>();
const DEFAULT_LIMIT: usize = 16 << 20;

/// A kind of stored file, with a version of its own.
///
/// Values are stored in an envelope, with integers little-endian:
///
/// | Bytes | Content |
/// |---|---|
/// | 4 | `89 43 43 0A` |
/// | 4 | the format's tag |
/// | 2 | its version |
/// | 8 | the length of the payload |
/// | any | the payload: the value in bincode's standard configuration |
/// | 8 | the [`Digest`] of all that comes before |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    name: &'static str,
    tag: [u8; 4],
    version: u16,
    limit: usize,
}

impl Format {
    /// A format whose payload may be up to 16 MiB. `name` is for messages, as in "not a {name}".
    pub const fn new(name: &'static str, tag: [u8; 4], version: u16) -> Self {
        Self { name, tag, version, limit: DEFAULT_LIMIT }
    }

    /// The same format, refusing payloads of more than `bytes`.
    pub const fn with_limit(self, bytes: usize) -> Self {
        Self { limit: bytes, ..self }
    }

    /// What the format is called in messages.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The version that [`encode`](Self::encode) writes.
    pub const fn version(&self) -> u16 {
        self.version
    }

    /// Whether `bytes` begin as a file of this format does, in any version.
    pub fn recognises(&self, bytes: &[u8]) -> bool {
        bytes.strip_prefix(&MAGIC).is_some_and(|rest| rest.starts_with(&self.tag))
    }

    /// Puts `value` in an envelope.
    ///
    /// # Panics
    /// If serialising fails, as it does for a sequence that does not know its length.
    pub fn encode<T: Serialize + ?Sized>(&self, value: &T) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &self.tag, &self.version.to_le_bytes(), &[0; 8]].concat();
        encoding::encode(value, &mut bytes);
        let length = (bytes.len() - HEADER_LEN) as u64;
        bytes[LENGTH_AT..HEADER_LEN].copy_from_slice(&length.to_le_bytes());
        let checksum = Digest::of_bytes(&bytes).get();
        bytes.extend(checksum.to_le_bytes());
        bytes
    }

    /// Reads a value of the current version. To migrate older ones, [`open`](Self::open) them.
    ///
    /// # Errors
    /// As [`open`](Self::open) and [`Envelope::decode`], and if the version is an older one.
    pub fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, DecodeError> {
        let envelope = self.open(bytes)?;
        if envelope.version < self.version {
            return Err(DecodeError::Older { format: self.name, version: envelope.version });
        }
        envelope.decode()
    }

    /// Checks an envelope of this or an earlier version, without reading its payload.
    ///
    /// # Errors
    /// If the bytes are of another format or a newer version, too many, cut short or damaged.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<Envelope<'a>, DecodeError> {
        let format = self.name;
        if !self.recognises(bytes) {
            return Err(DecodeError::WrongFormat { format });
        }
        let truncated = || DecodeError::Truncated { format, length: bytes.len() };
        let rest = &bytes[MAGIC.len() + self.tag.len()..];
        let (version, rest) = rest.split_first_chunk().ok_or_else(truncated)?;
        let version = u16::from_le_bytes(*version);
        if version > self.version {
            return Err(DecodeError::Newer { format, version, supported: self.version });
        }
        let (length, rest) = rest.split_first_chunk().ok_or_else(truncated)?;
        let length = usize::try_from(u64::from_le_bytes(*length))
            .ok()
            .filter(|&length| length <= self.limit)
            .ok_or(DecodeError::TooLarge { format, limit: self.limit })?;
        let (payload, rest) = rest.split_at_checked(length).ok_or_else(truncated)?;
        let (checksum, rest) = rest.split_first_chunk().ok_or_else(truncated)?;
        let expected = Digest::of_bytes(&bytes[..HEADER_LEN + length]).get();
        if u64::from_le_bytes(*checksum) != expected || !rest.is_empty() {
            return Err(DecodeError::Damaged { format });
        }
        Ok(Envelope { format, version, payload })
    }
}

/// An intact envelope whose payload has yet to be read.
#[derive(Clone, Copy, Debug)]
pub struct Envelope<'a> {
    format: &'static str,
    version: u16,
    payload: &'a [u8],
}

impl Envelope<'_> {
    /// The version of the format that wrote it.
    pub const fn version(&self) -> u16 {
        self.version
    }

    /// Reads the payload.
    ///
    /// # Errors
    /// If it is not exactly one valid `T`.
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, DecodeError> {
        let cause = match encoding::decode(self.payload) {
            Ok((value, used)) if used == self.payload.len() => return Ok(value),
            Ok((_, used)) => format!("{} bytes are left over", self.payload.len() - used),
            Err(bincode::error::DecodeError::OtherString(cause)) => cause,
            Err(bincode::error::DecodeError::UnexpectedEnd { .. }) => "it ends too soon".into(),
            Err(bincode::error::DecodeError::LimitExceeded) => "it asks for too much memory".into(),
            Err(other) => other.to_string(),
        };
        Err(DecodeError::Invalid { format: self.format, cause })
    }
}

/// Why stored bytes cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The bytes are some other kind of file.
    #[error("not a {format}")]
    WrongFormat {
        /// The name of the format that was expected.
        format: &'static str,
    },
    /// A later release wrote the bytes.
    #[error("this {format} is of version {version}, and this release reads up to {supported}")]
    Newer {
        /// The format's name.
        format: &'static str,
        /// The version found.
        version: u16,
        /// The latest version that can be read.
        supported: u16,
    },
    /// The bytes are of an earlier version, for which there is no migration.
    #[error("this {format} is of version {version}, which cannot be read")]
    Older {
        /// The format's name.
        format: &'static str,
        /// The version found.
        version: u16,
    },
    /// The payload is over the format's limit.
    #[error("this {format} is larger than the limit of {limit} bytes")]
    TooLarge {
        /// The format's name.
        format: &'static str,
        /// The limit in bytes.
        limit: usize,
    },
    /// The end is missing.
    #[error("this {format} is cut short at byte {length}")]
    Truncated {
        /// The format's name.
        format: &'static str,
        /// How many bytes there are.
        length: usize,
    },
    /// The bytes have changed since they were written.
    #[error("this {format} is damaged: it does not match its checksum")]
    Damaged {
        /// The format's name.
        format: &'static str,
    },
    /// The envelope is intact, but what it holds is not a valid value.
    #[error("this {format} is invalid: {cause}")]
    Invalid {
        /// The format's name.
        format: &'static str,
        /// What is wrong.
        cause: String,
    },
}
