//! Boolean functions as sums of products, and how to make them short.

use std::ops::Not;

/// A stream of eggs, which is a 1 while it flows. Its number is above those of all that it follows
/// without waiting for the clock, so times can be worked out in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Signal(pub(crate) usize);

impl Signal {
    /// It never flows.
    pub(crate) const NOTHING: Self = Self(0);
    /// The clock's egg on its first lap, when flip-flops take their next values.
    pub(crate) const TAKE: Self = Self(1);
    /// The same egg on its second lap, when they show them.
    pub(crate) const SHOW: Self = Self(2);
    /// The first that is free for a circuit's own use.
    pub(crate) const FIRST_FREE: Self = Self(3);
}

/// A signal or its opposite. A relay can rest either way, so the opposite costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Literal {
    pub(crate) signal: Signal,
    /// Whether it is true while the signal flows, or else while it does not.
    pub(crate) flowing: bool,
}

impl Literal {
    pub(crate) const fn constant(value: bool) -> Self {
        Self { signal: Signal::NOTHING, flowing: !value }
    }

    /// Itself if `keep`, and otherwise its opposite.
    pub(crate) fn is(self, keep: bool) -> Self {
        if keep { self } else { !self }
    }
}

impl From<Signal> for Literal {
    fn from(signal: Signal) -> Self {
        Self { signal, flowing: true }
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self { flowing: !self.flowing, ..self }
    }
}

/// True when all its literals are.
pub(crate) type Cube = Vec<Literal>;
/// True when any of its cubes is.
pub(crate) type Cover = Vec<Cube>;

/// The most signals of a function that is minimised, so that its truth table fits a `u64`.
pub(crate) const SMALL: usize = 6;

/// The signals that `literals` read, in order and once each.
pub(crate) fn support<'a>(literals: impl IntoIterator<Item = &'a Literal>) -> Vec<Signal> {
    let mut signals: Vec<_> = literals.into_iter().map(|literal| literal.signal).collect();
    signals.retain(|&signal| signal != Signal::NOTHING);
    signals.sort_unstable();
    signals.dedup();
    signals
}

/// The cube without repeats and constants, unless it can never be true.
pub(crate) fn tidied(mut cube: Cube) -> Option<Cube> {
    cube.retain(|&literal| literal != Literal::constant(true));
    cube.sort_unstable();
    cube.dedup();
    let is_never =
        cube.contains(&Literal::constant(false)) || cube.windows(2).any(|pair| pair[0] == !pair[1]);
    (!is_never).then_some(cube)
}

/// One row of a truth table.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    signals: &'a [Signal],
    number: usize,
}

impl Row<'_> {
    pub(crate) fn holds(self, literal: Literal) -> bool {
        let place = self.signals.iter().position(|&signal| signal == literal.signal);
        place.is_some_and(|place| self.number >> place & 1 == 1) == literal.flowing
    }
}

/// A short cover of a function of at most [`SMALL`] `signals`, which gives `None` where it does not
/// matter. With `false`, it is the cover of the opposite function, which was shorter.
pub(crate) fn minimise(
    signals: &[Signal],
    function: impl Fn(Row) -> Option<bool>,
) -> (Cover, bool) {
    assert!(signals.len() <= SMALL, "a truth table has at most {SMALL} inputs");
    let rows_of = |value| {
        let rows =
            (0..1 << SMALL).filter(|&number| function(Row { signals, number }) == Some(value));
        rows.map(|number| 1_u64 << number).sum::<u64>()
    };
    let (ones, zeros) = (rows_of(true), rows_of(false));
    let (plain, opposite) = (between(ones, !zeros, signals).0, between(zeros, !ones, signals).0);
    let size = |cover: &Cover| (cover.len(), cover.iter().map(Vec::len).sum::<usize>());
    if size(&opposite) < size(&plain) { (opposite, false) } else { (plain, true) }
}

/// The algorithm of Minato and Morreale: a cover with nothing to spare that is true on the rows of
/// `must` and only on those of `may`, and the rows on which it is.
fn between(must: u64, may: u64, signals: &[Signal]) -> (Cover, u64) {
    if must == 0 {
        return (Cover::new(), 0);
    }
    let Some((&signal, rest)) = signals.split_last().filter(|_| may != u64::MAX) else {
        return (vec![Cube::new()], u64::MAX);
    };
    let stride = 1 << rest.len();
    let dry_rows = u64::MAX / ((1 << stride) + 1);
    let halves = |table: u64| {
        [table & dry_rows, table >> stride & dry_rows].map(|half| half | half << stride)
    };
    let ([must_dry, must_wet], [may_dry, may_wet]) = (halves(must), halves(may));
    let (dry, by_dry) = between(must_dry & !may_wet, may_dry, rest);
    let (wet, by_wet) = between(must_wet & !may_dry, may_wet, rest);
    let left = must_dry & !by_dry | must_wet & !by_wet;
    let (mut cover, by_either) = between(left, may_dry & may_wet, rest);
    for (cubes, flowing) in [(dry, false), (wet, true)] {
        cover.extend(cubes.into_iter().map(|mut cube| {
            cube.push(Literal { signal, flowing });
            cube
        }));
    }
    (cover, by_dry & dry_rows | by_wet & !dry_rows | by_either)
}
