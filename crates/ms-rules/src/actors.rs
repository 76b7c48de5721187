//! Monsters and block actors, and the lists that hold them (M2.3 to M2.5).

use alloc::vec::Vec;
use core::{
    mem,
    ops::{Index, IndexMut},
};

use tile_core::{ActorId, ActorKind, Cell, Direction, Tile};

use crate::{Game, heading::Heading};

/// The most monsters that a game can hold, and the most block actors (M19.1).
pub(crate) const MAX_ACTORS: u16 = 1 << 15;

/// An entry of the monster list. One of the kind `Chip` is a dummy (M3.3).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Monster {
    pub(crate) id: ActorId,
    pub(crate) kind: ActorKind,
    pub(crate) facing: Direction,
    pub(crate) condition: Condition,
    /// Its slide direction, while it is sliding.
    pub(crate) slide: Option<Direction>,
    pub(crate) cell: Cell,
    pub(crate) under_way: bool,
    pub(crate) trap_pass: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Active,
    Stalled,
    /// Stalled as well, since M12.4 sets both and whatever ends one ends both.
    MidReversal,
    /// Only until the next sweep.
    Dead,
}

impl Monster {
    /// Whether it is neither dead nor a dummy.
    #[inline]
    pub(crate) fn is_living_monster(&self) -> bool {
        self.condition != Condition::Dead && self.kind != ActorKind::Chip
    }

    /// M1.8.
    #[inline]
    pub(crate) fn tile(&self) -> Tile {
        let turning = self.condition == Condition::MidReversal;
        Tile::of_actor(self.kind, if turning { self.facing.right() } else { self.facing })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub(crate) id: ActorId,
    pub(crate) cell: Cell,
    pub(crate) facing: Option<Heading>,
    /// Its slide direction, while it is sliding.
    pub(crate) slide: Option<Direction>,
    pub(crate) trap_pass: bool,
    pub(crate) disguised: bool,
    /// Only until the next sweep.
    pub(crate) dead: bool,
}

impl Block {
    /// M1.8.
    #[inline]
    pub(crate) const fn tile(&self) -> Tile {
        if self.disguised { Tile::of_actor(ActorKind::Chip, Direction::North) } else { Tile::BLOCK }
    }
}

/// A place in the monster list, good until the next sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct MonsterRef(pub(crate) u16);

/// A place in the list of block actors, good until the next sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct BlockRef(pub(crate) u16);

/// An actor other than Chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mover {
    Monster(MonsterRef),
    Block(BlockRef),
}

impl Index<MonsterRef> for Vec<Monster> {
    type Output = Monster;

    #[inline]
    fn index(&self, who: MonsterRef) -> &Monster {
        &self[usize::from(who.0)]
    }
}

impl IndexMut<MonsterRef> for Vec<Monster> {
    #[inline]
    fn index_mut(&mut self, who: MonsterRef) -> &mut Monster {
        &mut self[usize::from(who.0)]
    }
}

impl Index<BlockRef> for Vec<Block> {
    type Output = Block;

    #[inline]
    fn index(&self, who: BlockRef) -> &Block {
        &self[usize::from(who.0)]
    }
}

impl IndexMut<BlockRef> for Vec<Block> {
    #[inline]
    fn index_mut(&mut self, who: BlockRef) -> &mut Block {
        &mut self[usize::from(who.0)]
    }
}

/// A length of a list of actors, or a place in one.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "no list is longer than MAX_ACTORS")]
pub(crate) const fn place(index: usize) -> u16 {
    index as u16
}

impl Game {
    /// An id for one more actor in a list of this length, if there is room (M19.1).
    fn new_id(&mut self, length: usize) -> Option<ActorId> {
        let number = self.last_id.get().checked_add(1).filter(|_| length < MAX_ACTORS.into())?;
        self.last_id = ActorId::new(number);
        Some(self.last_id)
    }

    /// Adds a monster to the end of the list, and says whether there was room.
    pub(crate) fn add_monster(&mut self, kind: ActorKind, cell: Cell, facing: Direction) -> bool {
        let Some(id) = self.new_id(self.monsters.len()) else { return false };
        self.monsters.push(Monster {
            id,
            kind,
            cell,
            facing,
            condition: Condition::Active,
            slide: None,
            under_way: false,
            trap_pass: false,
        });
        true
    }

    /// The block actor at `cell`, made if need be and if there is room (M2.4).
    pub(crate) fn block_at(&mut self, cell: Cell) -> Option<BlockRef> {
        let oldest = self.blocks.iter().position(|block| block.cell == cell && !block.dead);
        if let Some(index) = oldest {
            return Some(BlockRef(place(index)));
        }
        let index = self.blocks.len();
        let id = self.new_id(index)?;
        let facing = match self.map[cell].top.tile().actor() {
            Some((ActorKind::Block, facing)) => Some(facing.into()),
            _ => None,
        };
        self.blocks.push(Block {
            id,
            cell,
            facing,
            slide: None,
            trap_pass: false,
            disguised: false,
            dead: false,
        });
        Some(BlockRef(place(index)))
    }

    #[inline]
    pub(crate) fn cell_of(&self, who: Mover) -> Cell {
        match who {
            Mover::Monster(who) => self.monsters[who].cell,
            Mover::Block(who) => self.blocks[who].cell,
        }
    }

    /// Its slide direction, if it is sliding.
    #[inline]
    pub(crate) fn slide_of(&mut self, who: Mover) -> &mut Option<Direction> {
        match who {
            Mover::Monster(who) => &mut self.monsters[who].slide,
            Mover::Block(who) => &mut self.blocks[who].slide,
        }
    }

    /// It is dead and no longer sliding, but keeps its entries until the next sweep (M8.2.4).
    pub(crate) fn destroy(&mut self, who: Mover) {
        *self.slide_of(who) = None;
        match who {
            Mover::Monster(who) => {
                self.monsters[who].condition = Condition::Dead;
                self.scratch.dead_monsters += 1;
            }
            Mover::Block(who) => {
                self.blocks[who].dead = true;
                self.scratch.dead_blocks += 1;
            }
        }
    }

    /// Sweeps the slip list (M2.5), and forgets the dead, whom no rule asks after again.
    #[inline]
    pub(crate) fn sweep(&mut self) {
        if self.scratch.dead_monsters | self.scratch.dead_blocks != 0 {
            self.remove_the_dead();
        }
    }

    /// Searches from the end of each list, since it is mostly clones that die.
    fn remove_the_dead(&mut self) {
        let mut end = self.monsters.len();
        for _ in 0..mem::take(&mut self.scratch.dead_monsters) {
            let is_dead = |monster: &Monster| monster.condition == Condition::Dead;
            let Some(index) = self.monsters[..end].iter().rposition(is_dead) else { break };
            self.monsters.remove(index);
            self.close_gap(Mover::Monster(MonsterRef(place(index))));
            end = index;
        }
        let mut end = self.blocks.len();
        for _ in 0..mem::take(&mut self.scratch.dead_blocks) {
            let Some(index) = self.blocks[..end].iter().rposition(|block| block.dead) else {
                break;
            };
            self.blocks.remove(index);
            self.close_gap(Mover::Block(BlockRef(place(index))));
            end = index;
        }
    }

    /// Mends the slip list after an actor has been removed from its own list.
    #[inline]
    fn close_gap(&mut self, removed: Mover) {
        self.slip_list.retain(|&entry| entry != removed);
        for entry in &mut self.slip_list {
            match (entry, removed) {
                (Mover::Monster(who), Mover::Monster(gap)) if *who > gap => who.0 -= 1,
                (Mover::Block(who), Mover::Block(gap)) if *who > gap => who.0 -= 1,
                _ => {}
            }
        }
    }
}
