//! The map of a whole level: lines for pipes, and dots for the blocks that matter.

use art::{
    chickens::egg_rgb,
    glass::{Route, Tint, tint_at},
};
use chickens_sim::{Block, Control, Draft, Pos};

use super::Board;
use crate::{
    Picture, Point,
    cast::{byte, floor, whole},
};

const GROUND: [u8; 4] = [0x17, 0x16, 0x2b, u8::MAX];

/// An opaque map that the level fills from edge to edge. It takes one pass over the blocks.
pub fn overview<'a>(board: impl Into<Board<'a>>, width: u16, height: u16) -> Picture {
    let draft = board.into().draft();
    let mut picture = Picture::clear(width, height);
    picture.pixels_mut().fill(GROUND);
    let size = draft.grid.size();
    let scale = Point::new(
        f32::from(picture.width) / f32::from(size.width()),
        f32::from(picture.height) / f32::from(size.height()),
    );
    let mut map = Map { picture, scale };
    let is_minute = scale.x.max(scale.y) <= 1.0;
    let mut landmarks = Vec::new();
    for (pos, block) in draft.grid.blocks() {
        if is_minute {
            // One pixel stands for many blocks, and shows the pipe of the first.
            let pixel = map.pixel_at(pos.into());
            if let Some(exit) = block.exits().first().filter(|_| *pixel == GROUND) {
                pixel[..3].copy_from_slice(&dimmed(tint_at(draft, block, exit)));
            }
        } else {
            map.pipes(draft, pos, block);
        }
        let needs_dot = landmark(block).filter(|&(is_vital, _)| is_vital || !is_minute);
        landmarks.extend(needs_dot.map(|landmark| (landmark, pos)));
    }
    // The start and the way home come last, and can be found however small a block is.
    landmarks.sort_by_key(|&((is_vital, _), _)| is_vital);
    let block = scale.x.min(scale.y);
    for ((is_vital, tint), pos) in landmarks {
        let radius = if is_vital { (0.6 * block).max(2.0) } else { (0.42 * block).max(0.5) };
        map.dot(pos.into(), radius, tint);
    }
    map.picture
}

/// Whether a block is where fowl start or end, and its colour.
fn landmark(block: &Block) -> Option<(bool, Tint)> {
    let tint = match *block {
        Block::FowlSupply { .. } => return Some((true, [255, 250, 236])),
        Block::Exit { .. } => return Some((true, [116, 232, 140])),
        Block::Interchange(ref it) if matches!(it.control, Control::Player(_)) => [255, 203, 46],
        Block::Delay { .. } => [255, 203, 46],
        Block::Incubator { colour, .. } => egg_rgb(Some(colour)),
        Block::Lay { .. } | Block::EggSupply(_) => [200, 140, 70],
        Block::DeadEnd { .. } => [190, 50, 70],
        Block::Warp { .. } => [184, 107, 255],
        _ => return None,
    };
    Some((false, tint))
}

/// Pipes are dimmer than landmarks.
fn dimmed(tint: Tint) -> Tint {
    tint.map(|channel| channel - channel / 4)
}

struct Map {
    picture: Picture,
    /// Pixels to a block.
    scale: Point,
}

impl Map {
    fn pixel_at(&mut self, place: Point) -> &mut [u8; 4] {
        let Point { x, y } = (place + Point::both(0.5)).scaled(self.scale);
        let index = usize::from(floor(y)) * usize::from(self.picture.width) + usize::from(floor(x));
        &mut self.picture.pixels_mut()[index]
    }

    fn pipes(&mut self, draft: &Draft, pos: Pos, block: &Block) {
        for exit in block.exits().iter() {
            let route = match block.shape_through(exit) {
                Some(shape) if shape.ends()[0] != exit => continue,
                Some(shape) => shape.into(),
                None => Route::Stub(exit),
            };
            self.line(pos.into(), route, dimmed(tint_at(draft, block, exit)));
        }
    }

    fn line(&mut self, centre: Point, route: Route, tint: Tint) {
        let radius = (0.15 * self.scale.x.min(self.scale.y)).max(0.5);
        let steps = whole(1.2 * self.scale.x.max(self.scale.y) / radius).clamp(2, 32);
        for step in 0..=steps {
            let spot = route.spot(f32::from(step) / f32::from(steps));
            self.dot(centre + spot.place.into(), radius, tint);
        }
    }

    /// `radius` is in pixels.
    fn dot(&mut self, place: Point, radius: f32, tint: Tint) {
        let centre = (place + Point::both(0.5)).scaled(self.scale);
        let (width, height) = (self.picture.width, self.picture.height);
        let span =
            |at: f32, side: u16| whole(at - radius - 0.5)..whole(at + radius + 0.5).min(side);
        for y in span(centre.y, height) {
            for x in span(centre.x, width) {
                let distance = (Point::from([x, y]) + Point::both(0.5) - centre).length();
                let cover = (radius + 0.5 - distance).clamp(0.0, 1.0);
                let index = usize::from(y) * usize::from(width) + usize::from(x);
                for (channel, tint) in self.picture.pixels_mut()[index].iter_mut().zip(tint) {
                    *channel = byte(f32::from(*channel) * (1.0 - cover) + f32::from(tint) * cover);
                }
            }
        }
    }
}
