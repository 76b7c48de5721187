//! A circuit from far away: its pipes as thin lines, which streams light up.

mod cells;
mod pen;

use art::glass::Tint;
use chickens_sim::{Draft, Game, Pos, Rect, Scheme, Streams};

use self::{cells::Cells, pen::Pen};
use crate::{
    Picture, Point,
    cast::{floor, whole},
};

/// Pixels that are drawn all round the view, so that it can move a little for nothing.
const SLACK: u16 = 96;

/// Draws a level of any size for views in which a block has a few pixels, or less than one.
///
/// It keeps one picture of the blocks in view. A frame costs one pass over the objects, and the
/// pixels of the blocks that have changed. All are drawn again only when the view leaves the
/// picture, or its zoom comes nearer to another whole number.
///
/// ```
/// use chickens_sim::{Game, Level};
/// use core_sim::{Seed, Simulation, Tick};
/// use scene::{Point, chickens::Schematic};
///
/// let level = Level::new("chickens 1\nlevel Wire\ngoal sandbox\n:D-----x".parse()?)?;
/// let (mut game, mut schematic) = (Game::start(&level, Seed::new(1)), Schematic::new(level.draft()));
/// game.wait_until(Tick::new(100), &mut ());
///
/// schematic.follow(&game);
/// let sheet = schematic.draw(Point::new(10.0, 6.0), [640, 400], 2.8);
/// assert_eq!((sheet.picture.width, sheet.size), (60, Point::new(20.0, 13.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Schematic {
    cells: Cells,
    streams: Streams,
    scheme: Scheme,
    pen: Pen,
    /// The blocks that the picture has, which at first are none.
    blocks: Rect,
    picture: Picture,
}

/// A [`Schematic`]'s picture, and where on the board to stretch it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sheet<'a> {
    /// It is opaque, and has a whole number of pixels to a block.
    pub picture: &'a Picture,
    /// The place of its middle.
    pub centre: Point,
    /// Its width and height in blocks.
    pub size: Point,
    /// Whether it differs from the last. If not, a texture need not be sent again.
    pub is_new: bool,
}

impl Schematic {
    /// The colour between the lines, with which to fill the view beyond the level.
    pub const GROUND: Tint = [0x0b, 0x0d, 0x1c];
    /// The most pixels that it gives a block. From here on, glass and eggs can be made out.
    pub const MAX_ZOOM: u16 = 12;

    /// The schematic of `level`, with nothing lit. This alone looks through all its blocks.
    pub fn new(level: &Draft) -> Self {
        Self {
            cells: Cells::of(&level.grid),
            streams: Streams::default(),
            scheme: level.scheme,
            pen: Pen::new(&level.scheme, 1),
            blocks: Rect::new(Pos::default(), 0, 0),
            picture: Picture::clear(1, 1),
        }
    }

    /// Lights the pipes that carry a stream in `game`, which must be a game of the level. It may be
    /// at any tick, earlier or later than the last.
    pub fn follow(&mut self, game: &Game) {
        self.streams.update(game, |pos, exit, is_lit| self.cells.light(pos, exit, is_lit));
    }

    /// What is seen of the level in so many `pixels` about `centre`, at `zoom` pixels to a block.
    pub fn draw(&mut self, centre: Point, pixels: [u16; 2], zoom: f32) -> Sheet<'_> {
        let side = whole(zoom).clamp(1, Self::MAX_ZOOM);
        let reach = Point::from(pixels) / (2.0 * zoom);
        let seen = self.blocks_within(centre, reach);
        let last = Pos::new(seen.origin.x + seen.width - 1, seen.origin.y + seen.height - 1);
        let is_covered = self.blocks.contains(seen.origin) && self.blocks.contains(last);
        let mut is_new = side != self.pen.side() || !is_covered;
        if is_new {
            self.blocks = self.blocks_within(centre, reach + Point::both(f32::from(SLACK / side)));
            self.pen = Pen::new(&self.scheme, side);
            self.picture = Picture::clear(self.blocks.width * side, self.blocks.height * side);
        }
        let Self { cells, pen, blocks, picture, .. } = self;
        let within = |pos: Pos| [pos.x - blocks.origin.x, pos.y - blocks.origin.y];
        let stale = cells.take_stale();
        if is_new {
            for y in (blocks.origin.y..).take(blocks.height.into()) {
                for pos in (blocks.origin.x..).take(blocks.width.into()).map(|x| Pos::new(x, y)) {
                    pen.draw(picture, within(pos), cells.around(pos));
                }
            }
        } else {
            for pos in stale.filter(|&pos| blocks.contains(pos)) {
                pen.draw(picture, within(pos), cells.around(pos));
                is_new = true;
            }
        }
        let extent = Point::from([blocks.width, blocks.height]);
        let centre = Point::from(blocks.origin) + (extent - Point::both(1.0)) / 2.0;
        Sheet { picture, centre, size: extent, is_new }
    }

    /// The level's blocks within `reach` of `centre` each way, or else the nearest.
    fn blocks_within(&self, centre: Point, reach: Point) -> Rect {
        let size = self.cells.size();
        let block = |place: Point| {
            let Point { x, y } = place + Point::both(0.5);
            Pos::new(floor(x).min(size.width() - 1), floor(y).min(size.height() - 1))
        };
        let (first, last) = (block(centre - reach), block(centre + reach));
        Rect::new(first, last.x.saturating_sub(first.x) + 1, last.y.saturating_sub(first.y) + 1)
    }
}
