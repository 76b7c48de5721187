//! Working a route out, with no clock.

mod branches;
mod moving;
mod notebook;
mod text;

use core_sim::Tick;
pub use notebook::{Branch, Line, Notebook, SaveState};
pub use text::TextError;
use tile_core::{Cell, Level, Outcome, Ruleset, Solution, Start, limits};
use tile_play::{Attempt, Audience};

use crate::InvalidLevel;

/// The edits that can be undone.
const MOST_UNDOS: usize = 200;

/// A level under one ruleset, with a [`Notebook`] of routes through it, one of which is in hand.
///
/// ```
/// use tile_core::{Direction, Outcome, Ruleset, text};
/// use tile_lab::{Bench, Notebook};
///
/// let set = text::parse("chicken-and-chips tiles 1\nlevel: 1\nmap:\n@..E\nend")?;
/// let mut bench = Bench::new(&set.levels[0], Ruleset::Lynx, Notebook::default())?;
/// bench.make(Direction::East.into());
/// assert_eq!(bench.text()?, "R");
/// bench.set_text("3R")?;
/// assert!(matches!(bench.outcome(), Some(Outcome::Won { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bench {
    level: Level,
    ruleset: Ruleset,
    notebook: Notebook,
    /// The line in hand, at its place.
    attempt: Attempt,
    /// Where that line ends: sooner than its length, if its game does.
    end: Tick,
    outcome: Option<Outcome>,
    last_cell: Cell,
    undos: Vec<Notebook>,
    redos: Vec<Notebook>,
    /// Whether the last edit was of the text, so that the next such is undone with it.
    is_typing: bool,
    revision: u64,
}

impl Bench {
    /// Takes up the work in `notebook`, which gets a first branch if it has none.
    ///
    /// # Errors
    /// If the rules refuse the level.
    pub fn new(
        level: &Level,
        ruleset: Ruleset,
        mut notebook: Notebook,
    ) -> Result<Self, InvalidLevel> {
        if notebook.branches.is_empty() {
            notebook.branches.push(Branch { name: "Main".into(), line: Line::default() });
        }
        notebook.current = notebook.current.min(notebook.branches.len() - 1);
        let attempt = Attempt::new(level, ruleset, Start::default())?;
        let mut bench = Self {
            level: level.clone(),
            ruleset,
            notebook,
            end: Tick::ZERO,
            outcome: None,
            last_cell: attempt.player().cell,
            attempt,
            undos: Vec::new(),
            redos: Vec::new(),
            is_typing: false,
            revision: 0,
        };
        bench.replay();
        Ok(bench)
    }

    /// The level.
    pub const fn level(&self) -> &Level {
        &self.level
    }

    /// The rules.
    pub const fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// All the work, to be stored.
    pub const fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    /// The route in hand.
    pub fn line(&self) -> &Line {
        &self.notebook.branches[self.notebook.current].line
    }

    /// Its game, at its place.
    pub const fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The last tick that it can be wound to.
    pub const fn end(&self) -> Tick {
        self.end
    }

    /// How its game has turned out by then, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Where Chip is by then.
    pub const fn last_cell(&self) -> Cell {
        self.last_cell
    }

    /// A number that changes with every edit, though not with the place in the route.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// The route as a solution, with its true time if it wins.
    pub fn solution(&self) -> Solution {
        self.line().solution(match self.outcome {
            Some(Outcome::Won { time }) => time,
            _ => self.end,
        })
    }

    /// Winds to `tick`, or to the end.
    pub fn seek(&mut self, tick: Tick) {
        self.attempt.seek(tick.min(self.end));
        self.line_mut().at = self.attempt.tick();
    }

    /// Plays the route's next tick, and says whether there was one.
    pub fn play_on(&mut self, audience: &mut impl Audience) -> bool {
        let goes_on = self.attempt.tick() < self.end;
        if goes_on {
            audience.before_tick(&self.attempt);
            self.attempt.play_on(audience);
            self.line_mut().at = self.attempt.tick();
        }
        goes_on
    }

    /// Plays the same moves from another start.
    ///
    /// # Errors
    /// If that is pedantic, and the pedantic rules refuse the level. Nothing then changes.
    pub fn set_start(&mut self, start: Start) -> Result<(), InvalidLevel> {
        Attempt::new(&self.level, self.ruleset, start)?;
        self.edit(|bench| bench.line_mut().start = start);
        Ok(())
    }

    /// Whether there is an edit to undo, and one to redo.
    pub const fn can_undo_and_redo(&self) -> [bool; 2] {
        [!self.undos.is_empty(), !self.redos.is_empty()]
    }

    /// Takes back the last edit, be it of a route, a branch or a saved state.
    pub fn undo(&mut self) {
        if let Some(before) = self.undos.pop() {
            self.redos.push(std::mem::replace(&mut self.notebook, before));
            self.replay();
        }
    }

    /// Makes the last edit that was taken back again.
    pub fn redo(&mut self) {
        if let Some(after) = self.redos.pop() {
            self.undos.push(std::mem::replace(&mut self.notebook, after));
            self.replay();
        }
    }

    fn line_mut(&mut self) -> &mut Line {
        &mut self.notebook.branches[self.notebook.current].line
    }

    fn edit(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.notebook.clone();
        change(self);
        if self.notebook != before {
            if self.undos.len() == MOST_UNDOS {
                self.undos.remove(0);
            }
            self.undos.push(before);
            self.redos.clear();
            self.replay();
        }
    }

    /// Plays the line in hand through, and winds back to its place.
    fn replay(&mut self) {
        let (level, ruleset) = (&self.level, self.ruleset);
        let line = &mut self.notebook.branches[self.notebook.current].line;
        line.length = line.length.min(Tick::new(limits::TICKS));
        line.moves.retain(|it| it.tick < line.length);
        let play = |line: &Line| Attempt::of_solution(level, ruleset, &line.solution(line.length));
        // A level may have changed under a pedantic route, which is then played as an ordinary one.
        if let Ok(attempt) = play(line).or_else(|_| {
            line.start.pedantic = false;
            play(line)
        }) {
            self.attempt = attempt;
        }
        let (length, at) = (line.length, line.at);
        self.attempt.seek(length);
        (self.end, self.outcome) = (self.attempt.tick(), self.attempt.status().outcome());
        self.last_cell = self.attempt.player().cell;
        self.seek(at);
        (self.is_typing, self.revision) = (false, self.revision + 1);
    }
}
