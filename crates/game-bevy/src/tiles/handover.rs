//! Taking a route from one of the tile game's screens to another.

use bevy::prelude::*;
use core_sim::Tick;
use tile_core::Solution;

use super::{Deed, play::Play};
use crate::{Phase, action::Action, screen::Screen, sets::Sets};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Handover>().add_systems(Update, act.in_set(Phase::Act));
}

/// For the next screen to take.
#[derive(Resource, Default)]
pub(super) struct Handover {
    pub(super) route: Option<Route>,
    pub(super) is_from_the_lab: bool,
}

/// A route through the level in hand, under the rules in use.
pub(super) struct Route {
    pub(super) name: &'static str,
    pub(super) solution: Solution,
    pub(super) at: Tick,
}

fn act(
    mut actions: MessageReader<Action>,
    play: Option<Single<&Play>>,
    (sets, screen): (Res<Sets>, Res<State<Screen>>),
    (mut handover, mut next): (ResMut<Handover>, ResMut<NextState<Screen>>),
) {
    for action in actions.read().filter(|_| *screen == Screen::Tiles) {
        next.set(match action {
            Action::Tiles(Deed::Split) => Screen::Split,
            Action::Tiles(Deed::Lab) => Screen::Lab,
            _ => continue,
        });
        let level = sets.pack().level(sets.pack().place()).ok();
        let route = play.as_deref().zip(level).map(|(play, level)| Route {
            name: play.replay().map_or("As played", |replay| replay.title),
            solution: play.attempt().recording(level),
            at: play.attempt().tick(),
        });
        let route = route.filter(|route| !route.solution.moves.is_empty());
        *handover = Handover { route, is_from_the_lab: false };
    }
}
