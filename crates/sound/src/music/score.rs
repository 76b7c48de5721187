//! The notation of tunes. Scores are constants, so a slip in one panics, and fails the tests.
//!
//! `|` ends a bar of four beats, which its steps share equally. `.` is a rest, and `-` holds the
//! step before. A part that is shorter than its section repeats.

use super::Instrument;
use crate::synth::float;

const BEATS_PER_BAR: f32 = 4.0;

/// A tune that loops.
#[derive(Debug)]
pub(crate) struct Score {
    pub(crate) beats_per_minute: f32,
    /// The beats in a pair of swung steps, and the share of them that the first takes.
    pub(crate) swing: (f32, f32),
    pub(crate) sections: &'static [Section],
}

/// Some bars.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Section {
    /// The semitones by which it sounds higher than it is written.
    pub(crate) transposed: u8,
    /// Chord symbols, for every bar.
    pub(crate) chords: &'static str,
    pub(crate) parts: &'static [Part],
}

/// What one player does in a section.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    /// Steps such as `c#5`, between spaces. `~c#5` slides from the note before.
    Line(Instrument, &'static str),
    /// The section's chords, in a rhythm of one character a step: `x` is loud and `o` is soft.
    Chords(Instrument, &'static str),
    /// A drum, in such a rhythm.
    Beat(Instrument, &'static str),
}

/// A note to play. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    pub(crate) instrument: Instrument,
    pub(crate) start: f32,
    pub(crate) length: f32,
    /// The MIDI key number, or 0 for a drum.
    pub(crate) key: u8,
    pub(crate) level: f32,
    pub(crate) slides: bool,
}

/// A step that sounds, with the bars at which it starts and ends.
struct Step {
    word: &'static str,
    start: f32,
    end: f32,
}

impl Score {
    /// The seconds that it takes to come round.
    pub(crate) fn length(&self) -> f32 {
        self.time(float(self.sections.iter().map(Section::bars).sum()))
    }

    /// Every note. Those of one instrument are in order.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        let mut first_bar = 0.0;
        for section in self.sections {
            for &part in section.parts {
                let (Part::Line(instrument, _)
                | Part::Chords(instrument, _)
                | Part::Beat(instrument, _)) = part;
                for step in section.steps(part) {
                    let start = self.time(first_bar + step.start);
                    let length = self.time(first_bar + step.end) - start;
                    let level = if step.word == "o" { 0.4 } else { 1.0 };
                    let slides = step.word.starts_with('~');
                    let note = |key| Note { instrument, start, length, key, level, slides };
                    notes.extend(section.keys(part, &step).into_iter().map(note));
                }
            }
            first_bar += float(section.bars());
        }
        notes
    }

    /// The seconds after which `bars` have been played.
    fn time(&self, bars: f32) -> f32 {
        let (pair, share) = self.swing;
        let pairs = bars * BEATS_PER_BAR / pair;
        let delay = (share - 0.5) * (1.0 - (2.0 * pairs.fract() - 1.0).abs());
        (pairs + delay) * pair * 60.0 / self.beats_per_minute
    }
}

impl Section {
    fn bars(&self) -> usize {
        self.chords.split('|').count()
    }

    fn steps(&self, part: Part) -> Vec<Step> {
        match part {
            Part::Line(_, text) => steps(text, self.bars(), words),
            Part::Chords(_, text) | Part::Beat(_, text) => steps(text, self.bars(), characters),
        }
    }

    fn keys(&self, part: Part, step: &Step) -> Vec<u8> {
        match part {
            Part::Line(..) => vec![key(step.word.trim_start_matches('~')) + self.transposed],
            Part::Beat(..) => vec![0],
            Part::Chords(..) => {
                let chords = steps(self.chords, self.bars(), words);
                let chord = chords.iter().rfind(|chord| chord.start <= step.start);
                voicing(chord.expect("a section starts with a chord").word, self.transposed)
            }
        }
    }
}

fn words(bar: &'static str) -> Vec<&'static str> {
    bar.split_whitespace().collect()
}

fn characters(bar: &'static str) -> Vec<&'static str> {
    bar.matches(|character: char| !character.is_whitespace()).collect()
}

/// Reads `text`, repeated to fill `bars`.
fn steps(
    text: &'static str,
    bars: usize,
    split: fn(&'static str) -> Vec<&'static str>,
) -> Vec<Step> {
    assert!(bars.is_multiple_of(text.split('|').count()), "`{text}` does not fit {bars} bars");
    let mut steps: Vec<Step> = Vec::new();
    for (number, bar) in text.split('|').cycle().take(bars).enumerate() {
        let words = split(bar);
        assert!(words.len().is_power_of_two(), "`{bar}` has {} steps", words.len());
        let place = |index| float(number) + float(index) / float(words.len());
        for (index, &word) in words.iter().enumerate() {
            match word {
                "." => {}
                "-" => steps.last_mut().expect("a hold follows a note").end = place(index + 1),
                _ => steps.push(Step { word, start: place(index), end: place(index + 1) }),
            }
        }
    }
    steps
}

/// Splits a note's name, as semitones above C, from what follows it.
fn pitch_class(word: &str) -> (u8, &str) {
    let (letter, rest) = word.split_at(1);
    let natural = (0..)
        .zip("c d ef g a b".chars())
        .find(|(_, name)| letter.to_lowercase().starts_with(*name));
    let (class, _) = natural.unwrap_or_else(|| panic!("`{word}` is not a note"));
    rest.strip_prefix('#').map_or((class, rest), |rest| (class + 1, rest))
}

fn key(word: &str) -> u8 {
    let (class, octave) = pitch_class(word);
    let octave: u8 = octave.parse().unwrap_or_else(|_| panic!("`{word}` has no octave"));
    (octave + 1) * 12 + class
}

/// A chord's keys, all in the octave from G3, so that it moves little from one to the next.
fn voicing(symbol: &str, transposed: u8) -> Vec<u8> {
    const LOWEST: u8 = 55;
    let (root, quality) = pitch_class(symbol);
    let intervals: &[u8] = match quality {
        "" => &[0, 4, 7],
        "m" => &[0, 3, 7],
        "6" => &[0, 4, 7, 9],
        "7" => &[0, 4, 7, 10],
        "9" => &[2, 4, 7, 10],
        "m7" => &[0, 3, 7, 10],
        "maj9" => &[2, 4, 7, 11],
        "m7b5" => &[0, 3, 6, 10],
        "dim" => &[0, 3, 6, 9],
        _ => panic!("`{symbol}` is not a chord"),
    };
    intervals.iter().map(|step| LOWEST + (root + transposed + step + 60 - LOWEST) % 12).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(swing: f32, parts: &'static [Part]) -> Vec<(f32, f32, u8)> {
        let sections = vec![Section { transposed: 1, chords: "C | Am G7", parts }].leak();
        let score = Score { beats_per_minute: 60.0, swing: (1.0, swing), sections };
        score.notes().iter().map(|note| (note.start, note.length, note.key)).collect()
    }

    #[test]
    fn a_line_rests_holds_over_the_bar_and_is_transposed() {
        let notes = played(0.5, &[Part::Line(Instrument::Tuba, "a4 . . c#2 | - ~b3")]);
        assert_eq!(notes, [(0.0, 1.0, 70), (3.0, 3.0, 38), (6.0, 2.0, 60)]);
    }

    #[test]
    fn a_short_part_repeats_and_swing_delays_its_offbeats() {
        let notes = played(0.75, &[Part::Beat(Instrument::Kick, "xo.. ....")]);
        assert_eq!(notes, [(0.0, 0.75, 0), (0.75, 0.25, 0), (4.0, 0.75, 0), (4.75, 0.25, 0)]);
    }

    #[test]
    fn a_rhythm_strikes_the_chord_of_the_moment() {
        let notes = played(0.5, &[Part::Chords(Instrument::Banjo, "x. | .x")]);
        let keys: Vec<u8> = notes.iter().map(|note| note.2).collect();
        assert_eq!(keys, [61, 65, 56, 56, 60, 63, 66]);
    }

    #[test]
    #[should_panic(expected = "has 3 steps")]
    fn a_bar_that_lacks_a_step_is_caught() {
        played(0.5, &[Part::Line(Instrument::Tuba, "c2 d2 e2")]);
    }
}
