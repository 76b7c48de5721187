//! Pictures of single blocks, and the kit's easel that they are drawn on.

use chickens_sim::{Block, Draft, Grid, Pos, Size};
use egui::{Painter, Rect};
use scene::chickens::{Frame, plan};
pub(crate) use studio_kit::easel::{
    Art, Projection, clear_out, faded, load, paint_icon, pixels, texture,
};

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
