//! The gates and memories that come with the construction set.

use alloc::vec::Vec;

use chickens_sim::{Block, Direction, Draft, Group, Label, Pos};

/// A small circuit, to paste into a level and join to others.
///
/// Eggs come down from the top through rose pipes, and go to earth through smoke ones. Data is sky
/// blue, a clock or another control is lemon, what is remembered is violet, and a tally is mint.
/// Its inputs are open ends on the left and its outputs on the right, each with a labelled probe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part(Draft);

impl Part {
    /// Every part, the simplest first.
    #[expect(clippy::missing_panics_doc, reason = "the tests read the text")]
    pub fn all() -> Vec<Self> {
        let group: Group = include_str!("parts.txt").parse().expect("the text of the parts");
        group.levels.into_iter().map(Self).collect()
    }

    /// The part as a level. The title is its name, the hint says what it does, and the object limit
    /// is what it needs of the level that it is put in (C7).
    pub const fn draft(&self) -> &Draft {
        &self.0
    }

    /// Where streams come in, from the top down.
    pub fn inputs(&self) -> impl Iterator<Item = (&Label, Pos)> {
        self.ports(Direction::West)
    }

    /// Where streams go out, from the top down.
    pub fn outputs(&self) -> impl Iterator<Item = (&Label, Pos)> {
        self.ports(Direction::East)
    }

    fn ports(&self, side: Direction) -> impl Iterator<Item = (&Label, Pos)> {
        self.0.grid.blocks().filter_map(move |(at, block)| {
            let Block::Pipes(layers) = block else { return None };
            let label = layers.through(side)?.1.probe.as_ref()?;
            self.0.grid.meeting(at, side).is_none().then_some((label, at))
        })
    }
}
