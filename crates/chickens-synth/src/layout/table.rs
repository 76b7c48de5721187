//! A table of switches that is read a row at a time.
//!
//! The address runs down the left side. Each row has a supply whose eggs get past it only if it is
//! that row's, and then hold a relay in every column. A column's own eggs fall until a held relay
//! turns them aside to that row's switch, which sends them up to the output or down to earth.

use chickens_sim::{
    Block,
    Direction::{East, North, South, SouthEast, West},
    Label,
};

use super::{
    STREAM_INTERVAL,
    canvas::{Canvas, Paint, Point, at},
    panel::{Effect, Panel, Run, Tap},
};
use crate::cover::{Literal, Signal};

/// The squares along the side of a switch's cell.
const CELL: i32 = 4;
/// The blocks that a relay's lag of 120 ticks is worth.
const LAG_BLOCKS: u32 = 6;

/// A row of labelled switches for each number that `address` can be. It and the `columns` have their
/// most significant bits first, and a wider gap comes before every fourth column.
pub(crate) fn table(address: &[Literal], columns: &[Signal], rows: &[Vec<(Label, bool)>]) -> Panel {
    let mut panel = Panel::default();
    let canvas = &mut panel.canvas;
    let address_xs: Vec<i32> = (1..).map(|place| 2 * place).take(address.len()).collect();
    let left = address_xs.last().map_or(0, |x| x + 3);
    let column_xs: Vec<i32> =
        (0..).map(|place| left + CELL * place + 2 * (place / 4)).take(columns.len()).collect();
    let right = column_xs.last().map_or(left, |x| x + 1);

    let mut bottom = 0;
    for (number, row) in rows.iter().enumerate() {
        canvas.supply(at(0, bottom), East, STREAM_INTERVAL);
        for (place, (&x, bit)) in address_xs.iter().zip(address).rev().enumerate() {
            canvas.relay(at(x, bottom), East, SouthEast, bit.is(number >> place & 1 == 1).flowing);
            canvas.earth(at(x, bottom), SouthEast);
        }
        for (&x, (label, is_on)) in column_xs.iter().zip(row) {
            cell(canvas, at(x, bottom), label, *is_on, number == 0);
        }
        let chosen = canvas.lay(at(0, bottom), &[(East, left.abs_diff(3))], Paint::Supply);
        let end = canvas.lay(chosen, &[(East, right.abs_diff(chosen.x))], Paint::Data);
        canvas.put(end, Block::DeadEnd { exit: West });
        bottom += CELL;
    }

    let height = bottom.abs_diff(-1);
    for (&x, bit) in address_xs.iter().zip(address) {
        let outlet = canvas.lay(at(x, -1), &[(South, height)], Paint::Data);
        // A lower row is reached later, and its answer has as much less far to fall.
        let taps = columns.iter().map(|&it| Tap { along: 1, effect: Effect::Drives(it) }).collect();
        let (inlet, outlet) = (Some((at(x, -1), South)), (outlet, North));
        panel.runs.push(Run { signal: bit.signal, inlet, outlet, blocks: height, taps });
    }
    for (&x, &signal) in column_xs.iter().zip(columns) {
        canvas.supply(at(x, -1), South, STREAM_INTERVAL);
        let end = canvas.lay(at(x, -1), &[(South, height - 3)], Paint::Supply);
        canvas.put(end, Block::DeadEnd { exit: North });
        let outlet = canvas.lay(at(x + 3, 1), &[(South, height - 2)], Paint::Data);
        let blocks = height - 2;
        panel.runs.push(Run { signal, inlet: None, outlet: (outlet, North), blocks, taps: vec![] });
        // An address must get along its row, set a relay, and turn the column through a switch.
        panel.sources.push((signal, x.unsigned_abs() + LAG_BLOCKS + CELL.unsigned_abs()));
    }
    panel
}

fn cell(canvas: &mut Canvas, relay: Point, label: &Label, is_on: bool, is_top: bool) {
    canvas.relay(relay, South, SouthEast, false);
    let switch = canvas.lay(relay, &[(SouthEast, 1), (South, 1), (East, 1)], Paint::Supply);
    canvas.switch(switch, [West, North], is_on, Some(label.clone()));
    canvas.earth(switch, South);
    let output = canvas.lay(switch, &[(North, 1), (East, 1)], Paint::Data);
    if is_top {
        canvas.pipe(output, [West, South], Paint::Data);
    } else {
        canvas.junction(output, South, West);
    }
}
