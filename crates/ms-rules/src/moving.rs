//! Attempting moves and carrying them out (M8). Numbered comments are the steps of M8.2, which
//! Chip, blocks and monsters each take in their own way.

use core_sim::Sink;
use tile_core::{ActorKind, Cell, Cue, Direction, Event, Tile};

use crate::{
    Game,
    actors::{BlockRef, Monster, MonsterRef, Mover},
    buttons::Press,
    chip::Fate,
    heading::Heading,
    input::Goal,
    map::{Layer, Map, Mark},
    move_test::Test,
    tiles::{Entrant, is_button},
};

impl Game {
    /// M8.1 for Chip. Says whether he moved.
    #[inline(always)]
    pub(crate) fn attempt_chip(&mut self, heading: Heading, events: &mut impl Sink<Event>) -> bool {
        self.stroll(heading) || self.attempt_chip_in_full(heading, events)
    }

    #[inline(never)]
    fn attempt_chip_in_full(&mut self, heading: Heading, events: &mut impl Sink<Event>) -> bool {
        self.chip.idle = 0;
        let Some(target) = self.test_chip(heading, Test::Move, events) else {
            self.chip.turn(heading);
            self.draw_chip();
            events.emit(Event::Sound(Cue::Bump, self.chip.cell));
            self.cancel_waiting_presses();
            self.chip.goal = None;
            return false;
        };
        self.chip.trap_pass = false;
        self.chip.facing = Some(heading);
        self.move_chip(heading, target, events);
        self.release_waiting_presses(events);
        true
    }

    #[inline]
    fn move_chip(&mut self, heading: Heading, target: Cell, events: &mut impl Sink<Event>) {
        let origin = self.chip.cell;
        let entered = self.map[target].top.tile();
        // 1, 3.
        self.chip_arrives(target, events);
        self.map[origin].uncover();
        // 5. The mark is read only now, as M5.9 asks.
        let landing = if entered == Tile::TELEPORT && !self.map[target].top.has(Mark::Inert) {
            self.teleport_chip(target, heading, events)
        } else {
            target
        };
        // 6.
        let square = &mut self.map[landing];
        square.cover(self.chip.tile(square.top.is(Tile::WATER)));
        // 7 to 9.
        if is_button(entered) {
            self.press(entered, target, Press::AtOnce, events);
        }
        self.chip.cell = landing;
        self.chip.trap_pass |= self.earns_trap_pass(entered, origin, landing);
        // 10.
        self.chip.goal.take_if(|goal| *goal == Goal::at(landing));
        if self.chip.is_dead() {
            return;
        }
        if self.map[target].bottom.is(Tile::EXIT) {
            self.chip.exit_reached = true;
            return;
        }
        // 11.
        if self.chip_slips_on(entered) {
            self.start_chips_slide(entered);
        } else {
            self.chip.slide = None;
        }
    }

    /// M8.1 for a block. Says whether it moved.
    #[inline(never)]
    pub(crate) fn attempt_block(
        &mut self,
        who: BlockRef,
        heading: Heading,
        press: Press,
        events: &mut impl Sink<Event>,
    ) -> bool {
        let block = self.blocks[who];
        let target = self.map.test_leaving(block.cell, heading, block.trap_pass);
        let target = target.filter(|&target| self.map.admits_block(target, heading));
        let (block, square) = (&mut self.blocks[who], &mut self.map[block.cell]);
        let Some(target) = target else {
            if block.slide.is_none() && !square.bottom.is_trap_or_machine() {
                block.facing = Some(heading);
                square.top.replace(block.tile());
            }
            return false;
        };
        block.trap_pass = false;
        block.facing = Some(heading);
        if block.disguised {
            square.bottom.take(Mark::HoldsDisguisedBlock);
        }
        self.move_block(who, heading, target, press, events);
        true
    }

    #[inline]
    fn move_block(
        &mut self,
        who: BlockRef,
        heading: Heading,
        target: Cell,
        press: Press,
        events: &mut impl Sink<Event>,
    ) {
        let origin = self.blocks[who].cell;
        let entered = self.map[target].top.tile();
        // 1 to 4.
        let Some(landing) = self.block_arrives(target, heading, events) else {
            return self.perish(Mover::Block(who), origin);
        };
        self.blocks[who].disguised |= self.map[origin].top.shows(ActorKind::Chip);
        self.vacate(origin);
        // 6 to 9.
        self.map[landing].cover(self.blocks[who].tile());
        if is_button(entered) {
            self.press(entered, target, press, events);
        }
        self.map[origin].bottom.take(Mark::Busy);
        let trap_pass = self.earns_trap_pass(entered, origin, landing);
        let block = &mut self.blocks[who];
        block.cell = landing;
        block.trap_pass |= trap_pass;
        // 10.
        if self.map[target].bottom.is_chip_likeness() {
            let origin = self.map[origin];
            let is_clone = origin.has_machine() && !origin.top.is(Tile::BLOCK);
            self.chip.fate = if is_clone { Fate::Pinned } else { Fate::HIT }; // M14.5
            return;
        }
        // 11, 12.
        if entered != Tile::TRAP || block.slide.is_none() {
            self.slide_or_stop(Mover::Block(who), entered, heading.direction());
            return;
        }
        block.slide = heading.direction().or(block.slide);
        if block.disguised {
            self.map[target].bottom.set(Mark::HoldsDisguisedBlock);
        }
    }

    /// M8.4. Gives the landing cell, unless the block is destroyed.
    #[inline]
    fn block_arrives(
        &mut self,
        target: Cell,
        heading: Heading,
        events: &mut impl Sink<Event>,
    ) -> Option<Cell> {
        let square = &mut self.map[target];
        let (remains, cue) = match square.top.tile() {
            Tile::WATER => (Tile::DIRT, Cue::Splash),
            Tile::BOMB => (Tile::FLOOR, Cue::Bomb),
            Tile::FLOOR => {
                square.uncover();
                return Some(target);
            }
            Tile::TELEPORT if !square.top.has(Mark::Inert) => {
                return Some(self.teleport_block(target, heading));
            }
            _ => return Some(target),
        };
        square.top.replace(remains);
        events.emit(Event::Sound(cue, target));
        None
    }

    /// M8.1.3 and M8.2 for a monster that has passed the test.
    #[inline(never)]
    pub(crate) fn move_monster(
        &mut self,
        who: MonsterRef,
        direction: Direction,
        target: Cell,
        events: &mut impl Sink<Event>,
    ) {
        let monster = &mut self.monsters[who];
        (monster.facing, monster.trap_pass) = (direction, false);
        let (origin, tile) = (monster.cell, monster.tile());
        let layer = self.map[target].past_chip();
        let entered = layer.tile();
        // 1 to 4.
        let Some(landing) = self.monster_arrives(layer, origin, target, direction, events) else {
            return self.perish(Mover::Monster(who), origin);
        };
        self.vacate(origin);
        // 6 to 9.
        self.map[landing].cover(tile);
        if is_button(entered) {
            self.scratch.presser = Some((who, entered));
            self.press(entered, target, Press::AtOnce, events);
            self.scratch.presser = None;
        }
        self.map[origin].bottom.take(Mark::Busy);
        let trap_pass = self.earns_trap_pass(entered, origin, landing);
        let monster = &mut self.monsters[who];
        monster.cell = landing;
        monster.trap_pass |= trap_pass;
        // 10 to 12.
        if self.map[target].bottom.is_chip_likeness() {
            self.chip.fate = Fate::HIT;
        } else {
            self.slide_or_stop(Mover::Monster(who), entered, Some(direction));
        }
    }

    /// M8.5. Gives the landing cell, unless the monster is destroyed.
    #[inline]
    fn monster_arrives(
        &mut self,
        entered: Layer,
        origin: Cell,
        target: Cell,
        direction: Direction,
        events: &mut impl Sink<Event>,
    ) -> Option<Cell> {
        match entered.tile() {
            Tile::WATER => self.map[origin].top.shows(ActorKind::Glider).then_some(target),
            Tile::FIRE => self.map[origin].top.shows(ActorKind::Fireball).then_some(target),
            Tile::BOMB => {
                self.map[target].top.replace(Tile::FLOOR);
                events.emit(Event::Sound(Cue::Bomb, target));
                None
            }
            Tile::TELEPORT if !entered.has(Mark::Inert) => {
                Some(self.teleport_monster(target, direction.into()))
            }
            _ => Some(target),
        }
    }

    /// Step 3 for a block or a monster.
    #[inline]
    fn vacate(&mut self, origin: Cell) {
        if !self.map[origin].has_machine() {
            self.map[origin].uncover();
        }
    }

    /// Steps 3 and 4 for a block or a monster that its arrival has destroyed.
    fn perish(&mut self, who: Mover, origin: Cell) {
        self.vacate(origin);
        self.destroy(who);
        self.map[origin].bottom.take(Mark::Busy);
    }
}

impl Monster {
    /// M8.1.1 and M8.1.2. Gives the move that is then to be carried out, if it is allowed.
    #[inline(always)]
    pub(crate) fn attempt(
        &mut self,
        direction: Direction,
        map: &mut Map,
    ) -> Option<(Direction, Cell)> {
        let target = self.test(direction, map);
        if target.is_none() {
            self.fail(direction, map);
        }
        Some((direction, target?))
    }

    /// M6.1, M6.2 and M6.6.
    #[inline(always)]
    pub(crate) fn test(&self, direction: Direction, map: &Map) -> Option<Cell> {
        let (heading, entrant) = (direction.into(), Entrant::monster(self.kind));
        let target = map.test_leaving(self.cell, heading, self.trap_pass);
        target.filter(|&cell| map.admits_monster(cell, heading, entrant))
    }

    /// M8.1.2.
    #[inline]
    pub(crate) fn fail(&mut self, direction: Direction, map: &mut Map) {
        let square = &mut map[self.cell];
        if self.slide.is_none() && !square.bottom.is_trap_or_machine() {
            self.facing = direction;
            square.top.replace(self.tile());
        }
    }
}
