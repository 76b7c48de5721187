//! What keeps a draft from being played (C2.7).

use alloc::{collections::BTreeMap, vec::Vec};
use core::fmt;

use crate::{
    Block, Control, Direction, Draft, Goal, Interchange, Item, Player, Players, Pos, Species,
    Supply,
};

/// One thing that is wrong with a [`Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The block at fault, unless it is the level as a whole.
    pub at: Option<Pos>,
    /// What is wrong.
    pub kind: FaultKind,
}

impl Fault {
    /// A fault of the block at `pos`.
    pub const fn of_block(pos: Pos, kind: FaultKind) -> Self {
        Self { at: Some(pos), kind }
    }
}

/// What can be wrong with a [`Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FaultKind {
    /// This exit meets no other.
    #[error("the pipe is open at its {0} end")]
    OpenEnd(Direction),
    /// No other warp has this number.
    #[error("warp {0} has no twin")]
    LoneWarp(u32),
    /// These players have no supply and no starting fowl.
    #[error("there is no supply or starting fowl for {0}")]
    NoStart(Players),
    /// No exit takes the species of these players.
    #[error("there is no exit for {0}")]
    NoExit(Players),
    /// The goal needs a target, and it is 0.
    #[error("the target must be at least 1")]
    NoTarget,
    /// The time limit is 0, or the goal needs one and there is none.
    #[error("this level needs a time limit of at least a second")]
    NoTime,
    /// The goal sets teams against each other, and there is only one.
    #[error("the goal `{0}` needs at least two sides")]
    NoRival(Goal),
    /// More than two warps have this number.
    #[error("more than two warps are numbered {0}")]
    TooManyWarps(u32),
    /// Two parts of an interchange or a separator use one exit.
    #[error("two parts of this block use the same exit")]
    SharedExit,
    /// A splitter has fewer than three exits.
    #[error("a splitter needs at least three exits")]
    NarrowSplitter,
    /// An arrow or a starting fowl points this way, where its pipe does not go.
    #[error("this points {0}, which is not an end of its pipe")]
    PointsAtWall(Direction),
    /// A supply of wild ducks or their eggs names a colour.
    #[error("wild ducks' eggs are always white")]
    ColouredWildEggs,
    /// An interchange has no owner, or an exit takes no species.
    #[error("this block is for nobody")]
    ForNobody,
    /// A block or a team refers to a seat that the level does not have.
    #[error(
        "`{}` is the species of player {}, whom this level does not have{}",
        .0.species(),
        .0.index() + 1,
        if .0.species() == Species::Duck { " (nobody's ducks are `wild-duck`)" } else { "" }
    )]
    AbsentPlayer(Player),
    /// This player is in more than one team.
    #[error("{} is in two teams", .0.species())]
    TwoTeams(Player),
    /// The number of players is not from 1 to 8.
    #[error("a level is for 1 to 8 players")]
    PlayerCount,
    /// The object limit is 0 or over [`Draft::MAX_OBJECT_LIMIT`].
    #[error("the object limit must be from 1 to {}", Draft::MAX_OBJECT_LIMIT)]
    ObjectLimit,
    /// A flyby point is outside the level.
    #[error("this flyby point is outside the level")]
    FlybyOutside,
}

impl FaultKind {
    /// Whether it only leaves the level unfinished, so that a debug run or a sandbox allows it.
    pub const fn is_unfinished(self) -> bool {
        matches!(
            self,
            Self::OpenEnd(_)
                | Self::LoneWarp(_)
                | Self::NoStart(_)
                | Self::NoExit(_)
                | Self::NoTarget
                | Self::NoTime
                | Self::NoRival(_)
        )
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.at {
            Some(pos) => write!(f, "at {pos}: {}", self.kind),
            None => self.kind.fmt(f),
        }
    }
}

/// Why a draft cannot be played: every fault, of which there is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unplayable(pub(super) Vec<Fault>);

impl Unplayable {
    /// The faults of the level as a whole, and then those of its blocks in reading order.
    pub fn faults(&self) -> &[Fault] {
        &self.0
    }
}

/// One line, with the first ten faults.
impl fmt::Display for Unplayable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 10;
        for (index, fault) in self.0.iter().take(SHOWN).enumerate() {
            write!(f, "{}{fault}", if index == 0 { "" } else { "; " })?;
        }
        match self.0.len().saturating_sub(SHOWN) {
            0 => Ok(()),
            more => write!(f, "; and {more} more"),
        }
    }
}

impl core::error::Error for Unplayable {}

impl Draft {
    /// All that keeps the level from being played: the faults of the level as a whole, and then
    /// those of its blocks in reading order.
    pub fn faults(&self) -> Vec<Fault> {
        let (mut started, mut served) = (Players::NONE, Players::NONE);
        for (_, block) in self.grid.blocks() {
            (started, served) = (started.union(block.starts()), served.union(block.serves()));
        }
        let mut faults = self.faults_of_settings(started, served);
        let mut report = |pos, kind| faults.push(Fault { at: Some(pos), kind });
        let everyone = Players::first(self.players);
        for (pos, block) in self.grid.blocks() {
            block.flaw().into_iter().for_each(|kind| report(pos, kind));
            for absent in block.players().difference(everyone).iter() {
                report(pos, FaultKind::AbsentPlayer(absent));
            }
            for exit in block.exits().iter().filter(|&exit| self.grid.meeting(pos, exit).is_none())
            {
                report(pos, FaultKind::OpenEnd(exit));
            }
        }
        for (pair, warps) in self.warps() {
            match warps[..] {
                [lone] => report(lone, FaultKind::LoneWarp(pair)),
                [_, _] => {}
                _ => warps.iter().for_each(|&pos| report(pos, FaultKind::TooManyWarps(pair))),
            }
        }
        faults.retain(|fault| !(self.goal == Goal::Sandbox && fault.kind.is_unfinished()));
        faults.sort_by_key(|fault| fault.at);
        faults
    }

    /// The faults that are no block's, given whom the blocks [start](Block::starts) and
    /// [serve](Block::serves). It looks at no block, so an editor can ask after every edit.
    pub fn faults_of_settings(&self, started: Players, served: Players) -> Vec<Fault> {
        let mut faults = Vec::new();
        self.check_settings(|kind| faults.push(Fault { at: None, kind }));
        self.check_goal(started, served, |kind| faults.push(Fault { at: None, kind }));
        for point in self.flyby.iter().filter(|point| !self.grid.size().contains(point.at)) {
            faults.push(Fault { at: Some(point.at), kind: FaultKind::FlybyOutside });
        }
        faults.retain(|fault| !(self.goal == Goal::Sandbox && fault.kind.is_unfinished()));
        faults
    }

    /// Where the warps of each number are.
    pub(crate) fn warps(&self) -> BTreeMap<u32, Vec<Pos>> {
        let mut warps = BTreeMap::<_, Vec<_>>::new();
        for (pos, block) in self.grid.blocks() {
            if let Block::Warp { pair, .. } = block {
                warps.entry(*pair).or_default().push(pos);
            }
        }
        warps
    }

    fn check_settings(&self, mut report: impl FnMut(FaultKind)) {
        if !(1..=Player::MAX_COUNT).contains(&self.players) {
            report(FaultKind::PlayerCount);
        }
        if self.object_limit.is_some_and(|limit| !(1..=Self::MAX_OBJECT_LIMIT).contains(&limit)) {
            report(FaultKind::ObjectLimit);
        }
        let (mut once, mut twice) = (Players::NONE, Players::NONE);
        for &team in &self.teams {
            twice = twice.union(once.intersection(team));
            once = once.union(team);
        }
        twice.iter().map(FaultKind::TwoTeams).for_each(&mut report);
        let absent = once.difference(Players::first(self.players));
        absent.iter().map(FaultKind::AbsentPlayer).for_each(report);
    }

    fn check_goal(&self, started: Players, served: Players, mut report: impl FnMut(FaultKind)) {
        if self.goal.has_target() && self.target == 0 {
            report(FaultKind::NoTarget);
        }
        if self.seconds.map_or(self.goal == Goal::MostHome, |seconds| seconds == 0) {
            report(FaultKind::NoTime);
        }
        let mut sides = self.sides();
        if !self.goal.is_rival() {
            sides = [Players::first(self.players)].into();
        } else if sides.len() < 2 {
            report(FaultKind::NoRival(self.goal));
        }
        for side in sides {
            if side.intersection(started).is_empty() {
                report(FaultKind::NoStart(side));
            }
            if side.intersection(served).is_empty() && self.goal != Goal::LastLeft {
                report(FaultKind::NoExit(side));
            }
        }
    }
}

/// The species that `block` brings into play.
pub(crate) fn species_started_by(block: &Block) -> Option<Species> {
    match block {
        Block::FowlSupply { supply, stock: 1.. } | Block::EggSupply(supply) => Some(supply.species),
        Block::Pipes(layers) => match layers.item()? {
            Item::Fowl { species, .. } => Some(species),
            _ => None,
        },
        _ => None,
    }
}

fn owner(species: Option<Species>) -> Players {
    species.and_then(Species::player).into_iter().collect()
}

impl Block {
    /// The player whose fowl or eggs it brings into play, if there is one.
    pub fn starts(&self) -> Players {
        owner(species_started_by(self))
    }

    /// The players whose fowl it takes home.
    pub const fn serves(&self) -> Players {
        if let Self::Exit { takes, .. } = self { *takes } else { Players::NONE }
    }

    /// The players whom it names, and whom its level must therefore have.
    pub fn players(&self) -> Players {
        match self {
            Self::Interchange(Interchange { control: Control::Player(players), .. })
            | Self::Exit { takes: players, .. } => *players,
            Self::Delay { owner, .. } => (*owner).into(),
            Self::FowlSupply { supply, .. } => owner(Some(supply.species)),
            _ => self.starts(),
        }
    }

    /// What is wrong with it wherever it stands, if anything.
    pub fn flaw(&self) -> Option<FaultKind> {
        let exits = self.exits().len();
        match self {
            Self::Pipes(layers) => layers.last().and_then(|pipe| match pipe.item? {
                Item::OneWay { towards } | Item::Fowl { towards: Some(towards), .. } => {
                    let is_wall = pipe.shape.other_end(towards).is_none();
                    is_wall.then_some(FaultKind::PointsAtWall(towards))
                }
                _ => None,
            }),
            Self::Interchange(Interchange { control: Control::Nearby(_), .. }) => {
                (exits < 5).then_some(FaultKind::SharedExit)
            }
            Self::Interchange(_) | Self::Separator { .. } if exits < 3 => {
                Some(FaultKind::SharedExit)
            }
            Self::Interchange(Interchange { control: Control::Player(players), .. })
            | Self::Exit { takes: players, .. } => {
                players.is_empty().then_some(FaultKind::ForNobody)
            }
            Self::Splitter { .. } => (exits < 3).then_some(FaultKind::NarrowSplitter),
            Self::FowlSupply { supply, .. } | Self::EggSupply(supply) => {
                matches!(supply, Supply { species: Species::WildDuck, colour: Some(_), .. })
                    .then_some(FaultKind::ColouredWildEggs)
            }
            _ => None,
        }
    }
}
