//! The level, and each camera's backdrop and edge dots, as sprites.

use bevy::prelude::*;
use chickens_play::{Speed, block_at};
use core_sim::{Simulation, Tick};
use scene::chickens::{Frame, backdrop};

use super::{camera::Eye, play::Play};
use crate::{
    Phase,
    pace::Pace,
    screen::{Progress, Screen},
    settings::Preferences,
    stage::{Easel, Hover, Lens, Mirror, Watchers, Watching, sight},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (draw_board, draw_surroundings).in_set(Phase::Show);
    app.add_systems(Update, systems.run_if(in_state(Screen::Chickens)));
}

type Table<'a> =
    (Entity, Option<(&'a mut Play, &'a Pace)>, &'a Progress, &'a Watchers, &'a mut Mirror);

fn draw_board(
    mut games: Query<Table>,
    lenses: Query<&Lens>,
    (hover, preferences, time): (Res<Hover>, Res<Preferences>, Res<Time>),
    mut easel: Easel,
) {
    for (entity, play, &progress, watchers, mut mirror) in &mut games {
        let Some(((play, pace), view)) = play.zip(sight(watchers, &lenses)) else {
            easel.show(entity, &mut mirror, 1, Vec::new());
            continue;
        };
        let Play { session, scene, events, notes, cursor, .. } = play.into_inner();
        let is_advancing = progress == Progress::Running
            && !matches!(session.speed(), Speed::Rewind | Speed::Paused);
        match (session.speed(), progress) {
            (Speed::Rewind, _) => scene.clear(),
            (_, Progress::Over) => scene.advance(time.delta()),
            (speed, Progress::Running) => scene.advance(speed.scale(time.delta())),
            _ => {}
        }
        scene.observe(session.game(), &*events, view);

        let badges: Vec<_> =
            notes.keys.iter().zip(1..).filter_map(|(pos, key)| Some(((*pos)?, key))).collect();
        let mut tagged: Vec<_> = notes.tags().iter().map(|tag| tag.at).collect();
        tagged.dedup();
        let mut frame = Frame::new(view);
        frame.fraction = if is_advancing { pace.fraction().min(1.0) } else { 0.0 };
        (frame.time, frame.style) = (time.elapsed(), preferences.style());
        (frame.badges, frame.tagged, frame.cursor) = (&badges, &tagged, cursor.shown_at());
        let mouse = hover.board.filter(|&(over, _)| over == entity && frame.cursor.is_none());
        frame.pointed_at = mouse.and_then(|(_, place)| block_at(place));
        easel.show(entity, &mut mirror, view.zoom(), scene.stamps(session.game(), &frame));
    }
}

fn draw_surroundings(
    mut cameras: Query<(&Lens, &Watching, &mut Eye, &mut Mirror)>,
    games: Query<&Play>,
    mut easel: Easel,
) {
    for (lens, &Watching(game), mut eye, mut mirror) in &mut cameras {
        let (Some(view), Ok(play)) = (lens.sight(), games.get(game)) else { continue };
        if play.session.speed() == Speed::Rewind || play.game().tick() == Tick::ZERO {
            eye.dots.clear();
        }
        let mut stamps = backdrop(play.game().level().draft(), view);
        stamps.extend(eye.dots.stamps(play.game(), view));
        easel.show(game, &mut mirror, view.zoom(), stamps);
    }
}
