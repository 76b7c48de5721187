//! Short cuts through the commonest moves, which take most of a game's time.
//!
//! Each says whether the move was of its kind, and if not, has changed nothing and leaves the move
//! to the rules in full. No result depends on which way a move is made.

use core::ops::Range;

use tile_core::{ActorKind, Cell, Direction, Directions, Tile};

use crate::{
    Game,
    actors::{Condition, Monster, Mover},
    glance::GLANCE,
    heading::Heading,
    input::Goal,
    map::{Layer, Map, Square},
    monsters::chase,
    random::Generator,
    tiles::Entrant,
};

/// What a routine turn can read or change, besides its monster and the map.
struct World {
    slow_ones_rest: bool,
    chip: Cell,
    random: Generator,
    controller: Option<Direction>,
}

/// What a short cut leaves of a monster's turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Left {
    Nothing,
    /// The move in the controller direction, which it has chosen and which has passed its test.
    Move,
    All,
}

impl Game {
    /// Takes the turns of these monsters (M11.2), as far as the first that is not routine, and
    /// gives that one's place.
    #[inline(always)]
    pub(crate) fn take_routine_turns(&mut self, places: Range<usize>) -> (usize, Left) {
        let mut world = World {
            slow_ones_rest: self.slow_ones_rest(),
            chip: self.chip.cell,
            random: self.random,
            controller: self.scratch.controller,
        };
        let (later, left) =
            take_turns(&mut self.monsters[places.clone()], &mut self.map, &mut world);
        (self.random, self.scratch.controller) = (world.random, world.controller);
        (places.end - later - 1, left)
    }
}

/// Gives how many monsters come after the one that it stopped at.
///
/// This loop is kept small, and the rest out of line, so that all it needs stays in registers.
#[inline(never)]
fn take_turns(monsters: &mut [Monster], map: &mut Map, world: &mut World) -> (usize, Left) {
    let mut later = monsters.iter_mut();
    while let Some(monster) = later.next() {
        let left = monster.take_routine_turn(map, world);
        if left != Left::Nothing {
            return (later.len(), left);
        }
    }
    (0, Left::Nothing)
}

/// Takes the turns at the head of `entries` in which a monster slides on, and counts them.
#[inline(never)]
pub(crate) fn keep_sliding(entries: &[Mover], monsters: &mut [Monster], map: &mut Map) -> usize {
    let stops = |entry: &Mover| match *entry {
        Mover::Monster(who) => !monsters[usize::from(who.0)].slide_on(map),
        Mover::Block(_) => true,
    };
    entries.iter().position(stops).unwrap_or(entries.len())
}

impl Monster {
    /// A turn is routine if the monster is drawn as it faces, and stays put or takes a step that
    /// is uneventful.
    #[inline(always)]
    fn take_routine_turn(&mut self, map: &mut Map, world: &mut World) -> Left {
        if self.slide.is_some() {
            return Left::Nothing;
        }
        let top = map[self.cell].top;
        if top != GLANCE.drawing_of(self.kind, self.facing) {
            return Left::All;
        }
        match self.condition {
            Condition::Active => {}
            Condition::Stalled => {
                world.controller = None;
                return Left::Nothing;
            }
            Condition::MidReversal | Condition::Dead => return Left::All,
        }
        let open = GLANCE.likely_ways(map, self.cell);
        if let Some(direction) = GLANCE.habitual_pick(top, open) {
            self.go(direction, map, world)
        } else if self.kind == ActorKind::Teeth {
            if world.slow_ones_rest { Left::Nothing } else { self.give_chase(open, map, world) }
        } else if matches!(self.kind, ActorKind::Walker | ActorKind::Blob) {
            self.wander(open, map, world)
        } else {
            self.stay_put(map, world)
        }
    }

    /// The turn of a monster that is held, or has no way open to follow its habit.
    #[inline(never)]
    fn stay_put(&self, map: &Map, world: &mut World) -> Left {
        use ActorKind::{Ball, Bug, Fireball, Glider, Paramecium, Tank, Teeth, Walker};
        let under = map[self.cell].bottom;
        if under.is(Tile::TRAP) && !self.trap_pass {
            if matches!(self.kind, Glider | Fireball | Ball | Tank | Walker) {
                world.controller = Some(self.facing);
            } else if !matches!(self.kind, Bug | Paramecium | Teeth) {
                return Left::All;
            }
        } else if !under.is_trap_or_machine()
            && matches!(self.kind, Bug | Paramecium | Glider | Fireball | Ball)
        {
            // Each of these habits ends with turning back.
            world.controller = Some(self.facing.back());
        } else {
            return Left::All;
        }
        Left::Nothing
    }

    #[inline(never)]
    fn give_chase(&mut self, open: Directions, map: &mut Map, world: &mut World) -> Left {
        if map[self.cell].bottom.is_trap_or_machine() {
            return self.stay_put(map, world);
        }
        let Some((major, minor)) = chase(self.cell, world.chip) else { return Left::Nothing };
        let way = if open.contains(major) { major } else { minor.unwrap_or(major) };
        if open.contains(way) {
            return self.go(way, map, world);
        }
        (self.facing, world.controller) = (major, Some(major));
        map[self.cell].top.replace(Tile::of_actor(ActorKind::Teeth, major));
        Left::Nothing
    }

    #[inline(never)]
    fn wander(&mut self, open: Directions, map: &mut Map, world: &mut World) -> Left {
        let is_blob = self.kind == ActorKind::Blob;
        if is_blob && world.slow_ones_rest {
            return Left::Nothing;
        } else if map[self.cell].bottom.is_trap_or_machine() {
            return self.stay_put(map, world);
        }
        let mut random = world.random;
        let preferences =
            if is_blob { random.blob(self.facing) } else { random.walker(self.facing) };
        let left = if let Some(way) = preferences.first_in(open) {
            self.go(way, map, world)
        } else {
            world.controller = Some(preferences.fourth());
            Left::Nothing
        };
        if left != Left::All {
            world.random = random;
        }
        left
    }

    /// Goes the first likely way that it prefers. Should that not be allowed after all, the rules
    /// in full will set the controller direction again.
    #[inline(always)]
    fn go(&mut self, direction: Direction, map: &mut Map, world: &mut World) -> Left {
        let (top, target) = (map[self.cell].top, self.cell.wrapping_neighbour(direction));
        world.controller = Some(direction);
        if GLANCE.is_uneventful(&map[target], top) {
            self.step(direction, target, top.turned(direction), map);
            Left::Nothing
        } else {
            self.test_eventful(direction, map)
        }
    }

    #[cold]
    #[inline(never)]
    fn test_eventful(&self, direction: Direction, map: &Map) -> Left {
        let target = self.cell.wrapping_neighbour(direction);
        if map.admits_monster(target, direction.into(), Entrant::monster(self.kind)) {
            Left::Move
        } else {
            Left::All
        }
    }

    /// A turn of M10.7 from ground that lets it go to more ice or force floor.
    #[inline(always)]
    fn slide_on(&mut self, map: &mut Map) -> bool {
        let Some(direction) = self.slide else { return false };
        let target = self.cell.wrapping_neighbour(direction);
        if let Some(onward) = GLANCE.onward_slide(map[target].top, direction)
            && GLANCE.ways_out(map, self.cell).contains(direction)
            && self.condition != Condition::MidReversal
            && !map[target].bottom.is(Tile::CLONE_MACHINE)
        {
            self.step(direction, target, GLANCE.drawing_of(self.kind, direction), map);
            (self.slide, self.under_way) = (Some(onward), true);
            return true;
        }
        false
    }

    /// All that is left of M8.1.3 and M8.2 when nothing comes of a move but perhaps a slide.
    #[inline(always)]
    fn step(&mut self, direction: Direction, target: Cell, drawn: Layer, map: &mut Map) {
        map[self.cell].uncover();
        map[target] = Square { top: drawn, bottom: map[target].top };
        (self.cell, self.facing, self.trap_pass) = (target, direction, false);
    }
}

impl Game {
    /// M8.1 for Chip, when he steps onto bare floor with no press waiting.
    #[inline(always)]
    pub(crate) fn stroll(&mut self, heading: Heading) -> bool {
        let (chip, map) = (&mut self.chip, &mut self.map);
        let Some(direction) = heading.direction() else { return false };
        let target = chip.cell.wrapping_neighbour(direction);
        if map[target] != Square::EMPTY
            || !GLANCE.ways_out(map, chip.cell).contains(direction)
            || self.scratch.waiting_presses.is_some()
            || chip.is_dead()
        {
            return false;
        }
        map[chip.cell].uncover();
        map[target].cover(Tile::of_actor(ActorKind::Chip, direction));
        (chip.cell, chip.facing, chip.slide) = (target, Some(heading), None);
        (chip.idle, chip.trap_pass) = (0, false);
        chip.goal.take_if(|goal| *goal == Goal::at(target));
        true
    }
}
