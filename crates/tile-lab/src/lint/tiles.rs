//! What each cell holds.

use tile_core::{ActorKind, Cell, Level, Stack, Tile};

use super::{Fault, Findings};
use crate::terrain::{ground, kind_of};

pub(super) fn check(level: &Level, findings: &mut Findings) {
    for cell in Cell::all() {
        let stack @ Stack { upper, lower } = level.stack(cell);
        let kind = kind_of(upper);
        if kind_of(lower).is_some() || (kind.is_none() && lower != Tile::FLOOR) {
            findings.add(cell, Fault::Buried { upper, lower });
        }
        let faults = [
            unknown_to_the_original(ground(stack)),
            kind.and_then(|kind| difference(kind, stack)),
            kind.filter(|&kind| acts_when_pedantic(lower, kind))
                .map(|kind| Fault::StartsOn { kind, ground: lower }),
        ];
        for fault in faults.into_iter().flatten() {
            findings.add(cell, fault);
        }
    }
}

/// L3.1, L3.3.
const fn unknown_to_the_original(tile: Tile) -> Option<Fault> {
    match tile {
        Tile::THIN_WALL_NORTH | Tile::THIN_WALL_WEST => Some(Fault::ThinWall(tile)),
        Tile::UNUSED
        | Tile::DROWNED_CHIP
        | Tile::BURNED_CHIP
        | Tile::BOMBED_CHIP
        | Tile::EXIT_FRAME_1
        | Tile::EXIT_FRAME_2
        | Tile::UNDEFINED => Some(Fault::OddTile(tile)),
        _ => None,
    }
}

/// How the two rulesets differ over an actor and what it starts on.
fn difference(kind: ActorKind, Stack { upper, lower }: Stack) -> Option<Fault> {
    let is_plain_block = upper == Tile::BLOCK;
    match (kind, lower) {
        (ActorKind::Swimmer, _) => Some(Fault::Swimmer),
        _ if kind.is_monster() => None,
        (_, Tile::CLONE_MACHINE) => is_plain_block.then_some(Fault::PlainBlockOnMachine),
        (ActorKind::Block, _) if !is_plain_block => Some(Fault::LooseCloneBlock),
        (_, Tile::TELEPORT | Tile::TOGGLE_OPEN | Tile::TOGGLE_CLOSED) => Some(Fault::Inert(lower)),
        _ => (lower.is_ice() || lower.is_force_floor())
            .then_some(Fault::StartsSliding { kind, ground: lower }),
    }
}

/// L3.7, L15.3, L15.4.
fn acts_when_pedantic(ground: Tile, kind: ActorKind) -> bool {
    match ground {
        Tile::WATER => kind != ActorKind::Glider,
        Tile::DIRT | Tile::FAKE_BLUE_WALL | Tile::SOCKET | Tile::BLUE_KEY | Tile::POP_UP_WALL => {
            true
        }
        _ if ground.is_ice() => !kind.is_monster(),
        _ => {
            let is_item = ground.key().is_some() || ground.boots().is_some();
            kind == ActorKind::Chip && (is_item || ground.door().is_some() || ground == Tile::EXIT)
        }
    }
}
