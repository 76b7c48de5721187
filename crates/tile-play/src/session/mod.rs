//! A player's time with one level.

mod rewind;
mod turns;

use alloc::vec::Vec;
use core::{mem, time::Duration};

use core_sim::{Retention, Seed, Tick};
use tile_core::{Level, Ruleset, Solution, Start};

use self::{rewind::Rewinding, turns::Turn};
use crate::{
    Attempt, Audience, Feel, InvalidLevel, Stroke, keyboard::Keyboard, metronome::Metronome,
};

/// How many times longer a tick lasts in slow motion.
const SLOWNESS: u32 = 3;

/// How game time runs against real time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tempo {
    /// As the ruleset has it.
    #[default]
    Normal,
    /// At a third of that.
    Slow,
    /// At the usual speed, but stopping whenever it is Chip's move.
    TurnBased,
}

/// A player's time with one level: the attempt in hand and all before it, the keys and the clock.
#[derive(Clone, Debug)]
pub struct Session {
    level: Level,
    attempt: Attempt,
    /// The attempts that were restarted, oldest first.
    earlier: Vec<Attempt>,
    keyboard: Keyboard,
    tempo: Tempo,
    /// `None` while the clock waits for the player.
    metronome: Option<Metronome>,
    turn: Turn,
    rewinding: Option<Rewinding>,
    is_assisted: bool,
}

impl Session {
    /// A first attempt, whose clock waits for the first move.
    ///
    /// # Errors
    /// If the rules refuse the level.
    pub fn new(level: &Level, ruleset: Ruleset, start: Start) -> Result<Self, InvalidLevel> {
        Attempt::new(level, ruleset, start).map(|attempt| Self::of(level.clone(), attempt))
    }

    pub(crate) fn taking_over(level: Level, attempt: Attempt) -> Self {
        Self { is_assisted: true, ..Self::of(level, attempt) }
    }

    fn of(level: Level, attempt: Attempt) -> Self {
        Self {
            level,
            earlier: Vec::new(),
            keyboard: Keyboard::new(attempt.ruleset(), Feel::default()),
            tempo: Tempo::Normal,
            metronome: None,
            turn: Turn::default(),
            rewinding: None,
            is_assisted: false,
            attempt,
        }
    }

    /// The level.
    pub const fn level(&self) -> &Level {
        &self.level
    }

    /// The attempt in hand.
    pub const fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Whether the attempt has played a tick.
    pub fn has_begun(&self) -> bool {
        self.attempt.tick() > Tick::ZERO
    }

    /// Whether ticks are being played, as they are not while the clock waits or after the end.
    pub fn is_running(&self) -> bool {
        self.metronome.is_some() && !self.attempt.status().is_over()
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.metronome.filter(|_| self.is_running()).map_or(1.0, |it| it.fraction())
    }

    /// Whether this attempt has been wound back, slowed, taken in turns or otherwise helped.
    pub const fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// Notes some help that the session cannot know of, such as a look at the whole map. Before
    /// the first move and after the last, nothing is help.
    pub fn assist(&mut self) {
        self.is_assisted |= self.has_begun() && self.attempt.status().is_playing();
    }

    /// The solution that the attempt amounts to, once it is won.
    pub fn solution(&self) -> Option<Solution> {
        self.attempt.solution(&self.level)
    }

    /// Changes how the keys behave.
    pub fn set_feel(&mut self, feel: Feel) {
        if feel != self.keyboard.feel {
            self.keyboard = Keyboard::new(self.attempt.ruleset(), feel);
        }
    }

    /// Changes how time runs. Any tick that is played at other than the normal tempo is assisted.
    pub fn set_tempo(&mut self, tempo: Tempo) {
        self.tempo = tempo;
        let interval = self.interval();
        if let Some(metronome) = &mut self.metronome {
            metronome.set_interval(interval);
        }
    }

    /// Changes how the attempt starts, unless it has begun or the rules would then refuse the level.
    pub fn set_start(&mut self, start: Start) {
        if !self.has_begun()
            && let Ok(attempt) = Attempt::new(&self.level, self.attempt.ruleset(), start)
        {
            self.attempt = attempt;
        }
    }

    /// Begins a new attempt, which is clean. The old one can still be wound back into.
    pub fn restart(&mut self, seed: Seed) {
        let start = self.attempt.next_start(seed);
        let Ok(fresh) = Attempt::new(&self.level, self.attempt.ruleset(), start) else { return };
        let old = mem::replace(&mut self.attempt, fresh);
        if old.tick() > Tick::ZERO {
            // Its inputs are enough to bring it back, so a thousand restarts take little room.
            self.earlier.push(old.with_retention(Retention::new(u64::MAX, 0)));
        }
        self.is_assisted = false;
        self.halt();
    }

    /// Forgets the keys that are down, as when the window loses the focus or a menu opens.
    pub fn let_go(&mut self) {
        self.keyboard.let_go();
    }

    /// Lets a frame of real time pass, in which each stroke comes at its time from the frame's
    /// start. What is played depends on those times alone, and not on where frames begin and end.
    pub fn play(
        &mut self,
        frame: Duration,
        strokes: impl IntoIterator<Item = (Duration, Stroke)>,
        audience: &mut impl Audience,
    ) {
        self.stop_rewinding();
        let mut now = Duration::ZERO;
        for (at, stroke) in strokes {
            let at = at.clamp(now, frame);
            self.pass(at.saturating_sub(now), audience);
            self.strike(stroke);
            now = at;
        }
        self.pass(frame.saturating_sub(now), audience);
    }

    fn strike(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Press(key) => self.keyboard.press(key),
            Stroke::Release(key) => return self.keyboard.release(key),
            Stroke::Click(_) if self.attempt.ruleset() == Ruleset::Lynx => return,
            Stroke::Click(cell) => self.keyboard.click(cell),
            Stroke::Wait => {}
        }
        self.turn.strike(stroke, &self.attempt);
        if self.metronome.is_none() {
            let mut metronome = Metronome::new(self.interval());
            // Both keys of a diagonal must have time to go down, and in turns there is no hurry.
            if self.tempo == Tempo::TurnBased {
                metronome.beat(&mut Duration::from_nanos(1));
            }
            self.metronome = Some(metronome);
        }
    }

    fn pass(&mut self, mut time: Duration, audience: &mut impl Audience) {
        while self.is_running() && self.metronome.as_mut().is_some_and(|it| it.beat(&mut time)) {
            let is_turn_based = self.tempo == Tempo::TurnBased;
            if is_turn_based && self.keyboard.is_idle() && self.turn.is_chips(&self.attempt) {
                self.metronome = None;
            } else {
                self.tick(audience);
            }
        }
    }

    fn tick(&mut self, audience: &mut impl Audience) {
        self.is_assisted |= self.tempo != Tempo::Normal && self.attempt.status().is_playing();
        self.keyboard.play(&mut self.attempt, audience);
    }

    /// Makes the clock wait for a fresh stroke.
    fn halt(&mut self) {
        self.keyboard.let_go();
        (self.metronome, self.turn, self.rewinding) = (None, Turn::default(), None);
    }

    fn interval(&self) -> Duration {
        let usual = self.attempt.ruleset().tick_duration();
        if self.tempo == Tempo::Slow { usual * SLOWNESS } else { usual }
    }
}
