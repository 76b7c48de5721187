//! How a tick avoids visiting actors to which nothing can happen. No result depends on it.
//!
//! An actor that stays put *sleeps* until something disturbs it. One that is under way *coasts*:
//! it sleeps through every advance that only shortens its distance, and its slot already holds the
//! distance that it will wake with. Both rest on its own slot and on the terrain of its cell, so a
//! rule that reaches out to another slot must first [`rouse`](Game::rouse) it, and a rule that
//! changes terrain must use [`change_terrain`](Game::change_terrain).

use core::{iter, num::NonZero};

use tile_core::{Cell, Direction, Tile};

use crate::{
    game::Game,
    map::Map,
    movement::speed,
    roster::{Alarm, GROUP, Seats, Slumber},
    slot::{Kind, Slot, SlotId, WHOLE_CELL},
    terrain::{Ground, Spot, ground_of},
};

/// Whether a tank's way is barred by the edge, or by terrain that outside pedantic mode can
/// only turn into a wall.
#[inline(always)]
pub(crate) fn is_barred_for_good(from: Cell, way: Direction, map: &Map) -> bool {
    let ahead = map.spot(from.wrapping_neighbour(way));
    ahead.is_lasting_barrier() || !from.ways_on_map().contains(way)
}

/// The speed of any actor but Chip, who alone has boots and never coasts.
#[inline(always)]
pub(crate) const fn coasting_speed(kind: Kind, here: Spot) -> u8 {
    speed(kind, matches!(here.ground(), Ground::Ice | Ground::ForceFloor))
}

impl Game {
    /// Goes from the highest slot down to slot 1, taking each as it is on getting there (L5), and
    /// visits those that are awake, not routine and `wanted`.
    #[inline(always)]
    pub(crate) fn for_each_unusual(
        &mut self,
        wanted: impl Fn(&Slot, &Map) -> bool,
        mut visit: impl FnMut(&mut Self, SlotId),
    ) {
        for group in (0..self.slots.roster.groups().len()).rev() {
            let mut seats = self.slots.roster.groups()[group].unusual();
            loop {
                let actors = self.slots.crowd(group).actors;
                let mut places = iter::from_fn(|| seats.pop()).map(|(place, _)| place);
                let Some(place) = places.find(|&place| wanted(&actors[place], &self.map)) else {
                    break;
                };
                let slot = SlotId::new(group * GROUP + place);
                visit(self, slot);
                seats = self.slots.roster.group_of(slot).unusual().below(slot);
            }
        }
    }

    /// Lets a slot above 0 that has ended its turn at rest sleep, if nothing can come of its turns.
    #[inline(always)]
    pub(crate) fn sleep_if_idle(&mut self, slot: SlotId) {
        let actor @ Slot { kind, cell, .. } = self.slots[slot];
        if !actor.is_ordinary() {
            return;
        }
        let here = self.map.spot(cell);
        let is_inert = matches!(kind, Kind::Block | Kind::Swimmer);
        if here.ground() == Ground::Holding || here.is_calm() && is_inert {
            self.slots.roster.group_of(slot).sleep(Seats::of(slot));
        } else if here.is(Tile::BROWN_BUTTON) && !self.state.pedantic {
            let trap = self.layout.target(cell);
            if is_inert && trap.and_then(|trap| self.slots.occupant(trap)).is_none() {
                let group = self.slots.roster.group_of(slot);
                group.sleep_until_alarm(Seats::of(slot), Alarm::TrapEntered);
            }
        }
    }

    /// A slot's true distance, coasting or not.
    #[inline]
    pub(crate) fn distance_of(&self, slot: SlotId) -> u8 {
        let Slot { kind, cell, distance, .. } = self.slots[slot];
        let (roster, tick) = (&self.slots.roster, self.state.tick);
        let advances_ahead = match self.state.passing.turn {
            None => roster.ticks_asleep_from(slot, tick),
            // Once the movement phase has begun, this tick's calls are for a later one.
            Some(turn) => {
                roster.ticks_asleep_from(slot, tick + 1).map(|n| n + u8::from(slot < turn))
            }
        };
        let speed = || coasting_speed(kind, self.map.spot(cell));
        distance + advances_ahead.map_or(0, |advances| advances * speed())
    }

    /// Wakes a slot that is not vacant, and brings its distance and its intent up to date.
    #[inline]
    pub(crate) fn rouse(&mut self, slot: SlotId) {
        self.break_routine(slot);
        if !self.slots.roster.is_awake(slot) {
            self.slots[slot].distance = self.distance_of(slot);
            self.slots.roster.wake(slot);
        }
    }

    /// Changes a cell's terrain, having roused whoever is there.
    pub(crate) fn change_terrain(&mut self, cell: Cell, tile: Tile) {
        let mut roused = None;
        while let Some(slot) = self.slots.next_in(cell, roused) {
            self.rouse(slot);
            roused = Some(slot);
        }
        self.map.set_terrain(cell, tile);
    }

    /// The whole list between ticks, vacant slots included, with true distances.
    #[inline]
    pub(crate) fn slots_as_seen(&self) -> impl ExactSizeIterator<Item = Slot> {
        let mut slumber = Slumber::default();
        (0..self.slots.end().index()).map(SlotId::new).map(
            #[inline(always)]
            move |slot| {
                if slot.index().is_multiple_of(GROUP) {
                    slumber = self.slots.roster.slumber_from(slot, self.state.tick);
                }
                let mut actor = self.slots[slot];
                if let Some(ticks) = slumber.ticks(slot) {
                    actor.distance += ticks * coasting_speed(actor.kind, self.map.spot(actor.cell));
                }
                actor
            },
        )
    }
}

/// How a routine monster that has just launched sleeps through its move.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub(crate) struct Coast {
    /// From the tick of the launch to that of its next visit.
    pub(crate) ticks: NonZero<u8>,
    /// Its distance by then: 0, or one advance if it must be awake to arrive.
    pub(crate) distance: u8,
    /// Whether it can then go on as a routine monster.
    pub(crate) is_routine: bool,
}

impl Coast {
    /// There is none into a trap, which raises an alarm.
    #[inline(always)]
    pub(crate) fn onto(target: Spot, kind: Kind) -> Option<Self> {
        static COASTS: [[Option<Coast>; Kind::TABLE_LEN]; Spot::COUNT] = {
            let mut table = [[None; _]; _];
            let mut index = 0;
            while let Some(tile) = Tile::from_index(index) {
                // No other kind differs from a ball.
                table[index] = [Coast::of(Kind::Ball, tile); _];
                table[index][Kind::Blob as usize] = Coast::of(Kind::Blob, tile);
                table[index][Kind::Glider as usize] = Coast::of(Kind::Glider, tile);
                index += 1;
            }
            table
        };
        COASTS[usize::from(target.to_byte())][kind as usize]
    }

    const fn of(kind: Kind, tile: Tile) -> Option<Self> {
        let speed = speed(kind, matches!(ground_of(tile), Ground::Ice | Ground::ForceFloor));
        let advances = WHOLE_CELL / speed;
        let (ticks, distance) =
            if is_quiet(tile, kind) { (advances, 0) } else { (advances - 1, speed) };
        match NonZero::new(ticks) {
            Some(ticks) if !matches!(tile, Tile::TRAP) => Some(Self {
                ticks,
                distance,
                is_routine: distance == 0 && !matches!(tile, Tile::FORCE_RANDOM),
            }),
            _ => None,
        }
    }
}

/// Whether a monster that arrives on a tile sets nothing off (L5.3, L9.5).
const fn is_quiet(tile: Tile, kind: Kind) -> bool {
    use Tile as T;
    matches!(tile, T::FLOOR | T::ICE | T::FIRE | T::TOGGLE_OPEN | T::TOGGLE_CLOSED | T::RED_KEY)
        || matches!((tile, kind), (T::WATER, Kind::Glider))
        || tile.is_force_floor()
        || (!tile.is_ice() && !tile.walled_sides().is_empty())
}
