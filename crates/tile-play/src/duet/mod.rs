//! One level under both rulesets at once.

mod difference;
mod watch;

use alloc::{vec, vec::Vec};
use core::time::Duration;

use core_sim::Tick;
pub use difference::Difference;
use tile_core::{Input, Level, Ruleset, Solution, Start};

use self::watch::Watch;
use crate::{
    Attempt, Audience, Feel, InvalidLevel, Speed, Stroke, keyboard::Keyboard, metronome::Metronome,
};

/// The ticks between the copies of the watch that a rewind goes back to.
const SPACING: u64 = 100;

/// One level under both rulesets, tick for tick on one clock, and where the two games part.
///
/// It plays what it has recorded, or was given, and then goes on by the keys. A key in the middle
/// of the recording takes over from there. Whatever comes in twos is in the order of
/// [`Ruleset::ALL`].
#[derive(Clone, Debug)]
pub struct Duet {
    attempts: [Attempt; 2],
    keyboards: [Keyboard; 2],
    /// An attempt that is over stays behind this.
    now: Tick,
    end: Tick,
    speed: Speed,
    /// `None` while it is paused.
    metronome: Option<Metronome>,
    /// As of `end`.
    watch: Watch,
    /// As of tick 0, and every [`SPACING`] ticks from there.
    earlier: Vec<Watch>,
}

impl Duet {
    /// Two games that wait for the first key.
    ///
    /// # Errors
    /// If the Lynx rules refuse the level.
    pub fn new(level: &Level, start: Start) -> Result<Self, InvalidLevel> {
        let [ms, lynx] = Ruleset::ALL.map(|ruleset| Attempt::new(level, ruleset, start));
        Ok(Self::of([ms?, lynx?]))
    }

    /// Two games that each play their solution, paused at the start.
    ///
    /// # Errors
    /// If the Lynx rules refuse the level.
    pub fn of_solutions(level: &Level, [ms, lynx]: [&Solution; 2]) -> Result<Self, InvalidLevel> {
        let mut duet = Self::of([
            Attempt::of_solution(level, Ruleset::Ms, ms)?,
            Attempt::of_solution(level, Ruleset::Lynx, lynx)?,
        ]);
        loop {
            let played = duet.attempts.each_mut().map(|attempt| attempt.play_on(&mut ()));
            if played == [false; 2] {
                break;
            }
            for (attempt, _) in duet.attempts.iter_mut().zip(played).filter(|(_, played)| !played) {
                attempt.step(Input::Keep, &mut ());
            }
            duet.note_tick();
        }
        duet.seek(Tick::ZERO);
        Ok(duet)
    }

    fn of(attempts: [Attempt; 2]) -> Self {
        let watch = Watch::new(&attempts);
        Self {
            attempts,
            keyboards: Ruleset::ALL.map(|ruleset| Keyboard::new(ruleset, Feel::default())),
            now: Tick::ZERO,
            end: Tick::ZERO,
            speed: Speed::default(),
            metronome: None,
            earlier: vec![watch.clone()],
            watch,
        }
    }

    /// The game under one ruleset, as it now stands.
    pub const fn attempt(&self, ruleset: Ruleset) -> &Attempt {
        &self.attempts[ruleset as usize]
    }

    /// The tick that both have come to.
    pub const fn tick(&self) -> Tick {
        self.now
    }

    /// The number of ticks that are recorded.
    pub const fn length(&self) -> Tick {
        self.end
    }

    /// Where the games part, over the whole recording and in order of time. Chip, the ground and
    /// each kind of creature are listed once for going another way, and once for losing step.
    /// Nothing is listed after Chip has gone another way.
    pub fn differences(&self) -> &[Difference] {
        &self.watch.differences
    }

    /// Whether both games have ended.
    pub fn is_over(&self) -> bool {
        self.attempts.iter().all(|attempt| attempt.status().is_over())
    }

    /// Whether it stands still.
    pub const fn is_paused(&self) -> bool {
        self.metronome.is_none()
    }

    /// Pauses it, or lets it run: from the start, if both games have ended.
    pub fn toggle_pause(&mut self) {
        if self.metronome.take().is_none() {
            if self.is_over() {
                self.seek(Tick::ZERO);
            }
            self.metronome = Some(Metronome::new(self.interval()));
        }
    }

    /// How fast it runs when it is not paused.
    pub const fn speed(&self) -> Speed {
        self.speed
    }

    /// Changes that.
    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        let interval = self.interval();
        if let Some(metronome) = &mut self.metronome {
            metronome.set_interval(interval);
        }
    }

    /// Changes how the keys behave.
    pub fn set_feel(&mut self, feel: Feel) {
        if feel != self.keyboards[0].feel {
            self.keyboards = Ruleset::ALL.map(|ruleset| Keyboard::new(ruleset, feel));
        }
    }

    /// Forgets the keys that are down.
    pub fn let_go(&mut self) {
        self.keyboards.iter_mut().for_each(Keyboard::let_go);
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.metronome.map_or(1.0, |metronome| metronome.fraction())
    }

    /// Lets a frame of real time pass, as [`Session::play`](crate::Session::play) does. Only
    /// direction keys count, since only they mean the same under both rulesets.
    pub fn play(
        &mut self,
        frame: Duration,
        strokes: impl IntoIterator<Item = (Duration, Stroke)>,
        audiences: &mut [impl Audience; 2],
    ) {
        let mut now = Duration::ZERO;
        for (at, stroke) in strokes {
            let at = at.clamp(now, frame);
            self.pass(at.saturating_sub(now), audiences);
            self.strike(stroke);
            now = at;
        }
        self.pass(frame.saturating_sub(now), audiences);
    }

    /// Pauses so many ticks on, or back if they are negative.
    pub fn step(&mut self, ticks: i64) {
        let wanted = Tick::new(self.now.get().saturating_add_signed(ticks));
        self.metronome = None;
        self.seek(wanted);
        while self.now < wanted && !self.is_over() {
            self.play_tick(&mut [(), ()]);
        }
    }

    /// Winds to `tick`, or to the end of the recording.
    pub fn seek(&mut self, tick: Tick) {
        self.let_go();
        self.wind(tick.min(self.end));
    }

    fn wind(&mut self, tick: Tick) {
        self.now = tick;
        self.attempts.iter_mut().for_each(|attempt| attempt.seek(tick));
    }

    fn strike(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Press(key) if !self.is_over() => {
                self.forget_the_future();
                self.keyboards.iter_mut().for_each(|keyboard| keyboard.press(key));
                let metronome = Metronome::new(self.interval());
                self.metronome.get_or_insert(metronome);
            }
            Stroke::Release(key) => self.keyboards.iter_mut().for_each(|it| it.release(key)),
            _ => {}
        }
    }

    fn pass(&mut self, mut time: Duration, audiences: &mut [impl Audience; 2]) {
        while self.metronome.as_mut().is_some_and(|metronome| metronome.beat(&mut time)) {
            let is_recorded = self.now < self.end;
            self.play_tick(audiences);
            if self.is_over() || (is_recorded && self.now == self.end) {
                self.metronome = None;
            }
        }
    }

    fn play_tick(&mut self, audiences: &mut [impl Audience; 2]) {
        let is_recorded = self.now < self.end;
        let sides = self.attempts.iter_mut().zip(&mut self.keyboards).zip(audiences);
        for ((attempt, keyboard), audience) in sides {
            if is_recorded {
                audience.before_tick(attempt);
                attempt.play_on(audience);
            } else {
                keyboard.play(attempt, audience);
            }
        }
        if is_recorded {
            self.now = self.now.next();
        } else {
            self.note_tick();
        }
    }

    /// Both attempts have played a tick at the end of the recording.
    fn note_tick(&mut self) {
        self.now = self.now.next();
        self.end = self.now;
        self.watch.see(self.now, &self.attempts);
        if self.now.get().is_multiple_of(SPACING) {
            self.earlier.push(self.watch.clone());
        }
    }

    fn forget_the_future(&mut self) {
        let now = self.now;
        if now == self.end {
            return;
        }
        let copy = now.get() / SPACING;
        self.earlier.truncate(usize::try_from(copy).map_or(usize::MAX, |copy| copy + 1));
        self.watch.clone_from(&self.earlier[self.earlier.len() - 1]);
        for tick in (copy * SPACING + 1..=now.get()).map(Tick::new) {
            self.wind(tick);
            self.watch.see(tick, &self.attempts);
        }
        self.end = now;
    }

    fn interval(&self) -> Duration {
        self.speed.interval(Ruleset::Lynx)
    }
}
