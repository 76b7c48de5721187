use alloc::collections::VecDeque;

use core_sim::Sink;
use tile_core::{Cell, Command, Direction, Directions, Event, Input, Ruleset};

use crate::{Attempt, Audience, foresight::STRIDE};

/// The samples for which a click is left pending (F9.4).
const CLICK_PATIENCE: u8 = 3;
/// How many taps may wait. Any more, and Chip would walk on long after the player had stopped.
const MOST_TAPS: usize = 3;

/// How the direction keys behave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feel {
    /// MS: whether a held key is silent for one sample, which suits boosting, or for two (F9.3).
    pub strict_repeat: bool,
    /// Whether a press that comes while Chip cannot act waits until he can, for up to the time of
    /// one step. Without this, the keys are exactly Tile World's, and such a tap is lost.
    pub patient: bool,
}

/// Casual repeat, and patient.
impl Default for Feel {
    fn default() -> Self {
        Self { strict_repeat: false, patient: true }
    }
}

/// Turns key presses and clicks into one [`Input`] a tick (F9).
#[derive(Clone, Debug)]
pub(crate) struct Keyboard {
    ruleset: Ruleset,
    pub(crate) feel: Feel,
    held: [Option<Hold>; 4],
    /// The keys that went down and up again to no effect, oldest first.
    taps: VecDeque<Direction>,
    /// The samples that have offered the first of those.
    tap_age: u64,
    click: Option<Cell>,
    click_patience: u8,
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    /// The samples that have seen it down.
    age: u8,
    /// Whether the rules have taken its direction since it went down.
    was_taken: bool,
    /// The keys that were down before it, and still are.
    within: Directions,
}

impl Keyboard {
    pub(crate) const fn new(ruleset: Ruleset, feel: Feel) -> Self {
        let taps = VecDeque::new();
        Self { ruleset, feel, held: [None; 4], taps, tap_age: 0, click: None, click_patience: 0 }
    }

    /// The system's key repeat makes no difference.
    pub(crate) fn press(&mut self, key: Direction) {
        let within = self.down().fold(Directions::NONE, Directions::with);
        self.held[key.index()].get_or_insert(Hold { age: 0, was_taken: false, within });
    }

    pub(crate) fn release(&mut self, key: Direction) {
        let Some(hold) = self.held[key.index()].take() else { return };
        for other in self.held.iter_mut().flatten() {
            other.within = other.within.without(key);
        }
        // A tap inside another key's hold is a block slap, and one that missed must not become a
        // step to the side.
        let is_owed = self.feel.patient && !hold.was_taken && hold.within.is_empty();
        let is_unseen = !self.feel.patient && hold.age == 0;
        if (is_owed || is_unseen) && self.taps.len() < MOST_TAPS {
            self.taps.push_back(key);
        }
    }

    pub(crate) const fn click(&mut self, cell: Cell) {
        self.click = Some(cell);
    }

    /// Forgets every key and click.
    pub(crate) fn let_go(&mut self) {
        *self = Self::new(self.ruleset, self.feel);
    }

    /// Whether it has nothing to say.
    pub(crate) fn is_idle(&self) -> bool {
        self.down().next().is_none() && self.taps.is_empty() && self.click.is_none()
    }

    /// Plays the next tick of `attempt` by the keys.
    pub(crate) fn play(&mut self, attempt: &mut Attempt, audience: &mut impl Audience) {
        audience.before_tick(attempt);
        let mut listener = Listener { taken: None, audience };
        attempt.step(self.sample(), &mut listener);
        if let Some(keys) = listener.taken {
            self.taken(keys);
        }
    }

    /// The input of the next tick. If the rules take a direction from it, call [`Self::taken`].
    fn sample(&mut self) -> Input {
        let keys = if self.feel.patient {
            self.waiting_tap().map(Directions::from).or_else(|| self.counting_keys())
        } else {
            let last_in_precedence = self.taps.drain(..).max_by_key(|key| key.index());
            self.counting_keys().or(last_in_precedence.map(Directions::from))
        };
        for hold in self.held.iter_mut().flatten() {
            hold.age = hold.age.saturating_add(1);
        }
        if let Some(keys) = keys {
            return keys.into();
        }
        if let Some(cell) = self.click.take() {
            self.click_patience = CLICK_PATIENCE;
            return Command::Click(cell).into();
        }
        let is_pending = self.click_patience > 0 || self.down().next().is_some();
        self.click_patience = self.click_patience.saturating_sub(1);
        if is_pending { Input::Keep } else { Input::Clear }
    }

    /// The rules have taken these directions from the last sample.
    fn taken(&mut self, keys: Directions) {
        if self.tap_age > 0 {
            return self.drop_tap();
        }
        for key in keys.iter() {
            if let Some(hold) = &mut self.held[key.index()] {
                hold.was_taken = true;
            }
        }
    }

    fn waiting_tap(&mut self) -> Option<Direction> {
        if self.tap_age == STRIDE {
            self.drop_tap();
        }
        self.taps.front().copied().inspect(|_| self.tap_age += 1)
    }

    fn drop_tap(&mut self) {
        self.taps.pop_front();
        self.tap_age = 0;
    }

    fn down(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|key| self.held[key.index()].is_some())
    }

    /// The first held key in precedence, which under the Lynx rules may be half of a diagonal.
    fn counting_keys(&self) -> Option<Directions> {
        let silence = if self.feel.strict_repeat { 1..=1 } else { 1..=2 };
        let is_silent = |hold: Hold| {
            // Ice swallows input, and a key that fell silent after that would miss its boost.
            let has_had_its_say = hold.was_taken || !self.feel.patient;
            self.ruleset == Ruleset::Ms && has_had_its_say && silence.contains(&hold.age)
        };
        let mut keys = self.down().filter(|key| !self.held[key.index()].is_some_and(is_silent));
        let first = keys.next()?;
        let across = keys.find(|key| key.is_vertical() != first.is_vertical());
        let across = across.filter(|_| self.ruleset == Ruleset::Lynx);
        Some(across.map_or(first.into(), |key| first | key))
    }
}

/// Passes events on, and notes the directions that the rules took.
struct Listener<'a, A> {
    taken: Option<Directions>,
    audience: &'a mut A,
}

impl<A: Audience> Sink<Event> for Listener<'_, A> {
    fn emit(&mut self, event: Event) {
        if let Event::Recorded(Command::Go(keys)) = event {
            self.taken = Some(keys);
        }
        self.audience.emit(event);
    }
}

#[cfg(test)]
mod tests {
    use tile_core::{
        Direction::{East, North, South, West},
        Input::{Clear, Keep},
        Ruleset::{Lynx, Ms},
    };

    use super::*;

    const TILE_WORLD: Feel = Feel { strict_repeat: false, patient: false };

    fn holding(ruleset: Ruleset, feel: Feel, keys: &[Direction]) -> Keyboard {
        let mut keyboard = Keyboard::new(ruleset, feel);
        for &key in keys {
            keyboard.press(key);
        }
        keyboard
    }

    fn samples<const N: usize>(keyboard: &mut Keyboard) -> [Input; N] {
        [(); N].map(|()| keyboard.sample())
    }

    #[test]
    fn f9_1_a_tap_counts_once_and_the_last_in_precedence_wins() {
        for ruleset in Ruleset::ALL {
            let mut keyboard = holding(ruleset, TILE_WORLD, &[East, North]);
            keyboard.release(East);
            keyboard.release(North);
            assert_eq!(samples(&mut keyboard), [East.into(), Clear]);
        }
    }

    #[test]
    fn f9_1_a_held_key_hides_a_tap() {
        for feel in [TILE_WORLD, Feel::default()] {
            let mut keyboard = holding(Lynx, feel, &[South, East]);
            keyboard.release(East);
            assert_eq!(samples(&mut keyboard), [South.into(); 2]);
        }
    }

    #[test]
    fn f9_2_lynx_keys_make_diagonals_and_up_and_left_beat_their_opposites() {
        let sample = |keys| holding(Lynx, TILE_WORLD, keys).sample();
        assert_eq!(sample(&[East, South]), (South | East).into());
        assert_eq!(sample(&[South, North]), North.into());
        assert_eq!(sample(&[North, West, South, East]), (North | West).into());
    }

    #[test]
    fn f9_3_an_ms_key_is_silent_for_two_samples_or_one_and_never_diagonal() {
        let north = North.into();
        let mut keyboard = holding(Ms, TILE_WORLD, &[East, North]);
        assert_eq!(samples(&mut keyboard), [north, Keep, Keep, north, north]);
        keyboard.press(North);
        assert_eq!(keyboard.sample(), north, "the system's repeat restarted the delay");
        keyboard.release(North);
        keyboard.release(East);
        assert_eq!(keyboard.sample(), Clear);

        let mut strict = holding(Ms, Feel { strict_repeat: true, ..TILE_WORLD }, &[North]);
        assert_eq!(samples(&mut strict), [north, Keep, north, north]);
    }

    #[test]
    fn f9_4_a_click_waits_for_the_keys_and_then_stays_pending_for_three_samples() {
        let mut keyboard = holding(Ms, TILE_WORLD, &[East]);
        keyboard.release(East);
        keyboard.click(Cell::FIRST);
        let click = Command::Click(Cell::FIRST).into();
        assert_eq!(samples(&mut keyboard), [East.into(), click, Keep, Keep, Keep, Clear]);
    }

    #[test]
    fn a_patient_tap_waits_for_one_stride_and_no_longer() {
        let mut keyboard = holding(Lynx, Feel::default(), &[East]);
        keyboard.release(East);
        let east = East.into();
        assert_eq!(samples(&mut keyboard), [east, east, east, east, Clear]);
    }
}
