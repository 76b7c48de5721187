//! What in a level is invalid, or plays differently under MS, Lynx and pedantic Lynx.

mod creatures;
mod fault;
mod tiles;
mod wiring;

pub use fault::{Fault, Severity};
use tile_core::{Cell, Level};

/// A fault, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its cell, unless it concerns the whole level or a place off the map.
    pub cell: Option<Cell>,
    /// What is wrong.
    pub fault: Fault,
}

/// All that is wrong with a level, in reading order. What only concerns pedantic mode is left out
/// unless `pedantic` is set.
///
/// There is an [error](Severity::Error) exactly if the ordinary Lynx rules refuse the level. The MS
/// rules refuse none.
pub fn level(level: &Level, pedantic: bool) -> Vec<Finding> {
    let mut findings = Findings::default();
    tiles::check(level, &mut findings);
    creatures::check(level, &mut findings);
    wiring::check(level, &mut findings);
    let Findings(mut findings) = findings;
    findings.retain(|finding| pedantic || finding.fault.severity() != Severity::Pedantic);
    findings.sort_by_key(|finding| finding.cell);
    findings
}

#[derive(Default)]
struct Findings(Vec<Finding>);

impl Findings {
    fn add(&mut self, cell: impl Into<Option<Cell>>, fault: Fault) {
        self.0.push(Finding { cell: cell.into(), fault });
    }
}
