//! The games' art as egui's textures, each rendered at the very size it is shown at.

use std::collections::HashMap;

use art::{
    Icon,
    light::{decode, encode, to_linear},
};
use chickens_sim::Pos;
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureId,
    TextureOptions, Vec2,
    emath::{GuiRounding, Rot2},
    pos2, vec2,
};
use scene::{Key, Picture, Point, Skin, Stamp, Subject, View};

/// The seconds for which a texture is kept after it was last drawn. Zooming leaves many behind.
const SHELF_LIFE: f64 = 10.0;
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// Anything that can be a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// A thing of the games.
    Subject(Subject),
    /// An icon.
    Icon(Icon),
}

/// Kept in egui's memory, so that any widget can draw. Each texture has when it was last wanted.
#[derive(Clone, Default)]
struct Shelf(HashMap<(Art, [u16; 2]), (TextureHandle, f64)>);

fn with_shelf<T>(context: &Context, act: impl FnOnce(&mut Shelf) -> T) -> T {
    context.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

/// Some art, at so many pixels.
pub fn texture(context: &Context, art: Art, size: [u16; 2]) -> TextureId {
    texture_in(None, context, art, size)
}

fn texture_in(
    skin: Option<&Skin>,
    context: &Context,
    art: Art,
    size @ [width, height]: [u16; 2],
) -> TextureId {
    let now = context.time();
    let shelved = with_shelf(context, |shelf| {
        let (texture, wanted) = shelf.0.get_mut(&(art, size))?;
        *wanted = now;
        Some(texture.id())
    });
    shelved.unwrap_or_else(|| {
        let texture = load(
            context,
            &match art {
                Art::Subject(subject) => subject.render_with(skin, width, height),
                Art::Icon(icon) => icon.drawing().render(width, height),
            },
        );
        let id = texture.id();
        with_shelf(context, |shelf| shelf.0.insert((art, size), (texture, now)));
        id
    })
}

/// A texture that lasts as long as its handle.
pub fn load(context: &Context, picture: &Picture) -> TextureHandle {
    let pixels = picture.pixels().iter().map(|&[red, green, blue, alpha]| {
        premultiplied([red, green, blue].map(decode), f32::from(alpha) / 255.0)
    });
    let image = ColorImage::new([picture.width.into(), picture.height.into()], pixels.collect());
    context.load_texture("art", image, TextureOptions::LINEAR)
}

/// Drops the textures that have not been drawn lately. Call it once a frame.
pub fn clear_out(context: &Context) {
    let now = context.time();
    with_shelf(context, |shelf| shelf.0.retain(|_, (_, wanted)| now < *wanted + SHELF_LIFE));
}

fn premultiplied(light: [f32; 3], alpha: f32) -> Color32 {
    let [red, green, blue] = light.map(|channel| encode(channel * alpha));
    Color32::from_rgba_premultiplied(
        red,
        green,
        blue,
        egui::ecolor::linear_u8_from_linear_f32(alpha),
    )
}

/// `colour`, letting through what is behind it.
pub fn faded(colour: Color32, alpha: f32) -> Color32 {
    premultiplied([colour.r(), colour.g(), colour.b()].map(decode), alpha)
}

/// The whole pixels in so many points.
pub fn pixels(context: &Context, points: Vec2) -> [u16; 2] {
    let pixels = glam::Vec2::new(points.x, points.y) * context.pixels_per_point();
    pixels.round().max(glam::Vec2::ONE).as_u16vec2().to_array()
}

/// Fills `rect` with an icon.
pub fn paint_icon(painter: &Painter, icon: Icon, rect: Rect) {
    let rect = rect.round_to_pixels(painter.pixels_per_point());
    let texture = texture(painter.ctx(), Art::Icon(icon), pixels(painter.ctx(), rect.size()));
    painter.image(texture, rect, WHOLE, Color32::WHITE);
}

/// Where a board lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    /// The top left corner of the top left block, on a whole pixel.
    pub corner: Pos2,
    /// Pixels to a block.
    pub zoom: u16,
    /// Points to a block.
    pub side: f32,
}

impl Projection {
    /// The projection that puts `place` at `point`.
    pub fn new(context: &Context, place: glam::Vec2, point: Pos2, zoom: u16) -> Self {
        Self::at_any_zoom(context, place, point, zoom.into())
    }

    /// The same at a zoom that need not be whole, and so is no good for stamps.
    pub fn at_any_zoom(context: &Context, place: glam::Vec2, point: Pos2, zoom: f32) -> Self {
        let side = zoom / context.pixels_per_point();
        let zoom = glam::Vec2::splat(zoom).as_u16vec2().x;
        let corner = point - vec2(place.x + 0.5, place.y + 0.5) * side;
        Self { corner: corner.round_to_pixels(context.pixels_per_point()), zoom, side }
    }

    /// Where a place on the board is on the screen.
    pub fn point(self, place: impl Into<Point>) -> Pos2 {
        let Point { x, y } = place.into();
        self.corner + vec2(x + 0.5, y + 0.5) * self.side
    }

    /// The place on the board at a point of the screen.
    pub fn place(self, point: Pos2) -> glam::Vec2 {
        let Vec2 { x, y } = (point - self.corner) / self.side;
        glam::Vec2::new(x, y) - 0.5
    }

    /// Where some blocks are on the screen.
    pub fn squares(self, rect: chickens_sim::Rect) -> Rect {
        let corner = self.point(rect.origin) - Vec2::splat(self.side / 2.0);
        Rect::from_min_size(corner, vec2(rect.width.into(), rect.height.into()) * self.side)
    }

    /// Where one is.
    pub fn square(self, pos: Pos) -> Rect {
        Rect::from_center_size(self.point(pos), Vec2::splat(self.side))
    }

    /// The same for a grid whose top left block lies on `origin` of this one.
    pub fn starting_at(self, origin: Pos) -> Self {
        Self { corner: self.square(origin).min, ..self }
    }

    /// The part of the board that lies in `rect`.
    pub fn view(self, rect: Rect) -> View {
        View::new(self.place(rect.min).to_array(), self.place(rect.max).to_array(), self.zoom)
    }

    /// Draws a scene's stamps.
    pub fn paint(self, painter: &Painter, stamps: Vec<(Key, Stamp)>, opacity: f32) {
        self.paint_in(None, painter, stamps, opacity);
    }

    /// The same, where some may be from a player's tileset.
    pub fn paint_in(
        self,
        skin: Option<&Skin>,
        painter: &Painter,
        stamps: Vec<(Key, Stamp)>,
        opacity: f32,
    ) {
        let mut layers: Vec<_> = (stamps
            .into_iter()
            .map(|(_, stamp)| (stamp, stamp.quad(self.zoom))))
        .map(|(it, quad)| {
            (it, quad, texture_in(skin, painter.ctx(), Art::Subject(it.subject), quad.texture))
        })
        .collect();
        // Neighbours in this order that share a texture are drawn in one call.
        layers
            .sort_by(|one, other| one.0.depth.total_cmp(&other.0.depth).then(one.2.cmp(&other.2)));
        for run in layers.chunk_by(|one, other| one.2 == other.2) {
            let mut mesh = Mesh::with_texture(run[0].2);
            for (stamp, quad, _) in run {
                let [red, green, blue, alpha] = stamp.tint;
                let tint = premultiplied([red, green, blue].map(to_linear), alpha * opacity);
                let (centre, first) = (self.point(quad.centre), mesh.vertices.len());
                let width = if stamp.mirrored { -quad.size.x } else { quad.size.x };
                let rect = Rect::from_center_size(centre, vec2(width, quad.size.y) * self.side);
                mesh.add_rect_with_uv(rect, WHOLE, tint);
                for vertex in &mut mesh.vertices[first..] {
                    vertex.pos = centre + Rot2::from_angle(stamp.turn) * (vertex.pos - centre);
                }
            }
            painter.add(mesh);
        }
    }
}
