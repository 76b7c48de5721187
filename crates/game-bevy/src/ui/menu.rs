//! Buttons by mouse, and menus by keyboard and gamepad too.

use bevy::{ecs::system::SystemParam, prelude::*};
use chickens_play::Repeat;
use sound::Effect;

use super::palette;
use crate::{
    Phase,
    action::Action,
    audio::Audio,
    controls::{Control, Controls},
    narration::Narrator,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (point, steer).chain().in_set(Phase::Input))
        .add_systems(Update, light.after(Phase::Present))
        .add_systems(Last, narrate);
}

/// A node whose buttons take the keyboard, unless another menu outranks it.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct Menu {
    rank: u8,
    focus: Option<Entity>,
    /// The button that has the focus until it is moved; the first, if none does this.
    start: Option<Action>,
}

impl Menu {
    pub(crate) const fn starting_at(action: Action) -> Self {
        Self { rank: 0, focus: None, start: Some(action) }
    }

    /// A menu that covers the screen's own.
    pub(super) const fn on_top(start: Option<Action>) -> Self {
        Self { rank: 1, focus: None, start }
    }

    /// What the button that has the focus does, if that is known.
    pub(crate) const fn choice(&self) -> Option<Action> {
        self.start
    }
}

/// On a button: whether it stays lit, because what it turns on is on.
#[derive(Component, Default)]
pub(crate) struct Latched(pub(crate) bool);

#[derive(Clone, Copy)]
struct Item {
    entity: Entity,
    action: Action,
    centre: Vec2,
}

/// The menu that has the keyboard.
#[derive(SystemParam)]
struct Foremost<'w, 's> {
    menus: Query<'w, 's, (Entity, &'static mut Menu)>,
    children: Query<'w, 's, &'static Children>,
    buttons: Query<'w, 's, (&'static Action, &'static UiGlobalTransform)>,
}

impl Foremost<'_, '_> {
    /// Its buttons in order, and the place of the one that has the focus.
    fn items(&self) -> Option<(Vec<Item>, usize)> {
        let (entity, menu) = self.menus.iter().max_by_key(|(_, menu)| menu.rank)?;
        let item = |entity| {
            let (&action, transform) = self.buttons.get(entity).ok()?;
            Some(Item { entity, action, centre: transform.translation })
        };
        let items: Vec<Item> =
            self.children.iter_descendants_depth_first(entity).filter_map(item).collect();
        let focused = items.iter().position(|item| Some(item.entity) == menu.focus);
        let focused =
            focused.or_else(|| items.iter().position(|item| Some(item.action) == menu.start));
        (!items.is_empty()).then_some((items, focused.unwrap_or(0)))
    }

    fn focus(&mut self, item: Item) {
        if let Some((_, mut menu)) = self.menus.iter_mut().max_by_key(|(_, menu)| menu.rank) {
            (menu.focus, menu.start) = (Some(item.entity), Some(item.action));
        }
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
    for (entity, &interaction, &action) in &touched {
        if interaction == Interaction::Pressed {
            actions.write(action);
        }
        if (interaction == Interaction::Pressed || (interaction == Interaction::Hovered && moved))
            && let Some((items, _)) = foremost.items()
            && let Some(&item) = items.iter().find(|item| item.entity == entity)
        {
            foremost.focus(item);
        }
    }
}

fn steer(
    controls: Res<Controls>,
    mut foremost: Foremost,
    mut actions: MessageWriter<Action>,
    mut audio: ResMut<Audio>,
    (mut repeat, mut is_steering, time): (Local<Repeat>, Local<bool>, Res<Time>),
) {
    let Some((items, place)) = foremost.items() else {
        *is_steering = false;
        return;
    };
    // A key that was down in the game when the menu opened is not meant for it.
    *is_steering |= controls.direction(Controls::struck) != IVec2::ZERO;
    let way =
        controls.repeated(&mut repeat, time.delta()).signum().as_vec2() * f32::from(*is_steering);
    let moved_to = if controls.struck(Control::HopOn) {
        Some(items[(place + 1) % items.len()])
    } else {
        // The nearest that way, counting a step aside as worse than a step on.
        let cost = |item: &Item| {
            let step = item.centre - items[place].centre;
            (step.dot(way) > 1.0).then(|| step.dot(way) + 3.0 * step.perp_dot(way).abs())
        };
        let reachable = items.iter().filter_map(|item| Some((cost(item)?, *item)));
        reachable.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
    };
    if let Some(item) = moved_to {
        foremost.focus(item);
        audio.play(Effect::MenuMove);
    }
    if controls.struck(Control::Choose) || controls.struck(Control::Press) {
        actions.write(moved_to.unwrap_or(items[place]).action);
    }
}

fn light(
    mut buttons: Query<(Entity, &Interaction, &Latched, &mut BackgroundColor, &mut BorderColor)>,
    foremost: Foremost,
) {
    let focused = foremost.items().map(|(items, place)| items[place].entity);
    for (entity, interaction, latched, mut fill, mut border) in &mut buttons {
        let stands_out = focused == Some(entity) || latched.0;
        let lit = stands_out || *interaction != Interaction::None;
        fill.set_if_neq(BackgroundColor(if lit { palette::BUTTON_LIT } else { palette::BUTTON }));
        border.set_if_neq(BorderColor::all(if stands_out { palette::YOLK } else { palette::EDGE }));
    }
}

/// Each button of the foremost menu, with its centre in the window.
fn narrate(foremost: Foremost, names: Query<&Name>, mut narrator: If<ResMut<Narrator>>) {
    let items = foremost.items().map(|(items, _)| items).unwrap_or_default();
    let described = items.iter().filter_map(|item| {
        let IVec2 { x, y } = item.centre.as_ivec2();
        Some(format!("{}={x},{y}", names.get(item.entity).ok()?.replace(' ', "_")))
    });
    narrator.say("menu", described.collect::<Vec<_>>().join(" "));
}
