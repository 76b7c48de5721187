//! Buttons, and the traps and clone machines that they work.

use std::collections::{HashMap, HashSet};

use tile_core::{Cell, Coordinates, Level, Tile, Wire};

use super::{Fault, Findings};
use crate::terrain::ground;

pub(super) fn check(level: &Level, findings: &mut Findings) {
    check_kind(level, &level.trap_wires, Tile::BROWN_BUTTON, Tile::TRAP, findings);
    check_kind(level, &level.clone_wires, Tile::RED_BUTTON, Tile::CLONE_MACHINE, findings);
}

fn check_kind(level: &Level, wires: &[Wire], button: Tile, device: Tile, findings: &mut Findings) {
    let holds = |cell: Cell, tile| level.upper[cell] == tile || level.lower[cell] == tile;
    let mut has_wire = HashSet::new();
    // Each button's first sound wire, which is the one that Lynx follows (L3.6).
    let mut targets = HashMap::new();
    for &Wire { button: from, target } in wires {
        has_wire.insert(from);
        let end = |at: Coordinates, wanted| {
            let broken = Fault::BrokenWire { button: from, target, at, wanted };
            at.cell().filter(|&cell| holds(cell, wanted)).ok_or(broken)
        };
        match (end(from, button), end(target, device)) {
            (Err(fault), _) | (_, Err(fault)) => findings.add(from.cell().or(target.cell()), fault),
            (Ok(from), Ok(to)) => {
                if *targets.entry(from).or_insert(to) != to {
                    findings.add(from, Fault::SecondWire { target });
                }
            }
        }
    }

    let all = |tile| Cell::all().filter(move |&cell| ground(level.stack(cell)) == tile);
    let devices: Vec<_> = all(device).collect();
    for cell in all(button) {
        if !has_wire.contains(&cell.into()) {
            findings.add(cell, Fault::Unwired(button));
        }
        let works = targets.get(&cell).copied();
        let next = devices.iter().find(|&&device| device > cell).or(devices.first());
        if let Some(&next) = next.filter(|&&next| works != Some(next)) {
            findings.add(cell, Fault::WiredOutOfOrder { button, wired: works, next });
        }
    }
}
