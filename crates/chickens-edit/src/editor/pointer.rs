//! Presses, drags and releases on the board.

use std::time::Duration;

use chickens_play::{block_at, centre_of};
use chickens_sim::{Block, Corner, Direction, FlybyPoint, Pos, Rect, Title};
use glam::Vec2;

use super::{Editor, Tool};
use crate::{
    Kind, Refusal, Region,
    fitting::{Surroundings, toggled},
    inspiration::random_block,
    laying::{Stroke, line},
    region::spanning,
};

/// How near to its centre a drag must come to take a pipe through a square. A diagonal drag passes
/// the squares beside it at 0.71, so it has that much less this to wander.
const CAPTURE: f32 = 0.44;
/// How near to a crossing of diagonals a click must be to swap them.
const CORNER_REACH: f32 = 0.3;

/// The keys that are held with a press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Modifiers {
    /// Asks for the tool's other way: to add to the selection, put a block down as it is, paint one
    /// block, erase one layer, or let the level show through a clip.
    pub shift: bool,
}

impl Modifiers {
    /// No keys.
    pub const NONE: Self = Self { shift: false };
    /// The Shift key.
    pub const SHIFT: Self = Self { shift: true };
}

/// What a press would do where the pointer is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preview {
    /// It would act on this square.
    Square(Pos),
    /// This square would hold this block.
    Block(Pos, Block),
    /// The clip would cover these squares.
    Clip(Rect),
    /// It would be refused on this square.
    Refused(Pos),
}

#[derive(Clone, Debug)]
pub(super) enum Gesture {
    Laying(Stroke),
    /// A tool that acts on each square that it is dragged over.
    Sweeping {
        last: Pos,
        modifiers: Modifiers,
    },
    Marquee {
        anchor: Pos,
        kept: Region,
    },
    Moving {
        grip: Pos,
        last: Pos,
        original: Region,
    },
    Scattering {
        wait: Duration,
        waited: Duration,
    },
}

fn offset_of(way: Direction) -> Vec2 {
    Vec2::new(way.offset().0.into(), way.offset().1.into())
}

impl Editor {
    /// The main button goes down at `place`.
    pub fn press(&mut self, place: Vec2, modifiers: Modifiers) {
        self.finish_gesture();
        self.pointer = Some(place);
        let Some(pos) = self.square_at(place) else {
            if self.tool == Tool::Select {
                self.selection = Region::default();
            }
            return;
        };
        let mut sweep = |name| {
            self.document.begin(name);
            Some(Gesture::Sweeping { last: pos, modifiers })
        };
        self.gesture = match self.tool {
            Tool::Block => sweep(Kind::of(&self.brush).name()),
            Tool::Paint => sweep("Paint"),
            Tool::Erase => sweep("Erase"),
            Tool::Question => sweep("Random block"),
            Tool::Pipe => {
                self.document.begin("Lay pipe");
                Some(Gesture::Laying(Stroke::new(&self.document, pos, self.colour)))
            }
            Tool::Select if self.selection.contains(pos) && !modifiers.shift => {
                self.document.begin("Move");
                Some(Gesture::Moving { grip: pos, last: pos, original: self.selection.clone() })
            }
            Tool::Select => {
                let kept = if modifiers.shift { self.selection.clone() } else { Region::default() };
                Some(Gesture::Marquee { anchor: pos, kept })
            }
            Tool::Pipette => return self.pick(place),
            Tool::Stamp => return self.stamp_at(place, modifiers),
            Tool::Flyby => return self.add_flyby_point(pos),
        };
        match self.gesture {
            Some(Gesture::Sweeping { .. }) => self.sweep(pos, place, modifiers),
            _ => self.follow(place, false),
        }
    }

    /// The pointer moves to `place`, with or without the button.
    pub fn move_to(&mut self, place: Vec2) {
        self.pointer = Some(place);
        self.follow(place, false);
    }

    /// The pointer leaves the board. A drag goes on.
    pub const fn leave(&mut self) {
        self.pointer = None;
    }

    /// The main button comes up at `place`.
    pub fn release(&mut self, place: Vec2) {
        self.follow(place, true);
        match self.gesture {
            // A click that drags nothing out is a wish to look at the block.
            Some(Gesture::Laying(ref stroke)) if !stroke.has_moved() => {
                let pos = stroke.head();
                self.selection = Region::default();
                if self.document.grid().get(pos).is_some() {
                    self.select(pos);
                }
            }
            Some(Gesture::Moving { grip, last, .. }) if grip == last => self.select(grip),
            _ => {}
        }
        self.finish_gesture();
    }

    /// Whether the main button is dragging something.
    pub const fn is_dragging(&self) -> bool {
        !matches!(self.gesture, None | Some(Gesture::Scattering { .. }))
    }

    /// The second button: it backs out of a drag or a borrowed tool, swaps the diagonals that
    /// cross at a corner, or else selects a block without changing it.
    pub fn inspect(&mut self, place: Vec2) {
        if self.gesture.is_some() || self.is_tool_borrowed() {
            self.back_out();
        } else if !self.swap_crossing(place)
            && let Some(pos) = self.square_at(place)
        {
            self.select(pos);
        }
    }

    /// The third button: it swaps a crossing, switches an interchange or turns an arrow round.
    pub fn toggle(&mut self, place: Vec2) {
        if !self.swap_crossing(place)
            && let Some(pos) = self.square_at(place)
            && let Some(block) = self.document.grid().get(pos).and_then(toggled)
        {
            self.edit("Switch", |document| document.set_block(pos, Some(block)));
        }
    }

    /// The crossing of diagonals that the pointer is on.
    pub fn pointed_crossing(&self) -> Option<Corner> {
        self.crossing_at(self.pointer?)
    }

    /// What a press would do, unless a drag is going on or the pointer is off the level.
    pub fn preview(&self, modifiers: Modifiers) -> Option<Preview> {
        let (place, pos) = (self.pointer.filter(|_| self.gesture.is_none())?, self.pointed_at()?);
        let preview = match self.tool {
            Tool::Block => (self.document.placement(pos, &self.coloured_brush(), !modifiers.shift))
                .map(|block| Preview::Block(pos, block)),
            Tool::Stamp => self.footprint_about(place).map(Preview::Clip),
            _ => Ok(Preview::Square(pos)),
        };
        Some(preview.unwrap_or(Preview::Refused(pos)))
    }

    pub(super) fn finish_gesture(&mut self) {
        if self.gesture.take().is_some() {
            self.document.end();
        }
    }

    fn follow(&mut self, place: Vec2, is_last: bool) {
        let size = self.document.grid().size();
        let far = centre_of(Pos::new(size.width() - 1, size.height() - 1));
        let place = place.clamp(Vec2::splat(-0.3), far + 0.3);
        let Some(pos) = block_at(place) else { return };
        let Some(mut gesture) = self.gesture.take() else { return };
        match &mut gesture {
            Gesture::Laying(stroke) => {
                let head = stroke.head();
                let is_far = head.x.abs_diff(pos.x).max(head.y.abs_diff(pos.y)) > 1;
                if is_last || is_far || place.distance(centre_of(pos)) < CAPTURE {
                    for way in line(head, pos) {
                        let laid = stroke.step(&mut self.document, way);
                        self.note(laid);
                    }
                }
            }
            Gesture::Sweeping { last, modifiers } => {
                for way in line(*last, pos) {
                    *last = last.neighbour(way).unwrap_or(pos);
                    let from = centre_of(*last) - 0.4 * offset_of(way);
                    self.sweep(*last, from, *modifiers);
                }
            }
            Gesture::Marquee { anchor, kept } => {
                self.selection.clone_from(kept);
                self.selection.add(spanning(*anchor, pos));
            }
            Gesture::Moving { grip, last, original } if *last != pos => {
                *last = pos;
                let from = original.bounds().map_or(pos, |bounds| bounds.origin);
                let x = (from.x + pos.x).saturating_sub(grip.x);
                let y = (from.y + pos.y).saturating_sub(grip.y);
                self.document.cancel();
                self.document.begin("Move");
                let moved = self.document.rearrange(original, Pos::new(x, y), None);
                self.selection = self.note(moved).unwrap_or_default();
            }
            Gesture::Moving { .. } | Gesture::Scattering { .. } => {}
        }
        self.gesture = Some(gesture);
    }

    /// Uses the tool on one square. Of its layers, the one nearest to `place` is meant.
    fn sweep(&mut self, pos: Pos, place: Vec2, Modifiers { shift }: Modifiers) {
        let nearest = self.nearest_layer(pos, place);
        match (self.tool, nearest) {
            (Tool::Block, _) => {
                let placed = self.document.place(pos, &self.coloured_brush(), !shift);
                self.used = self.note(placed).map(|()| self.brush.clone());
                self.select(pos);
            }
            (Tool::Question, _) => {
                let placed = self.place_random(pos);
                self.note(placed);
            }
            (Tool::Paint, Some((_, end))) if shift => self.document.paint(pos, end, self.colour),
            (Tool::Paint, Some((_, end))) => self.document.paint_run(pos, end, self.colour),
            (Tool::Erase, Some((layer, _))) if shift => self.document.erase_layer(pos, layer),
            (Tool::Erase, _) => self.document.erase(pos),
            _ => {}
        }
    }

    pub(super) fn place_random(&mut self, pos: Pos) -> Result<(), Refusal> {
        let inside = Surroundings::of(self.document.grid(), pos).inside;
        let block = random_block(&mut self.chance, inside).ok_or(Refusal::OffTheEdge)?;
        self.document.erase(pos);
        self.document.place(pos, &block, false)
    }

    /// The layer of pipe at `pos` that has an end nearest to `place`, and that end. In the middle,
    /// where all are as near, it is the top one.
    fn nearest_layer(&self, pos: Pos, place: Vec2) -> Option<(usize, Direction)> {
        let Block::Pipes(layers) = self.document.grid().get(pos)? else { return None };
        let offset =
            Some(place - centre_of(pos)).filter(|it| it.length() > 0.15).unwrap_or_default();
        let nearness =
            |&(_, end): &(usize, Direction)| 1.0 + offset_of(end).normalize().dot(offset);
        let ends =
            layers.iter().enumerate().flat_map(|(n, pipe)| pipe.shape.ends().map(|end| (n, end)));
        ends.max_by(|one, other| nearness(one).total_cmp(&nearness(other)))
    }

    /// Takes the block at `place` as the brush: of stacked pipes, the nearest and its colour.
    pub fn pick(&mut self, place: Vec2) {
        let Some(pos) = self.square_at(place) else { return };
        match (self.document.grid().get(pos).cloned(), self.nearest_layer(pos, place)) {
            (Some(Block::Pipes(layers)), Some((layer, _))) => {
                self.colour = layers[layer].colour;
                self.choose(layers[layer].clone().into());
            }
            (Some(block), _) => self.choose(block),
            (None, _) => self.refusal = Some(Refusal::Empty),
        }
    }

    fn footprint_about(&self, place: Vec2) -> Result<Rect, Refusal> {
        let clip = self.clip.as_ref().ok_or(Refusal::Empty)?;
        let size = clip.grid().size();
        let middle = centre_of(Pos::new(size.width() - 1, size.height() - 1)) / 2.0;
        let origin = block_at((place - middle).max(Vec2::ZERO)).ok_or(Refusal::Outside)?;
        clip.footprint(origin, self.document.grid().size())
    }

    fn stamp_at(&mut self, place: Vec2, modifiers: Modifiers) {
        let footprint = self.footprint_about(place);
        let Some(rect) = self.note(footprint) else { return };
        let Some(clip) = self.clip.take() else { return };
        self.edit("Paste", |document| {
            document.paste(&clip, rect.origin, !modifiers.shift).map(drop)
        });
        (self.clip, self.selection) = (Some(clip), rect.into());
    }

    fn add_flyby_point(&mut self, at: Pos) {
        self.edit("Add flyby point", |document| {
            let mut settings = document.sheet().settings();
            settings.flyby.push(FlybyPoint { at, caption: Title::default() });
            document.set_settings(&settings);
            Ok(())
        });
    }

    fn crossing_at(&self, place: Vec2) -> Option<Corner> {
        let corner = Corner { south_east_of: block_at(place - 0.5)? };
        let is_near = place.distance(centre_of(corner.south_east_of) + 0.5) < CORNER_REACH;
        (is_near && self.document.grid().is_crossing(corner)).then_some(corner)
    }

    fn swap_crossing(&mut self, place: Vec2) -> bool {
        self.crossing_at(place).is_some_and(|corner| {
            self.edit("Swap crossing", |document| {
                document.set_on_top(corner, document.grid().on_top(corner).other());
                Ok(())
            })
        })
    }
}
