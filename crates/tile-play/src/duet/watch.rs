//! Noticing where two games part.
//!
//! The rulesets never agree tick for tick, so each thing that happens in one game waits a while
//! for its like in the other. Slides are left out, since MS can cross a cell within a tick.

use alloc::vec::Vec;

use core_sim::Tick;
use tile_core::{ActorId, ActorKind, Area, Cell, Outcome, Ruleset, Tile};

use super::difference::{Difference, Happening};
use crate::{Attempt, FigureId, foresight::STRIDE};

/// How long something waits for its like, besides the ticks by which Chip is behind. It outlasts
/// a splash.
const PATIENCE: u64 = 4 * STRIDE;

#[derive(Clone, Debug)]
pub(super) struct Watch {
    /// Each game as it was last seen, unless it has been decided.
    sights: [Option<Sight>; 2],
    /// What has happened in one game alone so far, oldest first.
    waiting: Vec<Difference>,
    /// By how many ticks Lynx's Chip was behind on his first step, and on his last.
    lags: Option<[i64; 2]>,
    pub(super) differences: Vec<Difference>,
}

#[derive(Clone, Debug)]
struct Sight {
    ground: Vec<Tile>,
    /// Who is at rest in each cell. An MS block has no id to tell it by.
    occupants: Vec<Option<(ActorKind, Option<ActorId>)>>,
    /// The cell that Chip last came to.
    chip: Cell,
}

impl Sight {
    fn of(attempt: &Attempt, chip_before: Cell) -> Self {
        let shown = |cell| {
            let ground = attempt.ground(cell);
            ground.item.unwrap_or(ground.terrain)
        };
        let mut occupants = alloc::vec![None; Cell::COUNT];
        for figure in attempt.figures(Area::MAP).into_iter().filter(|it| it.distance == 0) {
            occupants[figure.cell.index()] = match figure.id {
                FigureId::Actor(ActorId::PLAYER) => continue,
                FigureId::Actor(id) if figure.kind.is_monster() => Some((figure.kind, Some(id))),
                _ => Some((figure.kind, None)),
            };
        }
        let player = attempt.player();
        let chip = if player.distance == 0 { player.cell } else { chip_before };
        Self { ground: Cell::all().map(shown).collect(), occupants, chip }
    }

    fn since(&self, before: &Self) -> impl Iterator<Item = (Cell, Happening)> {
        Cell::all().flat_map(move |cell| {
            let (ground, occupant) = (self.ground[cell.index()], self.occupants[cell.index()]);
            let chip = (cell == self.chip && cell != before.chip).then_some(ActorKind::Chip);
            let other = occupant.filter(|_| occupant != before.occupants[cell.index()]);
            let arrival = chip.or(other.map(|(kind, _)| kind)).filter(|_| is_firm(ground));
            let change = (ground != before.ground[cell.index()]).then_some(ground);
            let happenings = [arrival.map(Happening::Arrival), change.map(Happening::Change)];
            happenings.into_iter().flatten().map(move |what| (cell, what))
        })
    }
}

fn is_firm(tile: Tile) -> bool {
    !(tile.is_ice()
        || tile.is_force_floor()
        || matches!(tile, Tile::TELEPORT | Tile::CLONE_MACHINE))
}

impl Watch {
    pub(super) fn new(attempts: &[Attempt; 2]) -> Self {
        let sights = attempts.each_ref().map(|it| Some(Sight::of(it, it.player().cell)));
        Self { sights, waiting: Vec::new(), lags: None, differences: Vec::new() }
    }

    /// Looks at the games, which have just come to `tick`.
    pub(super) fn see(&mut self, tick: Tick, attempts: &[Attempt; 2]) {
        for (side, attempt) in attempts.iter().enumerate() {
            let Some(before) = self.sights[side].take() else { continue };
            let ruleset = attempt.ruleset();
            let found = |(cell, what)| Difference { tick, cell, ruleset, sooner: None, what };
            if let Some(outcome) = attempt.status().outcome() {
                let what = match outcome {
                    Outcome::Won { .. } => Happening::Win,
                    Outcome::Lost(death) => Happening::Death(death),
                };
                self.pair(found((attempt.player().cell, what)));
            } else {
                let sight = Sight::of(attempt, before.chip);
                sight.since(&before).for_each(|it| self.pair(found(it)));
                self.sights[side] = Some(sight);
            }
        }
        if self.sights.iter().any(Option::is_none) {
            // What a game would have done after its end is not known.
            self.waiting.retain(Difference::is_chips);
        }
        let patience = PATIENCE + self.lags.map_or(0, |[_, last]| last.unsigned_abs());
        let is_over = self.sights.iter().all(Option::is_none);
        let overdue = self.waiting.partition_point(|it| is_over || tick.since(it.tick) > patience);
        for alone in self.waiting.drain(..overdue).collect::<Vec<_>>() {
            self.tell(alone);
        }
        if self.differences.iter().any(|it| it.is_chips() && it.sooner.is_none()) {
            (self.sights, self.waiting) = ([None, None], Vec::new());
        }
    }

    /// Finds the like of what has just happened, or else leaves it to wait.
    fn pair(&mut self, new: Difference) {
        // A collision is in one party's cell or the other's.
        let is_like = |old: &Difference| {
            old.what == new.what
                && (old.cell == new.cell || matches!(new.what, Happening::Death(_)))
        };
        // Chip's steps come in one order, so his next must be the like.
        let is_candidate = |old: &Difference| {
            old.ruleset != new.ruleset && (is_like(old) || (old.is_chips() && new.is_chips()))
        };
        let Some(place) = self.waiting.iter().position(is_candidate) else {
            return self.waiting.push(new);
        };
        let old = self.waiting.remove(place);
        if !is_like(&old) {
            return self.tell(old);
        }
        let ticks = new.tick.since(old.tick);
        let lag = if new.ruleset == Ruleset::Lynx { 1 } else { -1 } * ticks.cast_signed();
        let usual = match new.what {
            Happening::Arrival(ActorKind::Chip) => {
                let [first, last] = self.lags.get_or_insert([lag; 2]);
                *last = lag;
                *first
            }
            // They set off a step later under MS, and arrive three ticks sooner (M4.2, L5).
            Happening::Arrival(kind) if kind.is_monster() => -1,
            // A block that is pushed keeps step with Chip.
            Happening::Arrival(_) => self.lags.map_or(lag, |[_, last]| last),
            _ => return,
        };
        if lag.abs_diff(usual) >= STRIDE && ticks >= STRIDE {
            self.tell(Difference { sooner: Some(ticks), ..old });
        }
    }

    fn tell(&mut self, new: Difference) {
        let is_told = |old: &Difference| {
            old.what.is_akin(new.what) && (old.sooner.is_none() || new.sooner.is_some())
        };
        if !self.differences.iter().any(is_told) {
            let place = self.differences.partition_point(|old| old.tick <= new.tick);
            self.differences.insert(place, new);
        }
    }
}
