//! Who is on the map, and who is in the monster list.

use tile_core::{ActorKind, Cell, Level, Tile};

use super::{Fault, Findings};
use crate::terrain::kind_of;

/// The entries that a DAT file's monster list has room for.
const LONGEST_LIST: usize = 127;
/// L12.4.
const PEDANTIC_SLOTS: usize = 128;

pub(super) fn check(level: &Level, findings: &mut Findings) {
    let actors: Vec<_> =
        Cell::all().filter_map(|cell| Some((cell, kind_of(level.upper[cell])?))).collect();
    if actors.len() >= PEDANTIC_SLOTS {
        findings.add(None, Fault::TooManyCreatures(actors.len()));
    }

    let mut chips = actors.iter().filter(|(_, kind)| *kind == ActorKind::Chip);
    match chips.next() {
        None => findings.add(None, Fault::NoChip),
        Some(&(first, _)) => {
            chips.for_each(|&(cell, _)| findings.add(cell, Fault::SecondChip { first }));
        }
    }

    let listed = check_list(level, findings);
    for &(cell, kind) in &actors {
        // A swimmer never picks a move, and what a machine holds is only its template.
        let would_move = kind.is_monster()
            && kind != ActorKind::Swimmer
            && level.lower[cell] != Tile::CLONE_MACHINE;
        if would_move && !listed[cell.index()] {
            findings.add(cell, Fault::Unlisted(kind));
        }
    }
}

/// Gives whether the list names each cell.
fn check_list(level: &Level, findings: &mut Findings) -> [bool; Cell::COUNT] {
    if level.monsters.len() > LONGEST_LIST {
        findings.add(None, Fault::LongMonsterList(level.monsters.len()));
    }
    let mut listed = [false; Cell::COUNT];
    for &place in &level.monsters {
        let monster = place.cell().and_then(|cell| Some((cell, kind_of(level.upper[cell])?)));
        match monster {
            Some((cell, _)) if level.lower[cell] == Tile::CLONE_MACHINE => {}
            Some((cell, kind)) if kind.is_monster() => {
                if std::mem::replace(&mut listed[cell.index()], true) {
                    findings.add(cell, Fault::ListedTwice(kind));
                }
            }
            _ => findings.add(place.cell(), Fault::ListedNobody(place)),
        }
    }
    listed
}
