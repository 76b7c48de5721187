//! What is known of a level's blocks, kept up to date one block at a time.

use std::collections::{BTreeMap, BTreeSet};

use chickens_sim::{Block, Direction, Exits, Grid, Player, Players, Pos, Rect};

use crate::Kind;

const SEATS: usize = Player::MAX_COUNT as usize;

/// The counts, open ends and warps of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    counts: [usize; Kind::COUNT],
    /// The blocks that have open ends, with those ends.
    open: BTreeMap<Pos, Exits>,
    open_ends: usize,
    /// The blocks that have a [flaw](Block::flaw).
    flawed: BTreeSet<Pos>,
    warps: BTreeMap<u32, BTreeSet<Pos>>,
    /// The numbers that one warp has, and those that more than two have.
    lone: BTreeSet<u32>,
    crowded: BTreeSet<u32>,
    /// How many blocks start, and how many serve, each player.
    starts: [usize; SEATS],
    exits: [usize; SEATS],
    /// The blocks that name each player but the first, who is never absent.
    named: [BTreeSet<Pos>; SEATS],
}

impl Survey {
    pub(crate) fn of(grid: &Grid) -> Self {
        let mut survey = Self::default();
        for (pos, block) in grid.blocks() {
            survey.count(pos, block, true);
            survey.set_open(pos, open_ends(grid, pos));
        }
        survey
    }

    /// Catches up with `grid`, in which the square at `pos` had `old` until now.
    pub(crate) fn replace(&mut self, grid: &Grid, pos: Pos, old: Option<&Block>) {
        let new = grid.get(pos);
        for (block, is_there) in [(old, false), (new, true)] {
            if let Some(block) = block {
                self.count(pos, block, is_there);
            }
        }
        let [before, after] = [old, new].map(|block| block.map_or(Exits::NONE, Block::exits));
        let mut open = Exits::NONE;
        for exit in before.union(after).iter() {
            let is_used = after.contains(exit);
            match grid.meeting(pos, exit) {
                Some((across, _)) if is_used != before.contains(exit) => {
                    let (theirs, end) = (self.open_at(across), exit.opposite());
                    self.set_open(
                        across,
                        if is_used { theirs.without(end) } else { theirs.with(end) },
                    );
                }
                None if is_used => open = open.with(exit),
                _ => {}
            }
        }
        self.set_open(pos, open);
    }

    fn set_open(&mut self, pos: Pos, ends: Exits) {
        let before =
            if ends.is_empty() { self.open.remove(&pos) } else { self.open.insert(pos, ends) };
        self.open_ends = self.open_ends + ends.len() - before.unwrap_or_default().len();
    }

    fn count(&mut self, pos: Pos, block: &Block, is_there: bool) {
        let tally = |count: &mut usize| *count = if is_there { *count + 1 } else { *count - 1 };
        let seat = |player: Player| usize::from(player.index());
        tally(&mut self.counts[Kind::of(block) as usize]);
        block.starts().iter().for_each(|player| tally(&mut self.starts[seat(player)]));
        block.serves().iter().for_each(|player| tally(&mut self.exits[seat(player)]));
        for player in block.players().difference(Player::FIRST.into()).iter() {
            enrol(&mut self.named[seat(player)], pos, is_there);
        }
        if block.flaw().is_some() {
            enrol(&mut self.flawed, pos, is_there);
        }
        if let Block::Warp { pair, .. } = *block {
            let warps = self.warps.entry(pair).or_default();
            enrol(warps, pos, is_there);
            enrol(&mut self.lone, pair, warps.len() == 1);
            enrol(&mut self.crowded, pair, warps.len() > 2);
            if warps.is_empty() {
                self.warps.remove(&pair);
            }
        }
    }

    /// How many blocks there are of one kind.
    pub const fn count_of(&self, kind: Kind) -> usize {
        self.counts[kind as usize]
    }

    /// How many pipe ends meet no other.
    pub const fn open_end_count(&self) -> usize {
        self.open_ends
    }

    /// The open ends of the block at `pos`.
    pub(crate) fn open_at(&self, pos: Pos) -> Exits {
        self.open.get(&pos).copied().unwrap_or_default()
    }

    /// The open ends in `rect`, in reading order.
    pub fn open_ends_in(&self, rect: Rect) -> impl Iterator<Item = (Pos, Direction)> {
        let Rect { origin, width, height } = rect;
        (origin.y..origin.y.saturating_add(height))
            .flat_map(move |y| {
                self.open.range(Pos::new(origin.x, y)..Pos::new(origin.x.saturating_add(width), y))
            })
            .flat_map(|(&pos, ends)| ends.iter().map(move |end| (pos, end)))
    }

    /// Where the warps with this number are.
    pub fn warps(&self, pair: u32) -> impl Iterator<Item = Pos> {
        self.warps.get(&pair).into_iter().flatten().copied()
    }

    /// The number for the next warp: that of one which lacks a twin, or else a new one.
    pub(crate) fn next_warp(&self) -> u32 {
        self.lone.first().copied().unwrap_or_else(|| self.unused_warps().next().unwrap_or(0))
    }

    /// The numbers that no warp has, from above the highest in use and then round from 1.
    pub(crate) fn unused_warps(&self) -> impl Iterator<Item = u32> {
        let highest = self.warps.last_key_value().map_or(0, |(&pair, _)| pair);
        (highest..=u32::MAX).skip(1).chain((1..highest).filter(|it| !self.warps.contains_key(it)))
    }

    /// The blocks that name a player who is not among the first `players`, each with that player.
    pub fn beyond(&self, players: u8) -> impl Iterator<Item = (Pos, Player)> {
        (players..Player::MAX_COUNT).filter_map(Player::new).flat_map(|player| {
            self.named[usize::from(player.index())].iter().map(move |&pos| (pos, player))
        })
    }

    pub(crate) fn open_ends(&self) -> impl Iterator<Item = (Pos, Direction)> {
        self.open.iter().flat_map(|(&pos, ends)| ends.iter().map(move |end| (pos, end)))
    }

    pub(crate) fn flawed(&self) -> impl Iterator<Item = Pos> {
        self.flawed.iter().copied()
    }

    pub(crate) fn lone_warps(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.lone.iter().flat_map(|&pair| self.warps(pair).map(move |pos| (pos, pair)))
    }

    pub(crate) fn crowded_warps(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.crowded.iter().flat_map(|&pair| self.warps(pair).map(move |pos| (pos, pair)))
    }

    /// The players who have a start, and those who have an exit.
    pub(crate) fn started_and_served(&self) -> [Players; 2] {
        [self.starts, self.exits].map(|counts| {
            let seats = Players::first(Player::MAX_COUNT).iter();
            seats.filter(|player| counts[usize::from(player.index())] > 0).collect()
        })
    }
}

fn open_ends(grid: &Grid, pos: Pos) -> Exits {
    let exits = grid.get(pos).map_or(Exits::NONE, Block::exits);
    exits.iter().filter(|&exit| grid.meeting(pos, exit).is_none()).collect()
}

fn enrol<T: Ord>(set: &mut BTreeSet<T>, member: T, is_in: bool) {
    if is_in {
        set.insert(member);
    } else {
        set.remove(&member);
    }
}
