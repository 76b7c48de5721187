//! Fitting a level into the view, and zooming and scrolling where it does not fit.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};
use chickens_sim::{Block, Level, Scrolling};

use super::{centre_of, play::Play};
use crate::{
    Phase,
    stage::{Hover, Lens, Watching},
    ui::dialog::Dialog,
};

/// Pixels to a block. Below the least, a large level would be a million sprites.
const ZOOM_RANGE: (f32, f32) = (12.0, 160.0);
/// The blocks that a scrolling level shows at first: one screen's worth (C2.6).
const SCREEN: Vec2 = Vec2::new(20.0, 13.0);
/// Room for the coops and exits that overhang the edge of the level.
const MARGIN: f32 = 0.5;
const SCREENS_A_SECOND: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (look_at_the_start, steer, aim).chain().in_set(Phase::Aim));
}

/// On a camera: where the player has put it.
#[derive(Component)]
struct Viewpoint {
    centre: Vec2,
    /// A factor on the level's own zoom.
    closeness: f32,
    /// It lasts through a restart, but not into another level.
    level: core_sim::Digest,
}

fn look_at_the_start(
    cameras: Query<(Entity, &Watching, Option<&Viewpoint>)>,
    games: Query<&Play>,
    mut commands: Commands,
) {
    for (camera, Watching(game), viewpoint) in &cameras {
        let Ok(level) = games.get(*game).map(|play| play.game.level()) else { continue };
        if viewpoint.is_none_or(|viewpoint| viewpoint.level != level.digest()) {
            let mut blocks = level.draft().grid.blocks();
            let supply = blocks.find(|(_, block)| matches!(block, Block::FowlSupply { .. }));
            let centre = supply.map_or(Vec2::ZERO, |(pos, _)| centre_of(pos));
            commands.entity(camera).insert(Viewpoint {
                centre,
                closeness: 1.0,
                level: level.digest(),
            });
        }
    }
}

fn steer(
    mut cameras: Query<(&mut Viewpoint, &Lens)>,
    (keys, wheel): (Res<ButtonInput<KeyCode>>, Res<AccumulatedMouseScroll>),
    hover: Res<Hover>,
    dialog: Query<(), With<Dialog>>,
    time: Res<Time>,
) {
    use KeyCode::{
        ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Equal, KeyA, KeyD, KeyS, KeyW, Minus,
    };
    if !dialog.is_empty() {
        return;
    }
    let held = |either: [KeyCode; 2]| f32::from(keys.any_pressed(either));
    let pan = Vec2::new(
        held([ArrowRight, KeyD]) - held([ArrowLeft, KeyA]),
        held([ArrowDown, KeyS]) - held([ArrowUp, KeyW]),
    );
    let notches = match wheel.unit {
        MouseScrollUnit::Line => wheel.delta.y,
        MouseScrollUnit::Pixel => wheel.delta.y / 50.0,
    } + f32::from(keys.just_pressed(Equal))
        - f32::from(keys.just_pressed(Minus));
    for (mut viewpoint, lens) in &mut cameras {
        viewpoint.centre += pan * lens.view().height() * SCREENS_A_SECOND * time.delta_secs();
        // Zooming keeps the place under the mouse where it is.
        let (factor, pivot) =
            (1.25f32.powf(notches), hover.0.map_or(viewpoint.centre, |(_, at)| at));
        if factor < 1.0 || f32::from(lens.zoom) < ZOOM_RANGE.1 {
            viewpoint.centre = pivot + (viewpoint.centre - pivot) / factor;
            viewpoint.closeness *= factor;
        }
    }
}

fn aim(mut cameras: Query<(&mut Lens, &mut Viewpoint, &Watching)>, games: Query<&Play>) {
    for (mut lens, mut viewpoint, Watching(game)) in &mut cameras {
        let Ok(level) = games.get(*game).map(|play| play.game.level()) else { continue };
        if lens.size().min_element() < 1.0 {
            continue;
        }
        let fitting =
            |blocks: Vec2| (lens.size() / blocks).min_element().clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
        let (size, usual) = (size_of(level), fitting(first_sight(level)));
        viewpoint.closeness =
            viewpoint.closeness.clamp(fitting(size) / usual, ZOOM_RANGE.1 / usual);
        let zoom = (usual * viewpoint.closeness + 0.01).floor();

        let middle = (size - MARGIN - 1.0) / 2.0;
        let leeway = ((size - lens.size() / zoom) / 2.0).max(Vec2::ZERO);
        viewpoint.centre = viewpoint.centre.clamp(middle - leeway, middle + leeway);
        lens.centre = viewpoint.centre;
        lens.zoom = Vec2::splat(zoom).as_u16vec2().x;
    }
}

fn size_of(level: &Level) -> Vec2 {
    let size = level.draft().grid.size();
    Vec2::new(size.width().into(), size.height().into()) + MARGIN
}

/// The blocks that are in view at first: all of them along an axis that does not scroll.
fn first_sight(level: &Level) -> Vec2 {
    let scrolls = match level.draft().scrolling {
        Scrolling::None => BVec2::FALSE,
        Scrolling::Horizontal => BVec2::new(true, false),
        Scrolling::Vertical => BVec2::new(false, true),
        Scrolling::Both => BVec2::TRUE,
    };
    Vec2::select(scrolls, size_of(level).min(SCREEN + MARGIN), size_of(level))
}
