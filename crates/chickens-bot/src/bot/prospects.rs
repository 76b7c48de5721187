//! What an object is worth to one player at each place, if it is steered well from there on.
//!
//! Each object is thought of as alone in the pipes. What objects do to each other is found out by
//! playing.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use chickens_sim::{
    BlockState, EggColour, Game, HATCHING_TICKS, Kind, LAYING_TICKS, Level, Player, Players, Pos,
    Species,
};
use core_sim::Digest;

use super::roads::{Road, Roads, Role, Stop};

/// A gain, or if negative a loss, in parts of a [`HEN`].
pub(super) type Worth = i64;

/// One of the player's fowl that is home.
pub(super) const HEN: Worth = 1 << 16;

/// What a wild duck costs for as long as it lives.
pub(super) const MENACE: Worth = HEN * 5 / 8;

/// What is this many ticks away is worth half.
const PATIENCE: Worth = 6000;

/// Worth spreads back along the roads by at least a stop in each sweep.
const MOST_SWEEPS: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Prospects {
    pub(super) player: Player,
    /// Those whose fowl count for the player, who is one of them.
    pub(super) friends: Players,
    pub(super) level: Digest,
    pub(super) roads: Roads,
    /// The bombs and feed that were still there when the outlooks were worked out.
    hazards: Option<BTreeSet<Pos>>,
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
    /// They are all nothing until the first [update](Self::update).
    pub(super) fn new(level: &Level, player: Player) -> Self {
        let draft = level.draft();
        let (everyone, roads) = (Players::first(draft.players), Roads::new(&draft.grid));
        let side = draft.sides().into_iter().find(|side| side.contains(player));
        let friends = side.filter(|_| level.goal().is_rival()).unwrap_or(everyone);
        let outlooks = Species::ALL.iter().map(|&species| {
            let takes_part = species == Species::WildDuck || everyone.own(species);
            vec![Outlook::default(); if takes_part { roads.stops.len() } else { 0 }]
        });
        let outlooks = outlooks.collect();
        Self { player, friends, level: level.digest(), roads, hazards: None, outlooks }
    }

    /// The worth of an object at the start of `road`.
    pub(super) fn along(&self, road: Road, species: Species, form: Form) -> Worth {
        let outlook = self.outlooks[species as usize].get(road.stop).copied().unwrap_or_default();
        let speed = if matches!(form, Form::Egg(_)) { 2 } else { 1 };
        after(road.length / speed, outlook.0[form.index()])
    }

    /// The worth of a fowl of this species that is home.
    pub(super) fn at_home(&self, species: Species) -> Worth {
        if self.friends.own(species) { HEN } else { -HEN / 2 }
    }

    /// The worth of an egg that will hatch in so many ticks, and leave by `road`.
    pub(super) fn hatching(&self, ticks: u64, road: Road, species: Species) -> Worth {
        let fowl = after(ticks, self.along(road, species, Form::Fowl));
        // A wild duck's egg also keeps the incubator from everybody else.
        if species == Species::WildDuck { fowl - MENACE - HEN / 4 } else { fowl }
    }

    /// Works them out afresh if a bomb or feed has gone.
    pub(super) fn update(&mut self, game: &Game) {
        let stops = self.roads.stops.iter().filter(|stop| matches!(stop.role, Role::Hazard(_)));
        let is_there = |at: &Pos| {
            matches!(game.block_state(*at), Some(BlockState::Pipes { item: Some(_), .. }))
        };
        let hazards: BTreeSet<_> = stops.map(|stop| stop.at).filter(is_there).collect();
        if self.hazards.as_ref() == Some(&hazards) {
            return;
        }
        for &species in Species::ALL {
            self.outlooks[species as usize].fill(Outlook::default());
            for _ in 0..MOST_SWEEPS {
                if self.sweep(species, &hazards) < HEN / 1024 {
                    break;
                }
            }
        }
        self.hazards = Some(hazards);
    }

    /// Reckons each stop from those after it, and returns the greatest change.
    fn sweep(&mut self, species: Species, hazards: &BTreeSet<Pos>) -> Worth {
        let mut change = 0;
        for index in 0..self.outlooks[species as usize].len() {
            let stop = &self.roads.stops[index];
            let is_live = matches!(stop.role, Role::Hazard(_)) && hazards.contains(&stop.at);
            let new = Form::ALL.map(|form| self.reckon(stop, is_live, species, form));
            let old = &mut self.outlooks[species as usize][index].0;
            change = new.iter().zip(&*old).fold(change, |most, (a, b)| most.max((a - b).abs()));
            *old = new;
        }
        change
    }

    fn reckon(&self, stop: &Stop, is_live: bool, species: Species, form: Form) -> Worth {
        let along = |road: Road| self.along(road, species, form);
        let (is_wild, is_friend) = (species == Species::WildDuck, self.friends.own(species));
        let dead = if is_wild && !matches!(form, Form::Egg(_)) { MENACE } else { 0 };
        match (&stop.role, form) {
            (Role::End, _) => dead,
            (&Role::Fork { owners, roads: [(_, one), (_, other)] }, _) => {
                let (one, other) = (along(one), along(other));
                if !owners.intersection(self.friends).is_empty() {
                    one.max(other)
                } else if owners.own(species) {
                    one.min(other)
                } else {
                    one.midpoint(other)
                }
            }
            (Role::Splitter(roads), _) => mean(roads.iter().copied().map(along)),
            (&Role::Incubator { colour, on, .. }, Form::Egg(own)) if is_wild || own == colour => {
                self.hatching(HATCHING_TICKS, on, species)
            }
            // It may well take another egg with it.
            (Role::Incubator { .. }, Form::Egg(_)) => -self.at_home(species) / 2,
            // It takes only the first to come.
            (&Role::Hazard(on), Form::Fowl | Form::Breeder) if is_live => along(on).midpoint(dead),
            (&Role::Lay { colour, on, back }, Form::Breeder) if is_friend => {
                let colours = EggColour::ALL.iter().map(|&any| colour.unwrap_or(any));
                let egg = mean(colours.map(|colour| self.along(back, species, Form::Egg(colour))));
                after(LAYING_TICKS, egg + along(on))
            }
            (&Role::Lay { on, .. }, Form::Fowl | Form::Breeder) => after(LAYING_TICKS, along(on)),
            (&Role::Exit { takes, .. }, Form::Fowl | Form::Breeder) if takes.own(species) => {
                self.at_home(species)
            }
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

fn mean(worths: impl Iterator<Item = Worth>) -> Worth {
    let (sum, count) = worths.fold((0, 0), |(sum, count), worth| (sum + worth, count + 1));
    sum / Worth::max(count, 1)
}
