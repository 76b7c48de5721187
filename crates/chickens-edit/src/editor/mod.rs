//! The tools, the selection and whatever else an author has in hand.

mod pointer;
mod scatter;
mod selection;

use std::collections::HashMap;

use chickens_sim::{Block, PipeColour, Pos, Transform};
use core_sim::{Pcg, Seed};
use glam::Vec2;
pub use pointer::{Modifiers, Preview};
pub use scatter::Scatter;

use self::pointer::Gesture;
use crate::{Clip, Document, Kind, Refusal, Region};

/// What the main button does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tool {
    /// Drags out a selection, or moves it.
    Select,
    /// Drags out a pipe.
    #[default]
    Pipe,
    /// Puts down the [brush](Editor::brush).
    Block,
    /// Colours pipes.
    Paint,
    /// Erases blocks or layers.
    Erase,
    /// Takes a block as the brush.
    Pipette,
    /// Puts down a random block.
    Question,
    /// Puts down the [clip](Editor::clip).
    Stamp,
    /// Adds a flyby point.
    Flyby,
}

/// A [`Document`], and the state of the hand that edits it. Each press, drag and release, and each
/// command, is one step of the document's history.
#[derive(Clone, Debug)]
pub struct Editor {
    document: Document,
    tool: Tool,
    /// The tool to go back to from the eraser, the pipette and the stamp.
    former_tool: Tool,
    brush: Block,
    /// The brush that was last used of each kind.
    variants: HashMap<Kind, Block>,
    colour: PipeColour,
    clip: Option<Clip>,
    selection: Region,
    /// Where the pointer is, if it is over the board.
    pointer: Option<Vec2>,
    gesture: Option<Gesture>,
    scatter: Scatter,
    chance: Pcg,
    refusal: Option<Refusal>,
    /// The brush, if it has been put down since this was last taken.
    used: Option<Block>,
}

impl Editor {
    /// An editor with the pipe tool in hand. All its chance follows from `seed`.
    pub fn new(document: Document, seed: Seed) -> Self {
        Self {
            document,
            tool: Tool::Pipe,
            former_tool: Tool::Pipe,
            brush: Kind::Coop.sample(),
            variants: HashMap::new(),
            colour: PipeColour::STANDARD,
            clip: None,
            selection: Region::default(),
            pointer: None,
            gesture: None,
            scatter: Scatter::default(),
            chance: Pcg::new(seed, 0),
            refusal: None,
            used: None,
        }
    }

    /// What is being edited.
    pub const fn document(&self) -> &Document {
        &self.document
    }

    /// Turns to another document, with the same tools in hand.
    pub fn open(&mut self, document: Document) {
        (self.document, self.gesture, self.selection) = (document, None, Region::default());
    }

    /// Gives `act` the document once any drag is over, and keeps the selection within the level.
    pub fn with_document<T>(&mut self, act: impl FnOnce(&mut Document) -> T) -> T {
        self.finish_gesture();
        let level = self.document.current();
        let result = act(&mut self.document);
        if self.document.current() != level {
            self.selection = Region::default();
        }
        self.selection.keep_within(self.document.grid().size());
        result
    }

    /// Makes `edit` as one step, or else keeps its [refusal](Self::take_refusal) and changes
    /// nothing. It says whether the edit was made.
    pub fn edit(
        &mut self,
        name: &'static str,
        edit: impl FnOnce(&mut Document) -> Result<(), Refusal>,
    ) -> bool {
        self.with_document(Document::end);
        let is_made = self.adjust(name, edit);
        self.document.end();
        is_made
    }

    /// The same, but in one step with the adjustments of this name just before it: for a value
    /// that is being typed or dragged. [`settle`](Self::settle) keeps the next one apart.
    pub fn adjust(
        &mut self,
        name: &'static str,
        edit: impl FnOnce(&mut Document) -> Result<(), Refusal>,
    ) -> bool {
        let result = self.with_document(|document| {
            document.resume(name);
            let before = document.mark();
            edit(document).inspect_err(|_| document.roll_back(before))
        });
        self.note(result).is_some()
    }

    /// Ends a run of adjustments. A drag goes on.
    pub fn settle(&mut self) {
        if self.gesture.is_none() {
            self.document.end();
        }
    }

    /// Takes back the last step, and gives its name.
    pub fn undo(&mut self) -> Option<&'static str> {
        self.with_document(Document::undo)
    }

    /// Makes the last undone step again, and gives its name.
    pub fn redo(&mut self) -> Option<&'static str> {
        self.with_document(Document::redo)
    }

    /// Why something was last refused, if it has been since this was last asked.
    pub const fn take_refusal(&mut self) -> Option<Refusal> {
        self.refusal.take()
    }

    /// The brush, if it has been put down since this was last asked: for a list of recent blocks.
    pub const fn take_used_brush(&mut self) -> Option<Block> {
        self.used.take()
    }

    fn note<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.inspect_err(|&refusal| self.refusal = Some(refusal)).ok()
    }

    /// The tool in hand.
    pub const fn tool(&self) -> Tool {
        self.tool
    }

    /// Takes up a tool. The stamp needs a clip.
    pub fn set_tool(&mut self, tool: Tool) {
        self.finish_gesture();
        if !self.is_tool_borrowed() {
            self.former_tool = self.tool;
        }
        if tool != Tool::Stamp || self.clip.is_some() {
            self.tool = tool;
        }
    }

    const fn is_tool_borrowed(&self) -> bool {
        matches!(self.tool, Tool::Erase | Tool::Pipette | Tool::Stamp | Tool::Flyby)
    }

    /// The block that [`Tool::Block`] puts down.
    pub const fn brush(&self) -> &Block {
        &self.brush
    }

    /// Takes up `block` to put down.
    pub fn choose(&mut self, block: Block) {
        self.set_tool(Tool::Block);
        // One selected square is only the block that was last looked at.
        if self.selection.only_square().is_some() {
            self.selection = Region::default();
        }
        self.variants.insert(Kind::of(&block), block.clone());
        self.brush = block;
    }

    /// Notes that a block on the board has been given new settings. If it is of the kind in hand,
    /// the next to be put down has them too.
    pub fn follow_suit(&mut self, changed: &Block) {
        let kind = Kind::of(changed);
        if self.tool == Tool::Block
            && kind == Kind::of(&self.brush)
            && !matches!(changed, Block::Warp { .. })
        {
            self.variants.insert(kind, changed.clone());
            self.brush = changed.clone();
        }
    }

    /// Takes up the [last block](Self::variant) of this kind.
    pub fn choose_kind(&mut self, kind: Kind) {
        self.choose(self.variant(kind));
    }

    /// The block of this kind that was last chosen, or else the palette's.
    pub fn variant(&self, kind: Kind) -> Block {
        self.variants.get(&kind).cloned().unwrap_or_else(|| kind.sample())
    }

    /// The colour that pipes are laid and painted in.
    pub const fn colour(&self) -> PipeColour {
        self.colour
    }

    /// Changes that colour.
    pub const fn set_colour(&mut self, colour: PipeColour) {
        self.colour = colour;
    }

    /// The brush, with its pipe in the colour in hand.
    fn coloured_brush(&self) -> Block {
        let Block::Pipes(layers) = &self.brush else { return self.brush.clone() };
        let mut pipe = layers[layers.len() - 1].clone();
        pipe.colour = self.colour;
        pipe.into()
    }

    /// What was last copied or chosen to stamp.
    pub const fn clip(&self) -> Option<&Clip> {
        self.clip.as_ref()
    }

    /// Takes up `clip` to stamp.
    pub fn stamp(&mut self, clip: Clip) {
        self.clip = Some(clip);
        self.set_tool(Tool::Stamp);
    }

    /// Mirrors or turns what is in hand: the brush, the clip, or else the selection.
    pub fn transform(&mut self, transform: Transform) {
        match (self.tool, &self.clip) {
            (Tool::Block, _) => self.choose(self.brush.transformed(transform)),
            (Tool::Stamp, Some(clip)) => self.clip = Some(clip.transformed(transform)),
            _ => self.transform_selection(transform),
        }
    }

    /// Backs out of whatever is going on: a drag, which is undone; a tool that was borrowed; or the
    /// selection. It says whether there was anything.
    pub fn back_out(&mut self) -> bool {
        if self.gesture.take().is_some() {
            self.document.cancel();
            self.selection.keep_within(self.document.grid().size());
        } else if self.is_tool_borrowed() {
            self.tool = self.former_tool;
        } else if !self.selection.is_empty() {
            self.selection = Region::default();
        } else if self.tool != Tool::Pipe {
            self.tool = Tool::Pipe;
        } else {
            return false;
        }
        true
    }

    /// A seed for something else that needs chance, such as a title.
    pub fn fresh_seed(&mut self) -> Seed {
        self.chance.fresh_seed()
    }

    /// The square under the pointer, if that is in the level.
    pub fn pointed_at(&self) -> Option<Pos> {
        self.square_at(self.pointer?)
    }

    fn square_at(&self, place: Vec2) -> Option<Pos> {
        chickens_play::block_at(place).filter(|&pos| self.document.grid().size().contains(pos))
    }
}
