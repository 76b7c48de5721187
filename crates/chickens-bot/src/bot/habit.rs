//! Playing without forethought: each object is sent the way on which it is worth more.

use alloc::vec::Vec;

use chickens_sim::{
    Activity, BlockState, Command, Direction, Game, Kind, LAYING_TICKS, Object, ObjectView, Pos,
    Rect,
};
use core_sim::{Simulation, Tick};

use super::{
    prospects::{Form, HEN, Prospects, Worth},
    roads::{Road, Role},
    score,
};

/// The ticks from one decision to the next: just over a third of a second.
pub(super) const BEAT: u64 = 21;

/// How many ticks ahead it sees an object coming to an interchange.
const SIGHT: u64 = 120;

/// The ticks that it likes to leave between a click and an object, as an unsteady hand would.
const CLEARANCE: u64 = crate::trials::JITTER as u64 + 1;

/// A difference in worth that is not worth a click.
const TRIFLE: Worth = HEN / 256;

/// The ticks for which it may think of keeping an egg in its cup.
const HOLDS: [u64; 3] = [2 * BEAT, 6 * BEAT, 15 * BEAT];

#[derive(Clone, Debug, Default)]
pub(super) struct Habit {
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
    pub(super) order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    AsUsual,
    Join(Direction),
    Hold,
    Release,
}

/// An object that is coming to one of the player's interchanges.
#[derive(Clone, Copy)]
struct Visit {
    object: Object,
    at: Pos,
    tick: Tick,
    joined: Direction,
    /// What is gained if the interchange is switched first.
    gain: Worth,
}

/// An egg in one of the player's cups.
#[derive(Clone, Copy)]
struct Held {
    object: Object,
    at: Pos,
    is_wanted: bool,
}

impl Habit {
    pub(super) fn rule(&mut self, ruling: Ruling) {
        self.rulings.push(ruling);
    }

    pub(super) fn forget_before(&mut self, now: Tick) {
        self.rulings.retain(|ruling| ruling.until >= now);
    }

    /// The command for this beat: the most pressing switch, or else a release.
    pub(super) fn act(&mut self, prospects: &Prospects, game: &Game) -> Option<Command> {
        let (now, (visits, held)) = (game.tick(), self.look(prospects, game));
        self.busy.retain(|&(_, clear)| clear > now);
        let caring = || visits.iter().filter(|visit| visit.gain.abs() > TRIFLE);
        let beat_of = |visit: &Visit| visit.tick.since(now) / BEAT;
        let switch = caring().find(|visit| {
            let mut here = caring().filter(|other| other.at == visit.at).peekable();
            let is_next = here.peek().is_some_and(|next| beat_of(next) == beat_of(visit));
            // No click can part objects that come within one beat.
            let together = here.take_while(|other| beat_of(other) == beat_of(visit));
            let can_wait = visit.tick >= now + BEAT + CLEARANCE;
            is_next
                && together.map(|other| other.gain).sum::<Worth>() > 0
                && !(can_wait && self.busy.iter().any(|&(at, _)| at == visit.at))
        });
        let passing = caring().filter(|visit| beat_of(visit) == 0);
        self.busy.extend(passing.map(|visit| (visit.at, visit.tick + CLEARANCE)));

        let release = || {
            held.iter().find(|egg| match self.order(egg.object, egg.at, now) {
                Some(Order::Hold) => false,
                Some(Order::Release) => true,
                _ => egg.is_wanted,
            })
        };
        switch.map(|it| Command::Switch(it.at)).or_else(|| Some(Command::Release(release()?.at)))
    }

    /// The most pressing choice that has not been ruled on: the usual ruling, and the others.
    pub(super) fn next_doubt(
        &self,
        prospects: &Prospects,
        game: &Game,
    ) -> Option<(Ruling, Vec<Ruling>)> {
        let (now, (visits, held)) = (game.tick(), self.look(prospects, game));
        if let Some(&Held { object, at, is_wanted }) =
            held.iter().find(|egg| self.order(egg.object, egg.at, now).is_none())
        {
            let ruling = |order, ticks| Ruling { object, at, until: now + (ticks - 1), order };
            let others = if is_wanted {
                HOLDS.map(|ticks| ruling(Order::Hold, ticks)).into()
            } else {
                [ruling(Order::Release, HOLDS[0])].into()
            };
            return Some((ruling(Order::AsUsual, HOLDS[0]), others));
        }
        let &Visit { object, at, tick, joined, gain } =
            visits.iter().find(|visit| self.order(visit.object, visit.at, visit.tick).is_none())?;
        let ruling = |order| Ruling { object, at, until: tick + BEAT, order };
        let ends = [(joined, gain >= -TRIFLE), (joined.opposite(), gain <= TRIFLE)];
        let unusual = ends.into_iter().filter(|&(_, is_unusual)| is_unusual);
        Some((ruling(Order::AsUsual), unusual.map(|(end, _)| ruling(Order::Join(end))).collect()))
    }

    fn order(&self, object: Object, at: Pos, tick: Tick) -> Option<Order> {
        let mut rulings = self.rulings.iter();
        let ruling = rulings.find(|it| it.object == object && it.at == at && tick <= it.until);
        ruling.map(|ruling| ruling.order)
    }

    /// What is coming to the player's interchanges, the soonest first, and what is in their cups.
    fn look(&self, prospects: &Prospects, game: &Game) -> (Vec<Visit>, Vec<Held>) {
        let (mut visits, mut held) = (Vec::new(), Vec::new());
        let is_breeding = score::is_breeding(prospects, game);
        for view in game.objects(Rect::ALL) {
            let (object, road) = (object_of(&view), prospects.roads.ahead_of(&view));
            let form = Form::of(view.kind, is_breeding);
            let wait = match view.activity {
                Activity::Moving => 0,
                Activity::Laying => match game.block_state(view.at) {
                    Some(BlockState::Lay { ticks_left }) => ticks_left.unwrap_or(0),
                    _ => 0,
                },
                Activity::Held => {
                    if game.click(prospects.player, view.at).is_some() {
                        let worth = form.map(|it| prospects.along(road, view.kind.species(), it));
                        held.push(Held { object, at: view.at, is_wanted: worth > Some(0) });
                    }
                    continue;
                }
            };
            self.follow(prospects, game, (object, form), (road, wait), &mut visits);
        }
        // The engine lists objects in no set order.
        visits.sort_unstable_by_key(|visit| (visit.tick, visit.object.id));
        held.sort_unstable_by_key(|egg| egg.object.id);
        (visits, held)
    }

    /// Follows one object for as far as its way is in sight and not left to chance.
    fn follow(
        &self,
        prospects: &Prospects,
        game: &Game,
        (object, form): (Object, Option<Form>),
        (mut road, mut ticks): (Road, u64),
        visits: &mut Vec<Visit>,
    ) {
        let species = object.kind.species();
        loop {
            ticks += u64::from(road.length.div_ceil(object.kind.speed().into()));
            if ticks > SIGHT {
                return;
            }
            let stop = &prospects.roads.stops[road.stop];
            let state = || game.block_state(stop.at);
            road = match (&stop.role, object.kind) {
                (&Role::Fork { owners, mut roads }, _) => {
                    let Some(BlockState::Interchange { joined }) = state() else { return };
                    if roads[0].0 != joined {
                        roads.reverse();
                    }
                    let [(_, as_it_is), (_, switched)] = roads;
                    if owners.contains(prospects.player) {
                        let (at, tick) = (stop.at, game.tick() + ticks.saturating_sub(1));
                        let worth = |road| form.map_or(0, |it| prospects.along(road, species, it));
                        let gain = match self.order(object, at, tick) {
                            Some(Order::Join(end)) if end == joined => -4 * HEN,
                            Some(Order::Join(_)) => 4 * HEN,
                            _ => worth(switched) - worth(as_it_is),
                        };
                        visits.push(Visit { object, at, tick, joined, gain });
                        if gain > TRIFLE { switched } else { as_it_is }
                    } else {
                        as_it_is
                    }
                }
                (&Role::Lay { on, .. }, Kind::Fowl(hen)) if !hen.is_super && !hen.is_sterile => {
                    if state() == Some(BlockState::Lay { ticks_left: None }) {
                        ticks += LAYING_TICKS;
                    }
                    on
                }
                (Role::Cup(_), Kind::Egg(_))
                    if state() == Some(BlockState::Delay { egg: None }) =>
                {
                    return;
                }
                (&Role::Exit { takes, .. }, Kind::Fowl(_)) if takes.own(species) => return,
                (Role::End | Role::Splitter(_), _) | (Role::Incubator { .. }, Kind::Egg(_)) => {
                    return;
                }
                (&Role::Separator { eggs: road, .. }, Kind::Egg(_))
                | (
                    &(Role::Bend(road)
                    | Role::Hazard(road)
                    | Role::Cup(road)
                    | Role::Separator { fowl: road, .. }
                    | Role::Lay { on: road, .. }
                    | Role::Incubator { back: road, .. }
                    | Role::Exit { back: road, .. }),
                    _,
                ) => road,
            };
        }
    }
}

const fn object_of(view: &ObjectView) -> Object {
    Object { id: view.id, kind: view.kind }
}
