//! The limits on sizes, rates and waits. `docs/network.md` lists them.

use std::time::Duration;

use crate::allowance::Allowance;

/// The bytes in a message to the host.
pub(crate) const GUEST_MESSAGE: usize = 1 << 10;
/// The bytes in a message from the host.
pub(crate) const HOST_MESSAGE: usize = 16 << 10;
/// The bytes in a level or a snapshot as it travels.
pub(crate) const PACKED: usize = 64 << 20;
/// The bytes in a level or a snapshot once it is unpacked.
pub(crate) const UNPACKED: usize = 256 << 20;
/// The bytes that a guest holds for a host that does not read them.
pub(crate) const BACKLOG: usize = 64 << 10;
/// The connections that have yet to say who they are.
pub(crate) const STRANGERS: usize = 32;
/// The addresses whose tries are remembered.
pub(crate) const ADDRESSES: usize = 1024;

/// The longest input delay, in ticks.
pub(crate) const MAX_DELAY: u64 = 45;

/// A seat's commands, in game time.
pub(crate) const COMMANDS: Allowance = Allowance::new(24, Duration::from_millis(50));
/// What a guest may send that the host has not asked for.
pub(crate) const CHATTER: Allowance = Allowance::new(400, Duration::from_millis(25));
/// What a guest does send of that, which leaves room for a stall to bunch it up.
pub(crate) const REQUESTS: Allowance = Allowance::new(40, Duration::from_millis(50));
/// Wrong codes from one address.
pub(crate) const GUESSES: Allowance = Allowance::new(5, Duration::from_secs(10));
/// Seats taken from one address, each of which costs a copy of the level.
pub(crate) const ENTRIES: Allowance = Allowance::new(24, Duration::from_secs(10));
/// One player's returns, each of which costs a snapshot and a freeze.
pub(crate) const REJOINS: Allowance = Allowance::new(6, Duration::from_mins(1));

/// The wait for any answer.
pub(crate) const SILENCE: Duration = Duration::from_secs(10);
/// The time for which a guest may freeze the game, less the time for which it has let it run.
pub(crate) const HOLD_UP: Duration = Duration::from_secs(15);
/// How long a guest keeps knocking when nobody is listening yet.
pub(crate) const JOINING: Duration = Duration::from_secs(10);
/// How long a guest tries to get back into a match.
pub(crate) const REJOINING: Duration = Duration::from_secs(20);
/// The wait for last words to be delivered.
pub(crate) const PARTING: Duration = Duration::from_secs(2);

/// How much longer a guest may take to answer when `bytes` are on their way to it.
pub(crate) fn transfer_time(bytes: usize) -> Duration {
    const BYTES_PER_MILLISECOND: u64 = 32;
    Duration::from_millis(bytes as u64 / BYTES_PER_MILLISECOND)
}
