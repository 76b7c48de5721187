//! Forced moves on ice, force floors and teleports (M10).

use core_sim::Sink;
use tile_core::{ActorKind, Boots, Cell, Direction, Event, Tile};

use crate::{
    Game,
    actors::{Monster, MonsterRef, Mover},
    buttons::Press,
    chip::Slide,
    heading::Heading,
    routine::keep_sliding,
    tiles,
};

/// Chip's slides.
impl Game {
    /// M8.2.11.
    #[inline]
    pub(crate) fn chip_slips_on(&self, tile: Tile) -> bool {
        tile == Tile::TELEPORT
            || tile.is_ice() && !self.chip.has(Boots::Skates)
            || tile.is_force_floor() && !self.chip.has(Boots::Suction)
    }

    /// M10.1.
    #[inline]
    pub(crate) fn start_chips_slide(&mut self, from: Tile) {
        let facing = self.chip.facing;
        let slide = if from.is_ice() {
            Slide { heading: facing.map(|facing| facing.deflected_by(from)), locked: true }
        } else if let Some(arrow) = self.force_of(from) {
            Slide { heading: Some(arrow.into()), locked: false }
        } else {
            Slide { heading: facing, locked: from == Tile::TELEPORT && facing.is_some() }
        };
        self.chip.slide = Some(slide);
        self.chip.facing = slide.heading;
        self.draw_chip();
    }

    /// M10.4.
    #[inline(never)]
    pub(crate) fn slide_chip(&mut self, heading: Option<Heading>, events: &mut impl Sink<Event>) {
        let Some(heading) = heading else {
            self.map[self.chip.cell].top.replace(Tile::of_actor(ActorKind::Chip, Direction::North));
            return;
        };
        if self.force_chip(heading, events) {
            return;
        }
        let under = self.map[self.chip.cell].bottom.tile();
        if under.is_force_floor() {
            self.chip.turn_spent = false;
        } else if under.is_ice() || matches!(under, Tile::TELEPORT | Tile::BLOCK) {
            self.force_chip(heading.back().deflected_by(under), events);
        }
        if self.chip.slide.is_some() {
            self.start_chips_slide(self.map[self.chip.cell].bottom.tile());
        }
    }

    /// One attempt of M10.4. If it succeeds, he has his turn back (M10.5).
    #[inline]
    fn force_chip(&mut self, heading: Heading, events: &mut impl Sink<Event>) -> bool {
        self.chip.last_slide = Some(heading);
        let moved = self.attempt_chip(heading, events);
        self.chip.turn_spent &= !moved;
        moved
    }

    /// The way that `tile` pushes, if it is a force floor. The random one costs a draw.
    #[inline]
    fn force_of(&mut self, tile: Tile) -> Option<Direction> {
        if tile == Tile::FORCE_RANDOM { Some(self.random.force_floor()) } else { tile.arrow() }
    }
}

/// The slides of blocks and monsters.
impl Game {
    /// Where `tile` sends a block or monster with this facing, if it is slippery (M10.2).
    #[inline]
    fn slide_from(&mut self, tile: Tile, facing: Option<Direction>) -> Option<Direction> {
        if tile == Tile::FORCE_RANDOM {
            Some(self.random.force_floor())
        } else {
            tiles::slide(tile, facing?)
        }
    }

    /// M8.2.11 and M8.2.12, for all but a block that slides into a trap.
    #[inline(always)]
    pub(crate) fn slide_or_stop(&mut self, who: Mover, entered: Tile, facing: Option<Direction>) {
        let Some(direction) = self.slide_from(entered, facing) else {
            return self.stop_sliding(who);
        };
        if self.slide_of(who).replace(direction).is_none() {
            self.slip_list.push(who);
            self.scratch.controller = Some(direction);
        }
    }

    #[inline]
    pub(crate) fn stop_sliding(&mut self, who: Mover) {
        if self.slide_of(who).take().is_some() {
            self.remove_entry(who);
        }
    }

    fn remove_entry(&mut self, who: Mover) {
        if let Some(index) = self.slip_list.iter().position(|&entry| entry == who) {
            self.slip_list.remove(index);
        }
    }

    /// M10.6.
    ///
    /// It always ends, because each turn leaves fewer entries from the cursor on. Only a red button
    /// can add an entry, and then only one, while whoever slid onto the button loses its own or
    /// kills Chip.
    #[inline(never)]
    pub(crate) fn slip_pass(&mut self, events: &mut impl Sink<Event>) {
        let mut cursor = 0;
        loop {
            cursor += keep_sliding(&self.slip_list[cursor..], &mut self.monsters, &mut self.map);
            let Some(&who) = self.slip_list.get(cursor) else { return };
            let length = self.slip_list.len();
            if let Some(direction) = *self.slide_of(who) {
                self.take_sliding_turn(who, direction, cursor, events);
                if self.chip.is_dead() {
                    return;
                }
            }
            if self.slip_list.len() == length {
                cursor += 1;
            }
            if cursor >= self.slip_list.len() {
                return;
            }
        }
    }

    /// M10.7.
    #[inline(always)]
    fn take_sliding_turn(
        &mut self,
        who: Mover,
        direction: Direction,
        cursor: usize,
        events: &mut impl Sink<Event>,
    ) {
        let mut moved = self.attempt_slide(who, direction, events);
        if !moved {
            let under = self.map[self.cell_of(who)].bottom.tile();
            if under.is_ice() {
                moved = self.attempt_slide(who, under.deflect(direction.back()), events);
            }
            if self.slide_of(who).is_some() {
                self.rejoin(who, cursor, (!moved).then_some(direction));
            }
        }
        if let Mover::Monster(who) = who {
            let monster = &mut self.monsters[who];
            monster.under_way = moved && monster.slide.is_some();
        }
    }

    #[inline(always)]
    fn attempt_slide(
        &mut self,
        who: Mover,
        direction: Direction,
        events: &mut impl Sink<Event>,
    ) -> bool {
        match who {
            Mover::Block(who) => self.attempt_block(who, direction.into(), Press::AtOnce, events),
            Mover::Monster(who) => {
                let monster = &mut self.monsters[who];
                let Some((_, target)) = monster.attempt(direction, &mut self.map) else {
                    return false;
                };
                self.slide_monster(who, direction, target, events);
                true
            }
        }
    }

    /// A monster's move in the slip pass, with the tank top glitch (M12.5).
    #[inline]
    fn slide_monster(
        &mut self,
        who: MonsterRef,
        direction: Direction,
        target: Cell,
        events: &mut impl Sink<Event>,
    ) {
        // A sliding monster that fails does not turn, so this is how its turn began.
        let Monster { kind, facing, under_way, .. } = self.monsters[who];
        let glitches = kind == ActorKind::Tank
            && !under_way
            && self.map[target].past_chip().is(Tile::BLUE_BUTTON);
        self.move_monster(who, direction, target, events);
        if glitches {
            self.monsters[who].facing = facing.back();
        }
    }

    /// M10.7.3. `stuck` is its slide direction, if it did not move.
    #[inline]
    fn rejoin(&mut self, who: Mover, cursor: usize, stuck: Option<Direction>) {
        if self.slip_list.get(cursor) == Some(&who) {
            self.slip_list.remove(cursor);
        } else {
            self.remove_entry(who);
        }
        let facing = match who {
            Mover::Monster(who) => Some(self.monsters[who].facing),
            Mover::Block(who) => self.blocks[who].facing.and_then(Heading::direction),
        };
        let under = self.map[self.cell_of(who)].bottom.tile();
        let slide = match under {
            _ if stuck.is_some() && (under.is_ice() || under == Tile::TELEPORT) => stuck,
            Tile::TRAP if matches!(who, Mover::Block(_)) => facing,
            _ => self.slide_from(under, facing),
        };
        *self.slide_of(who) = slide;
        if slide.is_some() {
            self.slip_list.push(who);
        }
    }
}
