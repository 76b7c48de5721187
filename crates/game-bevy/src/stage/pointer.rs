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

/// The game that the mouse is over, and the place on its board.
#[derive(Resource, Default, Debug)]
pub(crate) struct Hover(pub(crate) Option<(Entity, Vec2)>);

/// Reads moves and presses in their order, so that a click lands where it was made even if the
/// mouse has moved on by the end of the frame.
fn follow(
    mut events: MessageReader<WindowEvent>,
    mut cursor: Local<Option<Vec2>>,
    window: Single<&Window>,
    cameras: Query<(&Lens, &Watching)>,
    (dialog, buttons): (Query<(), With<Dialog>>, Query<&Interaction>),
    mut hover: ResMut<Hover>,
    mut clicks: MessageWriter<BoardClick>,
) {
    let is_covered = !dialog.is_empty() || buttons.iter().any(|&it| it != Interaction::None);
    let under = |cursor: Option<Vec2>| {
        let point = cursor.filter(|_| !is_covered)? * window.scale_factor();
        cameras.iter().find_map(|(lens, Watching(game))| Some((*game, lens.place_at(point)?)))
    };
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => *cursor = Some(moved.position),
            WindowEvent::CursorLeft(_) => *cursor = None,
            WindowEvent::MouseButtonInput(input) if input.state == ButtonState::Pressed => {
                let click = |(game, place)| BoardClick { game, place, button: input.button };
                clicks.write_batch(under(*cursor).map(click));
            }
            _ => {}
        }
    }
    hover.0 = under(*cursor);
}
