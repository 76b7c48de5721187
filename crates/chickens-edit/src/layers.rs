//! The layers of one block (C2.3), and the colours of their pipes.

use std::collections::BTreeSet;

use chickens_sim::{Block, Direction, Layers, Pipe, PipeColour, Pos};

use crate::{Document, Kind, Refusal};

/// The block of `pipes`, from the bottom up, or none if there are none.
pub(crate) fn stacked(pipes: Vec<Pipe>) -> Result<Option<Block>, Refusal> {
    Ok(if pipes.is_empty() { None } else { Some(Block::Pipes(Layers::new(pipes)?)) })
}

/// Puts `pipe` on top of `pipes`, or second from the top if that one must stay there.
pub(crate) fn lay_on(pipes: &mut Vec<Pipe>, pipe: Pipe) {
    let stays_on_top = pipes.last().is_some_and(|top| top.item.is_some());
    pipes.insert(pipes.len() - usize::from(stays_on_top), pipe);
}

/// Layers are numbered from 0 at the bottom.
impl Document {
    /// Changes the list of pipes at `pos`, which is empty if the square is.
    ///
    /// # Errors
    /// If the block is not made of pipes, or the changed ones break the rules of layers.
    pub fn change_layers(
        &mut self,
        pos: Pos,
        change: impl FnOnce(&mut Vec<Pipe>),
    ) -> Result<(), Refusal> {
        let mut pipes = match self.grid().get(pos) {
            Some(Block::Pipes(layers)) => layers.to_vec(),
            Some(other) => return Err(Refusal::StandsAlone(Kind::of(other))),
            None => Vec::new(),
        };
        change(&mut pipes);
        self.set_block(pos, stacked(pipes)?)
    }

    /// Moves a layer to the place of another, or else to the top.
    ///
    /// # Errors
    /// If that would bury a pipe that has something in it.
    pub fn move_layer(&mut self, pos: Pos, from: usize, to: usize) -> Result<(), Refusal> {
        self.change_layers(pos, |pipes| {
            if from < pipes.len() {
                let pipe = pipes.remove(from);
                pipes.insert(to.min(pipes.len()), pipe);
            }
        })
    }

    /// Erases one layer. A block that stands alone is its only layer.
    pub fn erase_layer(&mut self, pos: Pos, layer: usize) {
        let without =
            |pipes: &mut Vec<Pipe>| drop((layer < pipes.len()).then(|| pipes.remove(layer)));
        if self.change_layers(pos, without).is_err() {
            self.erase(pos);
        }
    }

    /// Colours the pipe that uses `exit` of the block at `pos`, if there is one.
    pub(crate) fn paint(&mut self, pos: Pos, exit: Direction, colour: PipeColour) {
        let painted = self.change_layers(pos, |pipes| {
            let through = pipes.iter_mut().filter(|pipe| pipe.shape.exits().contains(exit));
            through.for_each(|pipe| pipe.colour = colour);
        });
        // Other blocks have no colour.
        painted.ok();
    }

    /// Colours that pipe, and those that it leads to either way as far as another kind of block.
    pub(crate) fn paint_run(&mut self, pos: Pos, exit: Direction, colour: PipeColour) {
        let (mut ahead, mut seen) = (vec![(pos, exit)], BTreeSet::new());
        while let Some((pos, entry)) = ahead.pop() {
            let Some(Block::Pipes(layers)) = self.grid().get(pos) else { continue };
            let Some((_, &Pipe { shape, .. })) = layers.through(entry) else { continue };
            if seen.insert((pos, shape)) {
                self.paint(pos, entry, colour);
                let beyond = |end: Direction| Some((pos.neighbour(end)?, end.opposite()));
                ahead.extend(shape.ends().into_iter().filter_map(beyond));
            }
        }
    }
}
