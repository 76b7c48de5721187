//! Zooming, dragging and scrolling, and the flyby.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};
use chickens_play::{Viewpoint, centre_of};
use chickens_sim::Pos;
use scene::chickens::EdgeDots;

use super::{flow::Arrival, play::Play};
use crate::{
    Phase,
    controls::{Control, Controls},
    settings::Preferences,
    stage::{BoardClick, Hover, Lens, Watching},
    ui::dialog::Dialog,
};

const VIEWS_A_SECOND: f32 = 0.9;
/// How close to the edge of the view, in pixels, the mouse scrolls it.
const EDGE: f32 = 16.0;
const ZOOM_STEP: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    let steering =
        (zoom, scroll, drag, follow_cursor).chain().run_if(not(any_with_component::<Dialog>));
    app.add_systems(Update, (arrive, steering, fly_by, aim).chain().in_set(Phase::Aim));
}

/// On a camera: where the player has put it. It lasts through a restart.
#[derive(Component)]
pub(super) struct Eye {
    pub(super) viewpoint: Viewpoint,
    pub(super) dots: EdgeDots,
    steering: Steering,
    /// The place that the mouse has taken hold of.
    grip: Option<Vec2>,
    cursor: Option<Pos>,
}

/// What moves a camera, besides its player's cursor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Steering {
    None,
    /// The keys that scroll are somebody's cursor.
    Mouse,
    MouseAndKeys,
}

impl Eye {
    pub(super) fn new(viewpoint: Viewpoint, steering: Steering) -> Self {
        Self { viewpoint, dots: default(), steering, grip: None, cursor: None }
    }

    /// Keeps a cursor in view whenever it moves.
    pub(super) fn follow(&mut self, cursor: Option<Pos>) {
        if let Some(pos) = cursor.filter(|_| cursor != self.cursor) {
            self.viewpoint.bring_into_view(centre_of(pos));
        }
        self.cursor = cursor;
    }
}

fn arrive(
    cameras: Query<(Entity, &Watching)>,
    games: Query<&Play, With<Arrival>>,
    mut commands: Commands,
) {
    for (camera, &Watching(game)) in &cameras {
        if let Ok(play) = games.get(game) {
            let start = play.landmarks.start.map_or(Vec2::ZERO, centre_of);
            let viewpoint = Viewpoint::new(play.game().level().draft(), start);
            commands.entity(camera).insert(Eye::new(viewpoint, Steering::MouseAndKeys));
            commands.entity(game).remove::<Arrival>();
        }
    }
}

fn zoom(
    mut eyes: Query<(Entity, &mut Eye)>,
    controls: Res<Controls>,
    wheel: Res<AccumulatedMouseScroll>,
    hover: Res<Hover>,
) {
    let turned = match wheel.unit {
        MouseScrollUnit::Line => wheel.delta.y,
        MouseScrollUnit::Pixel => wheel.delta.y / 50.0,
    };
    let notches = turned + f32::from(controls.struck(Control::ZoomIn))
        - f32::from(controls.struck(Control::ZoomOut));
    for (camera, mut eye) in
        eyes.iter_mut().filter(|(_, eye)| notches != 0.0 && eye.steering != Steering::None)
    {
        let pointed_at = eye.cursor.map(centre_of).or(hover.through(camera));
        let pivot = pointed_at.unwrap_or(eye.viewpoint.centre());
        eye.viewpoint.magnify(ZOOM_STEP.powf(notches), pivot);
    }
}

fn scroll(
    mut eyes: Query<(Entity, &mut Eye, &Lens)>,
    (controls, hover, preferences): (Res<Controls>, Res<Hover>, Res<Preferences>),
    time: Res<Time>,
) {
    for (camera, mut eye, lens) in eyes.iter_mut().filter(|it| it.1.steering != Steering::None) {
        let inside = lens.view().inflate(-EDGE / f32::from(lens.zoom.max(1)));
        let at_edge = hover
            .through(camera)
            .filter(|_| preferences.edge_scroll && eye.grip.is_none() && eye.cursor.is_none());
        let nudge =
            at_edge.map(|place| (place - place.clamp(inside.min, inside.max)).normalize_or_zero());
        let way = controls.scroll * f32::from(eye.steering == Steering::MouseAndKeys)
            + nudge.unwrap_or_default();
        eye.viewpoint.scroll(way * lens.view().height() * VIEWS_A_SECOND * time.delta_secs());
    }
}

fn drag(
    mut eyes: Query<(Entity, &mut Eye, &Lens)>,
    mut clicks: MessageReader<BoardClick>,
    buttons: Res<ButtonInput<MouseButton>>,
    hover: Res<Hover>,
) {
    let taken = clicks.read().last().map(|click| click.place);
    let is_held = buttons.any_pressed([MouseButton::Left, MouseButton::Middle]);
    for (camera, mut eye, lens) in eyes.iter_mut().filter(|it| it.1.steering != Steering::None) {
        let under = hover.through(camera);
        eye.grip = taken.filter(|_| under.is_some()).or(eye.grip).filter(|_| is_held);
        if let (Some(grip), Some(place)) = (eye.grip, under) {
            eye.viewpoint.look_at(lens.view().center() + grip - place);
        }
    }
}

fn follow_cursor(mut eyes: Query<(&mut Eye, &Watching)>, games: Query<&Play>) {
    for (mut eye, Watching(game)) in &mut eyes {
        if let Ok(play) = games.get(*game) {
            eye.follow(play.cursor.shown_at());
        }
    }
}

fn fly_by(
    mut eyes: Query<(&mut Eye, &Watching)>,
    mut games: Query<(Entity, &mut Play)>,
    time: Res<Time>,
) {
    for (game, mut play) in &mut games {
        let Some(flyby) = &mut play.flyby else { continue };
        flyby.advance(time.delta());
        for (mut eye, _) in eyes.iter_mut().filter(|(_, watching)| watching.0 == game) {
            eye.viewpoint.look_at(flyby.place());
        }
        play.flyby.take_if(|flyby| flyby.is_over());
    }
}

fn aim(mut cameras: Query<(&mut Lens, &mut Eye)>) {
    for (mut lens, mut eye) in
        cameras.iter_mut().filter(|(lens, _)| lens.size().min_element() > 0.0)
    {
        eye.viewpoint.set_frame(lens.size());
        (lens.centre, lens.zoom) = (eye.viewpoint.centre(), eye.viewpoint.zoom());
    }
}
