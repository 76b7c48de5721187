//! Laying pipes along a drag, and putting blocks down among them.

use std::cmp::Reverse;

use chickens_sim::{
    Block, Corner, Diagonal, Direction, Exits, Pipe, PipeColour, Players, Pos, Shape,
};

use crate::{
    Document, Kind, Refusal,
    document::Mark,
    fitting::{Surroundings, apart, bent, covers, directions, fitted, heading, move_end, toggled},
    layers::{lay_on, stacked},
};

/// A pipe that is being dragged out. Going back over it takes it up again.
#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    colour: PipeColour,
    /// Never empty.
    path: Vec<Waypoint>,
}

#[derive(Clone, Copy, Debug)]
struct Waypoint {
    pos: Pos,
    entry: Option<Direction>,
    /// The document before anything was laid here.
    before: Mark,
}

impl Stroke {
    pub(crate) fn new(document: &Document, pos: Pos, colour: PipeColour) -> Self {
        Self { colour, path: vec![Waypoint { pos, entry: None, before: document.mark() }] }
    }

    fn last(&self) -> Waypoint {
        self.path[self.path.len() - 1]
    }

    pub(crate) fn head(&self) -> Pos {
        self.last().pos
    }

    pub(crate) const fn has_moved(&self) -> bool {
        self.path.len() > 1
    }

    /// Goes on to the neighbour that `way` leads to. It goes on even past a block that refuses it.
    pub(crate) fn step(&mut self, document: &mut Document, way: Direction) -> Result<(), Refusal> {
        let Waypoint { pos, entry, before } = self.last();
        let next = pos.neighbour(way).filter(|&next| document.grid().size().contains(next));
        let next = next.ok_or(Refusal::Outside)?;
        let mut left = Ok(());
        if entry == Some(way) {
            self.path.pop();
            document.roll_back(self.last().before);
        } else {
            // The square was laid as the end of the pipe, which it no longer is.
            document.roll_back(before);
            left = match entry {
                Some(entry) => document.pass_through(pos, entry, way, self.colour),
                None => document.attach(pos, way, Exits::NONE, self.colour),
            };
            if let Some((corner, diagonal)) = Corner::of(pos, way).zip(Diagonal::through(way)) {
                document.set_on_top(corner, diagonal);
            }
            self.path.push(Waypoint {
                pos: next,
                entry: Some(way.opposite()),
                before: document.mark(),
            });
        }
        let Waypoint { pos, entry, .. } = self.last();
        left.and(entry.map_or(Ok(()), |it| document.attach(pos, it, Exits::NONE, self.colour)))
    }
}

/// The steps of the straightest way from one square to another.
pub(crate) fn line(from: Pos, to: Pos) -> impl Iterator<Item = Direction> {
    let span = |from: u16, to: u16| i32::from(to) - i32::from(from);
    let (across, down) = (span(from.x, to.x), span(from.y, to.y));
    let steps = across.abs().max(down.abs());
    (0..steps).filter_map(move |step| {
        let reached =
            |span: i32, step: i32| (2 * span * step + steps * span.signum()) / (2 * steps);
        let offset = [across, down].map(|span| reached(span, step + 1) - reached(span, step));
        directions().find(|way| <[i16; 2]>::from(way.offset()).map(i32::from) == offset)
    })
}

fn coloured(shape: Shape, colour: PipeColour) -> Pipe {
    let mut pipe = Pipe::new(shape);
    pipe.colour = colour;
    pipe
}

impl Document {
    /// Gives the block at `pos` a pipe through `exit`: by turning a loose end that is not among
    /// `kept`, or else by laying a pipe or making a junction.
    fn attach(
        &mut self,
        pos: Pos,
        exit: Direction,
        kept: Exits,
        colour: PipeColour,
    ) -> Result<(), Refusal> {
        let block = self.grid().get(pos);
        let used = block.map_or(Exits::NONE, Block::exits);
        if used.contains(exit) {
            return Ok(());
        }
        let Surroundings { met, inside } = Surroundings::of(self.grid(), pos);
        let loose = used.difference(met).difference(kept);
        let wanted = used.difference(loose).with(exit);
        match (block, loose.iter().min_by_key(|&end| apart(end, exit))) {
            (Some(Block::Pipes(_)), Some(end)) => self.change_layers(pos, |pipes| {
                for pipe in pipes {
                    move_end(pipe, end, exit);
                }
            }),
            (Some(Block::Pipes(layers)), None) if layers.len() == 1 && layers[0].is_plain() => {
                // Only a straight pipe can be an interchange (C4.1), and any can be a splitter.
                let fit = |kind: Kind| fitted(&kind.sample(), wanted, inside);
                let mut junctions = [Kind::Switch, Kind::Splitter].into_iter().filter_map(fit);
                let junction = junctions.find(|junction| covers(junction.exits(), wanted));
                self.set_block(pos, Some(junction.ok_or(Refusal::OffTheEdge)?))
            }
            (None | Some(Block::Pipes(_)), _) => {
                let free = inside.difference(used).without(exit).iter();
                let far =
                    free.max_by_key(|&end| (met.contains(end), apart(end, exit), Reverse(end)));
                let shape = far.and_then(|far| Shape::new(far, exit)).ok_or(Refusal::OffTheEdge)?;
                self.change_layers(pos, |pipes| lay_on(pipes, coloured(shape, colour)))
            }
            (Some(block), _) => {
                let turned = fitted(block, wanted, inside).filter(|it| covers(it.exits(), wanted));
                self.set_block(pos, Some(turned.ok_or(Refusal::NoSpareExit(Kind::of(block)))?))
            }
        }
    }

    /// Takes a pipe in by `entry` and out by `exit`: over the pipes that are there, unless it
    /// shares an exit with one.
    fn pass_through(
        &mut self,
        pos: Pos,
        entry: Direction,
        exit: Direction,
        colour: PipeColour,
    ) -> Result<(), Refusal> {
        let Some(shape) = Shape::new(entry, exit) else { return Ok(()) };
        let block = self.grid().get(pos);
        let is_free =
            |block: &Block| covers(shape.exits().difference(block.exits()), shape.exits());
        if block.is_none_or(|block| matches!(block, Block::Pipes(_)) && is_free(block)) {
            return self.change_layers(pos, |pipes| lay_on(pipes, coloured(shape, colour)));
        }
        self.attach(pos, entry, shape.exits(), colour)?;
        self.attach(pos, exit, shape.exits(), colour)?;
        if self.grid().get(pos).and_then(|block| block.shape_through(entry)) == Some(shape) {
            self.paint(pos, entry, colour);
        }
        Ok(())
    }

    /// What the square at `pos` would hold with `brush` put down on it.
    ///
    /// If `fit`, the brush turns to meet the pipes around it, and what goes in a pipe goes into the
    /// one that is there. A pipe becomes a layer of the pipes that are there. An interchange or an
    /// arrow that is put on its like changes its state, and a warp takes the next number.
    ///
    /// # Errors
    /// If it would lead off the level, or break the rules of layers.
    pub(crate) fn placement(&self, pos: Pos, brush: &Block, fit: bool) -> Result<Block, Refusal> {
        if !self.grid().size().contains(pos) {
            return Err(Refusal::Outside);
        }
        let (present, kind) = (self.grid().get(pos), Kind::of(brush));
        let its_like = present.filter(|&block| fit && Kind::of(block) == kind);
        if let Some(other_state) = its_like.and_then(toggled) {
            return Ok(other_state);
        }
        let Surroundings { mut met, mut inside } = Surroundings::of(self.grid(), pos);
        let mut beneath = Vec::new();
        if let (Some(Block::Pipes(layers)), Block::Pipes(_)) = (present, brush) {
            beneath = layers.to_vec();
        }
        if !fit {
            met = Exits::NONE;
        } else if kind == Kind::Pipe {
            let used: Exits = beneath.iter().flat_map(|pipe| pipe.shape.ends()).collect();
            (met, inside) = (met.difference(used), inside.difference(used));
        } else if let Some(top) = beneath.pop() {
            let Block::Pipes(layers) = brush else { return Err(Refusal::Empty) };
            let mut filled = top.clone();
            filled.item = layers.item();
            let aim = heading(&filled).unwrap_or(Direction::East);
            let [one, other] = top.shape.ends();
            let (from, to) =
                if apart(one, aim) < apart(other, aim) { (other, one) } else { (one, other) };
            beneath.extend(bent(&filled, from, to));
            return stacked(beneath)?.ok_or(Refusal::Empty);
        }
        let mut block = fitted(brush, met, inside).ok_or(Refusal::OffTheEdge)?;
        match &mut block {
            Block::Pipes(layers) => {
                layers.iter().for_each(|pipe| lay_on(&mut beneath, pipe.clone()));
                return stacked(beneath)?.ok_or(Refusal::Empty);
            }
            Block::Warp { pair, .. } => {
                *pair = match present {
                    Some(&Block::Warp { pair, .. }) => pair,
                    _ => self.sheet().survey().next_warp(),
                };
            }
            _ => {}
        }
        Ok(block)
    }

    /// Puts down `brush`, fitted to its square. Its diagonals go on top of those
    /// that they cross.
    ///
    /// # Errors
    /// As for the placement, or if the brush belongs to a player whom the level does not have.
    pub fn place(&mut self, pos: Pos, brush: &Block, fit: bool) -> Result<(), Refusal> {
        if !brush.players().difference(Players::first(self.players())).is_empty() {
            return Err(Refusal::AbsentPlayer);
        }
        let block = self.placement(pos, brush, fit)?;
        let before = self.grid().get(pos).map_or(Exits::NONE, Block::exits);
        let new = block.exits().difference(before);
        self.set_block(pos, Some(block))?;
        for exit in new.iter() {
            if let Some((corner, diagonal)) = Corner::of(pos, exit).zip(Diagonal::through(exit)) {
                self.set_on_top(corner, diagonal);
            }
        }
        Ok(())
    }
}
