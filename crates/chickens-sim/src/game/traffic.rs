//! The objects that are on their way somewhere.
//!
//! Each is an entry in a [`Calendar`], under the tick on which it arrives. For fights and the view,
//! the entries are also linked into a queue for each lane and flock. A flock moves at one speed,
//! so its queue is always in order of arrival.

use alloc::{vec, vec::Vec};
use core::{hint::select_unpredictable, iter, mem};

use super::{
    calendar::{Calendar, Place},
    copying::clone_in_place,
    prefetch::prefetch,
};
use crate::{
    Direction, Kind, Object, ObjectId, UNITS_PER_BLOCK,
    graph::{Flock, Graph, LaneId},
};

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
        // This divides by the speed, which is 1 or 2.
        let ticks_left = graph[lane].length >> (object.kind.speed() - 1);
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

#[derive(Clone, Copy, Debug)]
struct Entry {
    id: ObjectId,
    kind: Kind,
    lane: LaneId,
    came_by: Direction,
    due: u16,
    /// Whether it is in its queue. Otherwise it has arrived, or has been lifted out to fight.
    is_queued: bool,
    behind: Place,
}

#[derive(Clone, Copy, Debug)]
struct Queue {
    front: Place,
    /// Means nothing while there is no front.
    back: Place,
}

#[derive(Debug)]
pub(super) struct Traffic {
    calendar: Calendar<Entry>,
    /// By flock, and then by lane.
    queues: Vec<Queue>,
    lane_count: usize,
}

clone_in_place!(Traffic { calendar, queues, lane_count });

impl Traffic {
    pub(super) fn new(graph: &Graph) -> Self {
        let (lane_count, empty) =
            (graph.lanes().len(), Queue { front: Place::NONE, back: Place::NONE });
        let queues = vec![empty; lane_count * usize::from(graph.flock_count)];
        Self { calendar: Calendar::new(graph), queues, lane_count }
    }

    /// Moves everything on by a tick, and takes out what reaches the end of its lane, in no set
    /// order.
    pub(super) fn advance(&mut self, graph: &Graph, mut arrive: impl FnMut(Object, LaneId)) {
        self.calendar.pass(1);
        while let Some(page) = self.calendar.take_page() {
            let entries = page.clone().map(|place| &self.calendar[place]);
            prefetch(
                graph,
                entries.map(|&Entry { kind, lane, .. }| {
                    (graph[lane].length, self.queues[self.queue(lane, graph.flock(kind))].front)
                }),
            );
            for place in page {
                let Entry { id, kind, lane, .. } = self.calendar[place];
                if mem::take(&mut self.calendar[place].is_queued) {
                    // The front may be another that is due now, but in the end all of those are out.
                    let queue = self.queue(lane, graph.flock(kind));
                    let front = &mut self.queues[queue].front;
                    *front = self.calendar[*front].behind;
                    arrive(Object { id, kind }, lane);
                }
            }
        }
    }

    /// Moves everything on by fewer ticks than [`ticks_to_next`](Self::ticks_to_next).
    pub(super) const fn pass(&mut self, ticks: u64) {
        self.calendar.pass(ticks);
    }

    /// Nothing arrives in fewer ticks than this.
    pub(super) fn ticks_to_next(&self) -> Option<u64> {
        self.calendar.ticks_to_next()
    }

    /// Reads what adding objects of these kinds to these lanes will need.
    pub(super) fn prepare(
        &self,
        graph: &Graph,
        ways: impl Iterator<Item = (Kind, LaneId)> + Clone,
    ) {
        let back = |kind, lane| {
            let Queue { front, back } = self.queues[self.queue(lane, graph.flock(kind))];
            // Reading the first entry is cheaper than a branch for the queues that are empty.
            select_unpredictable(front == Place::NONE, Place::FIRST, back)
        };
        prefetch(graph, ways.clone().map(|(kind, lane)| (graph[lane].length, back(kind, lane))));
        let last = ways.filter_map(|(kind, lane)| self.calendar.get(back(kind, lane)));
        prefetch(graph, last.map(|entry| entry.behind));
    }

    /// Adds an object that arrives no sooner than the rest of its flock in the lane, and says
    /// whether it is the only one.
    #[inline]
    pub(super) fn push_back(&mut self, flock: Flock, traveller: Traveller) -> bool {
        let Traveller { object: Object { id, kind }, lane, came_by, ticks_left } = traveller;
        let due = self.calendar.now().wrapping_add(ticks_left);
        let entry = Entry { id, kind, lane, came_by, due, is_queued: true, behind: Place::NONE };
        let place = self.calendar.make_room(due, Entry { is_queued: false, ..entry });
        let queue = self.queue(lane, flock);
        let Queue { front, back } = self.queues[queue];
        let is_alone = front == Place::NONE;
        // This is as often so as not. To save a branch, one that is alone is first linked to itself.
        self.calendar[select_unpredictable(is_alone, place, back)].behind = place;
        self.calendar[place] = entry;
        self.queues[queue] =
            Queue { front: select_unpredictable(is_alone, place, front), back: place };
        is_alone
    }

    /// Takes the front object out of a queue, if it arrives within `ticks`.
    pub(super) fn lift(
        &mut self,
        lane: LaneId,
        flock: Flock,
        ticks: u16,
    ) -> Option<(Traveller, Place)> {
        let queue = self.queue(lane, flock);
        let place = self.queues[queue].front;
        let entry = self.calendar.get(place).filter(|front| self.ticks_left(front) <= ticks)?;
        let traveller = self.traveller(entry);
        self.queues[queue].front = entry.behind;
        self.calendar[place].is_queued = false;
        Some((traveller, place))
    }

    /// Undoes a [`lift`](Self::lift) of this tick.
    pub(super) fn put_back(&mut self, flock: Flock, place: Place) {
        let queue = self.queue(self.calendar[place].lane, flock);
        let (Queue { front, back }, entry) = (&mut self.queues[queue], &mut self.calendar[place]);
        (entry.is_queued, entry.behind) = (true, mem::replace(front, place));
        if entry.behind == Place::NONE {
            *back = place;
        }
    }

    /// The ticks until the first of `flock` in `lane` arrives.
    pub(super) fn first_due(&self, lane: LaneId, flock: Flock) -> Option<u16> {
        Some(self.ticks_left(self.calendar.get(self.queues[self.queue(lane, flock)].front)?))
    }

    pub(super) fn in_lane(&self, lane: LaneId) -> impl Iterator<Item = Traveller> {
        let queues = self.queues[self.queue(lane, Flock::EGGS)..].iter().step_by(self.lane_count);
        queues
            .flat_map(|queue| {
                let front = self.calendar.get(queue.front);
                iter::successors(front, |entry| self.calendar.get(entry.behind))
            })
            .map(|entry| self.traveller(entry))
    }

    /// Every object, in no set order.
    pub(super) fn all(&self) -> impl Iterator<Item = Traveller> {
        let queued = self.calendar.entries().iter().filter(|entry| entry.is_queued);
        queued.map(|entry| self.traveller(entry))
    }

    pub(super) fn footprint(&self) -> usize {
        self.calendar.footprint() + size_of_val(&*self.queues)
    }

    fn queue(&self, lane: LaneId, flock: Flock) -> usize {
        usize::from(flock.0) * self.lane_count + lane.0 as usize
    }

    const fn ticks_left(&self, entry: &Entry) -> u16 {
        entry.due.wrapping_sub(self.calendar.now())
    }

    const fn traveller(&self, entry: &Entry) -> Traveller {
        let Entry { id, kind, lane, came_by, .. } = *entry;
        Traveller { object: Object { id, kind }, lane, came_by, ticks_left: self.ticks_left(entry) }
    }
}
