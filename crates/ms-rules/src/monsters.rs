//! How monsters choose their moves (M11).

use core_sim::Sink;
use tile_core::{ActorKind, Cell, Direction, Event, Tile};

use crate::{
    Game,
    actors::{Condition, Monster, MonsterRef, Mover, place},
    chip::Fate,
    heading::toward,
    preferences::Preferences,
    routine::Left,
};

/// A direction that has passed the move test, and its target.
type Choice = Option<(Direction, Cell)>;

impl Game {
    /// The monster phase (M11.1).
    #[inline]
    pub(crate) fn move_monsters(&mut self, events: &mut impl Sink<Event>) {
        self.scratch.controller = None;
        // Nothing is cloned earlier in a tick, so the newborn are those who join during the phase.
        let first_newborn = self.monsters.len();
        let mut next = 0;
        loop {
            self.crush_if_any_monster_from(next);
            if next == first_newborn {
                return;
            }
            let (index, left) = self.take_routine_turns(next..first_newborn);
            let who = MonsterRef(place(index));
            match (left, self.scratch.controller) {
                (Left::Nothing, _) => return,
                (Left::Move, Some(way)) => {
                    self.move_monster(
                        who,
                        way,
                        self.monsters[who].cell.wrapping_neighbour(way),
                        events,
                    );
                }
                _ => self.take_turn(who, events),
            }
            next = index + 1;
        }
    }

    /// Crushes a pinned Chip if the phase has a living monster still to reach (M11.1). No routine
    /// turn pins him, so it is asked only at the start and after the others.
    #[inline]
    fn crush_if_any_monster_from(&mut self, index: usize) {
        if matches!(self.chip.fate, Fate::Pinned)
            && self.monsters[index..].iter().any(Monster::is_living_monster)
        {
            self.crush_pinned_chip();
        }
    }

    /// M11.2. Only its own turn can kill a monster, so it is alive.
    #[inline(never)]
    fn take_turn(&mut self, who: MonsterRef, events: &mut impl Sink<Event>) {
        let slow_ones_rest = self.slow_ones_rest();
        let monster = &mut self.monsters[who];
        if monster.slide.is_some() {
            return;
        }
        if monster.condition == Condition::MidReversal {
            monster.finish_reversal(&mut self.map);
        } else if monster.condition != Condition::Active {
            self.scratch.controller = None;
            if self.map[monster.cell].has_lost_its_tank() {
                self.destroy(Mover::Monster(who)); // M11.7
            }
            return;
        }
        let rests = match monster.kind {
            ActorKind::Teeth | ActorKind::Blob => slow_ones_rest,
            kind => kind == ActorKind::Chip, // M3.3
        };
        if !rests && let Some((direction, target)) = self.choose(who) {
            self.move_monster(who, direction, target, events);
        }
    }

    /// Whether teeth and blobs sit out this monster phase (M4.4).
    #[inline]
    pub(crate) const fn slow_ones_rest(&self) -> bool {
        self.tick.is_multiple_of(8) == self.odd_step
    }

    /// M11.2.4 to M11.2.6.
    #[inline(always)]
    fn choose(&mut self, who: MonsterRef) -> Choice {
        let (monster, map) = (&mut self.monsters[who], &mut self.map);
        let controller = &mut self.scratch.controller;
        let terrain = map[monster.cell].terrain();
        let is_held = terrain.is_trap_or_machine();
        let preferences = match monster.kind {
            ActorKind::Blob => self.random.blob(monster.facing),
            // M11.8.
            ActorKind::Swimmer => return monster.attempt(monster.facing, map),
            // M11.4.
            ActorKind::Bug | ActorKind::Paramecium | ActorKind::Teeth if is_held => {
                return monster.attempt((*controller)?, map);
            }
            _ if is_held => Preferences::of([monster.facing]),
            // M11.3.
            ActorKind::Walker => self.random.walker(monster.facing),
            ActorKind::Teeth => match chase(monster.cell, self.chip.cell)? {
                (major, Some(minor)) => Preferences::of([major, minor]),
                (major, None) => Preferences::of([major]),
            },
            kind => Preferences::habitual(kind, monster.facing),
        };
        for direction in preferences.iter() {
            *controller = Some(direction);
            if let Some(target) = monster.test(direction, map) {
                return Some((direction, target));
            }
        }
        // M11.5.
        match monster.kind {
            ActorKind::Tank if terrain.is(Tile::TRAP) && !monster.trap_pass => {}
            ActorKind::Tank => monster.condition = Condition::Stalled,
            ActorKind::Teeth => {
                *controller = preferences.iter().next();
                monster.fail((*controller)?, map);
            }
            _ => monster.fail(monster.facing, map),
        }
        None
    }
}

/// The major and minor directions of teeth (M11.3).
#[inline(always)]
pub(crate) fn chase(teeth: Cell, chip: Cell) -> Option<(Direction, Option<Direction>)> {
    toward(i16::from(chip.x()) - i16::from(teeth.x()), i16::from(chip.y()) - i16::from(teeth.y()))
}
