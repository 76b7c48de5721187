//! The objects that are on their way somewhere.
//!
//! Each lane has a queue for each flock. A flock moves at one speed, so its queue is always in
//! order of arrival, and only the front needs a place in the schedule. The schedule is a wheel
//! with a spoke for each tick. Queues and spokes are lists linked by index, so that nothing is
//! allocated once the number of objects has peaked.

use alloc::{vec, vec::Vec};
use core::{iter, mem};

use crate::{
    Direction, Kind, Object, ObjectId, UNITS_PER_BLOCK,
    graph::{Flock, Graph, LaneId, narrow},
};

/// The end of a list.
const END: u32 = u32::MAX;
/// In place of a link, for a queue that is on no spoke.
const UNSCHEDULED: u32 = u32::MAX - 1;

/// An object in a lane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Traveller {
    pub(super) object: Object,
    pub(super) lane: LaneId,
    /// The exit by which it came into the block where the lane starts.
    pub(super) came_by: Direction,
    /// The ticks until it arrives.
    pub(super) ticks_left: u16,
}

impl Traveller {
    /// An object at the start of `lane`.
    pub(super) fn setting_out(
        graph: &Graph,
        object: Object,
        lane: LaneId,
        came_by: Direction,
    ) -> Self {
        let ticks_left = graph[lane].length / u16::from(object.kind.speed());
        Self { object, lane, came_by, ticks_left }
    }

    /// The fortieths of a block from the start of its lane.
    pub(super) fn distance(&self, graph: &Graph) -> u16 {
        graph[self.lane].length - self.ticks_left * u16::from(self.object.kind.speed())
    }

    /// The number of the hop that it is on, and the fortieths that it has come along that.
    pub(super) fn hop(&self, graph: &Graph) -> (u16, u8) {
        let (distance, block) = (self.distance(graph), u16::from(UNITS_PER_BLOCK));
        (distance / block, (distance % block).to_le_bytes()[0])
    }

    /// The exit by which it came into the last block whose centre it has reached.
    pub(super) fn last_entry(&self, graph: &Graph) -> Direction {
        match self.hop(graph).0.checked_sub(1) {
            Some(before) => graph.hop(self.lane, before).exit.opposite(),
            None => self.came_by,
        }
    }
}

/// An object that has reached the end of `lane`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub(super) object: Object,
    pub(super) lane: LaneId,
    pub(super) in_sense_pipe: bool,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    id: ObjectId,
    kind: Kind,
    came_by: Direction,
    due: u16,
    /// The one behind it in its queue, or the next free entry.
    next: u32,
}

#[derive(Clone, Copy, Debug)]
struct Queue {
    front: u32,
    back: u32,
    /// The next queue on its spoke, which comes round no later than its front is due.
    next: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Traffic {
    /// A clock that wraps round. Only the differences from it mean anything.
    now: u16,
    entries: Vec<Entry>,
    free: u32,
    queues: Vec<Queue>,
    flock_count: u32,
    /// A power of two of spokes, more than the ticks that any lane takes.
    wheel: Vec<u32>,
}

impl Traffic {
    pub(super) fn new(graph: &Graph) -> Self {
        let empty = Queue { front: END, back: END, next: UNSCHEDULED };
        Self {
            now: 0,
            entries: Vec::new(),
            free: END,
            queues: vec![empty; graph.lanes().len() * usize::from(graph.flock_count)],
            flock_count: graph.flock_count.into(),
            wheel: vec![END; (usize::from(graph.longest_lane) + 1).next_power_of_two()],
        }
    }

    /// Moves everything on by a tick, and takes out what arrives, in no set order.
    pub(super) fn advance(&mut self, graph: &Graph, arrivals: &mut Vec<Arrival>) {
        self.now = self.now.wrapping_add(1);
        let spoke = self.spoke(self.now);
        let mut next = mem::replace(&mut self.wheel[spoke], END);
        while next != END {
            let queue = next;
            next = mem::replace(&mut self.queues[queue as usize].next, UNSCHEDULED);
            let lane = LaneId(queue / self.flock_count);
            let in_sense_pipe = graph[lane].ends_in_sense_pipe;
            while let Some(Entry { id, kind, .. }) = self.pop_front_within(queue, 0) {
                arrivals.push(Arrival { object: Object { id, kind }, lane, in_sense_pipe });
            }
            self.schedule(queue);
        }
    }

    /// Adds an object that arrives no sooner than the rest of its flock in the lane, and says
    /// whether it is the only one.
    pub(super) fn push_back(&mut self, flock: Flock, traveller: Traveller) -> bool {
        let (queue, entry) = (self.queue(traveller.lane, flock), self.store(traveller, END));
        let Queue { front, back, .. } = &mut self.queues[queue as usize];
        let last = mem::replace(back, entry);
        let is_alone = *front == END;
        if is_alone {
            *front = entry;
            self.schedule(queue);
        } else {
            self.entries[last as usize].next = entry;
        }
        is_alone
    }

    /// Takes the front object out of a queue, if it arrives within `ticks`.
    pub(super) fn lift(&mut self, lane: LaneId, flock: Flock, ticks: u16) -> Option<Traveller> {
        let entry = self.pop_front_within(self.queue(lane, flock), ticks)?;
        Some(self.traveller(lane, &entry))
    }

    /// Undoes a [`lift`](Self::lift) of this tick.
    pub(super) fn put_back(&mut self, flock: Flock, traveller: Traveller) {
        let queue = self.queue(traveller.lane, flock) as usize;
        let entry = self.store(traveller, self.queues[queue].front);
        let Queue { front, back, .. } = &mut self.queues[queue];
        if mem::replace(front, entry) == END {
            *back = entry;
        }
    }

    /// The ticks until the first of `flock` in `lane` arrives.
    pub(super) fn first_due(&self, lane: LaneId, flock: Flock) -> Option<u16> {
        Some(self.front(self.queue(lane, flock))?.due.wrapping_sub(self.now))
    }

    pub(super) fn in_lane(&self, lane: LaneId) -> impl Iterator<Item = Traveller> {
        let first = self.queue(lane, Flock::EGGS);
        (first..first + self.flock_count)
            .flat_map(|queue| {
                iter::successors(self.front(queue), |entry| self.entries.get(entry.next as usize))
            })
            .map(move |entry| self.traveller(lane, entry))
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(&*self.entries) + size_of_val(&*self.queues) + size_of_val(&*self.wheel)
    }

    fn queue(&self, lane: LaneId, flock: Flock) -> u32 {
        lane.0 * self.flock_count + u32::from(flock.0)
    }

    fn spoke(&self, due: u16) -> usize {
        usize::from(due) & (self.wheel.len() - 1)
    }

    fn front(&self, queue: u32) -> Option<&Entry> {
        self.entries.get(self.queues[queue as usize].front as usize)
    }

    fn traveller(&self, lane: LaneId, entry: &Entry) -> Traveller {
        let Entry { id, kind, came_by, due, .. } = *entry;
        let ticks_left = due.wrapping_sub(self.now);
        Traveller { object: Object { id, kind }, lane, came_by, ticks_left }
    }

    fn schedule(&mut self, queue: u32) {
        if self.queues[queue as usize].next == UNSCHEDULED
            && let Some(front) = self.front(queue)
        {
            let spoke = self.spoke(front.due);
            self.queues[queue as usize].next = mem::replace(&mut self.wheel[spoke], queue);
        }
    }

    fn store(&mut self, traveller: Traveller, next: u32) -> u32 {
        let Traveller { object: Object { id, kind }, came_by, ticks_left, .. } = traveller;
        let entry = Entry { id, kind, came_by, due: self.now.wrapping_add(ticks_left), next };
        if let Some(free) = self.entries.get_mut(self.free as usize) {
            return mem::replace(&mut self.free, mem::replace(free, entry).next);
        }
        self.entries.push(entry);
        narrow(self.entries.len() - 1)
    }

    fn pop_front_within(&mut self, queue: u32, ticks: u16) -> Option<Entry> {
        let entry = *self.front(queue).filter(|front| front.due.wrapping_sub(self.now) <= ticks)?;
        let freed = mem::replace(&mut self.queues[queue as usize].front, entry.next);
        self.entries[freed as usize].next = mem::replace(&mut self.free, freed);
        Some(entry)
    }
}
