use art::light::{decode, encode};
use chickens_sim::Goal;

use super::{Board, Frame, Schematic, backdrop, overview};
use crate::{
    Compositor, Picture, Point, Style, View,
    cast::{floor, whole},
};

/// With fewer pixels to a block than this, glass and fowl are a smudge.
const LEAST_ZOOM: f32 = 6.0;
/// Room all round for the coops and exits that overhang the level, in blocks.
const MARGIN: f32 = 0.5;

/// The whole of a level or a game, as large as fits in so many pixels, before its backdrop.
///
/// A level with less than six pixels to a block is drawn as its [`overview`], or as a
/// [`Schematic`] if it is a sandbox, so the cost is bounded by the size of the picture and one pass
/// over the squares.
pub fn picture<'a>(board: impl Into<Board<'a>>, width: u16, height: u16, style: Style) -> Picture {
    let board = board.into();
    let (draft, pixels) = (board.draft(), [width.max(1), height.max(1)]);
    let blocks = Point::from([draft.grid.size().width(), draft.grid.size().height()]);
    let (room, wanted) = (Point::from(pixels), blocks + Point::both(2.0 * MARGIN));
    let zoom = (room.x / wanted.x).min(room.y / wanted.y);
    if zoom < LEAST_ZOOM && draft.goal == Goal::Sandbox {
        return schematic(board, pixels, blocks, zoom);
    }
    let view = View::around((blocks - Point::both(1.0)) / 2.0, pixels, floor(zoom));

    let mut stamps = backdrop(draft, view);
    if zoom >= LEAST_ZOOM {
        stamps.extend(board.stamps(&Frame { style, ..Frame::new(view) }));
    }
    let mut picture = Compositor::default().paint(view, &stamps);
    if zoom < LEAST_ZOOM {
        let map = overview(board, whole(blocks.x * zoom), whole(blocks.y * zoom));
        lay_in_middle(&mut picture, &map);
    }
    picture
}

fn schematic(board: Board<'_>, [width, height]: [u16; 2], blocks: Point, zoom: f32) -> Picture {
    let mut schematic = Schematic::new(board.draft());
    if let Board::Game(game) = board {
        schematic.follow(game);
    }
    let sheet = schematic.draw(blocks / 2.0, [u16::MAX; 2], zoom.ceil());
    let (mut picture, [red, green, blue]) = (Picture::clear(width, height), Schematic::GROUND);
    picture.pixels_mut().fill([red, green, blue, u8::MAX]);
    let map = shrunk(sheet.picture, whole(blocks.x * zoom), whole(blocks.y * zoom));
    lay_in_middle(&mut picture, &map);
    picture
}

/// Each pixel is the mean, in linear light, of the part of an opaque picture that it covers.
fn shrunk(large: &Picture, width: u16, height: u16) -> Picture {
    let mut small = Picture::clear(width, height);
    let covered = |from: u16, to: u16| -> Vec<Vec<(u16, f32)>> {
        let scale = f32::from(from) / f32::from(to);
        let parts = |pixel: u16| {
            let (start, end) = (f32::from(pixel) * scale, f32::from(pixel + 1) * scale);
            let share =
                |part| (end.min(f32::from(part) + 1.0) - start.max(f32::from(part))) / scale;
            (floor(start)..whole(end.ceil()).min(from)).map(|part| (part, share(part))).collect()
        };
        (0..to).map(parts).collect()
    };
    let (columns, rows) = (covered(large.width, small.width), covered(large.height, small.height));
    let areas = rows.iter().flat_map(|down| columns.iter().map(move |across| (across, down)));
    for (pixel, (across, down)) in small.pixels_mut().iter_mut().zip(areas) {
        let mut light = [0.0; 3];
        for &(y, high) in down {
            for &(x, wide) in across {
                for (light, channel) in light.iter_mut().zip(large.pixel(x, y)) {
                    *light += decode(channel) * wide * high;
                }
            }
        }
        *pixel = [encode(light[0]), encode(light[1]), encode(light[2]), u8::MAX];
    }
    small
}

fn lay_in_middle(picture: &mut Picture, map: &Picture) {
    let width = usize::from(picture.width);
    let left = usize::from(picture.width.saturating_sub(map.width) / 2);
    let top = usize::from(picture.height.saturating_sub(map.height) / 2);
    let rows = picture.pixels_mut().chunks_mut(width).skip(top);
    for (row, map_row) in rows.zip(map.pixels().chunks(map.width.into())) {
        row[left..].iter_mut().zip(map_row).for_each(|(pixel, over)| *pixel = *over);
    }
}
