use super::{Board, Frame, backdrop, overview};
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
/// A level with less than six pixels to a block is drawn as its [`overview`], so the cost is
/// bounded by the size of the picture and one pass over the blocks.
pub fn picture<'a>(board: impl Into<Board<'a>>, width: u16, height: u16, style: Style) -> Picture {
    let board = board.into();
    let (draft, pixels) = (board.draft(), [width.max(1), height.max(1)]);
    let blocks = Point::from([draft.grid.size().width(), draft.grid.size().height()]);
    let (room, wanted) = (Point::from(pixels), blocks + Point::both(2.0 * MARGIN));
    let zoom = (room.x / wanted.x).min(room.y / wanted.y);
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

fn lay_in_middle(picture: &mut Picture, map: &Picture) {
    let width = usize::from(picture.width);
    let left = usize::from(picture.width.saturating_sub(map.width) / 2);
    let top = usize::from(picture.height.saturating_sub(map.height) / 2);
    let rows = picture.pixels_mut().chunks_mut(width).skip(top);
    for (row, map_row) in rows.zip(map.pixels().chunks(map.width.into())) {
        row[left..].iter_mut().zip(map_row).for_each(|(pixel, over)| *pixel = *over);
    }
}
