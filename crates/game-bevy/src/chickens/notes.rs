//! What a player adds to a level: number keys for its interchanges, and bells on its pipes.

use bevy::prelude::*;
use chickens_play::PLAYER;
use chickens_sim::{Block, Command, Level, Sound, SoundTag, Trigger};
use game_store::ChickensNotes;

use super::{
    Library,
    controls::{give, pointed_at},
    play::Play,
};
use crate::{
    Phase,
    controls::{Control, Controls},
    saves::Saves,
    screen::Progress,
    stage::Hover,
    ui::dialog::Dialog,
};

const DIGITS: [KeyCode; 9] = {
    use KeyCode::{Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9};
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};
const BELL: SoundTag = SoundTag { sound: Sound::Bell, trigger: Trigger::Anything };

pub(super) fn plugin(app: &mut App) {
    let systems = (number_keys, tag).run_if(not(any_with_component::<Dialog>));
    app.add_systems(Update, systems.in_set(Phase::Input));
}

/// `level` with the player's tags on its pipes. It plays just the same.
pub(super) fn tagged(level: &Level, notes: &ChickensNotes) -> Level {
    if notes.tags().is_empty() {
        return level.clone();
    }
    let mut draft = level.draft().clone();
    notes.tag_pipes(&mut draft);
    Level::new(draft).unwrap_or_else(|_| level.clone())
}

/// Changes the notes here and in the store.
fn note(play: &mut Play, saves: &mut Saves, change: impl Fn(&mut ChickensNotes)) {
    change(&mut play.notes);
    saves.consult(|store| store.change_chickens_notes(play.game().level(), change));
}

fn number_keys(
    game: Single<(&mut Play, &mut Progress)>,
    (keys, controls): (Res<ButtonInput<KeyCode>>, Res<Controls>),
    hover: Res<Hover>,
    mut saves: Saves,
) {
    let (mut play, mut progress) = game.into_inner();
    for number in (0..DIGITS.len()).filter(|&number| keys.just_pressed(DIGITS[number])) {
        if !controls.ctrl {
            give(play.notes.keys[number].map(Command::Switch), &mut play, &mut progress);
            continue;
        }
        let is_switch =
            |&pos: &_| matches!(play.game().click(PLAYER, pos), Some(Command::Switch(_)));
        let chosen = pointed_at(&play, &hover).filter(is_switch);
        // An interchange has one key at most, and pointing at none frees the key.
        note(&mut play, &mut saves, |notes| {
            notes.keys = notes.keys.map(|key| key.filter(|&pos| Some(pos) != chosen));
            notes.keys[number] = chosen;
        });
    }
}

fn tag(
    mut play: Single<&mut Play>,
    controls: Res<Controls>,
    hover: Res<Hover>,
    library: Res<Library>,
    mut saves: Saves,
) {
    if controls.struck(Control::Tag)
        && let Ok(level) = &library.shelf().current().level
        && let Some(pos) = pointed_at(&play, &hover)
        && let Some(Block::Pipes(layers)) = level.draft().grid.get(pos)
        && let Some(top) = layers.last()
    {
        let tag = play.notes.tag(pos, top.shape).is_none().then_some(BELL);
        note(&mut play, &mut saves, |notes| notes.set_tag(pos, top.shape, tag));
        let level = tagged(level, &play.notes);
        play.session.relabel(&level);
    }
}
