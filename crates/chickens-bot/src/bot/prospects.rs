//! What an object is worth to its own side at each place, if it is steered well from there on.
//!
//! Each object is thought of as alone in the pipes. What objects do to each other is found out by
//! playing. A wild duck's worth is what it is to the players.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec,
    vec::Vec,
};

use chickens_sim::{
    BlockState, EggColour, Game, Goal, HATCHING_TICKS, Kind, LAYING_TICKS, Level, Player, Players,
    Pos, Species,
};
use core_sim::Digest;

use super::roads::{Road, Roads, Role, Stop};

/// A gain, or if negative a loss, in parts of a [`HEN`].
pub(super) type Worth = i64;

/// A fowl that is home.
pub(super) const HEN: Worth = 1 << 16;

/// What a wild duck costs for as long as it lives.
pub(super) const MENACE: Worth = HEN * 5 / 8;

/// What is this many ticks away is worth half.
const PATIENCE: Worth = 6000;

/// Worth spreads back along the roads by at least a stop in each sweep.
const MOST_SWEEPS: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Prospects {
    pub(super) everyone: Players,
    /// Those whose fowl count together: all the players, unless the goal sets them apart.
    pub(super) sides: Vec<Players>,
    pub(super) goal: Goal,
    pub(super) level: Digest,
    pub(super) roads: Roads,
    /// For each incubator, those whose interchanges lead straight to it.
    doorkeepers: BTreeMap<Pos, Players>,
    /// The bombs and feed that were still there when the outlooks were worked out.
    hazards: BTreeSet<Pos>,
    /// By species: the sweeps that its outlooks may still need.
    unsettled: [usize; Species::ALL.len()],
    /// By species, and then by stop. Empty for a species that takes no part.
    outlooks: Vec<Vec<Outlook>>,
}

/// The worth of one species' objects as they reach a stop.
#[derive(Clone, Copy, Debug, Default)]
struct Outlook([Worth; Form::ALL.len()]);

/// All about an object that decides where it should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// A fowl that is wanted at home.
    Fowl,
    /// A fowl that is wanted for her eggs.
    Breeder,
    /// White eggs go by the first colour.
    Egg(EggColour),
}

impl Form {
    const ALL: [Self; 6] = {
        use EggColour::{Blue, Green, Red, Yellow};
        let egg = Self::Egg;
        [Self::Fowl, Self::Breeder, egg(Red), egg(Green), egg(Blue), egg(Yellow)]
    };

    /// `None` for a sterile fowl, who has no prospects anywhere.
    pub(super) fn of(kind: Kind, is_breeding: bool) -> Option<Self> {
        match kind {
            Kind::Egg(egg) => Some(Self::Egg(egg.colour.unwrap_or(EggColour::Red))),
            Kind::Fowl(fowl) if fowl.is_sterile && fowl.species != Species::WildDuck => None,
            Kind::Fowl(_) => Some(if is_breeding { Self::Breeder } else { Self::Fowl }),
        }
    }

    const fn index(self) -> usize {
        match self {
            Self::Fowl => 0,
            Self::Breeder => 1,
            Self::Egg(colour) => 2 + colour as usize,
        }
    }
}

/// `worth`, had it to be waited for.
pub(super) fn after(ticks: impl Into<u64>, worth: Worth) -> Worth {
    worth * PATIENCE / PATIENCE.saturating_add_unsigned(ticks.into())
}

impl Prospects {
    /// Those at the start of a game.
    pub(super) fn new(level: &Level) -> Self {
        let (draft, goal) = (level.draft(), level.goal());
        let (everyone, roads) = (Players::first(draft.players), Roads::new(&draft.grid));
        let sides = if goal.is_rival() { draft.sides() } else { [everyone].into() };
        let outlooks = Species::ALL.iter().map(|&species| {
            let takes_part = species == Species::WildDuck || everyone.own(species);
            vec![Outlook::default(); if takes_part { roads.stops.len() } else { 0 }]
        });
        let mut prospects = Self {
            outlooks: outlooks.collect(),
            hazards: hazards(&roads).collect(),
            doorkeepers: roads.doorkeepers(),
            unsettled: [MOST_SWEEPS; _],
            level: level.digest(),
            everyone,
            sides,
            goal,
            roads,
        };
        while prospects.refine() {}
        prospects
    }

    /// Whether the level is for one player.
    pub(super) const fn is_alone(&self) -> bool {
        self.everyone.len() == 1
    }

    /// Those who gain by this species' gains, as [reckoned here](Self::along).
    pub(super) fn friends(&self, species: Species) -> Players {
        self.sides.iter().copied().find(|side| side.own(species)).unwrap_or(self.everyone)
    }

    /// How many sides can put an egg into an incubator at will, and so smash what is in it.
    pub(super) fn claimants(&self, incubator: Pos) -> Worth {
        let keepers = self.doorkeepers.get(&incubator).copied().unwrap_or_default();
        let sides = self.sides.iter().filter(|side| !side.intersection(keepers).is_empty());
        sides.map(|_| 1).sum::<Worth>().max(1)
    }

    /// What `player` makes of a worth to this species. A loss to one of several rivals leaves the
    /// others where they were, so it counts for less.
    pub(super) fn stake(&self, player: Player, species: Species, worth: Worth) -> Worth {
        match self.sides.len() {
            _ if self.friends(species).contains(player) => worth,
            2 => -worth,
            _ => -worth / 2,
        }
    }

    /// The worth to `friends` of an interchange with these two ways on.
    pub(super) fn steered(owners: Players, friends: Players, one: Worth, other: Worth) -> Worth {
        let (helpers, rivals) = (owners.intersection(friends), owners.difference(friends));
        match (helpers.is_empty(), rivals.is_empty()) {
            (false, true) => one.max(other),
            // A rival has other things to see to, now and then.
            (true, false) => one.min(other).midpoint(one.midpoint(other)),
            _ => one.midpoint(other),
        }
    }

    /// The worth of an object at the start of `road`.
    pub(super) fn along(&self, road: Road, species: Species, form: Form) -> Worth {
        let outlook = self.outlooks[species as usize].get(road.stop).copied().unwrap_or_default();
        let speed = if matches!(form, Form::Egg(_)) { 2 } else { 1 };
        after(road.length / speed, outlook.0[form.index()])
    }

    /// The worth of an egg that will hatch in so many ticks, and leave by `road`.
    pub(super) fn hatching(&self, ticks: u64, road: Road, species: Species) -> Worth {
        let fowl = after(ticks, self.life(species) + self.along(road, species, Form::Fowl));
        // A wild duck's egg also keeps the incubator from everybody else.
        if species == Species::WildDuck { fowl - MENACE - HEN / 4 } else { fowl }
    }

    /// What a fowl is worth merely for being alive.
    fn life(&self, species: Species) -> Worth {
        if self.goal == Goal::LastLeft && species != Species::WildDuck { HEN } else { 0 }
    }

    /// Takes note of any bomb or feed that has gone, or is back after a rewind. Alone, it works
    /// everything out afresh at once. In company that is left to [`refine`](Self::refine).
    pub(super) fn update(&mut self, game: &Game) {
        let is_there = |at: &Pos| {
            matches!(game.block_state(*at), Some(BlockState::Pipes { item: Some(_), .. }))
        };
        let hazards = hazards(&self.roads).filter(is_there).collect();
        if self.hazards == hazards {
            return;
        }
        (self.hazards, self.unsettled) = (hazards, [MOST_SWEEPS; _]);
        if self.is_alone() {
            self.outlooks.iter_mut().for_each(|outlooks| outlooks.fill(Outlook::default()));
            while self.refine() {}
        }
    }

    /// Sweeps once for the species that has gone longest without, unless all are settled.
    pub(super) fn refine(&mut self) -> bool {
        let all = Species::ALL.iter().map(|&species| (self.unsettled[species as usize], species));
        let Some((left @ 1.., species)) = all.max_by_key(|&(left, _)| left) else { return false };
        let is_settled = self.sweep(species) < HEN / 1024;
        self.unsettled[species as usize] = if is_settled { 0 } else { left - 1 };
        true
    }

    /// Reckons each stop from those after it, and returns the greatest change.
    fn sweep(&mut self, species: Species) -> Worth {
        let mut change = 0;
        for index in 0..self.outlooks[species as usize].len() {
            let stop = &self.roads.stops[index];
            let is_live = matches!(stop.role, Role::Hazard(_)) && self.hazards.contains(&stop.at);
            let new = Form::ALL.map(|form| self.reckon(stop, is_live, species, form));
            let old = &mut self.outlooks[species as usize][index].0;
            change = new.iter().zip(&*old).fold(change, |most, (a, b)| most.max((a - b).abs()));
            *old = new;
        }
        change
    }

    fn reckon(&self, stop: &Stop, is_live: bool, species: Species, form: Form) -> Worth {
        let along = |road: Road| self.along(road, species, form);
        let is_wild = species == Species::WildDuck;
        let dead = match form {
            Form::Egg(_) => 0,
            _ if is_wild => MENACE,
            // Where every way is risky a fowl is doomed in the long run, yet still worth saving.
            _ => -self.life(species) / 2,
        };
        match (&stop.role, form) {
            (Role::End, _) => dead,
            (&Role::Fork { owners, roads: [(_, one), (_, other)] }, _) => {
                Self::steered(owners, self.friends(species), along(one), along(other))
            }
            (Role::Splitter(roads), _) => mean(roads.iter().copied().map(along)),
            (&Role::Incubator { colour, on, .. }, Form::Egg(own)) if is_wild || own == colour => {
                self.hatching(HATCHING_TICKS, on, species)
            }
            // It may well take another egg with it, which among rivals may be anybody's.
            (Role::Incubator { .. }, Form::Egg(_)) if self.goal.is_rival() => 0,
            (Role::Incubator { .. }, Form::Egg(_)) => -HEN / 2,
            // It takes only the first to come.
            (&Role::Hazard(on), Form::Fowl | Form::Breeder) if is_live => along(on).midpoint(dead),
            (&Role::Lay { colour, on, back }, Form::Breeder) if !is_wild => {
                let colours = EggColour::ALL.iter().map(|&any| colour.unwrap_or(any));
                let egg = mean(colours.map(|colour| self.along(back, species, Form::Egg(colour))));
                after(LAYING_TICKS, egg + along(on))
            }
            (&Role::Lay { on, .. }, Form::Fowl | Form::Breeder) => after(LAYING_TICKS, along(on)),
            (&Role::Exit { takes, .. }, Form::Fowl | Form::Breeder) if takes.own(species) => HEN,
            (&Role::Separator { eggs: road, .. }, Form::Egg(_))
            | (
                &(Role::Bend(road)
                | Role::Separator { fowl: road, .. }
                | Role::Hazard(road)
                | Role::Cup(road)
                | Role::Lay { on: road, .. }
                | Role::Incubator { back: road, .. }
                | Role::Exit { back: road, .. }),
                _,
            ) => along(road),
        }
    }
}

/// Where the bombs and feed are at the start.
fn hazards(roads: &Roads) -> impl Iterator<Item = Pos> {
    roads.stops.iter().filter(|stop| matches!(stop.role, Role::Hazard(_))).map(|stop| stop.at)
}

fn mean(worths: impl Iterator<Item = Worth>) -> Worth {
    let (sum, count) = worths.fold((0, 0), |(sum, count), worth| (sum + worth, count + 1));
    sum / Worth::max(count, 1)
}
