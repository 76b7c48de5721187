//! What can be seen of a game between ticks.

use core::iter;

use core_sim::Tick;
use tile_core::{
    Actor, ActorId, ActorKind, Area, Cell, Cues, Direction, Effect, Inventory, Ruleset, Stack,
    Tile, TileGame,
};

use crate::{Game, actors::Mover, endings::Ending, heading::Heading};

impl Game {
    /// The sliding blocks and monsters in the order that they slide (M2.5), each by its cell and
    /// the way that it is to go. Chip, who goes first when he slides, is left out.
    pub fn slip_list(&self) -> impl Iterator<Item = (Cell, Direction)> {
        self.slip_list.iter().filter_map(|&who| match who {
            Mover::Block(who) => Some((self.blocks[who].cell, self.blocks[who].slide?)),
            Mover::Monster(who) => Some((self.monsters[who].cell, self.monsters[who].slide?)),
        })
    }

    #[inline]
    pub(crate) fn is_on_hint(&self) -> bool {
        self.map[self.chip.cell].bottom.is(Tile::HINT)
    }
}

impl TileGame for Game {
    const RULESET: Ruleset = Ruleset::Ms;

    #[inline]
    fn stack(&self, cell: Cell) -> Stack {
        self.map[cell].stack()
    }

    /// Blocks, then monsters in the order that they move, then Chip.
    fn actors(&self, area: Area) -> impl Iterator<Item = Actor> {
        let blocks = self.blocks.iter().map(|block| {
            let facing = block.facing.and_then(Heading::direction);
            Actor::new(block.id, ActorKind::Block, block.cell, facing)
        });
        let monsters = self.monsters.iter().filter(|monster| monster.is_living_monster());
        let monsters = monsters.map(|m| Actor::new(m.id, m.kind, m.cell, Some(m.facing)));
        let chip = (!self.chip.is_dead()).then(|| self.player());
        blocks.chain(monsters).chain(chip).filter(move |actor| area.contains(actor.cell))
    }

    fn effects(&self, _: Area) -> impl Iterator<Item = Effect> {
        iter::empty()
    }

    #[inline]
    fn player(&self) -> Actor {
        let facing = self.chip.facing.and_then(Heading::direction);
        Actor::new(ActorId::PLAYER, ActorKind::Chip, self.chip.cell, facing)
    }

    #[inline]
    fn inventory(&self) -> Inventory {
        Inventory::new(self.chip.keys.map(i32::from), self.chip.boots)
    }

    #[inline]
    fn chips_needed(&self) -> i16 {
        self.chip.chips_needed
    }

    fn hint_showing(&self) -> bool {
        match self.ending {
            Some(Ending::TimeLimit { hint_showing }) => hint_showing,
            _ => self.is_on_hint(),
        }
    }

    #[inline]
    fn clock(&self) -> Tick {
        self.elapsed()
    }

    fn time_limit(&self) -> u16 {
        self.fixtures.time_limit
    }

    fn state_hash(&self) -> u64 {
        self.hash_position()
    }

    fn loops(&self) -> Cues {
        Cues::NONE
    }
}
