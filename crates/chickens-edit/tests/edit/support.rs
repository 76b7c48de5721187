//! An editor with a hand on it.

use chickens_edit::{Document, Editor, Kind, Modifiers, Tool};
use chickens_sim::{Block, Draft, Group, Pos};
use core_sim::Seed;
use glam::Vec2;

pub(crate) type Square = (u16, u16);

pub(crate) fn blank() -> Editor {
    Editor::new(Document::default(), Seed::new(1))
}

/// A level from the lines of its text that follow `level`.
pub(crate) fn draft(text: &str) -> Draft {
    format!("chickens 1\nlevel\n{text}").parse().unwrap()
}

pub(crate) fn editing(text: &str) -> Editor {
    Editor::new(Group::from(draft(text)).into(), Seed::new(1))
}

pub(crate) fn centre((x, y): Square) -> Vec2 {
    Vec2::new(x.into(), y.into())
}

pub(crate) trait Hand {
    fn drag_with(&mut self, modifiers: Modifiers, path: &[Square]);
    fn drag(&mut self, path: &[Square]);
    fn put(&mut self, kind: Kind, at: Square);
    fn mark(&mut self, from: Square, to: Square);
    fn block(&self, at: Square) -> &Block;
    /// Checks the blocks and crossings against a level's text.
    fn shows(&self, text: &str);
}

impl Hand for Editor {
    fn drag_with(&mut self, modifiers: Modifiers, path: &[Square]) {
        self.press(centre(path[0]), modifiers);
        for &square in path {
            self.move_to(centre(square));
        }
        self.release(centre(path[path.len() - 1]));
    }

    fn drag(&mut self, path: &[Square]) {
        self.drag_with(Modifiers::NONE, path);
    }

    fn put(&mut self, kind: Kind, at: Square) {
        self.choose_kind(kind);
        self.drag(&[at]);
    }

    fn mark(&mut self, from: Square, to: Square) {
        while self.back_out() {}
        self.set_tool(Tool::Select);
        self.drag(&[from, to]);
    }

    fn block(&self, (x, y): Square) -> &Block {
        self.document().grid().get(Pos::new(x, y)).unwrap()
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        let level = self.document().sheet().draft();
        assert!(level.grid == draft(text).grid, "the level is\n{level}\nand not\n{}", draft(text));
    }
}
