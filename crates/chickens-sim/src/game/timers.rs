//! Blocks that act after a time (C1.3).

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use core_sim::{Sink, Tick};

use super::{Turn, copying::clone_in_place};
use crate::{
    Event, HOLD_TICKS,
    graph::{NodeId, PipeRule, Rule, Slot, Switching},
};

/// Things to look at on a later tick. They are only reminders: whoever is reminded checks that
/// there is still something to do, so none ever has to be cancelled.
#[derive(Debug)]
pub(super) struct Reminders<T>(BinaryHeap<Reverse<(Tick, T)>>);

clone_in_place!(Reminders<T> { 0 });

impl<T: Ord> Default for Reminders<T> {
    fn default() -> Self {
        Self(BinaryHeap::new())
    }
}

impl<T: Ord> Reminders<T> {
    pub(super) fn set(&mut self, tick: Tick, about: T) {
        self.0.push(Reverse((tick, about)));
    }

    /// When the first is due.
    pub(super) fn first_due(&self) -> Option<Tick> {
        self.0.peek().map(|Reverse((tick, _))| *tick)
    }

    /// The least of those that are due.
    #[inline]
    pub(super) fn pop_due(&mut self, now: Tick) -> Option<T> {
        self.first_due().filter(|&tick| tick <= now)?;
        self.0.pop().map(|Reverse((_, about))| about)
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    /// Nodes are numbered in reading order, so that is the order in which they act.
    pub(super) fn run_timers(&mut self) {
        while let Some(node) = self.state.timers.pop_due(self.state.tick) {
            match self.graph[node].rule {
                Rule::FowlSupply { supply, left, .. } => self.supply_fowl(node, supply, left),
                Rule::EggSupply { supply, chance } => self.supply_egg(node, supply, chance),
                Rule::Lay { nest, .. } => self.finish_laying(node, nest),
                Rule::Incubator { clutch, .. } => self.hatch(node, clutch),
                Rule::Interchange { switching: Switching::Nearby { hold }, .. } => {
                    self.let_go(node, hold);
                }
                Rule::Pipe(PipeRule { probe: Some(hold), .. }) => self.dim_probe(node, hold),
                _ => {}
            }
        }
    }

    /// Has `node` looked at after `ticks`, and says when that is.
    pub(super) fn set_timer(&mut self, node: NodeId, ticks: u64) -> Tick {
        let until = self.state.tick + ticks;
        self.state.timers.set(until, node);
        until
    }

    /// Starts or restarts the 120 ticks of a relay or a probe, and says whether it was at rest.
    pub(super) fn start_hold(&mut self, node: NodeId, hold: Slot) -> bool {
        let was_at_rest =
            self.state.blocks.holds[hold].replace(self.state.tick + HOLD_TICKS).is_none();
        if was_at_rest {
            self.set_timer(node, HOLD_TICKS);
        }
        was_at_rest
    }

    /// Ends a hold unless it has been restarted, and says whether it did.
    pub(super) fn end_hold(&mut self, node: NodeId, hold: Slot) -> bool {
        match self.state.blocks.holds[hold] {
            Some(until) if until > self.state.tick => {
                self.state.timers.set(until, node);
                false
            }
            _ => self.state.blocks.holds[hold].take().is_some(),
        }
    }
}
