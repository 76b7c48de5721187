use alloc::vec::Vec;
use core::{iter::repeat_n, str::CharIndices};

use core_sim::Tick;

use super::{ARROWS, RELATIVE_CLICK, Route, TICKS_PER_MOVE, Unit, ticks_per_unit};
use crate::{Offset, Ruleset, limits};

impl Route {
    /// Reads a move string, as SuperCC saves it or as it shows it. White space is skipped.
    ///
    /// For the sake of keyboards, a diagonal may also be written `(ur)` or `(UR)`, a click as its
    /// offset, `(3,-2)`, and a repeat with its count, `12R`.
    ///
    /// # Errors
    /// At the first character that is not a move, or that takes it past [`limits::TICKS`].
    pub fn parse(text: &str, ruleset: Ruleset) -> Result<Self, Error> {
        Self::read(text, ruleset, |_, _| {})
    }

    /// Where each move of a string begins, in bytes, and on which tick. It stops at any error.
    pub fn offsets(text: &str, ruleset: Ruleset) -> Vec<(usize, Tick)> {
        let mut offsets = Vec::new();
        let _ = Self::read(text, ruleset, |offset, tick| offsets.push((offset, tick)));
        offsets
    }

    fn read(text: &str, ruleset: Ruleset, mut see: impl FnMut(usize, Tick)) -> Result<Self, Error> {
        let mut route = Self { ruleset, units: Vec::new() };
        let mut chars = text.char_indices();
        while let Some((start, symbol)) = chars.find(|(_, symbol)| !symbol.is_whitespace()) {
            let (count, (offset, symbol)) = counted((start, symbol), &mut chars)?;
            let (unit, is_capital) =
                word(symbol, &mut chars, ruleset).map_err(|cause| Error { offset, cause })?;
            let ticks = if is_capital { TICKS_PER_MOVE } else { ticks_per_unit(ruleset) };
            if route.length() + count.saturating_mul(ticks) > Tick::new(limits::TICKS) {
                return Err(Error { offset: start, cause: Cause::TooLong });
            }
            see(start, route.length());
            let filler = usize::try_from(ticks / ticks_per_unit(ruleset) - 1).unwrap_or_default();
            for _ in 0..count {
                route.units.push(unit);
                route.units.extend(repeat_n(Unit::WAIT, filler));
            }
        }
        Ok(route)
    }
}

/// The count that begins at `next`, or else 1, and the character that it is for.
fn counted(
    mut next: (usize, char),
    rest: &mut CharIndices<'_>,
) -> Result<(u64, (usize, char)), Error> {
    let (dangling, mut count) = (Error { offset: next.0, cause: Cause::BareCount }, None);
    while let Some(digit) = next.1.to_digit(10) {
        count = Some(count.unwrap_or(0u64).saturating_mul(10).saturating_add(digit.into()));
        next = rest.next().filter(|(_, symbol)| !symbol.is_whitespace()).ok_or(dangling)?;
    }
    Ok((count.unwrap_or(1), next))
}

/// The move that begins with `symbol`, and whether that includes its filler.
fn word(symbol: char, rest: &mut CharIndices<'_>, ruleset: Ruleset) -> Result<(Unit, bool), Cause> {
    match symbol {
        RELATIVE_CLICK => {
            let mut axis = || centred(rest.next()?.1);
            axis().zip(axis()).and_then(|(dx, dy)| click(dx, dy)).ok_or(Cause::BadClick)
        }
        '(' => {
            let (inside, _) = rest.as_str().split_once(')').ok_or(Cause::BadBrackets)?;
            rest.find(|&(_, symbol)| symbol == ')');
            let Some((dx, dy)) = inside.split_once(',') else {
                return diagonal(inside, ruleset).ok_or(Cause::BadBrackets);
            };
            let offset = dx.trim().parse().ok().zip(dy.trim().parse().ok());
            offset.and_then(|(dx, dy)| click(dx, dy)).ok_or(Cause::BadClick)
        }
        _ => unit(symbol, ruleset).ok_or(Cause::NotAMove(symbol)),
    }
}

fn click(dx: i8, dy: i8) -> Option<(Unit, bool)> {
    Some(match Offset::new(dx, dy)? {
        Offset::ZERO => (Unit::WAIT, false),
        offset => (Unit::ClickRelative(offset), false),
    })
}

/// Two letters of one case, at right angles.
fn diagonal(letters: &str, ruleset: Ruleset) -> Option<(Unit, bool)> {
    let &[first, second] = letters.as_bytes() else { return None };
    let read = |letter: u8| match unit(letter.into(), ruleset)? {
        (Unit::Go(directions), is_capital) => Some((directions.single()?, is_capital)),
        _ => None,
    };
    let ((one, is_capital), (other, is_other_capital)) = (read(first)?, read(second)?);
    let is_diagonal = one.is_vertical() != other.is_vertical() && is_capital == is_other_capital;
    let both = if ruleset == Ruleset::Ms { (one | other).vertical() } else { one | other };
    is_diagonal.then_some((Unit::Go(both), is_capital))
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
    /// It is a bracket with neither a diagonal nor a click in it.
    #[error("brackets must hold a diagonal, as in (UR), or a click, as in (3,-2)")]
    BadBrackets,
    /// It begins a count, and no move follows at once.
    #[error("a count must have its move right after it, as in 12R")]
    BareCount,
    /// It comes after [`limits::TICKS`].
    #[error("the route is longer than the limit of {} ticks", limits::TICKS)]
    TooLong,
}
