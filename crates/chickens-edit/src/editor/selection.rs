//! The commands that act on the selection.

use chickens_sim::{Direction, Pos, Transform};

use super::Editor;
use crate::{
    Clip, Refusal, Region,
    region::{spanning, whole},
};

impl Editor {
    /// The selected squares.
    pub const fn selection(&self) -> &Region {
        &self.selection
    }

    /// Selects one square, if it is in the level.
    pub fn select(&mut self, pos: Pos) {
        self.selection = spanning(pos, pos).into();
        self.selection.keep_within(self.document.grid().size());
    }

    /// Selects the whole level.
    pub fn select_all(&mut self) {
        self.set_tool(super::Tool::Select);
        self.selection = whole(self.document.grid().size()).into();
    }

    /// Copies the selection, to be [stamped](Self::stamp) later.
    pub fn copy(&mut self) -> Option<&Clip> {
        let copied = self.document.copy(&self.selection);
        self.clip = Some(self.note(copied)?);
        self.clip.as_ref()
    }

    /// Copies the selection and erases it.
    pub fn cut(&mut self) -> Option<&Clip> {
        self.copy()?;
        self.clear_selection("Cut");
        self.clip.as_ref()
    }

    /// Erases the selected blocks.
    pub fn delete(&mut self) {
        self.clear_selection("Delete");
    }

    fn clear_selection(&mut self, name: &'static str) {
        let region = self.selection.clone();
        self.edit(name, |document| {
            region.bounds().ok_or(Refusal::NoSelection)?;
            document.clear(&region);
            Ok(())
        });
    }

    /// Moves the selected blocks by one square.
    pub fn nudge(&mut self, way: Direction) {
        self.rearrange("Move", None, |origin| origin.neighbour(way).unwrap_or(origin));
    }

    /// Mirrors or turns the selected blocks where they are. The top left corner stays put.
    pub(crate) fn transform_selection(&mut self, transform: Transform) {
        let name = match transform {
            Transform::TurnClockwise | Transform::TurnAnticlockwise => "Rotate",
            Transform::MirrorLeftRight | Transform::MirrorTopBottom => "Flip",
        };
        self.rearrange(name, Some(transform), |origin| origin);
    }

    fn rearrange(
        &mut self,
        name: &'static str,
        transform: Option<Transform>,
        destination: impl FnOnce(Pos) -> Pos,
    ) {
        self.finish_gesture();
        let mut region = self.selection.clone();
        self.edit(name, |document| {
            let origin = region.bounds().ok_or(Refusal::NoSelection)?.origin;
            region = document.rearrange(&region, destination(origin), transform)?;
            Ok(())
        });
        self.selection = region;
    }

    /// Shuffles the layers of the selected blocks, or of all if none is selected.
    pub fn shuffle_layers(&mut self) {
        let region = self.selection_or_all();
        self.finish_gesture();
        self.document.begin("Shuffle layers");
        self.document.shuffle_layers(&region, &mut self.chance);
        self.document.end();
    }

    pub(super) fn selection_or_all(&self) -> Region {
        let all = || whole(self.document.grid().size()).into();
        if self.selection.is_empty() { all() } else { self.selection.clone() }
    }
}
