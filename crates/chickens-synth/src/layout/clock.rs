//! The clock: one egg a cycle, which makes two laps of the circuit's latches.

use chickens_sim::{
    Block,
    Direction::{East, North, South, SouthEast, SouthWest, West},
    Label, Species, Supply,
};

use super::{
    canvas::{Canvas, Paint, SWITCH_BLOCKS, at},
    panel::{Panel, Run},
};
use crate::{CLOCK_PROBE, cover::Signal};

/// The blocks along each row of the delay line.
const FOLD: u32 = 9;

/// A clock whose egg waits in a delay line of at least so many blocks between its laps. Its switch
/// stops it, and cannot cut a cycle short.
pub(super) fn clock(period: u32, delay: u32, switch: Option<Label>) -> Panel {
    let mut canvas = Canvas::default();
    let start = at(3, 0);
    canvas.input(start, period, true, switch);
    canvas.pipe(start, [SouthWest, East], Paint::Clock);

    // The power-on reset. The first egg sets out while the pipes are still empty and the logic is
    // wrong. A duck, which comes only once, holds this relay just as that egg gets there.
    let reset = canvas.lay(start, &[(East, 2)], Paint::Clock);
    canvas.relay(reset, East, SouthEast, false);
    canvas.earth(reset, SouthEast);
    canvas.earth(reset, South);
    let supply = Supply::new(South, Species::WildDuck);
    canvas.put(reset.towards(North), Block::FowlSupply { supply, stock: 1 });

    let probe = canvas.lay(reset, &[(East, 3)], Paint::Clock);
    canvas.probe(probe, [West, East], Paint::Clock, CLOCK_PROBE.parse().expect("it is short"));
    let outlet = canvas.lay(probe, &[(East, 2)], Paint::Clock);
    let blocks = outlet.x.abs_diff(start.x);
    let take =
        Run { signal: Signal::TAKE, inlet: None, outlet: (outlet, West), blocks, taps: vec![] };

    let inlet = at(0, 4);
    let mut legs = vec![(East, FOLD + 1)];
    for _ in 0..delay.saturating_sub(FOLD + 1).div_ceil(2 * (FOLD + 1)) {
        legs.extend([(South, 1), (West, FOLD), (South, 1), (East, FOLD)]);
    }
    let show = Run {
        signal: Signal::SHOW,
        inlet: Some((inlet, East)),
        outlet: (canvas.lay(inlet, &legs, Paint::Clock), West),
        blocks: legs.iter().map(|(_, steps)| steps).sum(),
        taps: vec![],
    };
    Panel { canvas, runs: vec![take, show], sources: vec![(Signal::TAKE, SWITCH_BLOCKS)] }
}
