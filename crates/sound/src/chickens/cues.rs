//! The sound of each event, and where it comes from.

use chickens_sim::{Event, Happening, Item, Kind, Pos, Rect, Sound, Species};

use crate::{Effect, planner::Cue};

/// The events at the head of a frame that are always considered. The players' own come first.
const HEAD: usize = 256;
/// The most of the rest that are considered, evenly spread.
const SAMPLE: usize = 4096;

/// The cues of `events`, of which a bounded number are read however many there are.
pub(crate) fn of_events(events: &[Event], view: Rect) -> impl Iterator<Item = Cue> {
    let (head, rest) = events.split_at(events.len().min(HEAD));
    let sample = rest.iter().step_by(rest.len().div_ceil(SAMPLE).max(1));
    head.iter().chain(sample).flat_map(move |event| {
        // A warp is heard from its far end if that is the one to be seen.
        let at = match event.what {
            Happening::Warped { to, .. } if view.contains(to) => to,
            _ => event.at,
        };
        let sounds = sound_of(&event.what).into_iter().chain(remark(&event.what));
        sounds.filter_map(move |(effect, pitch)| Some(Cue { pitch, ..placed(effect, at, view)? }))
    })
}

/// The effect as it is heard from the block `at`, if it is.
pub(super) fn placed(effect: Effect, at: Pos, view: Rect) -> Option<Cue> {
    let across = |block: u16, first: u16, blocks: u16| {
        (f32::from(block) + 0.5 - f32::from(first)) / f32::from(blocks.max(1)) * 2.0 - 1.0
    };
    let x = across(at.x, view.origin.x, view.width);
    Cue::placed(effect, x, across(at.y, view.origin.y, view.height))
}

/// The effect, and the semitones by which it is raised.
fn sound_of(what: &Happening) -> Option<(Effect, f32)> {
    let effect = match *what {
        Happening::LetOut(object) if object.kind.is_egg() => Effect::Roll,
        Happening::Switched { by: Some(_), .. } => Effect::Switch,
        Happening::Switched { by: None, .. } => Effect::Tick,
        Happening::Reversed(_) => Effect::Reverse,
        Happening::Took { item: Item::Bomb, .. } => Effect::Bomb,
        Happening::Took { item: Item::Feed, .. } => Effect::Feed,
        Happening::Took { item: Item::Token, .. } => Effect::Token,
        Happening::BeganLaying(hen) if hen.kind.species() == Species::Chicken => Effect::Strain,
        Happening::Laid(egg) => return Some((Effect::Lay, build(egg.kind.species()))),
        Happening::Held(_) => Effect::Catch,
        Happening::Released(_) => Effect::Release,
        Happening::Incubated(_) => Effect::Incubate,
        Happening::Smashed(_) => Effect::Smash,
        Happening::Hatched(fowl) => return Some((Effect::Hatch, build(fowl.kind.species()))),
        Happening::Split(_) => Effect::Split,
        Happening::Warped { .. } => Effect::Warp,
        Happening::Destroyed(object) if object.kind.is_egg() => Effect::Smash,
        Happening::Destroyed(_) => Effect::DeadEnd,
        Happening::Fell { .. } => Effect::Fall,
        Happening::Home(_) => Effect::Home,
        Happening::Fought { rival, rival_survives, .. } => match rival.kind {
            Kind::Fowl(fowl) if fowl.is_super && rival_survives => Effect::Punch,
            _ => Effect::Fight,
        },
        Happening::Sounded(sound) => sound.into(),
        Happening::Probed { lit: true, .. } => Effect::Probe,
        _ => return None,
    };
    Some((effect, 0.0))
}

/// What a fowl says about it, which tells the player whose fowl it is.
fn remark(what: &Happening) -> Option<(Effect, f32)> {
    let (object, alarm) = match *what {
        Happening::LetOut(object) | Happening::Hatched(object) => (object, 0.0),
        // A chicken strains instead.
        Happening::BeganLaying(hen) if hen.kind.species() != Species::Chicken => (hen, -2.0),
        Happening::Destroyed(object) | Happening::Fell { object, .. } => (object, 4.0),
        _ => return None,
    };
    let (effect, pitch) = voice(object.kind.species());
    (!object.kind.is_egg()).then_some((effect, pitch + alarm))
}

const fn voice(species: Species) -> (Effect, f32) {
    match species {
        Species::Chicken => (Effect::Cluck, 0.0),
        Species::Pheasant => (Effect::Squawk, 0.0),
        Species::Duck => (Effect::Quack, 2.0),
        Species::WildDuck => (Effect::Quack, 0.0),
        Species::Goose => (Effect::Honk, 0.0),
        Species::Swan => (Effect::Whoop, 0.0),
        Species::Turkey => (Effect::Gobble, 0.0),
        Species::Quail => (Effect::Chirp, 0.0),
        Species::Moorhen => (Effect::Kurruk, 0.0),
    }
}

/// The semitones by which a species lays and hatches higher than a chicken, being smaller.
const fn build(species: Species) -> f32 {
    match species {
        Species::Chicken => 0.0,
        Species::Pheasant | Species::Moorhen => 2.0,
        Species::Quail => 5.0,
        Species::Duck | Species::WildDuck => -4.0,
        Species::Goose | Species::Swan | Species::Turkey => -6.0,
    }
}

impl From<Sound> for Effect {
    fn from(sound: Sound) -> Self {
        match sound {
            Sound::Horn => Self::Horn,
            Sound::Whistle => Self::Whistle,
            Sound::Drum => Self::Drum,
            Sound::Pop => Self::Pop,
            Sound::Twang => Self::Twang,
            _ => Self::Bell,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use chickens_sim::{Player, Players};

    use super::voice;

    /// Pitch is varied from call to call, so it cannot be what tells two species apart.
    #[test]
    fn each_player_has_a_call_of_their_own() {
        let players = Players::first(Player::MAX_COUNT).iter();
        let calls: HashSet<_> = players.map(|player| voice(player.species()).0).collect();
        assert_eq!(calls.len(), usize::from(Player::MAX_COUNT));
    }
}
