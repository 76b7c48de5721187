//! Buttons by mouse, and menus by keyboard too.

use bevy::prelude::*;

use super::palette;
use crate::{Phase, action::Action, narration::Narrator};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (point, steer).chain().in_set(Phase::Input))
        .add_systems(Update, light.in_set(Phase::Show))
        .add_systems(Last, narrate);
}

/// A node whose buttons take the keyboard, unless another menu outranks it.
#[derive(Component, Debug, Default)]
pub(crate) struct Menu {
    rank: u8,
    focus: usize,
}

impl Menu {
    /// A menu that covers the screen's own.
    pub(super) const fn on_top() -> Self {
        Self { rank: 1, focus: 0 }
    }
}

type Buttons = Vec<(Entity, Action)>;

/// The menu that has the keyboard, and its buttons in order.
#[derive(bevy::ecs::system::SystemParam)]
struct Foremost<'w, 's> {
    menus: Query<'w, 's, (Entity, &'static mut Menu)>,
    children: Query<'w, 's, &'static Children>,
    actions: Query<'w, 's, &'static Action>,
}

impl Foremost<'_, '_> {
    fn get(&mut self) -> Option<(Mut<'_, Menu>, Buttons)> {
        let (entity, menu) = self.menus.iter_mut().max_by_key(|(_, menu)| menu.rank)?;
        let descendants = self.children.iter_descendants_depth_first(entity);
        let buttons = descendants.filter_map(|node| Some((node, *self.actions.get(node).ok()?)));
        Some((menu, buttons.collect()))
    }
}

fn point(
    touched: Query<(Entity, &Interaction, &Action), Changed<Interaction>>,
    mut motion: MessageReader<CursorMoved>,
    mut foremost: Foremost,
    mut actions: MessageWriter<Action>,
) {
    // A dialog that opens under a resting mouse keeps the focus on its first button.
    let moved = motion.read().count() > 0;
    for (entity, interaction, action) in &touched {
        match interaction {
            Interaction::Pressed => _ = actions.write(*action),
            Interaction::Hovered if moved => {
                if let Some((mut menu, buttons)) = foremost.get()
                    && let Some(place) = buttons.iter().position(|(button, _)| *button == entity)
                {
                    menu.focus = place;
                }
            }
            Interaction::Hovered | Interaction::None => {}
        }
    }
}

fn steer(
    keys: Res<ButtonInput<KeyCode>>,
    mut foremost: Foremost,
    mut actions: MessageWriter<Action>,
) {
    let Some((mut menu, buttons)) = foremost.get().filter(|(_, all)| !all.is_empty()) else {
        return;
    };
    if keys.any_just_pressed([KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::Tab]) {
        menu.focus = (menu.focus + 1) % buttons.len();
    }
    if keys.any_just_pressed([KeyCode::ArrowLeft, KeyCode::ArrowUp]) {
        menu.focus = (menu.focus + buttons.len() - 1) % buttons.len();
    }
    if keys.any_just_pressed([KeyCode::Enter, KeyCode::NumpadEnter, KeyCode::Space]) {
        actions.write(buttons[menu.focus].1);
    }
}

fn light(
    mut buttons: Query<
        (Entity, &Interaction, &mut BackgroundColor, &mut BorderColor),
        With<Action>,
    >,
    mut foremost: Foremost,
) {
    let focused = foremost.get().and_then(|(menu, buttons)| Some(buttons.get(menu.focus)?.0));
    for (entity, interaction, mut fill, mut border) in &mut buttons {
        let has_focus = focused == Some(entity);
        let lit = has_focus || *interaction != Interaction::None;
        fill.set_if_neq(BackgroundColor(if lit { palette::BUTTON_LIT } else { palette::BUTTON }));
        border.set_if_neq(BorderColor::all(if has_focus { palette::YOLK } else { palette::EDGE }));
    }
}

/// Each button of the foremost menu, with its centre in the window.
fn narrate(
    mut foremost: Foremost,
    buttons: Query<(&Name, &UiGlobalTransform)>,
    mut narrator: If<ResMut<Narrator>>,
) {
    let in_menu = foremost.get().map(|(_, buttons)| buttons).unwrap_or_default();
    let described =
        buttons.iter_many(in_menu.iter().map(|(button, _)| button)).map(|(name, at)| {
            let IVec2 { x, y } = at.translation.as_ivec2();
            format!("{}={x},{y}", name.replace(' ', "_"))
        });
    narrator.say("menu", described.collect::<Vec<_>>().join(" "));
}
