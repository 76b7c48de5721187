use chickens_sim::{Block, Control, Level, Player, Pos};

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
    /// The landmarks of `level`, for a lone player.
    pub fn of(level: &Level) -> Self {
        Self::of_player(level, PLAYER)
    }

    /// Those for any of its players.
    pub fn of_player(level: &Level, player: Player) -> Self {
        let mut found = Self::default();
        for (pos, block) in level.draft().grid.blocks() {
            match block {
                Block::FowlSupply { supply, .. } if supply.species == player.species() => {
                    found.start.get_or_insert(pos);
                }
                Block::Delay { owner, .. } if *owner == player => found.controls.push(pos),
                Block::Interchange(it) if matches!(it.control, Control::Player(owners) if owners.contains(player)) =>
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
