//! Keeps one sprite entity for each thing in view.

use std::{collections::HashMap, hash::Hash};

use art::glass::Glass;
use bevy::{ecs::system::SystemParam, prelude::*};

use super::to_world;
use crate::pictures::{Pictures, Subject};

/// A picture, and how it is put on the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stamp {
    pub(crate) subject: Subject,
    pub(crate) place: Vec2,
    /// What has the greater depth is drawn on top.
    pub(crate) depth: f32,
    /// Its side, in cells. The texture is made to this size.
    pub(crate) size: f32,
    /// A further factor, which can change on every frame without a new texture.
    pub(crate) swell: f32,
    /// Clockwise, in radians.
    pub(crate) turn: f32,
    pub(crate) mirrored: bool,
    pub(crate) tint: Color,
}

impl Stamp {
    /// One that fills a cell.
    pub(crate) const fn new(subject: Subject, place: Vec2, depth: f32) -> Self {
        let tint = Color::WHITE;
        Self { subject, place, depth, size: 1.0, swell: 1.0, turn: 0.0, mirrored: false, tint }
    }

    pub(crate) const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }
}

/// On a game: the entities that stand for one sort of thing, by whatever tells those apart.
#[derive(Component)]
pub(crate) struct Mirror<K> {
    entities: HashMap<K, Entity>,
}

impl<K> Default for Mirror<K> {
    fn default() -> Self {
        Self { entities: HashMap::new() }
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
    /// Makes `mirror` show `stamps` and nothing else. Whatever was there last frame keeps its entity.
    pub(crate) fn show<K: Eq + Hash>(
        &mut self,
        game: Entity,
        mirror: &mut Mirror<K>,
        zoom: u16,
        stamps: impl IntoIterator<Item = (K, Stamp)>,
    ) {
        let room = HashMap::with_capacity(mirror.entities.len());
        let mut gone = std::mem::replace(&mut mirror.entities, room);
        for (key, stamp) in stamps {
            let wanted = self.sprite(stamp, zoom);
            let entity = if let Some(entity) = gone.remove(&key)
                && let Ok((mut sprite, mut transform)) = self.sprites.get_mut(entity)
            {
                (*sprite, *transform) = wanted;
                entity
            } else {
                self.commands.spawn((Reflection, wanted, ChildOf(game))).id()
            };
            if let Some(twin) = mirror.entities.insert(key, entity) {
                self.commands.entity(twin).despawn();
            }
        }
        for entity in gone.into_values() {
            self.commands.entity(entity).despawn();
        }
    }

    fn sprite(&mut self, stamp: Stamp, zoom: u16) -> (Sprite, Transform) {
        let pixels = Vec2::splat(stamp.size * f32::from(zoom)).round().max(Vec2::ONE);
        let shown = match stamp.subject {
            Subject::Glass(_) => Vec2::splat(Glass::side(zoom).into()),
            _ => pixels,
        };
        let sprite = Sprite {
            image: self.pictures.texture(stamp.subject, pixels.as_uvec2()),
            color: stamp.tint,
            flip_x: stamp.mirrored,
            custom_size: Some(stamp.swell * shown / f32::from(zoom)),
            ..default()
        };
        // On whole pixels a picture is as crisp as it was drawn.
        let corner = ((stamp.place + 0.5) * f32::from(zoom) - shown / 2.0).round();
        let place = (corner + shown / 2.0) / f32::from(zoom) - 0.5;
        let transform = Transform::from_translation(to_world(place).extend(stamp.depth))
            .with_rotation(Quat::from_rotation_z(-stamp.turn));
        (sprite, transform)
    }
}
