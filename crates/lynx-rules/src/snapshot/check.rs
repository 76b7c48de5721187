//! What a stored game must satisfy. Play keeps all of it true, so whatever loads can be stored and
//! loaded again.

use alloc::vec::Vec;

use tile_core::{ActorId, ActorKind, Cell, Effect, Tile};

use super::{StoredGame, StoredKind, StoredSlot};
use crate::{
    chance::Chance,
    chip::has_opposites,
    ending::{Countdown, TICK_LIMIT},
    presentation::TERRAIN_LOOPS,
    setup::{actor_of, terrain_of},
    slot::{SlotId, WHOLE_CELL},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("its map has {0} cells")]
    MapSize(usize),
    #[error("cell {0} cannot have {1} as its terrain")]
    Terrain(Cell, Tile),
    #[error("the teleport at {0} is not in its list of teleports")]
    StrayTeleport(Cell),
    #[error("its {0} are out of order")]
    Order(&'static str),
    #[error("it has {0} slots")]
    TooManySlots(usize),
    #[error("slot {0} has an impossible {1}")]
    Slot(usize, &'static str),
    #[error("two of its actors have one id")]
    SharedId,
    #[error("it has an impossible {0}")]
    Value(&'static str),
}

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

fn rises<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    items.into_iter().is_sorted_by(|a, b| a < b)
}

impl StoredGame {
    pub(super) fn check(&self) -> Result<(), Fault> {
        self.check_map()?;
        self.check_slots()?;
        self.check_ending()?;
        require(!has_opposites(self.pending), Fault::Value("pending input"))?;
        require(self.pedantic || !self.edge_fault, Fault::Value("edge fault"))?;
        require(self.blob_generator <= Chance::BLOB_MASK, Fault::Value("blob generator"))?;
        let loops = &self.terrain_loops;
        require(loops.iter().all(|cue| TERRAIN_LOOPS.contains(cue)), Fault::Value("loop"))?;
        require(rises(loops), Fault::Order("loops"))
    }

    fn check_map(&self) -> Result<(), Fault> {
        require(self.terrain.len() == Cell::COUNT, Fault::MapSize(self.terrain.len()))?;
        require(rises(self.wires.iter().map(|(button, _)| button)), Fault::Order("wires"))?;
        require(rises(&self.began_as_teleports), Fault::Order("teleports"))?;
        require(rises(&self.claims), Fault::Order("claims"))?;
        require(rises(&self.effect_marks), Fault::Order("effect marks"))?;
        for (cell, &tile) in Cell::all().zip(&self.terrain) {
            let fits =
                actor_of(tile).is_none() && terrain_of(tile, cell, self.pedantic) == Ok(tile);
            require(fits, Fault::Terrain(cell, tile))?;
            if tile == Tile::TELEPORT {
                let listed = self.began_as_teleports.binary_search(&cell).is_ok();
                require(listed, Fault::StrayTeleport(cell))?;
            }
        }
        Ok(())
    }

    fn check_slots(&self) -> Result<(), Fault> {
        let count = 1 + self.others.len();
        require(count <= SlotId::LIMIT, Fault::TooManySlots(count))?;
        self.player.check(0)?;
        let is_player = !matches!(self.player.kind, StoredKind::Actor(k) if k != ActorKind::Chip);
        require(is_player, Fault::Slot(0, "kind"))?;
        require(self.player.id == ActorId::PLAYER, Fault::Slot(0, "id"))?;

        let mut ids = Vec::with_capacity(count);
        for (number, slot) in (1..).zip(&self.others) {
            let Some(slot) = slot else { continue };
            slot.check(number)?;
            let given_out = slot.id != ActorId::PLAYER && slot.id <= self.last_id;
            require(given_out, Fault::Slot(number, "id"))?;
            ids.push(slot.id);
        }
        // The highest id is given out again and again, should a game ever get that far.
        ids.retain(|id| id.get() != u32::MAX);
        ids.sort_unstable();
        require(rises(ids), Fault::SharedId)
    }

    fn check_ending(&self) -> Result<(), Fault> {
        require(self.tick <= TICK_LIMIT, Fault::Value("tick"))?;
        require(self.won_on.is_none_or(|tick| tick < self.tick), Fault::Value("time of winning"))?;
        let consistent = match self.countdown {
            None => self.death.is_none(),
            Some((started, left)) => {
                let run = Countdown::LENGTH.checked_sub(left).filter(|&run| run > 0);
                run.and_then(|run| started.checked_add(run.into())) == Some(self.tick)
                    && (self.death.is_some() || self.won_on.is_some())
            }
        };
        require(consistent, Fault::Value("end countdown"))
    }
}

impl StoredSlot {
    fn check(&self, number: usize) -> Result<(), Fault> {
        require(self.distance <= WHOLE_CELL, Fault::Slot(number, "distance"))?;
        match self.kind {
            StoredKind::Effect { counter, .. } => {
                require(counter <= Effect::LONGEST, Fault::Slot(number, "effect counter"))
            }
            StoredKind::Actor(kind) => {
                let faces = self.facing.is_some() || kind == ActorKind::Block;
                require(faces, Fault::Slot(number, "facing"))
            }
        }
    }
}
