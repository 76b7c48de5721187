//! A score, played into a buffer.

use std::collections::HashMap;

use kira::{Frame, Panning};

use super::{Contour, Instrument, Note, Score};
use crate::synth::{Signal, chance, samples};

/// One loop of a tune.
#[derive(Debug)]
pub(crate) struct Recording {
    /// Everything but the whistle.
    pub(crate) band: Vec<Frame>,
    pub(crate) whistle: Contour,
}

impl Recording {
    pub(crate) fn new(score: &Score) -> Self {
        let mut band = vec![Frame::ZERO; samples(score.length())];
        let (whistled, played): (Vec<Note>, Vec<Note>) =
            score.notes().into_iter().partition(|note| note.instrument == Instrument::Whistle);

        // A tune has thousands of notes, but few that differ. Lengths are taken to 10 ms.
        let mut made: HashMap<_, Signal> = HashMap::new();
        for (index, note) in played.iter().enumerate() {
            let (decibels, pan) = note.instrument.seat();
            let length = (note.length * 100.0).round() / 100.0;
            let signal = made
                .entry((note.instrument, note.key, samples(length)))
                .or_insert_with(|| note.instrument.note(note.key, length).mastered(decibels));
            // No two strokes are quite alike, and a chord's notes do not all peak together.
            let level = note.level * (0.9 + 0.2 * chance(index));
            let start = samples(note.start + 0.004 * chance(!index));
            add_round(
                &mut band,
                start,
                signal.samples(),
                Frame::from_mono(level).panned(Panning(pan)),
            );
        }
        Self { whistle: Contour::new(&whistled, band.len()), band }
    }
}

/// Adds a note to a loop. What rings on past the end is heard at the start, which hides the seam.
fn add_round(band: &mut [Frame], start: usize, note: &[f32], gain: Frame) {
    let (before, after) = band.split_at_mut(start);
    let (head, tail) = note.split_at(note.len().min(after.len()));
    for (frames, samples) in [(after, head), (before, tail)] {
        for (frame, sample) in frames.iter_mut().zip(samples) {
            frame.left += gain.left * sample;
            frame.right += gain.right * sample;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_that_outlasts_the_loop_rings_on_at_its_start() {
        let mut band = [Frame::from_mono(1.0); 4];
        add_round(&mut band, 3, &[1.0, 2.0, 3.0], Frame::from_mono(10.0));
        assert_eq!(band, [21.0, 31.0, 1.0, 11.0].map(Frame::from_mono));
    }
}
