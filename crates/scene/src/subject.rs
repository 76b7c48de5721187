use std::time::Duration;

use art::{
    Picture, Style,
    chickens::{Mark, Scenery, Sprite},
    glass::{Bulge, Glass},
};
use chickens_sim::Backdrop;
use tile_core::{ActorKind, Effect, Ruleset, Tile};
use tile_skins::{Cel, Skin};

/// Anything that can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Subject {
    /// A frame of a sprite of the tile game.
    Tile(art::tiles::Sprite, u8),
    /// A picture of a player's tileset, which only [`render_with`](Self::render_with) can draw.
    Cel(Cel),
    /// A frame of a sprite of Chickens.
    Chickens(Sprite, u8, Style),
    /// A sign on the board of Chickens.
    Mark(Mark),
    /// A piece of pipe. It is square, and comes only in the sizes that a
    /// [`Quad`](crate::Quad) asks for.
    Glass(Glass),
    /// A swelling of a pipe.
    Bulge(Bulge),
    /// One plane of a backdrop of Chickens.
    Scenery(Scenery),
    /// A number, in white.
    Number(u32),
    /// A whole backdrop of Chickens, 16:9.
    Farm(Backdrop),
    /// The game's name, 3:1.
    Logo,
    /// The scene behind the title screen, 16:9.
    TitleBackdrop,
    /// The title screen's picture of Chickens.
    ChickensCard,
    /// The title screen's picture of the tile game.
    TilesCard,
    /// Its picture of a party.
    PartyCard,
    /// Its picture of the computer.
    ComputerCard,
    /// A set, a puppet's part or a prop of the story.
    Story(art::story::Prop),
}

impl Subject {
    /// A sprite of the tile game, at whichever frame `count` comes round to.
    pub fn tile(sprite: art::tiles::Sprite, count: u64) -> Self {
        Self::Tile(sprite, frame(count, sprite.frames()))
    }

    /// A sprite of Chickens, at whichever frame `count` comes round to.
    pub fn chickens(sprite: Sprite, count: u64) -> Self {
        Self::Chickens(sprite, frame(count, sprite.frames()), Style::Colours)
    }

    /// The same sprite of Chickens in `style`. Anything else stays as it is.
    pub const fn in_style(self, style: Style) -> Self {
        match self {
            Self::Chickens(sprite, frame, _) => Self::Chickens(sprite, frame, style),
            other => other,
        }
    }

    /// The same sprite of the tile game in a skin's tileset for `ruleset`, as for the inventory.
    /// Anything else stays as it is, and so does everything if there is no such tileset.
    pub fn in_skin(self, skin: Option<&Skin>, ruleset: Ruleset) -> Self {
        use art::tiles::Sprite;
        let (Self::Tile(sprite, frame), Some(tileset)) =
            (self, skin.and_then(|skin| skin.tileset(ruleset)))
        else {
            return self;
        };
        Self::Cel(match sprite {
            Sprite::Terrain(tile) => tileset.on_floor(tile, 0),
            Sprite::Item(tile) => tileset.sprite(tile, 0),
            Sprite::Actor(kind, facing) => tileset.sprite(Tile::of_actor(kind, facing), 0),
            Sprite::Pushing(facing) => tileset.sprite(Tile::of_actor(ActorKind::Chip, facing), 0),
            Sprite::Effect(kind) => tileset.effect(kind, Effect::LONGEST.saturating_sub(frame)),
            _ => return self,
        })
    }

    /// As [`render`](Self::render), and a [`Cel`](Self::Cel) of `skin` too, with crisp pixels.
    /// Another skin's is clear.
    pub fn render_with(self, skin: Option<&Skin>, width: u16, height: u16) -> Picture {
        let mut picture = self.render(width, height);
        if let (Self::Cel(cel), Some(skin)) = (self, skin)
            && let Some(rgba) = skin.render(cel, picture.width, picture.height)
        {
            picture.rgba = rgba;
        }
        picture
    }

    /// Its picture, stretched to so many pixels.
    pub fn render(self, width: u16, height: u16) -> Picture {
        let drawing = match self {
            Self::Glass(glass) => {
                let block = (1..=width).rfind(|&block| glass.side(block) <= width);
                return glass.render(block.unwrap_or(1));
            }
            Self::Cel(_) => return Picture::clear(width, height),
            Self::Bulge(bulge) => return bulge.render(width, height),
            Self::Scenery(scenery) => return scenery.render(width, height),
            Self::Tile(sprite, frame) => sprite.drawing(frame),
            Self::Chickens(sprite, frame, style) => sprite.drawing_in(style, frame),
            Self::Mark(mark) => mark.drawing(),
            Self::Number(number) => art::numerals::number(number),
            Self::Farm(backdrop) => art::chickens::backdrop(backdrop),
            Self::Logo => art::title::logo(),
            Self::TitleBackdrop => art::title::backdrop(),
            Self::ChickensCard => art::title::chickens_card(),
            Self::TilesCard => art::title::tiles_card(),
            Self::PartyCard => art::title::party_card(),
            Self::ComputerCard => art::title::computer_card(),
            Self::Story(prop) => prop.drawing(),
        };
        drawing.render(width, height)
    }
}

fn frame(count: u64, frames: u8) -> u8 {
    u8::try_from(count % u64::from(frames.max(1))).unwrap_or_default()
}

/// A count that goes up `rate` times a second, for animations that no game's clock drives.
pub fn beat(time: Duration, rate: u32) -> u64 {
    time.saturating_mul(rate).as_secs()
}
