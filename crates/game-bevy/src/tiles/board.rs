//! The map, its creatures and their effects, as sprites.

use bevy::prelude::*;
use scene::tiles::Frame;
use tile_core::Ruleset;
use tile_play::VIEW_SIDE;

use super::play::Play;
use crate::{
    Phase,
    pace::Pace,
    screen::{Progress, Screen},
    stage::{Easel, Lens, Mirror, Watchers, Watching, sight},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (aim.in_set(Phase::Aim), draw.in_set(Phase::Show));
    app.add_systems(Update, systems.run_if(in_state(Screen::Tiles)));
}

fn aim(mut cameras: Query<(&mut Lens, &Watching)>, games: Query<(&Play, &Pace)>) {
    for (mut lens, Watching(game)) in &mut cameras {
        if let Ok((play, pace)) = games.get(*game) {
            lens.centre = Vec2::from_array(play.scene.focus(&play.attempt, pace.fraction()).into());
            // Rounding up crops a few pixels; rounding down would reveal a tenth cell.
            lens.zoom = (lens.size() / f32::from(VIEW_SIDE)).ceil().as_u16vec2().max_element();
        }
    }
}

type Table<'a> = (Entity, Option<&'a Play>, &'a Pace, &'a Progress, &'a Watchers, &'a mut Mirror);

fn draw(mut games: Query<Table>, lenses: Query<&Lens>, time: Res<Time>, mut easel: Easel) {
    for (game, play, pace, progress, watchers, mut mirror) in &mut games {
        let Some(view) = sight(watchers, &lenses) else { continue };
        // Pausing hides the map under the MS rules (F9.6).
        let is_paused = matches!(progress, Progress::Paused { .. });
        let shown = play.filter(|play| !is_paused || play.attempt.ruleset() == Ruleset::Lynx);
        let stamps = shown.map(|play| {
            let mut frame = Frame::new(view);
            (frame.fraction, frame.time) = (pace.fraction(), time.elapsed());
            frame.since_over = play.since_over;
            play.scene.stamps(&play.attempt, &frame)
        });
        easel.show(game, &mut mirror, view.zoom(), stamps.unwrap_or_default());
    }
}
