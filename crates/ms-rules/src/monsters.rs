//! How monsters choose their moves (M11).

use core_sim::Sink;
use tile_core::{ActorKind, Direction, Event, Tile};

use crate::{
    Game,
    actors::{Condition, Monster, MonsterRef, place},
    heading::{Heading, toward},
    tiles::Entrant,
};

impl Game {
    /// The monster phase (M11.1).
    #[inline(never)]
    pub(crate) fn move_monsters(&mut self, events: &mut impl Sink<Event>) {
        self.scratch.controller = None;
        let slow_ones_rest = self.tick.is_multiple_of(8) == self.odd_step; // M4.4
        // Nothing is cloned earlier in a tick, so the newborn are those who join during the phase.
        let first_newborn = self.monsters.len();
        for who in (0..place(first_newborn)).map(MonsterRef) {
            // Only its own turn can kill a monster, so it is alive.
            let monster = &self.monsters[who];
            if monster.kind == ActorKind::Chip {
                continue;
            }
            let is_slow = matches!(monster.kind, ActorKind::Teeth | ActorKind::Blob);
            let rests = monster.slide.is_some() || is_slow && slow_ones_rest;
            self.crush_pinned_chip();
            if !rests {
                self.take_turn(who, events);
            }
        }
        if self.monsters.len() > first_newborn {
            self.crush_pinned_chip();
        }
    }

    /// M11.2, from step 2.
    #[inline]
    fn take_turn(&mut self, who: MonsterRef, events: &mut impl Sink<Event>) {
        match self.monsters[who].condition {
            Condition::Active => {}
            Condition::MidReversal => self.finish_reversal(who),
            Condition::Stalled | Condition::Dead => return self.stay_stalled(who),
        }
        let monster = self.monsters[who];
        let forward = monster.facing;
        let (left, back, right) = (forward.left(), forward.back(), forward.right());
        let is_held = || self.map[monster.cell].terrain().is_trap_or_machine();
        // M11.3, and M11.4 for those that are held.
        let moved = match monster.kind {
            ActorKind::Tank => {
                if !self.try_each(who, [forward], events) {
                    self.stall(who);
                }
                return;
            }
            ActorKind::Blob => {
                let shuffled = self.random.blob(forward);
                self.try_each(who, shuffled, events)
            }
            ActorKind::Swimmer => {
                self.attempt_monster(who, forward, events); // M11.8
                return;
            }
            ActorKind::Bug | ActorKind::Paramecium | ActorKind::Teeth if is_held() => {
                if let Some(direction) = self.scratch.controller {
                    self.attempt_monster(who, direction, events);
                }
                return;
            }
            ActorKind::Teeth => return self.chase_chip(who, events),
            ActorKind::Bug => self.try_each(who, [left, forward, right, back], events),
            ActorKind::Paramecium => self.try_each(who, [right, forward, left, back], events),
            _ if is_held() => self.try_each(who, [forward], events),
            ActorKind::Glider => self.try_each(who, [forward, left, right, back], events),
            ActorKind::Fireball => self.try_each(who, [forward, right, left, back], events),
            ActorKind::Ball => self.try_each(who, [forward, back], events),
            ActorKind::Walker => {
                let shuffled = self.random.walker(forward);
                self.try_each(who, shuffled, events)
            }
            ActorKind::Chip | ActorKind::Block => return,
        };
        if !moved {
            self.fail_monster(who, forward); // M11.5
        }
    }

    /// Moves the monster in the first of its preferences that is allowed, if any is (M11.2.5).
    #[expect(clippy::inline_always, reason = "each kind's preferences are then unrolled")]
    #[inline(always)]
    fn try_each<const N: usize>(
        &mut self,
        who: MonsterRef,
        preferences: [Direction; N],
        events: &mut impl Sink<Event>,
    ) -> bool {
        let Monster { kind, cell, trap_pass, .. } = self.monsters[who];
        let (exits, entrant) = (self.exits(cell, trap_pass), Entrant::monster(kind));
        for direction in preferences {
            let heading = Heading::from(direction);
            if exits.contains(heading)
                && let Some(target) = heading.target(cell)
                && self.admits_monster(target, heading, entrant)
            {
                self.scratch.controller = Some(direction);
                self.walk_monster(who, direction, target, events);
                return true;
            }
        }
        self.scratch.controller = preferences.last().copied();
        false
    }

    /// The turn of a teeth in the open (M11.3, M11.5).
    #[inline]
    fn chase_chip(&mut self, who: MonsterRef, events: &mut impl Sink<Event>) {
        let (from, to) = (self.monsters[who].cell, self.chip.cell);
        let dx = i16::from(to.x()) - i16::from(from.x());
        let dy = i16::from(to.y()) - i16::from(from.y());
        let Some((major, minor)) = toward(dx, dy) else { return };
        if !self.try_each(who, [major, minor.unwrap_or(major)], events) {
            self.scratch.controller = Some(major);
            self.fail_monster(who, major);
        }
    }

    /// M11.5 for a tank.
    #[inline]
    fn stall(&mut self, who: MonsterRef) {
        let tank = &mut self.monsters[who];
        if tank.trap_pass || !self.map[tank.cell].terrain().is(Tile::TRAP) {
            tank.condition = Condition::Stalled;
        }
    }
}
