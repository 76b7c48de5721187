//! Inputs and probes over time.

use alloc::vec::Vec;
use core::ops::Range;

use chickens_sim::{Direction, Event, Game, Happening};
use core_sim::Tick;

use crate::{Bit, Instruments, Number, bit::Site, trace::Trace};

/// The history of a level's inputs and probes, in at most 32 KiB for each however long it runs.
///
/// Each bit's last thousand changes are exact. Before those, its longest steady stretches are kept
/// and the rest is known only to have been changing. Recording costs nothing between changes.
#[derive(Clone, Debug)]
pub struct Recorder {
    /// By site.
    channels: Vec<Channel>,
}

#[derive(Clone, Debug)]
struct Channel {
    site: Site,
    /// For a switch, the end at which it reads 1.
    on: Option<Direction>,
    trace: Trace,
}

/// A part of a [plot](Recorder::plot).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// The columns that it covers.
    pub columns: Range<u32>,
    /// What the number read all through them, or `None` if it changed within each.
    pub value: Option<u64>,
}

impl Recorder {
    /// Starts to record `game`. What it reads now counts for all the ticks before.
    pub fn new(instruments: &Instruments, game: &Game) -> Self {
        let channel =
            |bit: &dyn Bit, on| Channel { site: bit.site(), on, trace: Trace::new(bit.read(game)) };
        let switches = instruments.inputs().iter().flat_map(Number::bits);
        let probes = instruments.probes().iter().flat_map(Number::bits);
        let mut channels: Vec<_> = switches.map(|(_, it)| channel(it, Some(it.on))).collect();
        channels.extend(probes.map(|(_, it)| channel(it, None)));
        channels.sort_unstable_by_key(|channel| channel.site);
        Self { channels }
    }

    /// Takes note of an event, as [`watch_until`](crate::watch_until) reports them: in the order of
    /// their ticks.
    #[inline]
    pub fn record(&mut self, tick: Tick, event: Event) {
        let (layer, lit, joined) = match event.what {
            Happening::Probed { layer, lit } => (layer, lit, None),
            Happening::Switched { joined, by: Some(_) } => (0, false, Some(joined)),
            _ => return,
        };
        if let Some(index) = self.find((event.at, layer)) {
            let Channel { on, trace, .. } = &mut self.channels[index];
            trace.push(tick, if on.is_some() { joined == *on } else { lit });
        }
    }

    /// What `number` read at the end of each of `ticks`, if that was always the same and is still
    /// known. Ticks that are still to come read as the last one did.
    pub fn steady<B: Bit>(&self, number: &Number<B>, ticks: Range<Tick>) -> Option<u64> {
        value(&self.traces(number)?, &ticks)
    }

    /// `number` over `ticks`, shared out evenly among `columns`, from left to right. The cost
    /// follows the columns and the bits, whatever the zoom. Another level's number has no plot.
    pub fn plot<B: Bit>(
        &self,
        number: &Number<B>,
        ticks: Range<Tick>,
        columns: u32,
    ) -> Vec<Stretch> {
        let Some(traces) = self.traces(number) else { return Vec::new() };
        let span = u128::from(ticks.end.since(ticks.start));
        let edge = |column: u32| {
            let offset = span * u128::from(column) / u128::from(columns);
            ticks.start + u64::try_from(offset).unwrap_or(u64::MAX)
        };
        let mut stretches: Vec<Stretch> = Vec::new();
        for column in 0..columns {
            let value = value(&traces, &(edge(column)..edge(column + 1)));
            match stretches.last_mut() {
                Some(last) if last.value == value => last.columns.end += 1,
                _ => stretches.push(Stretch { columns: column..column + 1, value }),
            }
        }
        stretches
    }

    /// Roughly how many bytes the history takes.
    pub fn footprint(&self) -> usize {
        self.channels.iter().map(|channel| channel.trace.footprint()).sum()
    }

    fn find(&self, site: Site) -> Option<usize> {
        self.channels.binary_search_by_key(&site, |channel| channel.site).ok()
    }

    fn traces<B: Bit>(&self, number: &Number<B>) -> Option<Vec<(u64, &Trace)>> {
        let trace = |bit: &B| Some(&self.channels[self.find(bit.site())?].trace);
        number.bits().map(|(worth, bit)| Some((worth, trace(bit)?))).collect()
    }
}

fn value(traces: &[(u64, &Trace)], ticks: &Range<Tick>) -> Option<u64> {
    traces.iter().map(|(worth, trace)| Some(worth * u64::from(trace.steady(ticks.clone())?))).sum()
}
