//! What is coming to the players' interchanges, and what is in their cups.

use alloc::vec::Vec;

use chickens_sim::{
    Activity, Block, BlockState, Direction, Egg, Fowl, Game, HATCHING_TICKS, Kind, LAYING_TICKS,
    Object, ObjectView, Player, Players, Pos, Rect, Species,
};
use core_sim::{Simulation, Tick};

use super::{
    habit::{BEAT, Habit},
    prospects::{Form, HEN, Prospects, Worth, after},
    roads::{Road, Role, relay_beyond},
    score,
};

/// A difference in worth that is not worth a click.
pub(super) const TRIFLE: Worth = HEN / 256;

/// How many ticks ahead it sees an object coming to an interchange.
const RANGE: u64 = 120;

/// From how many blocks away it aims an egg in a cup at a relay.
const AIM: u32 = 4;

/// Through how many stops it looks for an incubator or an exit where species may clash.
const PEEK: u8 = 6;

#[derive(Default)]
pub(super) struct Sight {
    /// By player, and then the soonest first.
    pub(super) visits: Vec<Visit>,
    held: Vec<Held>,
    passages: Vec<Passage>,
}

/// An object that is coming to an interchange of one player's.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) by: Player,
    pub(super) object: Object,
    pub(super) at: Pos,
    pub(super) tick: Tick,
    pub(super) joined: Direction,
    /// What the player gains if the interchange is switched first.
    pub(super) gain: Worth,
}

/// An egg in a cup.
#[derive(Clone, Copy)]
pub(super) struct Held {
    by: Player,
    pub(super) object: Object,
    pub(super) at: Pos,
    /// Whether its holder would have it go on now.
    pub(super) is_wanted: bool,
    /// In company: the relay that it would trip, and after how many ticks.
    pub(super) trigger: Option<(Pos, u64)>,
}

/// An object that is coming to an interchange which no player owns.
struct Passage {
    kind: Kind,
    at: Pos,
    ticks: u64,
    /// Its way on if the interchange is at rest, and if it is tripped.
    roads: [Road; 2],
}

struct Onlooker<'a> {
    prospects: &'a Prospects,
    habit: &'a Habit,
    game: &'a Game,
    /// Those whose hens should be laying rather than going home.
    breeders: Players,
}

impl Sight {
    pub(super) fn of(prospects: &Prospects, habit: &Habit, game: &Game) -> Self {
        let onlooker =
            Onlooker { prospects, habit, game, breeders: score::breeders(prospects, game) };
        let mut sight = Self::default();
        game.objects(Rect::ALL).for_each(|view| {
            let object = Object { id: view.id, kind: view.kind };
            let road = prospects.roads.ahead_of(&view);
            match view.activity {
                Activity::Laying => {
                    let Some(BlockState::Lay { ticks_left }) = game.block_state(view.at) else {
                        return;
                    };
                    onlooker.follow(object, road, ticks_left.unwrap_or(0), &mut sight);
                }
                Activity::Held => sight.held.extend(onlooker.in_cup(&view, object, road)),
                _ => onlooker.follow(object, road, 0, &mut sight),
            }
        });
        for egg in &mut sight.held {
            egg.is_wanted |= onlooker.is_due(egg, &sight.passages);
        }
        // The engine lists objects in no set order.
        sight.visits.sort_unstable_by_key(|visit| (visit.by, visit.tick, visit.object.id));
        sight.held.sort_unstable_by_key(|egg| egg.object.id);
        sight
    }

    pub(super) fn visits_to(&self, player: Player) -> &[Visit] {
        let start = self.visits.partition_point(|visit| visit.by < player);
        &self.visits[start..self.visits.partition_point(|visit| visit.by <= player)]
    }

    pub(super) fn held_by(&self, player: Player) -> impl Iterator<Item = &Held> {
        self.held.iter().filter(move |egg| egg.by == player)
    }
}

impl Onlooker<'_> {
    fn in_cup(&self, view: &ObjectView, object: Object, road: Road) -> Option<Held> {
        let grid = &self.game.level().draft().grid;
        let &Block::Delay { owner, .. } = grid.get(view.at)? else { return None };
        let is_wanted = self.worth(owner, object.kind, road) > 0;
        let relay = relay_beyond(grid, (view.at, view.exit), AIM);
        let trigger = relay
            .filter(|_| !self.prospects.is_alone())
            .map(|(relay, length)| (relay, u64::from(length / u32::from(object.kind.speed()))));
        Some(Held { by: owner, object, at: view.at, is_wanted, trigger })
    }

    /// Whether this is the last beat on which the egg can trip its relay to some purpose. The later
    /// it does, the more objects come within the hold.
    fn is_due(&self, egg: &Held, passages: &[Passage]) -> bool {
        let Some((relay, flight)) = egg.trigger else { return false };
        let is_next =
            |it: &&Passage| it.at == relay && (flight + 1..=flight + BEAT).contains(&it.ticks);
        let gains = passages.iter().filter(is_next).map(|&Passage { kind, roads, .. }| {
            self.worth(egg.by, kind, roads[1]) - self.worth(egg.by, kind, roads[0])
        });
        gains.sum::<Worth>() > TRIFLE
    }

    /// Follows one object for as far as its way is in range and not left to chance.
    fn follow(&self, object: Object, mut road: Road, mut ticks: u64, sight: &mut Sight) {
        let species = object.kind.species();
        loop {
            ticks += u64::from(road.length.div_ceil(object.kind.speed().into()));
            if ticks > RANGE {
                return;
            }
            let stop = &self.prospects.roads.stops[road.stop];
            let state = || self.game.block_state(stop.at);
            road = match (&stop.role, object.kind) {
                (&Role::Fork { owners, mut roads }, _) => {
                    let Some(BlockState::Interchange { joined }) = state() else { return };
                    if owners.is_empty() && !self.prospects.is_alone() {
                        let (kind, roads) = (object.kind, roads.map(|(_, road)| road));
                        sight.passages.push(Passage { kind, at: stop.at, ticks, roads });
                    }
                    if roads[0].0 != joined {
                        roads.reverse();
                    }
                    let [(_, as_it_is), (_, switched)] = roads;
                    let (at, tick) = (stop.at, self.game.tick() + ticks.saturating_sub(1));
                    let mut way = as_it_is;
                    for by in self.minders(owners, object.kind) {
                        let worth = |road| self.worth(by, object.kind, road);
                        let gain = worth(switched) - worth(as_it_is);
                        let mut visit = Visit { by, object, at, tick, joined, gain };
                        if by == self.habit.player {
                            visit.gain = self.habit.gain(&visit);
                        }
                        sight.visits.push(visit);
                        if visit.gain > TRIFLE {
                            way = switched;
                        }
                    }
                    way
                }
                (&Role::Lay { on, .. }, Kind::Fowl(hen)) if !hen.is_super && !hen.is_sterile => {
                    if state() == Some(BlockState::Lay { ticks_left: None }) {
                        ticks += LAYING_TICKS;
                    }
                    on
                }
                (Role::Cup(_), Kind::Egg(_))
                    if state() == Some(BlockState::Delay { egg: None }) =>
                {
                    return;
                }
                (&Role::Exit { takes, .. }, Kind::Fowl(_)) if takes.own(species) => return,
                (role, kind) => match role.only_road(kind) {
                    Some(road) => road,
                    None => return,
                },
            };
        }
    }

    /// The owners of an interchange who see to this object. Partners who share one leave each
    /// other's objects alone, so that neither undoes the other's click.
    fn minders(&self, owners: Players, kind: Kind) -> impl Iterator<Item = Player> {
        let owners = owners.intersection(self.game.active_players());
        let keeper = kind.species().player().filter(|&keeper| owners.contains(keeper));
        let partners = keeper.map_or(Players::NONE, |keeper| {
            self.prospects.friends(keeper.species()).difference(keeper.into())
        });
        owners.difference(partners).iter()
    }

    /// The worth to `player` of an object at the start of `road`.
    fn worth(&self, player: Player, kind: Kind, road: Road) -> Worth {
        let is_friend = || self.prospects.friends(player.species()).own(kind.species());
        if self.prospects.is_alone() || !kind.is_egg() && is_friend() {
            self.usual_worth(player, kind, road)
        } else {
            self.present_worth(player, kind, road, PEEK)
        }
    }

    fn usual_worth(&self, player: Player, kind: Kind, road: Road) -> Worth {
        let species = kind.species();
        let is_breeding = self.breeders.own(species.player().unwrap_or(player).species());
        let form = Form::of(kind, is_breeding);
        let worth = form.map_or(0, |form| self.prospects.along(road, species, form));
        self.prospects.stake(player, species, worth)
    }

    /// The same, allowing for a clash between species within so many `stops`.
    fn present_worth(&self, player: Player, kind: Kind, road: Road, stops: u8) -> Worth {
        let Some(stops) = stops.checked_sub(1) else { return self.usual_worth(player, kind, road) };
        let beyond = |road| self.present_worth(player, kind, road, stops);
        let (prospects, species) = (self.prospects, kind.species());
        let stop = &prospects.roads.stops[road.stop];
        let worth = match (&stop.role, kind) {
            (&Role::Incubator { on, .. }, Kind::Egg(egg)) => {
                self.incubated(player, egg, stop.at, on)
            }
            (&Role::Exit { takes, .. }, Kind::Fowl(_)) => {
                // A stranger is turned back, to meet the next fowl that comes home head on.
                let is_host = |host: &Player| !prospects.friends(host.species()).own(species);
                match takes.iter().find(is_host) {
                    Some(host) if !takes.own(species) => {
                        -prospects.stake(player, host.species(), HEN)
                    }
                    _ => return self.usual_worth(player, kind, road),
                }
            }
            (&Role::Fork { owners, roads: [(_, one), (_, other)] }, _) => {
                let friends = prospects.friends(player.species());
                Prospects::steered(owners, friends, beyond(one), beyond(other))
            }
            (role, _) => match role.only_road(kind).filter(|_| !matches!(role, Role::Hazard(_))) {
                Some(road) => beyond(road),
                None => return self.usual_worth(player, kind, road),
            },
        };
        after(road.length / u32::from(kind.speed()), worth)
    }

    /// The worth of an egg that goes into an incubator, given what is in it now (C6.3).
    fn incubated(&self, player: Player, egg: Egg, at: Pos, on: Road) -> Worth {
        let Some(BlockState::Incubator { colour, species: tenant, .. }) = self.game.block_state(at)
        else {
            return 0;
        };
        let chick = |species| {
            if self.prospects.friends(species).contains(player) {
                return self.prospects.hatching(HATCHING_TICKS, on, species);
            }
            after(HATCHING_TICKS, self.worth(player, Kind::Fowl(Fowl::ordinary(species)), on))
        };
        let fits = egg.colour.is_none_or(|own| own == colour)
            && tenant.is_none_or(|tenant| tenant == egg.species);
        let worth = match tenant {
            _ if fits => chick(egg.species),
            Some(Species::WildDuck) => -chick(Species::WildDuck),
            // A little less than hatching one, so that rivals do not merely smash each other's.
            Some(tenant) => -self.prospects.stake(player, tenant, HEN * 3 / 4),
            // It may have a tenant by the time that the egg gets there.
            None => return -2 * TRIFLE,
        };
        worth / self.prospects.claimants(at)
    }
}
