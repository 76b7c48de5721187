//! How monsters choose their moves (M11). Most of a game's time is spent here.

use core::ops::Range;

use core_sim::Sink;
use tile_core::{ActorKind, Cell, Direction, Event, Tile};

use crate::{
    Game,
    actors::{Condition, Monster, MonsterRef, Mover, place},
    chip::Fate,
    heading::{Heading, Headings, toward},
    map::Map,
    preferences::Preferences,
    random::Generator,
    tiles::Entrant,
};

impl Game {
    /// The monster phase (M11.1).
    #[inline]
    pub(crate) fn move_monsters(&mut self, events: &mut impl Sink<Event>) {
        self.scratch.controller = None;
        self.crush_if_any_monster_from(0);
        // Nothing is cloned earlier in a tick, so the newborn are those who join during the phase.
        let first_newborn = self.monsters.len();
        let mut next = 0;
        while let Some((index, business)) = self.take_turns(next..first_newborn) {
            let who = MonsterRef(place(index));
            match business {
                Business::Move(direction, target) => {
                    self.move_monster(who, direction, target, events);
                }
                Business::Vanish => self.destroy(Mover::Monster(who)),
            }
            next = index + 1;
            self.crush_if_any_monster_from(next);
        }
    }

    /// Crushes a pinned Chip if the phase has a living monster still to reach (M11.1). That holds
    /// for a whole run of turns, so it is asked only at the start and after what might pin him.
    #[inline]
    fn crush_if_any_monster_from(&mut self, index: usize) {
        if matches!(self.chip.fate, Fate::Pinned)
            && self.monsters[index..].iter().any(Monster::is_living_monster)
        {
            self.crush_pinned_chip();
        }
    }

    /// Takes the turns of these monsters, as far as the first that leaves business to be done.
    #[inline(never)]
    fn take_turns(&mut self, places: Range<usize>) -> Option<(usize, Business)> {
        let mut world = World {
            slow_ones_rest: self.tick.is_multiple_of(8) == self.odd_step, // M4.4
            chip: self.chip.cell,
            map: &mut self.map,
            random: &mut self.random,
            controller: &mut self.scratch.controller,
        };
        let mut later = self.monsters[places.clone()].iter_mut();
        let business = later.find_map(|monster| monster.take_turn(&mut world))?;
        Some((places.end - later.len() - 1, business))
    }
}

/// All that a monster's choice can read or change.
struct World<'a> {
    slow_ones_rest: bool,
    chip: Cell,
    map: &'a mut Map,
    random: &'a mut Generator,
    controller: &'a mut Option<Direction>,
}

/// The end of a turn that concerns more than the monster and the map.
enum Business {
    /// The move that it has chosen, to this target.
    Move(Direction, Cell),
    /// M11.7.
    Vanish,
}

/// A direction that has passed the move test, and its target.
type Choice = Option<(Direction, Cell)>;

impl Monster {
    /// M11.2. Only its own turn can kill a monster, so it is alive.
    #[inline]
    fn take_turn(&mut self, world: &mut World) -> Option<Business> {
        if self.slide.is_some() {
            return None;
        }
        if self.condition != Condition::Active {
            if self.condition != Condition::MidReversal {
                *world.controller = None;
                return world.map[self.cell].has_lost_its_tank().then_some(Business::Vanish);
            }
            self.finish_reversal(world.map);
        }
        let habit = Preferences::habitual(self.kind, self.facing);
        let origin = world.map[self.cell];
        let (direction, target) = if habit != Preferences::NONE && origin.is_open() {
            self.choose(habit, Headings::ALL, world)?
        } else if self.rests(world.slow_ones_rest) {
            return None;
        } else {
            let (direction, target) = self.choose_with_care(world)?;
            if origin.has_machine() {
                return Some(Business::Move(direction, target));
            }
            (direction, target)
        };
        if !world.map[target].top.properties().is_uneventful {
            return Some(Business::Move(direction, target));
        }
        self.step(direction, target, world.map);
        None
    }

    /// M4.4, and M3.3 for a dummy.
    #[inline]
    fn rests(&self, slow_ones_rest: bool) -> bool {
        match self.kind {
            ActorKind::Teeth | ActorKind::Blob => slow_ones_rest,
            kind => kind == ActorKind::Chip,
        }
    }

    /// M11.2.4 to M11.2.6, for any monster on any tile.
    #[inline]
    fn choose_with_care(&mut self, world: &mut World) -> Choice {
        let World { chip, map, random, controller, .. } = world;
        let is_held = map[self.cell].terrain().is_trap_or_machine();
        let preferences = match self.kind {
            ActorKind::Blob => Preferences::of(random.blob(self.facing)),
            // M11.8.
            ActorKind::Swimmer => return self.attempt(self.facing, map),
            // M11.4.
            ActorKind::Bug | ActorKind::Paramecium | ActorKind::Teeth if is_held => {
                return self.attempt((**controller)?, map);
            }
            _ if is_held => Preferences::of([self.facing]),
            // M11.3.
            ActorKind::Walker => Preferences::of(random.walker(self.facing)),
            ActorKind::Teeth => {
                let dx = i16::from(chip.x()) - i16::from(self.cell.x());
                let dy = i16::from(chip.y()) - i16::from(self.cell.y());
                match toward(dx, dy)? {
                    (major, Some(minor)) => Preferences::of([major, minor]),
                    (major, None) => Preferences::of([major]),
                }
            }
            kind => Preferences::habitual(kind, self.facing),
        };
        let exits = map.exits(self.cell, self.trap_pass);
        self.choose(preferences, exits, world)
    }

    /// The first preference that is allowed (M11.2.5). If there is none, M11.5 applies.
    #[expect(clippy::inline_always, reason = "the usual case then loses the test of `exits`")]
    #[inline(always)]
    fn choose(&mut self, preferences: Preferences, exits: Headings, world: &mut World) -> Choice {
        let (map, controller) = (&mut *world.map, &mut *world.controller);
        let entrant = Entrant::monster(self.kind);
        for direction in preferences.iter() {
            *controller = Some(direction);
            let heading = Heading::from(direction);
            if exits.contains(heading)
                && let Some(target) = heading.target(self.cell)
                && map.admits_monster(target, heading, entrant)
            {
                return Some((direction, target));
            }
        }
        match self.kind {
            ActorKind::Tank => {
                if self.trap_pass || !map[self.cell].terrain().is(Tile::TRAP) {
                    self.condition = Condition::Stalled;
                }
            }
            ActorKind::Teeth => {
                *controller = preferences.iter().next();
                self.fail((*controller)?, map);
            }
            _ => self.fail(self.facing, map),
        }
        None
    }
}
