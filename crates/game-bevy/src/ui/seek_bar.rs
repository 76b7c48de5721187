//! A bar that shows the place in a recording, and can be dragged to another.

use bevy::{prelude::*, ui::RelativeCursorPosition};
use core_sim::Tick;

use super::palette;
use crate::{Phase, narration::Narrator};

/// Its steps from end to end.
const NOTCHES: u16 = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drag.in_set(Phase::Input))
        .add_systems(Update, (fill, narrate).in_set(Phase::Present));
}

#[derive(Component, Default)]
pub(crate) struct SeekBar {
    now: Tick,
    length: Tick,
    sought: Option<Tick>,
}

impl SeekBar {
    pub(crate) const fn show(&mut self, now: Tick, length: Tick) {
        (self.now, self.length) = (now, length);
    }

    /// Where the mouse holds it.
    pub(crate) const fn sought(&self) -> Option<Tick> {
        self.sought
    }

    /// How far along the bar a tick is.
    pub(crate) fn place_of(&self, tick: Tick) -> Val {
        let notch = u16::try_from(tick.get() * u64::from(NOTCHES) / self.length.get().max(1));
        percent(100.0 * f32::from(notch.unwrap_or(NOTCHES).min(NOTCHES)) / f32::from(NOTCHES))
    }
}

#[derive(Component)]
struct Played;

pub(crate) fn seek_bar() -> impl Bundle {
    let round = |width| Node {
        width,
        height: px(20),
        border_radius: BorderRadius::MAX,
        flex_shrink: 0.0,
        ..default()
    };
    let played =
        (Played, Node { min_width: px(20), ..round(px(0)) }, BackgroundColor(palette::YOLK));
    let bar = (SeekBar::default(), Interaction::None, RelativeCursorPosition::default());
    (bar, round(percent(100)), BackgroundColor(palette::BUTTON), children![played])
}

fn drag(mut bars: Query<(&mut SeekBar, &Interaction, &RelativeCursorPosition)>) {
    for (mut bar, &interaction, cursor) in &mut bars {
        bar.sought =
            cursor.normalized.filter(|_| interaction == Interaction::Pressed).map(|cursor| {
                let notch = ((cursor + 0.5) * f32::from(NOTCHES)).as_u64vec2().x;
                Tick::new(bar.length.get() * notch / u64::from(NOTCHES))
            });
    }
}

fn fill(bar: Single<&SeekBar>, played: Single<&mut Node, With<Played>>) {
    played.into_inner().map_unchanged(|node| &mut node.width).set_if_neq(bar.place_of(bar.now));
}

/// Where it is in the window.
fn narrate(
    bar: Single<(&ComputedNode, &UiGlobalTransform), With<SeekBar>>,
    mut narrator: If<ResMut<Narrator>>,
) {
    let (IVec2 { x, y }, width) = (bar.1.translation.as_ivec2(), bar.0.size().as_ivec2().x);
    narrator.say("seek", format_args!("x={} y={y} width={width}", x - width / 2));
}
