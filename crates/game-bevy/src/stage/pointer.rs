//! The mouse, in terms of boards.

use bevy::{input::ButtonState, prelude::*, window::WindowEvent};

use super::{Lens, Watching};
use crate::{Phase, ui::dialog::Dialog};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BoardClick>()
        .init_resource::<Hover>()
        .add_systems(Update, follow.before(Phase::Input));
}

/// A mouse button went down over a game.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct BoardClick {
    pub(crate) game: Entity,
    pub(crate) place: Vec2,
    pub(crate) button: MouseButton,
}

/// What the mouse is over.
#[derive(Resource, Default, Debug)]
pub(crate) struct Hover {
    /// A game, and the place on its board.
    pub(crate) board: Option<(Entity, Vec2)>,
    camera: Option<Entity>,
}

impl Hover {
    /// That place, if it is this camera's porthole that the mouse is in.
    pub(crate) fn through(&self, camera: Entity) -> Option<Vec2> {
        self.board.filter(|_| self.camera == Some(camera)).map(|(_, place)| place)
    }
}

/// Reads moves and presses in their order, so that a click lands where it was made even if the
/// mouse has moved on by the end of the frame.
fn follow(
    mut events: MessageReader<WindowEvent>,
    mut cursor: Local<Option<Vec2>>,
    window: Single<&Window>,
    cameras: Query<(Entity, &Lens, &Watching)>,
    (dialog, buttons): (Query<(), With<Dialog>>, Query<&Interaction>),
    mut hover: ResMut<Hover>,
    mut clicks: MessageWriter<BoardClick>,
) {
    let is_covered = !dialog.is_empty() || buttons.iter().any(|&it| it != Interaction::None);
    let under = |cursor: Option<Vec2>| {
        let point = cursor.filter(|_| !is_covered)? * window.scale_factor();
        cameras.iter().find_map(|(camera, lens, Watching(game))| {
            Some((camera, (*game, lens.place_at(point)?)))
        })
    };
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => *cursor = Some(moved.position),
            WindowEvent::CursorLeft(_) => *cursor = None,
            WindowEvent::MouseButtonInput(input) if input.state == ButtonState::Pressed => {
                let click = |(_, (game, place))| BoardClick { game, place, button: input.button };
                clicks.write_batch(under(*cursor).map(click));
            }
            _ => {}
        }
    }
    (hover.camera, hover.board) = under(*cursor).unzip();
}
