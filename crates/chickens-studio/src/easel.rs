//! The game's art as egui's textures, each rendered at the very size it is shown at.

use std::collections::HashMap;

use art::{
    Icon,
    light::{decode, encode, to_linear},
};
use chickens_sim::{Block, Draft, Grid, Pos, Size};
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureId,
    TextureOptions, Vec2,
    emath::{GuiRounding, Rot2},
    pos2, vec2,
};
use scene::{
    Key, Picture, Point, Stamp, Subject, View,
    chickens::{Frame, plan},
};

/// The seconds for which a texture is kept after it was last drawn. Zooming leaves many behind.
const SHELF_LIFE: f64 = 10.0;
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Art {
    Subject(Subject),
    Icon(Icon),
}

/// Kept in egui's memory, so that any widget can draw. Each texture has when it was last wanted.
#[derive(Clone, Default)]
struct Shelf(HashMap<(Art, [u16; 2]), (TextureHandle, f64)>);

fn with_shelf<T>(context: &Context, act: impl FnOnce(&mut Shelf) -> T) -> T {
    context.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

pub(crate) fn texture(context: &Context, art: Art, size @ [width, height]: [u16; 2]) -> TextureId {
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
                Art::Subject(subject) => subject.render(width, height),
                Art::Icon(icon) => icon.drawing().render(width, height),
            },
        );
        let id = texture.id();
        with_shelf(context, |shelf| shelf.0.insert((art, size), (texture, now)));
        id
    })
}

/// A texture that lasts as long as its handle.
pub(crate) fn load(context: &Context, picture: &Picture) -> TextureHandle {
    let pixels = picture.pixels().iter().map(|&[red, green, blue, alpha]| {
        premultiplied([red, green, blue].map(decode), f32::from(alpha) / 255.0)
    });
    let image = ColorImage::new([picture.width.into(), picture.height.into()], pixels.collect());
    context.load_texture("art", image, TextureOptions::LINEAR)
}

pub(crate) fn clear_out(context: &Context) {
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
pub(crate) fn faded(colour: Color32, alpha: f32) -> Color32 {
    premultiplied([colour.r(), colour.g(), colour.b()].map(decode), alpha)
}

/// The whole pixels in so many points.
pub(crate) fn pixels(context: &Context, points: Vec2) -> [u16; 2] {
    let pixels = glam::Vec2::new(points.x, points.y) * context.pixels_per_point();
    pixels.round().max(glam::Vec2::ONE).as_u16vec2().to_array()
}

pub(crate) fn paint_icon(painter: &Painter, icon: Icon, rect: Rect) {
    let rect = rect.round_to_pixels(painter.pixels_per_point());
    let texture = texture(painter.ctx(), Art::Icon(icon), pixels(painter.ctx(), rect.size()));
    painter.image(texture, rect, WHOLE, Color32::WHITE);
}

/// Where a board lies on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Projection {
    /// The top left corner of the top left block, on a whole pixel.
    pub(crate) corner: Pos2,
    /// Pixels to a block.
    pub(crate) zoom: u16,
    /// Points to a block.
    pub(crate) side: f32,
}

impl Projection {
    /// The projection that puts `place` at `point`.
    pub(crate) fn new(context: &Context, place: glam::Vec2, point: Pos2, zoom: u16) -> Self {
        let side = f32::from(zoom) / context.pixels_per_point();
        let corner = point - vec2(place.x + 0.5, place.y + 0.5) * side;
        Self { corner: corner.round_to_pixels(context.pixels_per_point()), zoom, side }
    }

    pub(crate) fn point(self, place: impl Into<Point>) -> Pos2 {
        let Point { x, y } = place.into();
        self.corner + vec2(x + 0.5, y + 0.5) * self.side
    }

    pub(crate) fn place(self, point: Pos2) -> glam::Vec2 {
        let Vec2 { x, y } = (point - self.corner) / self.side;
        glam::Vec2::new(x, y) - 0.5
    }

    pub(crate) fn squares(self, rect: chickens_sim::Rect) -> Rect {
        let corner = self.point(rect.origin) - Vec2::splat(self.side / 2.0);
        Rect::from_min_size(corner, vec2(rect.width.into(), rect.height.into()) * self.side)
    }

    pub(crate) fn square(self, pos: Pos) -> Rect {
        Rect::from_center_size(self.point(pos), Vec2::splat(self.side))
    }

    /// The same for a grid whose top left block lies on `origin` of this one.
    pub(crate) fn starting_at(self, origin: Pos) -> Self {
        Self { corner: self.square(origin).min, ..self }
    }

    /// The part of the board that lies in `rect`.
    pub(crate) fn view(self, rect: Rect) -> View {
        View::new(self.place(rect.min).to_array(), self.place(rect.max).to_array(), self.zoom)
    }

    pub(crate) fn paint(self, painter: &Painter, stamps: Vec<(Key, Stamp)>, opacity: f32) {
        let mut layers: Vec<_> =
            (stamps.into_iter().map(|(_, stamp)| (stamp, stamp.quad(self.zoom))))
                .map(|(it, quad)| {
                    (it, quad, texture(painter.ctx(), Art::Subject(it.subject), quad.texture))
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

/// A level of just `block`, in the colours and for the players of `level`.
pub(crate) fn alone(level: &Draft, block: &Block) -> Draft {
    let mut grid = Grid::new(Size::new(1, 1).expect("the least size"));
    grid.insert(Pos::new(0, 0), block.clone()).expect("its one square");
    level.with_grid(grid)
}

/// Fills `rect` with a picture of `block` as it would look in `level`.
pub(crate) fn paint_block(painter: &Painter, level: &Draft, block: &Block, rect: Rect) {
    // Coops and exits overhang their square.
    let blocks = if matches!(block, Block::Pipes(_)) { 1.0 } else { 1.42 };
    let [zoom, _] = pixels(painter.ctx(), rect.size() / blocks);
    let projection = Projection::new(painter.ctx(), glam::Vec2::ZERO, rect.center(), zoom);
    let stamps = plan(&alone(level, block), &Frame::new(projection.view(rect)));
    projection.paint(&painter.with_clip_rect(rect), stamps, 1.0);
}
