use chickens_sim::{Block, Control, Level, Pos};

use crate::PLAYER;

/// The blocks of a level that matter to its player, each list in reading order. They are found
/// once, so that no frame has to search a large level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landmarks {
    /// Where the player's fowl first come from.
    pub start: Option<Pos>,
    /// The player's interchanges and cups.
    pub controls: Vec<Pos>,
    /// Every incubator.
    pub incubators: Vec<Pos>,
}

impl Landmarks {
    /// The landmarks of `level`.
    pub fn of(level: &Level) -> Self {
        let mut found = Self::default();
        for (pos, block) in level.draft().grid.blocks() {
            match block {
                Block::FowlSupply { supply, .. } if supply.species == PLAYER.species() => {
                    found.start.get_or_insert(pos);
                }
                Block::Delay { owner: PLAYER, .. } => found.controls.push(pos),
                Block::Interchange(it) if matches!(it.control, Control::Player(owners) if owners.contains(PLAYER)) =>
                {
                    found.controls.push(pos);
                }
                Block::Incubator { .. } => found.incubators.push(pos),
                _ => {}
            }
        }
        found
    }
}
