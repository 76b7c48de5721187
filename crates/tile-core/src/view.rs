use core_sim::{Simulation, Tick};

use crate::{
    Actor, Area, Cell, Cues, Effect, Event, Input, Inventory, Level, Outcome, Ruleset, Stack, Start,
};

/// The ticks in a game second, under both rulesets.
pub const TICKS_PER_SECOND: u64 = 20;

/// A game of Chip's Challenge under some ruleset, and all that can be seen of it between ticks.
///
/// The outcome is known from the tick on which Chip wins or dies. An MS game is then over, and a
/// Lynx game plays on for its end countdown (L14.2).
pub trait TileGame:
    Simulation<Level = Level, Start = Start, Input = Input, Event = Event, Outcome = Outcome>
{
    /// The rules that it is played by.
    const RULESET: Ruleset;

    /// What a cell holds.
    ///
    /// Under the MS rules, Chip, monsters and blocks are tiles, so the map is the whole picture.
    /// Under the Lynx rules they are not: the upper tile is the terrain, and the lower is floor.
    fn stack(&self, cell: Cell) -> Stack;

    /// The living actors whose cell is in `area`, in the order to draw them.
    ///
    /// Under the MS rules this leaves out tiles that never move, and blocks until they first do
    /// (M1.7, M2.4). Under the Lynx rules it leaves out Chip while he is absent (L2.1).
    fn actors(&self, area: Area) -> impl Iterator<Item = Actor>;

    /// The effects whose cell is in `area`. The MS rules have none.
    fn effects(&self, area: Area) -> impl Iterator<Item = Effect>;

    /// Chip, or where he was last: the view is centred on him, dead or alive (L16.6).
    fn player(&self) -> Actor;

    /// What Chip carries.
    fn inventory(&self) -> Inventory;

    /// How many more computer chips open the socket. It can be negative (M8.7, L2.3).
    fn chips_needed(&self) -> i16;

    /// Whether the level's hint is to be shown (M4.5, L16.5).
    fn hint_showing(&self) -> bool;

    /// The time elapsed by the level's clock (M16.4, L14.1); 0 before the first tick.
    fn clock(&self) -> Tick;

    /// The level's time limit in game seconds; 0 for none.
    fn time_limit(&self) -> u16;

    /// The looping sounds that are playing (L16.3, L16.4). The MS rules have none.
    fn loops(&self) -> Cues;

    /// A quick hash of the position, for a search's transposition table. It does not allocate.
    ///
    /// Two games of one level that have the same hash play on alike, but for the time limit, and
    /// barring a collision of 64-bit hashes. It leaves out actors' ids, what is only drawn or heard,
    /// and all of the clock but its place in the rules' cycle of eight ticks.
    ///
    /// It can differ between platforms and releases. To store a fingerprint, use
    /// [`digest`](Simulation::digest).
    fn state_hash(&self) -> u64;

    /// The seconds that the clock shows, if the level is timed (F7.1).
    fn seconds_left(&self) -> Option<u16> {
        let used = u16::try_from(self.clock().get() / TICKS_PER_SECOND).unwrap_or(u16::MAX);
        (self.time_limit() > 0).then(|| self.time_limit().saturating_sub(used))
    }
}
