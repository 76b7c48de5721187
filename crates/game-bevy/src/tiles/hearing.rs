//! The game's sounds, and their captions.

use std::time::Duration;

use bevy::prelude::*;
use tile_core::{Cue, Cues, Event};

use super::{is_showing, play::Play};
use crate::{
    Phase,
    audio::Audio,
    narration::Narrator,
    screen::{Progress, Screen},
    settings::Preferences,
    ui::{overlay::Cover, widgets},
};

const CAPTION_LIFE: Duration = Duration::from_millis(1500);
const MOST_CAPTIONS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hear.in_set(Phase::Show).run_if(is_showing))
        .add_systems(OnExit(Screen::Tiles), |mut audio: ResMut<Audio>| audio.stop_loops());
}

/// The cues that were heard lately, oldest first, each with when that last was.
#[derive(Component, Default)]
struct Captions(Vec<(Cue, Duration)>);

/// Goes at the foot of the map.
pub(super) fn captions() -> impl Bundle {
    widgets::pill(20.0, Captions::default())
}

fn hear(
    (game, cover): (Option<Single<(&Play, &Progress)>>, Cover),
    captions: Single<(&mut Captions, &mut Text, &mut Node)>,
    (preferences, time): (Res<Preferences>, Res<Time>),
    (mut audio, narrator): (ResMut<Audio>, Option<ResMut<Narrator>>),
) {
    let (mut captions, text, node) = captions.into_inner();
    let Some((play, progress)) = game.map(|game| *game) else { return audio.stop_loops() };
    let (attempt, events) = (play.attempt(), &play.house.events);
    let is_audible = play.is_running() && *progress == Progress::Running && !cover.is_on();
    let loops = if is_audible { attempt.loops() } else { Cues::NONE };
    audio.hear_tiles(attempt.ruleset(), events, loops, attempt.player().cell);

    let cues = events
        .iter()
        .filter_map(|event| if let Event::Sound(cue, _) = event { Some(*cue) } else { None });
    for cue in cues.chain(loops.iter()).filter(|_| preferences.captions) {
        match captions.0.iter_mut().find(|(shown, _)| *shown == cue) {
            Some((_, heard)) => *heard = time.elapsed(),
            None => captions.0.push((cue, time.elapsed())),
        }
    }
    captions.0.retain(|&(_, heard)| time.elapsed() < heard + CAPTION_LIFE);
    let latest = &captions.0[captions.0.len().saturating_sub(MOST_CAPTIONS)..];
    let words = latest.iter().map(|&(cue, _)| sound::caption(cue)).collect::<Vec<_>>().join(" · ");
    if let Some(mut narrator) = narrator {
        narrator.say("caption", &words);
    }
    widgets::write_on_pill((text, node), words);
}
