//! The player's own marks: the cursor, the keys of interchanges, and tags for sound.

use art::chickens::Mark;
use chickens_sim::{Block, Game, Pos};

use super::{Frame, blocks::free_sides, depth::SIGNS};
use crate::{Key, Point, Stamp, Subject, key::Thing};

const YOLK: [u8; 3] = [255, 201, 60];

pub(super) fn draw(game: &Game, frame: &Frame<'_>, stamps: &mut Vec<(Key, Stamp)>) {
    let grid = &game.level().draft().grid;
    let mark = |mark, place| Stamp::new(Subject::Mark(mark), place, SIGNS + 2.0);
    // The freest side of a block is kept for its own signs.
    let beside = |pos: Pos, block: &Block| Point::from(pos) + free_sides(block)[1] * 0.72;
    let in_view = |pos: Pos| grid.get(pos).filter(|_| frame.blocks().contains(pos));

    if let Some(pos) = frame.cursor {
        let cursor = mark(Mark::Cursor, pos.into()).sized(1.6);
        stamps.extend(Thing::Cursor.keyed([cursor.swollen(1.0 + 0.07 * frame.pulse(900))]));
    }
    for &(pos, digit) in frame.badges {
        if let Some(block) = in_view(pos) {
            let key = mark(Mark::Key(digit), beside(pos, block)).sized(0.5);
            stamps.extend(Thing::Badge(pos).keyed([Stamp { depth: SIGNS + 3.0, ..key }]));
        }
    }
    for &pos in frame.tagged {
        if let Some(block) = in_view(pos) {
            let bell = mark(Mark::Bell, Point::from(pos) + free_sides(block)[1] * 0.4);
            let swing = 0.5 * frame.pulse(1200) - 0.25;
            stamps.extend(Thing::Tag(pos).keyed([bell.sized(0.48).turned(swing).tinted(YOLK)]));
        }
    }
}
