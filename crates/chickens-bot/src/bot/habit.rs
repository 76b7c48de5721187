//! Playing without forethought: each object is sent the way on which it is worth more.

use alloc::vec::Vec;

use chickens_sim::{Command, Direction, Game, Input, Object, Player, Players, Pos};
use core_sim::{Simulation, Tick};

use super::{
    prospects::{HEN, Prospects, Worth},
    sight::{Held, Sight, TRIFLE, Visit},
};

/// The ticks from one decision to the next: just over a third of a second.
pub(super) const BEAT: u64 = 21;

/// The ticks that it likes to leave between a click and an object, as an unsteady hand would.
const CLEARANCE: u64 = crate::trials::JITTER as u64 + 1;

/// The ticks for which it may think of keeping an egg in its cup. In company, only the first.
const HOLDS: [u64; 3] = [2 * BEAT, 6 * BEAT, 15 * BEAT];

/// In company there is less time to think, and none for a choice with more than this at stake.
const OBVIOUS: Worth = HEN * 5 / 8;

/// Nor does it rule on a choice more than this many ticks early, since much may yet change.
const RIPE: u64 = 3 * BEAT;

/// For so many ticks after a [detour](Order::Detour), it leans to the other way.
const AFTERMATH: u64 = 6 * BEAT;

/// How every player is expected to play, and what forethought has changed in that for one.
#[derive(Clone, Debug)]
pub(super) struct Habit {
    pub(super) player: Player,
    rulings: Vec<Ruling>,
    /// The interchanges that objects have just gone through, and when each is clear.
    busy: Vec<(Pos, Tick)>,
}

/// What forethought has settled about one object at one interchange or cup.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ruling {
    object: Object,
    at: Pos,
    until: Tick,
    order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    AsUsual,
    Join(Direction),
    /// The same, and the interchange is then put back, unless what comes next has a way of its own.
    Detour(Direction),
    Hold,
    Release,
}

impl Habit {
    pub(super) const fn new(player: Player) -> Self {
        Self { player, rulings: Vec::new(), busy: Vec::new() }
    }

    pub(super) fn rule(&mut self, ruling: Ruling) {
        self.rulings.push(ruling);
    }

    pub(super) fn forget_before(&mut self, now: Tick) {
        self.rulings.retain(|ruling| ruling.until + AFTERMATH >= now);
    }

    /// What these players do on this beat: each the most pressing switch, or else a release.
    pub(super) fn act(&mut self, prospects: &Prospects, game: &Game, players: Players) -> Input {
        let (now, mut sight) = (game.tick(), Sight::of(prospects, self, game));
        sight.visits.retain(|visit| visit.gain.abs() > TRIFLE && players.contains(visit.by));
        self.busy.retain(|&(_, clear)| clear > now);
        let mut input = Input::NONE;
        for player in players.iter() {
            let release = || {
                let egg = sight.held_by(player).find(|egg| self.would_release(egg, now))?;
                Some(Command::Release(egg.at))
            };
            // A second click on a shared interchange would undo the first.
            if let Some(command) = self.switch(sight.visits_to(player), now).or_else(release)
                && input.commands().iter().all(|&(_, other)| other != command)
            {
                input.push(player, command);
            }
        }
        let passing = sight.visits.iter().filter(|visit| visit.tick < now + BEAT);
        self.busy.extend(passing.map(|visit| (visit.at, visit.tick + CLEARANCE)));
        input
    }

    fn switch(&self, visits: &[Visit], now: Tick) -> Option<Command> {
        let beat_of = |visit: &Visit| visit.tick.since(now) / BEAT;
        let pressing = visits.iter().find(|visit| {
            let mut here = visits.iter().filter(|other| other.at == visit.at).peekable();
            let is_next = here.peek().is_some_and(|next| beat_of(next) == beat_of(visit));
            // No click can part objects that come within one beat.
            let together = here.take_while(|other| beat_of(other) == beat_of(visit));
            let can_wait = visit.tick >= now + BEAT + CLEARANCE;
            is_next
                && together.map(|other| other.gain).sum::<Worth>() > 0
                && !(can_wait && self.busy.iter().any(|&(at, _)| at == visit.at))
        });
        pressing.map(|visit| Command::Switch(visit.at))
    }

    fn would_release(&self, egg: &Held, now: Tick) -> bool {
        match self.order(egg.object, egg.at, now) {
            Some(Order::Hold) => false,
            Some(Order::Release) => true,
            _ => egg.is_wanted,
        }
    }

    /// The most pressing choice that has not been ruled on: the usual ruling, and the others.
    pub(super) fn next_doubt(
        &self,
        prospects: &Prospects,
        game: &Game,
    ) -> Option<(Ruling, Vec<Ruling>)> {
        let (now, sight) = (game.tick(), Sight::of(prospects, self, game));
        if let Some(&Held { object, at, is_wanted, .. }) = sight.held_by(self.player).find(|egg| {
            (egg.is_wanted || egg.trigger.is_none())
                && self.order(egg.object, egg.at, now).is_none()
        }) {
            let ruling = |order, ticks| Ruling { object, at, until: now + (ticks - 1), order };
            let others = if is_wanted {
                let holds = if prospects.is_alone() { &HOLDS[..] } else { &HOLDS[..1] };
                holds.iter().map(|&ticks| ruling(Order::Hold, ticks)).collect()
            } else {
                [ruling(Order::Release, HOLDS[0])].into()
            };
            return Some((ruling(Order::AsUsual, HOLDS[0]), others));
        }
        let &Visit { object, at, tick, joined, gain, .. } =
            sight.visits_to(self.player).iter().find(|visit| {
                let is_ripe = visit.gain.abs() <= OBVIOUS && visit.tick < now + RIPE;
                (prospects.is_alone() || is_ripe)
                    && self.order(visit.object, visit.at, visit.tick).is_none()
            })?;
        let ruling = |order| Ruling { object, at, until: tick + BEAT, order };
        let others = if prospects.is_alone() {
            let ends = [(joined, gain >= -TRIFLE), (joined.opposite(), gain <= TRIFLE)];
            let unusual = ends.into_iter().filter(|&(_, is_unusual)| is_unusual);
            unusual.map(|(end, _)| ruling(Order::Join(end))).collect()
        } else {
            // It will go the way of the last object that cares, up to and including itself.
            let mut before = sight.visits_to(self.player).iter().rev();
            let last = before.find(|it| it.at == at && it.tick <= tick && it.gain.abs() > TRIFLE);
            let end = if last.is_some_and(|it| it.gain > 0) { joined } else { joined.opposite() };
            let detour = (gain.abs() <= 2 * TRIFLE).then_some(Order::Detour(end));
            [Order::Join(end)].into_iter().chain(detour).map(ruling).collect()
        };
        Some((ruling(Order::AsUsual), others))
    }

    /// What its player gains by switching first, given what the roads alone say.
    pub(super) fn gain(&self, visit: &Visit) -> Worth {
        let &Visit { object, at, tick, joined, gain: usual, .. } = visit;
        let towards = |end, worth: Worth| if end == joined { -worth } else { worth };
        if let Some(Order::Join(end) | Order::Detour(end)) = self.order(object, at, tick) {
            return towards(end, 4 * HEN);
        }
        let is_just_before = |it: &&Ruling| {
            it.at == at && (it.until.earlier_by(BEAT)..it.until + AFTERMATH).contains(&tick)
        };
        let mut lately = self.rulings.iter().rev().filter(is_just_before).map(|it| it.order);
        match lately.find(|&order| order != Order::AsUsual) {
            Some(Order::Detour(end)) if usual.abs() <= TRIFLE => {
                towards(end.opposite(), 2 * TRIFLE)
            }
            _ => usual,
        }
    }

    fn order(&self, object: Object, at: Pos, tick: Tick) -> Option<Order> {
        let mut rulings = self.rulings.iter();
        let ruling = rulings.find(|it| it.object == object && it.at == at && tick <= it.until);
        ruling.map(|ruling| ruling.order)
    }
}
