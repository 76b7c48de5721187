use alloc::vec::Vec;
use core::iter::repeat_n;

use super::{ARROWS, RELATIVE_CLICK, Route, TICKS_PER_MOVE, Unit, ticks_per_unit};
use crate::{Offset, Ruleset, limits};

impl Route {
    /// Reads a move string, as SuperCC saves it or as it shows it. White space is skipped.
    ///
    /// # Errors
    /// At the first character that is not a move, or that takes it past [`limits::TICKS`].
    pub fn parse(text: &str, ruleset: Ruleset) -> Result<Self, Error> {
        let mut units = Vec::new();
        let mut chars = text.char_indices();
        while let Some((offset, symbol)) = chars.next() {
            let error = |cause| Error { offset, cause };
            let (unit, is_capital) = match symbol {
                RELATIVE_CLICK => {
                    let mut axis = || centred(chars.next()?.1);
                    let click = axis().zip(axis()).and_then(|(dx, dy)| Offset::new(dx, dy));
                    match click.ok_or(error(Cause::BadClick))? {
                        Offset::ZERO => (Unit::WAIT, false),
                        click => (Unit::ClickRelative(click), false),
                    }
                }
                _ if symbol.is_whitespace() => continue,
                _ => unit(symbol, ruleset).ok_or(error(Cause::NotAMove(symbol)))?,
            };
            units.push(unit);
            if is_capital {
                let filler = TICKS_PER_MOVE / ticks_per_unit(ruleset) - 1;
                units.extend(repeat_n(Unit::WAIT, usize::try_from(filler).unwrap_or_default()));
            }
            if units.len() as u64 * ticks_per_unit(ruleset) > limits::TICKS {
                return Err(error(Cause::TooLong));
            }
        }
        Ok(Self { ruleset, units })
    }
}

fn centred(symbol: char) -> Option<i8> {
    i8::try_from(u32::from(symbol)).ok().map(|place| place - Offset::REACH)
}

/// What a character stands for, and whether that includes its filler.
fn unit(symbol: char, ruleset: Ruleset) -> Option<(Unit, bool)> {
    let place = |first: char| u8::try_from(u32::from(first) - u32::from(symbol)).ok();
    match symbol {
        '\u{AF}'..='\u{FF}' => Some((Unit::ClickInView(place('\u{FF}')?), false)),
        '\u{100}'..='\u{150}' => Some((Unit::ClickInView(place('\u{150}')?), true)),
        _ => {
            let &(_, capital, mut directions) =
                ARROWS.iter().find(|&&(small, capital, _)| symbol == small || symbol == capital)?;
            if ruleset == Ruleset::Ms && directions.single().is_none() {
                directions = directions.vertical();
            }
            Some((Unit::Go(directions), symbol == capital))
        }
    }
}

/// What is wrong with a move string, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct Error {
    /// Where in the string, in bytes.
    pub offset: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a character of a move string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// It stands for nothing.
    #[error("{0:?} is not a move; the usual ones are u, l, d, r and -")]
    NotAMove(char),
    /// It begins a relative click, and no offset follows.
    #[error("a click is not followed by an offset within 9 cells")]
    BadClick,
    /// It comes after [`limits::TICKS`].
    #[error("the route is longer than the limit of {} ticks", limits::TICKS)]
    TooLong,
}
