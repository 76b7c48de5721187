//! A game's events as sound, and its music.

use bevy::prelude::*;
use chickens_play::Speed;
use chickens_sim::{Outcome, Pos};
use core_sim::Simulation;
use sound::{Effect, Tune};

use super::play::Play;
use crate::{Phase, audio::Audio, screen::Progress, stage::Lens};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, listen.in_set(Phase::Show));
}

/// The stages of a game that are announced as they are reached.
#[derive(Clone, Copy, Default, PartialEq)]
enum Act {
    #[default]
    Waiting,
    Playing,
    Won,
    Lost,
}

fn listen(
    game: Single<(&Play, &Progress)>,
    lens: Single<&Lens>,
    mut last: Local<Act>,
    mut audio: ResMut<Audio>,
    time: Res<Time>,
) {
    let (play, &progress) = *game;
    let act = match (progress, play.game().status().outcome()) {
        (Progress::Ready | Progress::Paused { started: false }, _) => Act::Waiting,
        (_, None) => Act::Playing,
        (_, Some(Outcome::Lost(_))) => Act::Lost,
        (_, Some(_)) => Act::Won,
    };
    match (std::mem::replace(&mut *last, act), act) {
        (Act::Waiting, Act::Playing) => audio.play(Effect::Crow),
        (Act::Playing, Act::Won) => audio.play(Effect::Win),
        (Act::Playing, Act::Lost) => audio.play(Effect::Loss),
        _ => {}
    }
    let is_on = act != Act::Waiting && progress != Progress::Over;
    audio.music(is_on.then_some(Tune::Whistled));
    audio.pause_music(
        is_on && (progress != Progress::Running || play.session.speed() == Speed::Paused),
    );
    audio.countdown(play.game().time_left().filter(|_| act == Act::Playing));

    audio.hear(&play.events, in_earshot(lens.view()), time.elapsed());
}

/// The blocks of a view.
pub(super) fn in_earshot(view: Rect) -> chickens_sim::Rect {
    let [left, top] = view.min.round().as_u16vec2().to_array();
    let [width, height] = view.size().round().as_u16vec2().to_array();
    chickens_sim::Rect::new(Pos::new(left, top), width, height)
}
