use alloc::vec::Vec;
use core::fmt::{self, Write};

use core_sim::Tick;

use super::{ARROWS, RELATIVE_CLICK, Route, Unit, ticks_per_unit};
use crate::{Command, Move, Offset, Ruleset, Solution, limits};

impl Route {
    /// A solution's moves as a route, with waits at the end that make up its time.
    ///
    /// An MS route has no odd ticks, so a move on one is given a tick sooner. That nearly always
    /// plays the same; verify the route to be sure.
    ///
    /// # Errors
    /// If a move has no character, or no unit of its own, or the solution is too long.
    pub fn of_solution(solution: &Solution, ruleset: Ruleset) -> Result<Self, Unwritable> {
        let unit_of = |tick: Tick| {
            let unit = (tick.get() < limits::TICKS).then(|| tick.get() / ticks_per_unit(ruleset));
            unit.and_then(|unit| usize::try_from(unit).ok()).ok_or(Unwritable::TooLong)
        };
        let mut units = Vec::new();
        for &Move { tick, command } in &solution.moves {
            let place = unit_of(tick)?;
            if place < units.len() {
                return Err(Unwritable::Crowded(tick));
            }
            units.resize(place, Unit::WAIT);
            units.push(unit(command, ruleset).ok_or(Unwritable::NoCharacter(tick))?);
        }
        let length = match ruleset {
            Ruleset::Ms => unit_of(solution.time.next())? + 1,
            Ruleset::Lynx => unit_of(solution.time)?,
        };
        units.resize(length.max(units.len()), Unit::WAIT);
        Ok(Self { ruleset, units })
    }
}

fn unit(command: Command, ruleset: Ruleset) -> Option<Unit> {
    match command {
        Command::Go(directions) if directions.single().is_some() => Some(Unit::Go(directions)),
        Command::Go(directions) => {
            let is_diagonal = directions.vertical().single().and(directions.horizontal().single());
            let kept = if ruleset == Ruleset::Ms { directions.vertical() } else { directions };
            is_diagonal.map(|_| Unit::Go(kept))
        }
        Command::ClickRelative(Offset::ZERO) | Command::Click(_) => None,
        Command::ClickRelative(offset) => Some(Unit::ClickRelative(offset)),
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.units.iter().try_for_each(|&unit| match unit {
            Unit::Go(directions) => {
                let arrow = ARROWS.iter().find(|arrow| arrow.2 == directions);
                f.write_char(arrow.map_or('-', |arrow| arrow.0))
            }
            Unit::ClickRelative(offset) => {
                let axis = |cells: i8| char::from((cells + Offset::REACH).cast_unsigned());
                write!(f, "{RELATIVE_CLICK}{}{}", axis(offset.dx()), axis(offset.dy()))
            }
            Unit::ClickInView(place) => f.write_char(char::from(u8::MAX - place)),
        })
    }
}

/// Why a solution cannot be written as a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unwritable {
    /// A move is opposite directions, none, or a click on Chip or on a fixed cell.
    #[error("a route has no character for the move on tick {0}")]
    NoCharacter(Tick),
    /// A move is out of order, or under the MS rules shares its two ticks with another.
    #[error("the move on tick {0} follows the one before it too closely for a route")]
    Crowded(Tick),
    /// It is longer than [`limits::TICKS`].
    #[error("it is longer than the limit of {} ticks", limits::TICKS)]
    TooLong,
}
