use std::{
    io::{self, ErrorKind},
    ops::{Deref, DerefMut},
    time::Duration,
};

use chickens_sim::{Event, Level};
use core_sim::Sink;

use crate::{Denied, Name, Options, Peer, Ticket, tcp::Tcp};

/// A [`Peer`] on TCP. All that a player sees and does is the peer's, to which this dereferences.
///
/// Dropping it [leaves](Peer::leave), and closes every socket.
#[derive(Debug)]
pub struct Party {
    peer: Peer,
    tcp: Tcp,
    address: String,
}

/// Why a game cannot be hosted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HostError {
    /// The level will not do.
    #[error(transparent)]
    Level(#[from] Denied),
    /// The address will not do.
    #[error("Cannot listen on {address}: {}.", explain(cause))]
    Listen {
        /// The address as it was given.
        address: String,
        /// What the system says.
        cause: io::Error,
    },
    /// The system gives no randomness.
    #[error("The system has no randomness to offer: {0}.")]
    Entropy(String),
}

fn explain(cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::AddrInUse => "another program is using that port".into(),
        ErrorKind::AddrNotAvailable => "that is not an address of this machine".into(),
        ErrorKind::PermissionDenied => "that port is reserved".into(),
        _ => cause.to_string(),
    }
}

impl Party {
    /// Starts to listen, and opens a lobby with the host in the first seat.
    ///
    /// `address` is `127.0.0.1` for this machine alone, or `0.0.0.0` for every network that it is
    /// on. Without a port it has [the default](crate::DEFAULT_PORT), and port 0 is any that is free.
    ///
    /// # Errors
    /// If the level is for one player or too large to send, or the address cannot be listened on.
    pub fn host(address: &str, level: Level, options: Options) -> Result<Self, HostError> {
        let mut entropy = [0; 32];
        getrandom::fill(&mut entropy).map_err(|why| HostError::Entropy(why.to_string()))?;
        let peer = Peer::hosting(level, options, entropy)?;
        let (tcp, shown) = Tcp::listen(address)
            .map_err(|cause| HostError::Listen { address: address.into(), cause })?;
        Ok(Self { peer, tcp, address: shown.to_string() })
    }

    /// Sets out to join the host at `address`: a name or an IP address, with or without a port.
    /// `code` may be empty. This never blocks, and the [phase](Peer::phase) tells how it goes.
    pub fn join(address: &str, name: Name, code: &str) -> Self {
        Self { peer: Peer::joining(name, code), tcp: Tcp::default(), address: address.into() }
    }

    /// Sets out to get back to a seat, as [`join`](Self::join) does.
    pub fn resume(ticket: &Ticket) -> Self {
        Self { peer: Peer::resuming(ticket), tcp: Tcp::default(), address: ticket.address.clone() }
    }

    /// The host's address, to show to friends. For a host on every network, it is this machine's
    /// on the likeliest of them.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// What a guest should keep, in case the program is restarted during the match.
    pub fn ticket(&self) -> Option<Ticket> {
        self.peer.ticket_to(&self.address)
    }

    /// Receives, plays the ticks that are due, and sends. Call it once a frame in every phase, with
    /// the real time since any fixed moment.
    pub fn update(&mut self, now: Duration, events: &mut impl Sink<Event>) {
        self.tcp.receive(&mut self.peer, &self.address);
        self.peer.advance(now, events);
        self.tcp.send(&mut self.peer);
    }

    /// Whether no connection is open. After [`leave`](Peer::leave), that takes two seconds of
    /// updates at most, and a program that waits for it knows that its last words were heard.
    pub const fn is_alone(&self) -> bool {
        self.tcp.is_idle()
    }
}

impl Deref for Party {
    type Target = Peer;

    fn deref(&self) -> &Peer {
        &self.peer
    }
}

impl DerefMut for Party {
    fn deref_mut(&mut self) -> &mut Peer {
        &mut self.peer
    }
}

impl Drop for Party {
    fn drop(&mut self) {
        self.peer.leave();
        // Closing a socket with bytes unread resets it, and the goodbye could be lost.
        self.tcp.receive(&mut self.peer, &self.address);
        self.tcp.send(&mut self.peer);
    }
}
