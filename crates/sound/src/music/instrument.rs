//! The band.

use crate::synth::{Signal, Throat, fall, hertz, path, wobble};

/// Something that plays notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Instrument {
    Kick,
    Snare,
    Brush,
    Hat,
    OpenHat,
    Cymbal,
    Cowbell,
    Woodblock,
    SlapBass,
    Tuba,
    Clavinet,
    Banjo,
    Organ,
    Horns,
    Trumpet,
    Glockenspiel,
    Hen,
    /// In a tune it follows a [`Contour`](super::Contour), so that it can go out of key.
    Whistle,
}

impl Instrument {
    /// Its place in the mix: a note's loudness in dBFS, and a pan from -1 to 1.
    pub(crate) const fn seat(self) -> (f32, f32) {
        match self {
            Self::Kick => (-19.0, 0.0),
            Self::Snare => (-22.0, 0.05),
            Self::Brush => (-31.0, 0.15),
            Self::Hat => (-35.0, 0.35),
            Self::OpenHat => (-33.0, 0.35),
            Self::Cymbal => (-29.0, -0.3),
            Self::Cowbell => (-31.0, 0.55),
            Self::Woodblock => (-31.0, 0.5),
            Self::SlapBass => (-20.0, 0.0),
            Self::Tuba => (-21.0, 0.0),
            Self::Clavinet => (-31.0, -0.5),
            Self::Banjo => (-29.0, -0.45),
            Self::Organ => (-35.0, 0.45),
            Self::Horns => (-30.0, 0.3),
            Self::Trumpet => (-20.0, -0.1),
            Self::Glockenspiel => (-28.0, 0.45),
            Self::Hen => (-21.0, 0.2),
            Self::Whistle => (-22.0, 0.0),
        }
    }

    /// One note, of a MIDI key number and a length in seconds. Drums heed neither.
    pub(crate) fn note(self, key: u8, length: f32) -> Signal {
        let hz = hertz(key.into());
        match self {
            Self::Kick => Signal::sine(0.25, fall(170.0, 52.0, 0.022))
                .decay(0.07)
                .with(0.0, 0.25, &Signal::noise(0.02).bandpass(|_| 2500.0, 0.8).decay(0.004))
                .driven(1.6),
            Self::Snare => Signal::noise(0.25)
                .bandpass(|_| 3200.0, 0.5)
                .decay(0.055)
                .with(0.0, 0.6, &Signal::sine(0.15, fall(290.0, 185.0, 0.012)).decay(0.035))
                .driven(1.8),
            Self::Brush => {
                Signal::noise(0.2).bandpass(|_| 4000.0, 0.6).decay(0.05).gated(0.006, 0.05)
            }
            Self::Hat => metal(0.08, 7500.0).decay(0.016),
            Self::OpenHat => metal(0.25, 7000.0).decay(0.11),
            Self::Cymbal => metal(1.5, 4500.0).decay(0.4),
            Self::Cowbell => Signal::square(0.25, |_| 587.0)
                .with(0.0, 1.0, &Signal::square(0.25, |_| 880.0))
                .bandpass(|_| 1100.0, 1.5)
                .decay(0.05),
            Self::Woodblock => Signal::struck(1050.0, &[(1.0, 1.0, 0.018), (2.57, 0.4, 0.008)]),
            Self::SlapBass => Signal::saw(length, |_| hz)
                .lowpass(fall(hz * 26.0, hz * 4.0, 0.05), 2.2)
                .with(0.0, 0.9, &Signal::sine(length, |_| hz))
                .shaped(fall(1.0, 0.55, 0.1))
                .driven(1.5)
                .gated(0.002, 0.025),
            Self::Tuba => brass(hz, length * 0.85, 7.0),
            Self::Clavinet => Signal::square(length, |_| hz)
                .with(0.0, 0.8, &Signal::saw(length, |_| hz * 2.003))
                .lowpass(path([(0.0, 900.0), (0.03, 3200.0), (0.16, 800.0)]), 3.0)
                .decay(0.12),
            Self::Banjo => Signal::string(length + 0.08, hz, 0.02, 0.15)
                .highpass(220.0)
                .lowpass(fall(7000.0, 2200.0, 0.06), 1.0)
                .decay(0.2),
            Self::Organ => Signal::sine(length, |_| hz)
                .with(0.0, 0.7, &Signal::sine(length, |t| hz * 2.0 * wobble(6.2, 0.003, t)))
                .with(0.0, 0.4, &Signal::sine(length, |t| hz * 3.0 * wobble(5.7, 0.003, t)))
                .shaped(|t| wobble(6.2, 0.15, t))
                .gated(0.012, 0.05),
            Self::Horns | Self::Trumpet => {
                brass(hz, length, 6.0).with(0.004, 0.3, &brass(hz * 1.004, length, 4.0))
            }
            Self::Glockenspiel => {
                Signal::struck(hz, &[(1.0, 1.0, 0.2), (2.76, 0.25, 0.07), (5.4, 0.1, 0.025)])
            }
            Self::Hen => Throat::HEN.call(
                length * 0.8,
                |t| hz * fall(0.8, 1.0, 0.012)(t),
                path([(0.0, 0.0), (0.03, 1.0), (length.max(0.1), 0.4)]),
            ),
            Self::Whistle => {
                Signal::sine(length, |t| hz * fall(0.94, 1.0, 0.02)(t) * wobble(6.0, 0.008, t))
                    .with(0.0, 0.3, &Signal::noise(length).bandpass(|_| hz, 12.0))
                    .gated(0.015, 0.03)
            }
        }
    }
}

/// Lips that find the note from below, and a tone that opens to `harmonics` as they do.
fn brass(hz: f32, length: f32, harmonics: f32) -> Signal {
    let scoop = fall(0.96, 1.0, 0.015);
    let vibrato = path([(0.15, 0.0), (0.4, 0.009)]);
    let opening = path([(0.0, 0.25), (0.035, 1.0), (0.25, 0.65)]);
    Signal::saw(length, |t| hz * scoop(t) * wobble(5.5, vibrato(t), t))
        .lowpass(|t| hz * harmonics * opening(t), 1.3)
        .shaped(fall(1.0, 0.75, 0.12))
        .gated(0.012, 0.035)
}

/// The hiss and clang of a cymbal, above `hz`.
fn metal(length: f32, hz: f32) -> Signal {
    let clang = [(0.0, 521.0), (0.0, 743.0), (0.0, 1187.0)];
    Signal::noise(length)
        .with_each(clang, 0.6, |hz| Signal::square(length, |_| hz))
        .highpass(hz)
        .lowpass(|_| 13_000.0, 0.7)
}
