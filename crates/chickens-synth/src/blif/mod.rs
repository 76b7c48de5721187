//! Circuits in the Berkeley Logic Interchange Format.

mod lower;
mod read;

use chickens_sim::{Size, Title};

use self::{lower::Lowered, read::Model};
use crate::{
    Cause, Error, Synthesis,
    circuit::Item,
    layout::{self, Inlets, NoRoom, Part},
};

/// A circuit of up to so many columns is one strip, in which no signal of its logic needs a warp.
const ONE_STRIP: usize = 80;
/// The columns in each strip of a larger one.
const STRIP: usize = 32;
/// The most switches in a strip.
const SWITCHES: usize = 32;
/// A column and its relay take four squares, so no level could hold more.
const MOST_COLUMNS: usize = (Size::MAX_SIDE as usize / 2).pow(2);

/// Lays out the circuit of a BLIF file as a sandbox, with a labelled switch for each input, a probe
/// for each output and, if it has latches, a clock that is slow enough for its longest path.
///
/// # Errors
/// If the text is not BLIF, uses more of it than `.names` and `.latch` on one clock, has a net with
/// no driver or two, has a combinational loop, or is too large for a level.
pub fn synthesise(blif: &str) -> Result<Synthesis, Error> {
    let model = Model::read(blif)?;
    let lowered = lower::lower(&model)?;
    let is_clocked = !model.latches.is_empty();
    let mut synthesis = lay_out(&lowered, is_clocked, Inlets::AtEdge)
        .or_else(|NoRoom| lay_out(&lowered, is_clocked, Inlets::AtFirstUse))
        .map_err(|NoRoom| Cause::TooLarge {
            inputs: model.inputs.len(),
            gates: model.tables.len(),
            latches: model.latches.len(),
            outputs: model.outputs.len(),
        })?;
    let title = model.name.and_then(|name| name.parse::<Title>().ok());
    synthesis.draft.title = title.unwrap_or_default();
    Ok(synthesis)
}

fn lay_out(circuit: &Lowered, is_clocked: bool, inlets: Inlets) -> Result<Synthesis, NoRoom> {
    let Lowered { switches, logic, lamps } = circuit;
    let columns: usize = logic.iter().chain(lamps).map(columns).sum();
    if columns + switches.len() > MOST_COLUMNS {
        return Err(NoRoom);
    }
    let whole;
    let strips = if columns <= ONE_STRIP && switches.len() <= SWITCHES {
        whole = [&switches[..], logic, lamps].concat();
        vec![&whole[..]]
    } else {
        switches.chunks(SWITCHES).chain(lamps.chunks(STRIP)).chain(cut(logic)).collect()
    };

    let mut parts = Vec::from_iter(is_clocked.then(Part::clock));
    let mut area = 0;
    for items in strips {
        let part = Part::plain(layout::strip(items, inlets));
        let (width, height) = part.size();
        area += width * height;
        if area > i32::from(Size::MAX_SIDE).pow(2) {
            return Err(NoRoom);
        }
        parts.push(part);
    }
    layout::assemble(stacked(parts, area), None)
}

/// The most columns that an item needs.
fn columns(item: &Item) -> usize {
    match item {
        Item::Gate { cover, .. } => cover.len(),
        Item::Latch { .. } => 2,
        _ => 1,
    }
}

/// Items that follow each other mostly feed each other, so few signals cross from strip to strip.
fn cut(items: &[Item]) -> impl Iterator<Item = &[Item]> {
    let mut used = 0;
    items.split_inclusive(move |item| {
        used += columns(item);
        let is_full = used >= STRIP;
        used = if is_full { 0 } else { used };
        is_full
    })
}

/// Columns of parts. Since they are not all as wide as their column, the level comes out wider than
/// it is high, unless it is so large that it must be square.
fn stacked(parts: Vec<Part>, area: i32) -> Vec<Vec<Part>> {
    /// What is kept free for the clock, whose size is not known yet.
    const CLOCK_ROWS: i32 = 64;
    let (square, tallest) = (area.isqrt(), i32::from(Size::MAX_SIDE) - CLOCK_ROWS);
    let most = if 3 * square > 2 * tallest { tallest } else { square };
    let (mut columns, mut used) = (Vec::<Vec<Part>>::new(), 0);
    for part in parts {
        let (_, height) = part.size();
        used += height;
        if let Some(column) = columns.last_mut().filter(|_| used <= most) {
            column.push(part);
        } else {
            columns.push(vec![part]);
            used = height;
        }
    }
    columns
}
