//! Textures, each rendered from the vector art at the very size it is shown at.

use std::{collections::HashMap, time::Duration};

use art::{Picture, glass::Glass};
use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    time::common_conditions::on_timer,
};
use chickens_sim::Backdrop;

/// How long a texture is kept after it was last asked for. Resizing leaves many behind.
const SHELF_LIFE: Duration = Duration::from_mins(1);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_systems(Last, clear_out.run_if(on_timer(SHELF_LIFE / 12)));
}

/// Anything that can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    /// A frame of a sprite of the tile game.
    Tile(art::tiles::Sprite, u8),
    /// A frame of a sprite of Chickens.
    Chickens(art::chickens::Sprite, u8),
    /// A pipe. Its size is that of its block, and its picture is [larger](Glass::side).
    Glass(Glass),
    Number(u32),
    Farm(Backdrop),
    Logo,
    TitleBackdrop,
    ChickensCard,
    TilesCard,
}

impl Subject {
    /// A sprite of the tile game, at whichever frame `count` comes round to.
    pub(crate) fn tile(sprite: art::tiles::Sprite, count: u64) -> Self {
        Self::Tile(sprite, frame(count, sprite.frames()))
    }

    /// A sprite of Chickens, at whichever frame `count` comes round to.
    pub(crate) fn chickens(sprite: art::chickens::Sprite, count: u64) -> Self {
        Self::Chickens(sprite, frame(count, sprite.frames()))
    }

    fn render(self, size: UVec2) -> Picture {
        const LARGEST: u16 = 4096;
        let [width, height] = size
            .to_array()
            .map(|side| u16::try_from(side).map_or(LARGEST, |side| side.min(LARGEST)));
        let drawing = match self {
            Self::Glass(glass) => return glass.render(width),
            Self::Tile(sprite, frame) => sprite.drawing(frame),
            Self::Chickens(sprite, frame) => sprite.drawing(frame),
            Self::Number(number) => art::numerals::number(number),
            Self::Farm(backdrop) => art::chickens::backdrop(backdrop),
            Self::Logo => art::title::logo(),
            Self::TitleBackdrop => art::title::backdrop(),
            Self::ChickensCard => art::title::chickens_card(),
            Self::TilesCard => art::title::tiles_card(),
        };
        drawing.render(width, height)
    }
}

fn frame(count: u64, frames: u8) -> u8 {
    u8::try_from(count % u64::from(frames.max(1))).unwrap_or_default()
}

/// A count that goes up `rate` times a second, for animations that no game's clock drives.
pub(crate) fn beat(time: &Time, rate: u32) -> u64 {
    (time.elapsed() * rate).as_secs()
}

#[derive(Resource, Default)]
struct Shelf(HashMap<(Subject, UVec2), Shelved>);

struct Shelved {
    texture: Handle<Image>,
    last_wanted: Duration,
}

#[derive(SystemParam)]
pub(crate) struct Pictures<'w> {
    shelf: ResMut<'w, Shelf>,
    images: ResMut<'w, Assets<Image>>,
    time: Res<'w, Time>,
}

impl Pictures<'_> {
    pub(crate) fn texture(&mut self, subject: Subject, size: UVec2) -> Handle<Image> {
        let now = self.time.elapsed();
        let shelved = self.shelf.0.entry((subject, size)).or_insert_with(|| Shelved {
            texture: self.images.add(to_image(subject.render(size))),
            last_wanted: now,
        });
        shelved.last_wanted = now;
        shelved.texture.clone()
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
