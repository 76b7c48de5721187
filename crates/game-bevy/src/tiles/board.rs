//! The map, its creatures and their effects, as sprites.

use bevy::prelude::*;
use scene::tiles::{Frame, whole_map};
use tile_core::Ruleset;
use tile_play::VIEW_SIDE;

use super::{
    is_showing,
    play::{Aids, Play},
};
use crate::{
    Phase,
    costume::Costume,
    pictures::pixels,
    screen::Progress,
    stage::{Easel, Lens, Mirror, Watchers, Watching, sight},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (aim.in_set(Phase::Aim), draw.in_set(Phase::Show)).run_if(is_showing));
}

fn aim(mut cameras: Query<(&mut Lens, &Watching)>, games: Query<&Play>, aids: Res<Aids>) {
    for (mut lens, Watching(game)) in &mut cameras {
        if aids.whole_map {
            let view = whole_map(pixels(lens.size()));
            (lens.centre, lens.zoom) = (Vec2::from_array(view.centre().into()), view.zoom());
        } else if let Ok(play) = games.get(*game) {
            lens.centre =
                Vec2::from_array(play.house.scene.focus(play.attempt(), play.fraction()).into());
            // Rounding up crops a few pixels; rounding down would reveal a tenth cell.
            lens.zoom = (lens.size() / f32::from(VIEW_SIDE)).ceil().as_u16vec2().max_element();
        }
    }
}

/// Pausing live play hides the map under the MS rules (F9.6).
pub(super) fn is_hidden(play: &Play, progress: Progress) -> bool {
    progress == Progress::Paused { started: true }
        && play.session().is_some()
        && play.attempt().ruleset() == Ruleset::Ms
}

fn draw(
    mut games: Query<(Entity, Option<&Play>, &Progress, &Watchers, &mut Mirror)>,
    lenses: Query<&Lens>,
    (time, costume): (Res<Time>, Res<Costume>),
    mut easel: Easel,
) {
    for (game, play, &progress, watchers, mut mirror) in &mut games {
        let Some(view) = sight(watchers, &lenses) else { continue };
        let stamps = play.filter(|play| !is_hidden(play, progress)).map(|play| {
            let mut frame = Frame::new(view);
            (frame.fraction, frame.time) = (play.fraction(), time.elapsed());
            (frame.since_over, frame.skin) = (play.since_stop, costume.skin());
            play.house.scene.stamps(play.attempt(), &frame)
        });
        easel.show(game, &mut mirror, view.zoom(), stamps.unwrap_or_default());
    }
}
