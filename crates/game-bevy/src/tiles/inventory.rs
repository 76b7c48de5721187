//! The keys and boots that Chip carries.

use art::tiles::Sprite;
use bevy::prelude::*;
use scene::Subject;
use tile_core::{Boots, Inventory, Key};

use super::{is_showing, play::Play};
use crate::{
    Phase,
    ui::{palette, widgets},
};

/// An item that he lacks.
const GHOST: Color = Color::srgba(0.5, 0.5, 0.7, 0.045);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update.in_set(Phase::Show).run_if(is_showing));
}

#[derive(Component, Clone, Copy)]
pub(super) enum Slot {
    Key(Key),
    Boots(Boots),
}

impl Slot {
    /// Makes its picture a ghost, unless it is in the inventory.
    pub(super) fn shade(self, image: Mut<ImageNode>, inventory: Inventory) {
        let is_held = match self {
            Self::Key(key) => inventory.keys(key) != 0,
            Self::Boots(boots) => inventory.has(boots),
        };
        let colour = if is_held { Color::WHITE } else { GHOST };
        image.map_unchanged(|image| &mut image.color).set_if_neq(colour);
    }
}

pub(super) fn picture(slot: Slot, side: f32) -> impl Bundle {
    let tile = match slot {
        Slot::Key(key) => key.tile(),
        Slot::Boots(boots) => boots.tile(),
    };
    (widgets::picture(Subject::tile(Sprite::Item(tile), 0), side, side), slot)
}

#[derive(Component)]
struct Count(Key);

pub(super) fn inventory() -> impl Bundle {
    (
        widgets::column(6.0),
        children![slots(Key::ALL.map(Slot::Key)), slots(Boots::ALL.map(Slot::Boots))],
    )
}

fn slots(slots: [Slot; 4]) -> impl Bundle {
    let spawn = move |row: &mut ChildSpawner| {
        for slot in slots {
            let layout = Node {
                flex_grow: 1.0,
                height: px(44),
                justify_content: JustifyContent::Center,
                ..widgets::row(0.0)
            };
            let mut well = row.spawn((widgets::well(layout), children![picture(slot, 40.0)]));
            if let Slot::Key(key) = slot {
                let corner = Node {
                    position_type: PositionType::Absolute,
                    right: px(6),
                    bottom: px(1),
                    ..default()
                };
                well.with_child((widgets::bold("", 16.0, palette::TEXT), Count(key), corner));
            }
        }
    };
    (widgets::row(8.0), Children::spawn(SpawnWith(spawn)))
}

fn update(
    game: Option<Single<&Play>>,
    mut slots: Query<(&Slot, &mut ImageNode)>,
    mut counts: Query<(&Count, &mut Text)>,
) {
    let inventory = game.map(|play| play.attempt().readout().inventory).unwrap_or_default();
    for (slot, image) in &mut slots {
        slot.shade(image, inventory);
    }
    for (Count(key), mut text) in &mut counts {
        let count = inventory.keys(*key);
        widgets::write(
            &mut text,
            if matches!(count, 0 | 1) { String::new() } else { format!("×{count}") },
        );
    }
}
