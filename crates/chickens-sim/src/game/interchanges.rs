//! The four kinds of interchange (C4).

use core_sim::Sink;

use super::{Turn, blocks::Blocks};
use crate::{
    Direction, Event, Happening, Player, Pos,
    graph::{NodeId, Rule, Slot, Switching},
};

impl Blocks {
    /// The end that the stem is joined to now, given the one that it was `at_first`.
    pub(super) fn joined(&self, at_first: Direction, switching: Switching) -> Direction {
        let in_other_state = match switching {
            Switching::Fixed => false,
            Switching::Player { flipped, .. } | Switching::Object { flipped } => {
                self.flags[flipped]
            }
            Switching::Nearby { hold } => self.holds[hold].is_some(),
        };
        if in_other_state { at_first.opposite() } else { at_first }
    }
}

/// The stem and one end are joined both ways, and the flap lets the other end through (C4.1).
pub(super) fn way_out(stem: Direction, joined: Direction, entry: Direction) -> Direction {
    if entry == joined { stem } else { joined }
}

impl<S: Sink<Event>> Turn<'_, S> {
    /// A player toggles the interchange at `pos`, if it is theirs (C4.2).
    pub(super) fn switch(&mut self, player: Player, pos: Pos) {
        if let Some((_, node)) = self.graph.nodes_at(pos).next()
            && let Rule::Interchange { switching, .. } = self.graph[node].rule
            && let Switching::Player { owners, flipped } = switching
            && owners.contains(player)
        {
            self.toggle(node, flipped, Some(player));
        }
    }

    pub(super) fn toggle(&mut self, interchange: NodeId, flipped: Slot, by: Option<Player>) {
        self.state.blocks.flags[flipped] ^= true;
        self.report_switch(interchange, by);
    }

    /// An object in the sense pipe holds the relay in its other state (C4.3).
    pub(super) fn sense(&mut self, relay: NodeId, hold: Slot) {
        if self.start_hold(relay, hold) {
            self.report_switch(relay, None);
        }
    }

    pub(super) fn let_go(&mut self, relay: NodeId, hold: Slot) {
        if self.end_hold(relay, hold) {
            self.report_switch(relay, None);
        }
    }

    fn report_switch(&mut self, interchange: NodeId, by: Option<Player>) {
        if let Rule::Interchange { joined, switching, .. } = self.graph[interchange].rule {
            let joined = self.state.blocks.joined(joined, switching);
            self.report(interchange, Happening::Switched { joined, by });
        }
    }
}
