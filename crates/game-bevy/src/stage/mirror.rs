//! Keeps one sprite entity for each stamp of a scene.

use std::collections::HashMap;

use bevy::{camera::visibility::RenderLayers, ecs::system::SystemParam, prelude::*};
use scene::{Key, Stamp};

use super::to_world;
use crate::pictures::Pictures;

/// The entities that stand for the things in view. A game's are seen by all who watch it, and a
/// camera's, such as its backdrop, by that camera alone.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub(crate) struct Mirror {
    entities: HashMap<Key, Entity>,
    layers: RenderLayers,
}

impl Mirror {
    pub(super) fn on_layer(layer: usize) -> Self {
        Self { layers: RenderLayers::layer(layer), ..default() }
    }
}

#[derive(Component)]
struct Reflection;

#[derive(SystemParam)]
pub(crate) struct Easel<'w, 's> {
    commands: Commands<'w, 's>,
    pictures: Pictures<'w>,
    sprites: Query<'w, 's, (&'static mut Sprite, &'static mut Transform), With<Reflection>>,
}

impl Easel<'_, '_> {
    /// Makes `mirror` show `stamps` and nothing else. What was there last frame keeps its entity.
    pub(crate) fn show(
        &mut self,
        game: Entity,
        mirror: &mut Mirror,
        zoom: u16,
        stamps: Vec<(Key, Stamp)>,
    ) {
        let mut gone =
            std::mem::replace(&mut mirror.entities, HashMap::with_capacity(stamps.len()));
        for (key, stamp) in stamps {
            let wanted = self.sprite(&stamp, zoom);
            let entity = if let Some(entity) = gone.remove(&key)
                && let Ok((mut sprite, mut transform)) = self.sprites.get_mut(entity)
            {
                (*sprite, *transform) = wanted;
                entity
            } else {
                self.commands.spawn((Reflection, wanted, mirror.layers.clone(), ChildOf(game))).id()
            };
            if let Some(twin) = mirror.entities.insert(key, entity) {
                self.commands.entity(twin).despawn();
            }
        }
        for entity in gone.into_values() {
            self.commands.entity(entity).despawn();
        }
    }

    fn sprite(&mut self, stamp: &Stamp, zoom: u16) -> (Sprite, Transform) {
        let quad = stamp.quad(zoom);
        let sprite = Sprite {
            image: self.pictures.texture(stamp.subject, quad.texture),
            color: Srgba::from_f32_array(stamp.tint).into(),
            flip_x: stamp.mirrored,
            custom_size: Some(Vec2::from_array(quad.size.into())),
            ..default()
        };
        let place = to_world(Vec2::from_array(quad.centre.into())).extend(stamp.depth);
        (
            sprite,
            Transform::from_translation(place).with_rotation(Quat::from_rotation_z(-stamp.turn)),
        )
    }
}
