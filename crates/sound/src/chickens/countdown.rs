//! The last ten seconds.

use chickens_sim::TICKS_PER_SECOND;

use crate::{Effect, planner::Cue, synth::float};

const SECOND: u64 = TICKS_PER_SECOND as u64;
const CHIMES: u8 = 10;
/// The semitones from one chime to the next, which make an octave in all.
const RISE: f32 = 12.0 / 9.0;

/// The level's clock, as it was last seen.
#[derive(Debug, Default)]
pub(crate) struct Countdown {
    ticks_left: Option<u64>,
}

impl Countdown {
    /// The chime, if the clock has run down into another of its last seconds.
    pub(crate) fn advance(&mut self, ticks_left: Option<u64>) -> Option<Cue> {
        let before = std::mem::replace(&mut self.ticks_left, ticks_left)?;
        let now = ticks_left.filter(|&now| now > 0 && now / SECOND < before / SECOND)?;
        let earlier_chimes = (CHIMES - 1).checked_sub(u8::try_from(now / SECOND).ok()?)?;
        Some(Cue { pitch: RISE * f32::from(earlier_chimes), ..Cue::plain(Effect::Klaxon) })
    }

    /// How far out of key the music is, from 0 to 1.
    pub(crate) fn drift(&self) -> f32 {
        let ticks = self.ticks_left.and_then(|ticks| u16::try_from(ticks).ok());
        let seconds = ticks
            .map_or(f32::INFINITY, |ticks| f32::from(ticks) / float(TICKS_PER_SECOND as usize));
        (1.0 - seconds / f32::from(CHIMES)).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks at which a clock that reads `readings` chimes.
    fn chimes(readings: impl IntoIterator<Item = u64>) -> Vec<u64> {
        let mut countdown = Countdown::default();
        readings.into_iter().filter(|&ticks| countdown.advance(Some(ticks)).is_some()).collect()
    }

    #[test]
    fn each_of_the_last_ten_seconds_chimes_once() {
        let twice_a_tick = (0..2000).rev().map(|frame| frame / 2);
        assert_eq!(chimes(twice_a_tick), [599, 539, 479, 419, 359, 299, 239, 179, 119, 59]);
    }

    #[test]
    fn rewinding_is_silent_and_the_seconds_chime_again_afterwards() {
        let readings = (100..=130).rev().chain(100..=190).chain((100..190).rev());
        assert_eq!(chimes(readings), [119, 179, 119]);
    }

    #[test]
    fn a_short_level_chimes_from_its_start_each_time() {
        assert_eq!(chimes([300, 299, 250, 300, 299]), [299, 299]);
    }

    #[test]
    fn a_jump_chimes_once_unless_it_is_to_the_end() {
        assert_eq!(chimes([u64::MAX, 20_000, 900, 200, 0]), [200]);
    }

    #[test]
    fn the_drift_follows_the_clock_both_ways() {
        let mut countdown = Countdown::default();
        let drifts =
            [Some(u64::MAX), Some(600), Some(300), Some(0), Some(450), None].map(|ticks| {
                countdown.advance(ticks);
                countdown.drift()
            });
        assert_eq!(drifts.to_vec(), [0.0, 0.0, 0.5, 1.0, 0.25, 0.0]);
    }
}
