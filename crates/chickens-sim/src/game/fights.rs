//! Fights (C3.3, C3.4).
//!
//! Rivals can touch in only two ways. One of them is at a node's centre, having got there or set
//! out in this tick. Or they meet head on in a pipe, where they cannot pass, so that the fronts of
//! the queues meet first, at a time known in advance. Only those fowl are looked at.

use alloc::vec::Vec;
use core::mem;

use core_sim::{Sink, Tick};

use super::{
    Turn,
    calendar::Place,
    copying::clone_in_place,
    timers::Reminders,
    traffic::{Traffic, Traveller},
};
use crate::{
    Activity, Event, Happening, Kind, ObjectId, ObjectView,
    graph::{Flock, Graph, LaneId, NodeId, Rule, Slot},
};

/// A position that is the same whichever way a fowl is going. It is one number, to sort quickly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Point(u64);

impl Point {
    fn new(graph: &Graph, lane: LaneId, distance: u16) -> Self {
        let length = graph[lane].length;
        if distance == 0 {
            Self::centre(graph, graph.start(lane))
        } else if distance == length {
            Self::centre(graph, graph[lane].to)
        } else {
            let along = if lane == lane.forward() { distance } else { length - distance };
            Self(u64::from(lane.forward().0) << u16::BITS | u64::from(along))
        }
    }

    /// No point in a pipe is 0 along it, so a node's number can take the place of a lane's.
    fn centre(graph: &Graph, node: NodeId) -> Self {
        Self(u64::from(graph.centre(node).0) << u16::BITS)
    }
}

/// Fowl with the same stance touch the same rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Stance {
    point: Point,
    /// The lane that it looks along. A laying hen faces nobody.
    facing: Option<LaneId>,
    flock: Flock,
}

/// Where a contender goes if it lives.
#[derive(Clone, Copy, Debug)]
enum Origin {
    SettingOut,
    Lifted(Place),
    Nest(Slot),
}

/// A fowl that may touch a rival in this tick.
#[derive(Clone, Copy, Debug)]
struct Contender {
    stance: Stance,
    traveller: Traveller,
    origin: Origin,
    is_dead: bool,
}

impl Contender {
    fn new(graph: &Graph, traveller: Traveller, origin: Origin) -> Self {
        let stance = Stance {
            point: Point::new(graph, traveller.lane, traveller.distance(graph)),
            facing: (!matches!(origin, Origin::Nest(_))).then_some(traveller.lane),
            flock: graph.flock(traveller.object.kind),
        };
        Self { stance, traveller, origin, is_dead: false }
    }

    const fn id(&self) -> ObjectId {
        self.traveller.object.id
    }

    const fn is_super(&self) -> bool {
        matches!(self.traveller.object.kind, Kind::Fowl(fowl) if fowl.is_super)
    }
}

/// The contenders of one stance, by serial number. Those before `first` are dead.
#[derive(Clone, Copy, Debug)]
struct Band {
    stance: Stance,
    first: usize,
    end: usize,
}

#[derive(Debug, Default)]
pub(super) struct Fights {
    /// When rivals will meet in the pipe of a forward lane.
    meetings: Reminders<LaneId>,
    // The rest is empty between ticks, and is kept for its capacity.
    contenders: Vec<Contender>,
    bands: Vec<Band>,
    by_serial: Vec<usize>,
    nests: Vec<NodeId>,
    /// The forward lanes of the pipes in which the front of a queue has changed.
    changed: Vec<LaneId>,
}

clone_in_place!(Fights { meetings, contenders, bands, by_serial, nests, changed });

impl Fights {
    /// Keeps a fowl at its centre until the tick's fights are over.
    pub(super) fn set_out(&mut self, graph: &Graph, traveller: Traveller) {
        self.contenders.push(Contender::new(graph, traveller, Origin::SettingOut));
    }

    /// Works out when the first rivals meet in the pipe of `lane`, as things stand at `now`.
    pub(super) fn plan(&mut self, graph: &Graph, traffic: &Traffic, lane: LaneId, now: Tick) {
        let both = graph.flocks_of_fowl().filter_map(|flock| {
            Some(traffic.first_due(lane, flock)? + first_rival(graph, traffic, lane, flock)?)
        });
        if let Some(both) = both.min() {
            let gap = both.saturating_sub(graph[lane].length);
            self.meetings.set(now + u64::from(gap / 2).max(1), lane.forward());
        }
    }

    /// No rivals meet in a pipe before this tick.
    pub(super) fn next_meeting(&self) -> Option<Tick> {
        self.meetings.first_due()
    }

    pub(super) fn footprint(&self) -> usize {
        self.meetings.footprint()
    }

    /// Lifts the fowl that are at most one unit from an oncoming rival in the pipe of `lane`.
    fn gather_meeting(&mut self, graph: &Graph, traffic: &mut Traffic, lane: LaneId) {
        // Lifting changes the fronts, so all the reaches are measured first.
        let reaches = [lane, lane.reverse()].map(|lane| {
            let mut reaches = [None; Flock::MAX_COUNT];
            for flock in graph.flocks_of_fowl() {
                let rival = first_rival(graph, traffic, lane, flock);
                reaches[usize::from(flock.0)] = rival.map(|rival| graph[lane].length + 1 - rival);
            }
            (lane, reaches)
        });
        for (lane, reaches) in reaches {
            for flock in graph.flocks_of_fowl() {
                if let Some(ticks) = reaches[usize::from(flock.0)] {
                    self.lift(graph, traffic, lane, flock, ticks);
                }
            }
        }
    }

    fn lift(
        &mut self,
        graph: &Graph,
        traffic: &mut Traffic,
        lane: LaneId,
        flock: Flock,
        ticks: u16,
    ) {
        while let Some((traveller, place)) = traffic.lift(lane, flock, ticks) {
            self.contenders.push(Contender::new(graph, traveller, Origin::Lifted(place)));
            self.changed.push(lane.forward());
        }
    }

    fn form_bands(&mut self) {
        self.contenders.sort_unstable_by_key(|contender| (contender.stance, contender.id()));
        let mut first = 0;
        for band in self.contenders.chunk_by(|one, other| one.stance == other.stance) {
            self.bands.push(Band { stance: band[0].stance, first, end: first + band.len() });
            first += band.len();
        }
        self.by_serial.extend(0..self.contenders.len());
        self.by_serial.sort_unstable_by_key(|&index| self.contenders[index].id());
    }

    /// The living rival with the lowest serial number that touches a contender (C3.3).
    fn opponent(&mut self, graph: &Graph, of: usize) -> Option<usize> {
        let Contender { stance: own, traveller, .. } = self.contenders[of];
        let here = self.first_at(own.point, |stance| stance.flock != own.flock);
        let ahead = own.facing.and_then(|lane| {
            let point = Point::new(graph, lane, traveller.distance(graph) + 1);
            self.first_at(point, |stance| {
                stance.flock != own.flock && stance.facing == Some(lane.reverse())
            })
        });
        here.into_iter().chain(ahead).min_by_key(|&index| self.contenders[index].id())
    }

    fn first_at(&mut self, point: Point, wanted: impl Fn(Stance) -> bool) -> Option<usize> {
        let start = self.bands.partition_point(|band| band.stance.point < point);
        self.bands[start..]
            .iter_mut()
            .take_while(|band| band.stance.point == point)
            .filter(|band| wanted(band.stance))
            .filter_map(|band| {
                let alive = (band.first..band.end).find(|&index| !self.contenders[index].is_dead);
                band.first = alive.unwrap_or(band.end);
                alive
            })
            .min_by_key(|&index| self.contenders[index].id())
    }
}

/// The ticks until the first rival of `flock` that comes the other way reaches the start of `lane`.
fn first_rival(graph: &Graph, traffic: &Traffic, lane: LaneId, flock: Flock) -> Option<u16> {
    let rivals = graph.flocks_of_fowl().filter(|&other| other != flock);
    rivals.filter_map(|rival| traffic.first_due(lane.reverse(), rival)).min()
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn run_fights(&mut self) {
        if !self.graph.has_rivals() {
            return;
        }
        self.gather_contenders();
        let Some((first, others)) = self.state.fights.contenders.split_first() else { return };
        if others.iter().any(|other| other.stance.flock != first.stance.flock) {
            self.fight_it_out();
        }
        self.dismiss_contenders();
    }

    fn gather_contenders(&mut self) {
        let (graph, state) = (self.graph, &mut *self.state);
        let (fights, traffic) = (&mut state.fights, &mut state.traffic);
        let at_centres = fights.contenders.len();
        while let Some(lane) = fights.meetings.pop_due(state.tick) {
            fights.gather_meeting(graph, traffic, lane);
        }
        for index in 0..at_centres {
            let Contender { stance, traveller: Traveller { lane, .. }, .. } =
                fights.contenders[index];
            for rival in graph.flocks_of_fowl().filter(|&flock| flock != stance.flock) {
                fights.lift(graph, traffic, lane.reverse(), rival, 1);
            }
            if let Rule::Lay { .. } = graph[graph.start(lane)].rule {
                fights.nests.push(graph.start(lane));
            }
        }
        fights.nests.sort_unstable();
        fights.nests.dedup();
        for node in fights.nests.drain(..) {
            if let Rule::Lay { nest, .. } = graph[node].rule
                && let Some(hen) = state.blocks.nests[nest]
            {
                let hen = hen.resting.about_to_leave(graph, node);
                fights.contenders.push(Contender::new(graph, hen, Origin::Nest(nest)));
            }
        }
    }

    /// Touching pairs fight, lowest serial numbers first, until none is left (C3.4).
    fn fight_it_out(&mut self) {
        self.state.fights.form_bands();
        let mut by_serial = mem::take(&mut self.state.fights.by_serial);
        for one in by_serial.drain(..) {
            while !self.state.fights.contenders[one].is_dead
                && let Some(other) = self.state.fights.opponent(self.graph, one)
            {
                self.fight(one, other);
            }
        }
        self.state.fights.by_serial = by_serial;
        self.state.fights.bands.clear();
    }

    /// Both die, unless exactly one is super.
    fn fight(&mut self, one: usize, other: usize) {
        let is_super = |index: usize| self.state.fights.contenders[index].is_super();
        let rival_survives = is_super(one) != is_super(other);
        let (loser, rival) =
            if rival_survives && is_super(one) { (other, one) } else { (one, other) };
        self.kill(loser);
        if !rival_survives {
            self.kill(rival);
        }
        if self.events.is_listening() {
            let (loser, rival) = (self.view_contender(loser), self.view_contender(rival));
            let what = Happening::Fought { loser, rival, rival_survives };
            self.events.emit(Event { at: loser.at, what });
        }
    }

    fn kill(&mut self, index: usize) {
        let contender = &mut self.state.fights.contenders[index];
        contender.is_dead = true;
        self.state.population.remove(contender.traveller.object.kind);
        if let Origin::Nest(nest) = contender.origin {
            self.state.blocks.nests[nest] = None;
        }
    }

    fn view_contender(&self, index: usize) -> ObjectView {
        let Contender { traveller, origin, .. } = self.state.fights.contenders[index];
        let activity = match origin {
            Origin::Nest(_) => Activity::Laying,
            Origin::SettingOut | Origin::Lifted(_) => Activity::Moving,
        };
        self.state.view(self.graph, traveller, activity)
    }

    /// Puts the survivors in their lanes, and plans the next meetings.
    fn dismiss_contenders(&mut self) {
        let (fights, traffic) = (&mut self.state.fights, &mut self.state.traffic);
        fights.contenders.sort_unstable_by_key(|contender| contender.traveller.ticks_left);
        // From the hindmost forwards, since lifted fowl go back in at the front.
        while let Some(Contender { stance, traveller, origin, is_dead }) = fights.contenders.pop() {
            match origin {
                Origin::Lifted(place) if !is_dead => traffic.put_back(stance.flock, place),
                Origin::SettingOut if !is_dead => {
                    let is_front = traffic.push_back(stance.flock, traveller);
                    fights.changed.extend(is_front.then_some(traveller.lane.forward()));
                }
                _ => {}
            }
        }
        fights.changed.sort_unstable();
        fights.changed.dedup();
        while let Some(lane) = fights.changed.pop() {
            fights.plan(self.graph, traffic, lane, self.state.tick);
        }
    }
}
