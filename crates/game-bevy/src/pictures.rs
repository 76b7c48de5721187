//! Textures, each rendered from the vector art at the very size it is shown at.

use std::{collections::HashMap, time::Duration};

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    time::common_conditions::on_timer,
};
use scene::{Picture, Subject};

use crate::costume::Costume;

/// How long a texture is kept after it was last asked for. Zooming leaves many behind.
const SHELF_LIFE: Duration = Duration::from_secs(20);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_systems(Last, clear_out.run_if(on_timer(SHELF_LIFE / 4)));
}

/// A size in pixels, as large as any GPU takes.
pub(crate) fn pixels(size: Vec2) -> [u16; 2] {
    size.clamp(Vec2::ONE, Vec2::splat(4096.0)).as_u16vec2().to_array()
}

#[derive(Resource, Default)]
struct Shelf(HashMap<(Subject, [u16; 2]), Shelved>);

struct Shelved {
    texture: Handle<Image>,
    last_wanted: Duration,
}

#[derive(SystemParam)]
pub(crate) struct Pictures<'w> {
    shelf: ResMut<'w, Shelf>,
    images: ResMut<'w, Assets<Image>>,
    time: Res<'w, Time>,
    costume: Res<'w, Costume>,
}

impl Pictures<'_> {
    pub(crate) fn texture(
        &mut self,
        subject: Subject,
        size @ [width, height]: [u16; 2],
    ) -> Handle<Image> {
        let now = self.time.elapsed();
        let shelved = self.shelf.0.entry((subject, size)).or_insert_with(|| Shelved {
            texture: self.images.add(to_image(subject.render_with(
                self.costume.skin(),
                width,
                height,
            ))),
            last_wanted: now,
        });
        shelved.last_wanted = now;
        shelved.texture.clone()
    }

    /// A texture that lasts only as long as its handle.
    pub(crate) fn one_off(&mut self, picture: Picture) -> Handle<Image> {
        self.images.add(to_image(picture))
    }
}

fn to_image(picture: Picture) -> Image {
    let (width, height) = (picture.width.into(), picture.height.into());
    Image::new(
        Extent3d { width, height, depth_or_array_layers: 1 },
        TextureDimension::D2,
        picture.rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

fn clear_out(mut shelf: ResMut<Shelf>, time: Res<Time>) {
    shelf.0.retain(|_, shelved| time.elapsed() < shelved.last_wanted + SHELF_LIFE);
}
