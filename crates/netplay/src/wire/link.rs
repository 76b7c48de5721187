//! A stream of bytes, cut into messages.

use std::{collections::VecDeque, mem};

use serde::{Serialize, de::DeserializeOwned};

use super::{Version, decode, encode};
use crate::limits;

/// What each side sends first, before its [`Version`].
const MAGIC: [u8; 8] = *b"CHICKENS";
/// bincode counts each integer at its full width.
const MEMORY: usize = 16 * limits::HOST_MESSAGE;
/// How many of the largest messages are taken in between two updates.
const INTAKE: usize = 64;

/// Tells a [`Peer`](crate::Peer)'s connections apart. None is used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(u64);

impl LinkId {
    /// This id, leaving the next in its place.
    pub(crate) const fn take(&mut self) -> Self {
        mem::replace(self, Self(self.0 + 1))
    }
}

/// One end of a connection, where a transport delivers and collects bytes. They must arrive whole
/// and in order, but may be cut up in any way.
#[derive(Debug)]
pub struct Link {
    id: LinkId,
    /// The largest message that may come in.
    limit: usize,
    inbox: VecDeque<u8>,
    outbox: VecDeque<u8>,
    is_greeted: bool,
    has_news: bool,
    is_hung_up: bool,
}

/// Why nothing more can be read from a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    HungUp,
    /// The other side does not speak this protocol at all.
    Foreign,
    Version(Version),
    Garbled,
}

impl Link {
    pub(crate) fn new(id: LinkId, limit: usize) -> Self {
        let outbox = MAGIC.into_iter().chain(Version::current().to_bytes()).collect();
        let inbox = VecDeque::new();
        Self { id, limit, inbox, outbox, is_greeted: false, has_news: false, is_hung_up: false }
    }

    /// Whether it has room for more. If not, the rest should wait until after the next update.
    pub fn has_room(&self) -> bool {
        self.inbox.len() < INTAKE * self.limit
    }

    /// Takes in bytes that have come.
    pub fn receive(&mut self, bytes: &[u8]) {
        self.has_news |= !bytes.is_empty();
        self.inbox.extend(bytes);
    }

    /// The next bytes to send. There are more to come until this is empty.
    pub fn outgoing(&self) -> &[u8] {
        self.outbox.as_slices().0
    }

    /// Says that so many of the [outgoing](Self::outgoing) bytes have been sent.
    pub fn sent(&mut self, count: usize) {
        self.outbox.drain(..count.min(self.outbox.len()));
    }

    /// Says that the connection has closed. What came before is still read.
    pub const fn hang_up(&mut self) {
        self.is_hung_up = true;
    }

    pub(crate) const fn id(&self) -> LinkId {
        self.id
    }

    /// The bytes that have yet to be sent.
    pub(crate) fn backlog(&self) -> usize {
        self.outbox.len()
    }

    /// Whether anything has come since this was last asked.
    pub(crate) const fn take_news(&mut self) -> bool {
        mem::replace(&mut self.has_news, false)
    }

    /// Throws away what has come, and says whether more can.
    pub(crate) fn ignore(&mut self) -> bool {
        self.inbox.clear();
        !self.is_hung_up
    }

    pub(crate) fn send(&mut self, message: &impl Serialize) {
        let bytes = encode(message);
        let length = u16::try_from(bytes.len()).expect("the limits on rates keep messages short");
        self.outbox.extend(length.to_le_bytes());
        self.outbox.extend(bytes);
    }

    /// The next message, if all of it has come.
    pub(crate) fn next<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Fault> {
        let message = if self.is_greeted || self.read_greeting()? { self.read()? } else { None };
        if message.is_none() && self.is_hung_up { Err(Fault::HungUp) } else { Ok(message) }
    }

    fn read_greeting(&mut self) -> Result<bool, Fault> {
        let bytes = self.inbox.make_contiguous();
        if bytes.iter().zip(&MAGIC).any(|(found, expected)| found != expected) {
            return Err(Fault::Foreign);
        }
        let version = bytes.get(MAGIC.len()..).and_then(<[u8]>::first_chunk);
        let Some(version) = version.copied().map(Version::from_bytes) else { return Ok(false) };
        if version != Version::current() {
            return Err(Fault::Version(version));
        }
        self.inbox.drain(..MAGIC.len() + Version::LEN);
        self.is_greeted = true;
        Ok(true)
    }

    fn read<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Fault> {
        let Some((length, rest)) = self.inbox.make_contiguous().split_first_chunk() else {
            return Ok(None);
        };
        let length = usize::from(u16::from_le_bytes(*length));
        if length > self.limit {
            return Err(Fault::Garbled);
        }
        let Some(bytes) = rest.get(..length) else { return Ok(None) };
        let message = decode::<T, MEMORY>(bytes).ok_or(Fault::Garbled)?;
        self.inbox.drain(..size_of::<u16>() + length);
        Ok(Some(message))
    }
}
