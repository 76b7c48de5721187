//! The two things that read 0 or 1.

use chickens_sim::{
    Block, BlockState, Command, Control, Direction, Game, Grid, Interchange, Label, Player, Pos,
    Shape,
};

use crate::paths::follow;

/// A [`Switch`] or a [`Probe`].
pub trait Bit: Located {
    /// What its author called it.
    fn label(&self) -> &Label;

    /// Its block.
    fn at(&self) -> Pos {
        self.site().0
    }

    /// Whether it reads 1 in `game`, which must be a game of its level.
    fn read(&self, game: &Game) -> bool;
}

/// A block and a layer, which no two bits share.
pub(crate) type Site = (Pos, u8);

mod sealed {
    pub trait Located {
        fn site(&self) -> super::Site;
    }
}
pub(crate) use sealed::Located;

/// An input: a player-controlled interchange with a label.
///
/// It reads 0 in the state that earths its stream, however it is turned or mirrored: while the stem
/// is joined to an end that leads to a dead end, or leads to a dead end itself and is joined to an
/// egg supply. Only plain pipe may lie between. If that holds of both states or of neither, it reads
/// 1 while the stem is joined to the first of its ends clockwise from north.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switch {
    label: Label,
    at: Pos,
    owner: Player,
    /// The end that the stem is joined to while it reads 1.
    pub(crate) on: Direction,
}

impl Switch {
    pub(crate) fn of(grid: &Grid, at: Pos, interchange: &Interchange) -> Option<Self> {
        let Control::Player(owners) = interchange.control else { return None };
        let label = interchange.label.clone()?;
        let [first, second] = Shape::straight(interchange.joined).ends();
        let beyond = |exit| follow(grid, at, exit).to.map(|to| to.block);
        let is_earth = |exit| matches!(beyond(exit), Some(Block::DeadEnd { .. }));
        let is_supply = |exit| matches!(beyond(exit), Some(Block::EggSupply(_)));
        let is_off = |end| is_earth(end) || (is_supply(end) && is_earth(interchange.stem));
        let on = if is_off(first) && !is_off(second) { second } else { first };
        Some(Self { label, at, owner: owners.iter().next()?, on })
    }

    /// The command that makes it read `value`, unless it does so already. Commands collect into an
    /// [`Input`](chickens_sim::Input).
    pub fn set(&self, game: &Game, value: bool) -> Option<(Player, Command)> {
        (self.read(game) != value).then_some((self.owner, Command::Switch(self.at)))
    }
}

impl Located for Switch {
    fn site(&self) -> Site {
        (self.at, 0)
    }
}

impl Bit for Switch {
    fn label(&self) -> &Label {
        &self.label
    }

    fn read(&self, game: &Game) -> bool {
        game.block_state(self.at) == Some(BlockState::Interchange { joined: self.on })
    }
}

/// A labelled place on a pipe, which reads 1 for 120 ticks after each egg (C2.5).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Probe {
    pub(crate) label: Label,
    pub(crate) at: Pos,
    pub(crate) layer: u8,
}

impl Located for Probe {
    fn site(&self) -> Site {
        (self.at, self.layer)
    }
}

impl Bit for Probe {
    fn label(&self) -> &Label {
        &self.label
    }

    fn read(&self, game: &Game) -> bool {
        let state = game.block_state(self.at);
        matches!(state, Some(BlockState::Pipes { lit, .. }) if lit[usize::from(self.layer)])
    }
}
