//! A short cut for the monsters that are merely getting about, which take most of a game's time.
//!
//! A *routine* monster has no marks, no effect near it, and firm ground, ice or an arrow under it.
//! All that comes of its decision is then its own intent, and perhaps a draw. So it is not visited
//! in the decision phase: it decides in its turn, by the [`Outlook`] that it would have had, and
//! launches in the same visit. The draws keep their order, since both phases go the same way.
//!
//! Whatever would notice the delay [catches up](Game::catch_up_to) first: a rule that reaches out
//! to such a monster, or a draw by one that is not routine. No result depends on any of this.

use tile_core::{Cell, Direction, Directions, Tile};

use crate::{
    game::{Game, State},
    idling::{Coast, coasting_speed, is_barred_for_good},
    map::Ways,
    monsters::teeth_rest,
    roster::{Alarm, GROUP, Seats},
    slot::{Kind, Slot, SlotId},
    slots::Crowd,
    terrain::{Ground, Spot},
};

/// What monsters decide by, as it was in this tick's decision phase.
pub(crate) struct Outlook {
    ways: Ways,
    player: Cell,
}

impl Outlook {
    pub(crate) const BLANK: Self = Self { ways: Ways::FLOOR, player: Cell::FIRST };

    /// The way that a routine monster is to launch, by intent or by drift (L7).
    #[inline(always)]
    fn heading(
        &self,
        monster: &Slot,
        here: Spot,
        ways_out: Directions,
        state: &mut State,
    ) -> Option<Direction> {
        if here.ground() == Ground::Firm {
            let open = || ways_out.intersection(self.ways.around(monster.kind, monster.cell));
            monster.pick(open, self.player, state)
        } else {
            here.arrow().or(monster.facing)
        }
    }
}

/// Not a trap, a machine, a teleport or the random force floor. Teeth on a brown button would nap
/// through the ticks on which they must spring its trap.
#[inline(always)]
fn suits_routine(here: Spot, kind: Kind) -> bool {
    here.is_calm()
        || here.ground() == Ground::Ice
        || here.arrow().is_some()
        || here.is(Tile::BROWN_BUTTON) && kind != Kind::Teeth
}

/// The decision phase.
impl Game {
    #[inline(always)]
    pub(crate) fn take_outlook(&mut self) {
        self.outlook.ways = self.map.ways;
        self.outlook.player = self.slots.player().cell;
    }

    /// The slots of a group that are awake and not routine, once any whose look could wipe an
    /// effect has stopped being so.
    #[inline(always)]
    pub(crate) fn deciding_now(&mut self, group: usize) -> Seats {
        if self.map.has_any_effect_mark() {
            self.break_routine_near_effects(group);
        }
        self.slots.roster.groups()[group].unusual()
    }

    #[inline(never)]
    fn break_routine_near_effects(&mut self, group: usize) {
        let Crowd { actors, group, .. } = self.slots.crowd(group);
        let mut seats = group.awake & group.routine;
        while let Some((place, seat)) = seats.pop() {
            if self.map.has_effect_mark_near(actors[place].cell) {
                group.routine -= seat;
            }
        }
    }

    /// Makes a slot that is about to decide routine instead, if it can be, and says whether it did.
    #[inline(always)]
    pub(crate) fn join_routine(&mut self, slot: SlotId) -> bool {
        let actor = self.slots.other_mut(slot);
        let here = self.map.spot(actor.cell);
        let joins = actor.kind.picks()
            && actor.is_ordinary()
            && suits_routine(here, actor.kind)
            && !self.map.has_effect_mark_near(actor.cell)
            // Nobody drifts on tick 0 (L7.2), and standing has effects in pedantic mode (L15.4).
            && self.state.tick > 0
            && !self.state.pedantic;
        if joins {
            (actor.intent, actor.drift) = (None, None);
            self.slots.roster.group_of(slot).routine |= Seats::of(slot);
        }
        joins
    }

    /// Makes sure that a slot is not routine, and so has made any decision that it owed.
    #[inline(always)]
    pub(crate) fn break_routine(&mut self, slot: SlotId) {
        if !(self.slots.roster.group_of(slot).routine & Seats::of(slot)).is_empty() {
            self.catch_up_to(slot);
            self.slots.roster.group_of(slot).routine -= Seats::of(slot);
        }
    }

    /// Has the routine monsters decide, as far down as `lowest`, that have yet to in this tick.
    /// They stop being routine.
    #[inline(never)]
    pub(crate) fn catch_up_to(&mut self, lowest: SlotId) {
        let turn = self.state.passing.turn.map_or(usize::MAX, SlotId::index);
        for index in (lowest.index() / GROUP..self.slots.roster.groups().len()).rev() {
            let Crowd { actors, group, .. } = self.slots.crowd(index);
            let mut seats = group.awake & group.routine;
            while let Some((place, seat)) = seats.pop() {
                if (lowest.index()..turn).contains(&(index * GROUP + place)) {
                    let monster = &mut actors[place];
                    let here = self.map.spot(monster.cell);
                    let ways_out = here.ways_out().intersection(monster.cell.ways_on_map());
                    monster.intent = self.outlook.heading(monster, here, ways_out, &mut self.state);
                    group.routine -= seat;
                }
            }
        }
    }
}

/// The movement phase.
impl Game {
    /// Takes the turns of these slots of a group, as far as the first that is left to the rules.
    #[inline(always)]
    pub(crate) fn take_routine_turns(&mut self, group: usize, seats: Seats) -> Option<SlotId> {
        let mut others = seats - self.slots.roster.groups()[group].routine;
        let run = seats.above(others);
        let left = if run.is_empty() { None } else { self.take_run_of_turns(group, run) };
        let place = left.or_else(|| Some(others.pop()?.0))?;
        Some(SlotId::new(group * GROUP + place))
    }

    /// Gives the place of the first monster whose turn concerns another slot, or makes it bounce.
    /// That one has decided, and is no longer routine.
    #[inline(never)]
    fn take_run_of_turns(&mut self, index: usize, mut seats: Seats) -> Option<usize> {
        let Self { map, slots, state, outlook, layout } = self;
        let Crowd { actors, group, chains, player } = slots.crowd(index);
        let aimed = state.passing.aimed_cell.map_or(usize::MAX, Cell::index);
        while let Some((place, seat)) = seats.pop() {
            let monster = &mut actors[place];
            let Slot { kind, cell, .. } = *monster;
            let here = map.spot(cell);
            let ways_out = here.ways_out().intersection(cell.ways_on_map());
            let Some(way) = outlook.heading(monster, here, ways_out, state) else {
                // Only teeth can have no intent.
                if teeth_rest(state.beat() + 1) {
                    group.sleep_until_alarm(seat, Alarm::TeethMove);
                }
                continue;
            };
            let target = cell.wrapping_neighbour(way);
            let ahead = map.spot(target);
            if map.entries(kind).way_in(ahead, way).intersection(ways_out).is_empty() {
                // Refused (L9.2, step 3).
                let is_stalled = || kind == Kind::Tank && is_barred_for_good(cell, way, map);
                let is_anyone_in = |trap| trap == player.cell || !chains.is_empty(trap);
                if here.is_calm() || here.arrow().is_some() {
                    if is_stalled() && here.is_calm() {
                        group.sleep(seat);
                    }
                    monster.facing = Some(way);
                    continue;
                } else if here.ground() == Ground::Firm
                    && !layout.target(cell).is_some_and(is_anyone_in)
                {
                    // It is on a brown button, with nobody to spring.
                    if is_stalled() {
                        group.routine -= seat;
                        group.sleep_until_alarm(seat, Alarm::TrapEntered);
                    }
                    monster.facing = Some(way);
                    continue;
                }
            } else if let Some(coast) = Coast::onto(ahead, kind)
                && let slot = SlotId::new(index * GROUP + place)
                && target != player.cell
                && cell.index() != aimed
                && chains.is_empty(target)
                && chains.first_in(cell) == slot
            {
                // L9.2 and the first advance, with no collision, no leaver and nothing to wipe.
                map.clear_claim(cell);
                map.claim(target);
                chains.unlink_first(monster);
                (monster.cell, monster.facing) = (target, Some(way));
                chains.link(slot, monster);
                group.sleep_until(seat, state.tick + u32::from(coast.ticks.get()));
                if !coast.is_routine {
                    monster.distance = coast.distance;
                    group.routine -= seat;
                }
                continue;
            }
            monster.intent = Some(way);
            group.routine -= seat;
            return Some(place);
        }
        None
    }

    /// Takes the turn of a slot above 0 if it is an effect's or an advance, and nothing follows
    /// from it. Says whether it did.
    #[inline(always)]
    pub(crate) fn carry_on(&mut self, slot: SlotId) -> bool {
        let actor = self.slots.other_mut(slot);
        let here = self.map.spot(actor.cell);
        let speed = coasting_speed(actor.kind, here);
        if self.state.pedantic {
            return false;
        } else if actor.distance > speed && actor.kind.is_monster_or_block() {
            actor.distance -= speed;
        } else if !actor.kind.is_effect() || !here.is_calm() {
            return false;
        }
        (actor.intent, actor.drift) = (None, None);
        true
    }
}
