//! The route as text.

use std::fmt;

use tile_core::{
    Ruleset,
    route::{self, Route, Unwritable},
};

use super::{Bench, Line};

/// Why a text is no route, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextError {
    /// The place, in bytes.
    pub offset: usize,
    /// Its line, counted from 1.
    pub line: usize,
    /// Its character in that line, counted from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: route::Cause,
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, character {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for TextError {}

impl Bench {
    /// The route in hand, as SuperCC has routes.
    ///
    /// # Errors
    /// If it came from a solution that no route can express.
    pub fn route(&self) -> Result<Route, Unwritable> {
        let line = self.line();
        match (line.length.get(), self.ruleset) {
            (0, _) => Route::parse("", self.ruleset).map_err(|_| Unwritable::TooLong),
            // An MS time is that of the last unit's start, at the least (F5.2).
            (_, Ruleset::Ms) => {
                Route::of_solution(&line.solution(line.length.earlier_by(2)), self.ruleset)
            }
            (_, Ruleset::Lynx) => Route::of_solution(&line.solution(line.length), self.ruleset),
        }
    }

    /// The same, [spelled](Route::spelled) for editing.
    ///
    /// # Errors
    /// As [`route`](Self::route).
    pub fn text(&self) -> Result<String, Unwritable> {
        self.route().map(|route| route.spelled())
    }

    /// Makes the route that of a text. A run of such edits is undone as one.
    ///
    /// # Errors
    /// If the text is no route. The one in hand is then kept.
    pub fn set_text(&mut self, text: &str) -> Result<(), TextError> {
        let route = Route::parse(text, self.ruleset).map_err(
            |route::Error { offset, cause, .. }| {
                let lines = text[..offset].split('\n');
                let column = lines.clone().next_back().map_or(0, |line| line.chars().count()) + 1;
                TextError { offset, line: lines.count(), column, cause }
            },
        )?;
        let Line { start, at, .. } = *self.line();
        // Where a click in the view lands, and so its offset, depends on the game.
        let solution = route.solution(start).or_else(|| {
            let clicked = route.solution_on::<ms_rules::Game>(&self.level, start).ok()?;
            clicked
                .recorded::<ms_rules::Game>(&self.level)
                .ok()
                .filter(|_| self.ruleset == Ruleset::Ms)
        });
        let solution =
            solution.or_else(|| route.solution_on::<lynx_rules::Game>(&self.level, start).ok());
        let moves = solution.map(|it| it.moves).unwrap_or_default();
        let (was_typing, revision) = (self.is_typing, self.revision);
        self.edit(|bench| *bench.line_mut() = Line { start, moves, length: route.length(), at });
        if self.revision != revision {
            self.undos.pop_if(|_| was_typing);
            self.is_typing = true;
        }
        Ok(())
    }
}
