//! Labels to write on the board.

use chickens_sim::{Game, Pos, Rect};

use crate::{Bit, Instruments, Number};

/// How much to write, which suits how close the view is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Each number's name, at its middle bit.
    Numbers,
    /// Each bit's own label.
    Bits,
}

/// The name of an input or a probe, and its reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caption<'a> {
    /// The block that it belongs to.
    pub at: Pos,
    /// The name or the label.
    pub text: &'a str,
    /// What it reads.
    pub value: u64,
    /// Whether the player can switch it.
    pub is_input: bool,
}

impl Instruments {
    /// The captions within `rect`: the probes' and then the inputs', so that a view with no room
    /// for all can drop the later ones.
    pub fn captions<'a>(
        &'a self,
        game: &'a Game,
        rect: Rect,
        detail: Detail,
    ) -> impl Iterator<Item = Caption<'a>> {
        let probes = captions(self.probes(), false, game, rect, detail);
        probes.chain(captions(self.inputs(), true, game, rect, detail))
    }
}

fn captions<'a, B: Bit>(
    numbers: &'a [Number<B>],
    is_input: bool,
    game: &'a Game,
    rect: Rect,
    detail: Detail,
) -> impl Iterator<Item = Caption<'a>> {
    let (whole, in_bits) = match detail {
        Detail::Numbers => (numbers, &[][..]),
        Detail::Bits => (&[][..], numbers),
    };
    let whole = whole.iter().filter(move |number| rect.contains(number.at()));
    let bits =
        in_bits.iter().flat_map(Number::bits).filter(move |(_, bit)| rect.contains(bit.at()));
    let whole = whole.map(|number| (number.at(), number.name(), number.read(game)));
    let bits = bits.map(|(_, bit)| (bit.at(), bit.label().as_str(), bit.read(game).into()));
    whole.chain(bits).map(move |(at, text, value)| Caption { at, text, value, is_input })
}
