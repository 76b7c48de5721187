//! How well a game stands for one player.

use alloc::{collections::BTreeMap, vec::Vec};

use chickens_sim::{
    BlockState, Game, Kind, Outcome, Player, Players, Rect, Species, TICKS_PER_SECOND,
};
use core_sim::{Simulation, Tick};

use super::{
    prospects::{Form, HEN, MENACE, Prospects, Worth, after},
    rivalry,
    roads::Role,
};

/// With fewer ticks left than this, an egg laid now would be too late.
const LAST_CALL: u64 = 25 * TICKS_PER_SECOND as u64;

/// What it costs, in hens, for each fowl by which the flock falls short of the target.
const SHORTFALL: u64 = 3;

/// How many fowl are worth having: the target, and a few against accidents.
fn wanted(game: &Game) -> Option<u64> {
    game.level().target().map(|target| u64::from(target) + 1 + u64::from(target) / 8)
}

/// The players whose hens should be laying rather than going home.
pub(super) fn breeders(prospects: &Prospects, game: &Game) -> Players {
    let is_breeding = |side: &&Players| {
        let censuses = side.iter().map(|player| game.census(player.species()));
        let flock: u64 = censuses.map(|it| it.home + it.fowl + it.in_incubators + it.to_come).sum();
        has_time_to_breed(game) && wanted(game).is_none_or(|wanted| flock < wanted)
    };
    prospects.sides.iter().filter(is_breeding).copied().fold(Players::NONE, Players::union)
}

pub(super) fn hens(count: u64) -> Worth {
    HEN.saturating_mul(count.try_into().unwrap_or(Worth::MAX))
}

fn has_time_to_breed(game: &Game) -> bool {
    game.time_left().is_none_or(|ticks| ticks > LAST_CALL)
}

/// The worth of a game that was to be played up to `end`.
pub(super) fn score(prospects: &Prospects, player: Player, game: &Game, end: Tick) -> Worth {
    if prospects.goal.is_rival() {
        return rivalry::lead(prospects, player, game, end);
    }
    let (mut ours, mut theirs) = (Vec::new(), 0);
    let mut count = |species: Species, worth| {
        if species.player().is_some() { ours.push(worth) } else { theirs += worth }
    };
    let outcome = game.status().outcome();
    if outcome.is_none() {
        count_objects(prospects, game, &mut count);
        count_clutches(prospects, game, &mut count);
    }
    let home = game.score(player);
    let lacking =
        |flock: u64| game.level().target().map_or(0, |it| u64::from(it).saturating_sub(flock));
    match outcome {
        Some(Outcome::Won(_)) => {
            // The sooner the better.
            hens(wanted(game).unwrap_or(home) + 4) - after(end.since(game.tick()), 2 * HEN)
        }
        Some(_) => hens(home) + theirs - hens(4 + SHORTFALL * lacking(home)),
        None => {
            ours.extend(eggs_to_come(prospects, game));
            ours.sort_unstable();
            let room = wanted(game).and_then(|it| usize::try_from(it.saturating_sub(home)).ok());
            let best = ours.iter().rev().take(room.unwrap_or(usize::MAX));
            let hopeful = best.clone().filter(|&&worth| worth > HEN / 8).count() as u64;
            let to_come: u64 =
                prospects.everyone.iter().map(|friend| game.census(friend.species()).to_come).sum();
            hens(home) + theirs + best.sum::<Worth>()
                - hens(SHORTFALL * lacking(home + hopeful + to_come))
        }
    }
}

/// The eggs that the best-placed hen has yet to lay, each at half the worth of a fowl.
fn eggs_to_come(prospects: &Prospects, game: &Game) -> impl Iterator<Item = Worth> {
    let hens = game.objects(Rect::ALL).filter(|object| {
        prospects.everyone.own(object.kind.species())
            && Form::of(object.kind, false) == Some(Form::Fowl)
    });
    let broods = hens.map(|hen| {
        let worth =
            |form| prospects.along(prospects.roads.ahead_of(&hen), hen.kind.species(), form);
        worth(Form::Breeder) - worth(Form::Fowl)
    });
    let brood = broods.max().filter(|_| has_time_to_breed(game)).unwrap_or(0);
    (0..brood / (HEN / 2)).map(|_| HEN / 2)
}

pub(super) fn count_objects(
    prospects: &Prospects,
    game: &Game,
    count: &mut impl FnMut(Species, Worth),
) {
    for object in game.objects(Rect::ALL) {
        let (species, road) = (object.kind.species(), prospects.roads.ahead_of(&object));
        let worth = Form::of(object.kind, false).map_or(0, |it| prospects.along(road, species, it));
        let menace = match object.kind {
            Kind::Fowl(fowl) if species == Species::WildDuck => {
                if fowl.is_super {
                    -4 * MENACE
                } else {
                    -MENACE
                }
            }
            Kind::Fowl(fowl) if fowl.is_super => HEN / 2,
            _ => 0,
        };
        count(species, worth + menace);
    }
}

pub(super) fn count_clutches(
    prospects: &Prospects,
    game: &Game,
    count: &mut impl FnMut(Species, Worth),
) {
    // An incubator does not show which way its eggs came in, so they get the better of the two.
    let mut clutches = BTreeMap::new();
    for stop in &prospects.roads.stops {
        if let Role::Incubator { on, .. } = stop.role
            && let Some(BlockState::Incubator {
                eggs,
                species: Some(species),
                ticks_left: Some(ticks),
                ..
            }) = game.block_state(stop.at)
        {
            let worth = prospects.hatching(ticks, on, species);
            let (_, _, best) = clutches.entry(stop.at).or_insert((species, eggs, worth));
            if worth.abs() > best.abs() {
                *best = worth;
            }
        }
    }
    for (species, eggs, worth) in clutches.into_values() {
        (0..eggs).for_each(|_| count(species, worth));
    }
}
