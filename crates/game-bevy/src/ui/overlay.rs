//! Dialogs that the player opens on top of a screen and of each other, such as the settings.
//!
//! An overlay is an entity with [`Overlay`] and a component for its own state. A system in
//! [`Phase::Overlay`] takes that through [`Uppermost`], acts on what was asked of it, and says what
//! it looks like.

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

use super::dialog::{Dialog, Notices, Prompt};
use crate::{
    Phase,
    action::Action,
    controls::{Control, Controls},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>()
        .add_observer(|added: On<Add, Overlay>, mut open: ResMut<Overlays>| {
            open.0.push(added.entity);
        })
        .add_observer(|gone: On<Remove, Overlay>, mut open: ResMut<Overlays>| {
            open.0.retain(|&overlay| overlay != gone.entity);
        })
        .add_systems(Update, close.in_set(Phase::Act))
        .add_systems(Update, show_note.in_set(Phase::Overlay));
}

#[derive(Component, Default)]
pub(crate) struct Overlay;

/// The overlays that are open, from the bottom up.
#[derive(Resource, Default)]
pub(crate) struct Overlays(Vec<Entity>);

impl Overlays {
    pub(crate) fn uppermost(&self) -> Option<Entity> {
        self.0.last().copied()
    }
}

/// Whether something is over the screen, which must then neither play on nor take keys.
#[derive(SystemParam)]
pub(crate) struct Cover<'w> {
    overlays: Res<'w, Overlays>,
    notices: Res<'w, Notices>,
}

impl Cover<'_> {
    /// What takes the topmost layer off, if there is one.
    pub(crate) fn way_out(&self) -> Option<Action> {
        let notice = (!self.notices.is_empty()).then_some(Action::Dismiss);
        notice.or(self.overlays.uppermost().map(|_| Action::Close))
    }

    pub(crate) fn is_on(&self) -> bool {
        self.way_out().is_some()
    }
}

/// The door to an overlay whose state is a `T`, while it is the uppermost.
#[derive(SystemParam)]
pub(crate) struct Uppermost<'w, 's, T: Component<Mutability = Mutable>> {
    overlays: Res<'w, Overlays>,
    states: Query<'w, 's, &'static mut T>,
    actions: MessageReader<'w, 's, Action>,
    controls: Res<'w, Controls>,
    prompt: ResMut<'w, Prompt>,
}

/// An overlay, for one frame.
pub(crate) struct Sitting<'a, T> {
    pub(crate) entity: Entity,
    pub(crate) state: &'a mut T,
    pub(crate) actions: Vec<Action>,
    controls: &'a Controls,
    prompt: &'a mut Prompt,
}

impl<T: Component<Mutability = Mutable>> Uppermost<'_, '_, T> {
    pub(crate) fn get(&mut self) -> Option<Sitting<'_, T>> {
        // They are read whoever is on top, so that none is left over for a later frame.
        let actions = self.actions.read().copied().collect();
        let entity = self.overlays.uppermost()?;
        let state = self.states.get_mut(entity).ok()?.into_inner();
        Some(Sitting { entity, state, actions, controls: &self.controls, prompt: &mut self.prompt })
    }
}

impl<T> Sitting<'_, T> {
    pub(crate) fn was_asked(&self, action: Action) -> bool {
        self.actions.contains(&action)
    }

    /// The place in its list that was chosen.
    pub(crate) fn picked(&self) -> Option<usize> {
        self.actions.iter().find_map(|action| match action {
            Action::Pick(place) => Some(*place),
            _ => None,
        })
    }

    /// Which of so many pages to show now, if `page` was showing.
    pub(crate) fn page(&self, page: usize, count: usize) -> usize {
        let struck = |control| usize::from(self.controls.struck(control));
        let turned = (page + struck(Control::PageOn)).saturating_sub(struck(Control::PageBack));
        let asked = self.actions.iter().find_map(|action| match action {
            Action::Page(page) => Some(*page),
            _ => None,
        });
        asked.unwrap_or(turned).min(count.saturating_sub(1))
    }

    pub(crate) fn show(self, dialog: Dialog) {
        self.prompt.0 = Some(dialog);
    }
}

fn close(
    mut actions: MessageReader<Action>,
    overlays: Res<Overlays>,
    notes: Query<&Note>,
    mut commands: Commands,
) {
    let uppermost = overlays.uppermost();
    let note = uppermost.and_then(|overlay| notes.get(overlay).ok());
    let closes = |action: &&Action| {
        **action == Action::Close
            || note.is_some_and(|it| it.0.buttons.iter().any(|it| it.1 == **action))
    };
    if let (Some(overlay), 1..) = (uppermost, actions.read().filter(closes).count()) {
        commands.entity(overlay).try_despawn();
    }
}

/// An overlay that says one thing, and closes with any of its buttons.
#[derive(Component)]
#[require(Overlay)]
pub(crate) struct Note(pub(crate) Dialog);

fn show_note(mut note: Uppermost<Note>) {
    if let Some(note) = note.get() {
        let dialog = note.state.0.clone();
        note.show(dialog);
    }
}
