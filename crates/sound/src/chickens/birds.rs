//! What the fowl say, and what befalls them.

use super::pipes::{knock, puff, shell};
use crate::{
    music::Instrument,
    synth::{Signal, Throat, chance, fall, float, path, wobble},
};

const COCK: Throat = Throat {
    formants: [(1400.0, 1.0), (2300.0, 0.9), (3600.0, 0.5)],
    rasp: (62.0, 0.3),
    breath: 0.2,
};
const DUCK: Throat = Throat {
    formants: [(1150.0, 0.9), (1900.0, 1.0), (2900.0, 0.9)],
    rasp: (105.0, 0.55),
    breath: 0.25,
};
const GOOSE: Throat = Throat {
    formants: [(900.0, 0.8), (1500.0, 1.0), (2700.0, 0.6)],
    rasp: (45.0, 0.2),
    breath: 0.08,
};

/// Cock-a-doo-dle-doo, with a last note that he holds for rather too long.
pub(crate) fn crow() -> Signal {
    let syllable = |(length, hz): (f32, f32)| {
        let pitch =
            path([(0.0, hz * 0.72), (0.04, hz), (length * 0.7, hz * 1.03), (length, hz * 0.88)]);
        COCK.call(length, pitch, path([(0.0, 0.2), (0.04, 0.9), (length, 0.5)]))
    };
    let pitch = path([(0.0, 560.0), (0.07, 770.0), (0.35, 800.0), (0.72, 735.0), (1.05, 430.0)]);
    let tiring = path([(0.2, 0.004), (0.9, 0.035)]);
    let beak = path([(0.0, 0.3), (0.08, 1.0), (0.65, 0.85), (1.05, 0.1)]);
    let doo = COCK.call(1.05, |t| pitch(t) * wobble(9.0, tiring(t), t), beak);
    let start =
        [(0.0, (0.15, 520.0)), (0.19, (0.1, 580.0)), (0.33, (0.24, 700.0)), (0.59, (0.1, 620.0))];
    Signal::default().with_each(start, 0.8, syllable).with(0.72, 1.0, &doo)
}

fn buk(hz: f32) -> Signal {
    let pitch = path([(0.0, hz * 0.8), (0.02, hz * 1.2), (0.08, hz * 0.75)]);
    Throat::HEN.call(0.08, pitch, path([(0.0, 0.0), (0.02, 0.8), (0.08, 0.2)])).decay(0.06)
}

/// A hen's cry, whose voice breaks upwards.
fn bawk(length: f32, hz: f32) -> Signal {
    let pitch = path([
        (0.0, hz * 0.55),
        (0.035, hz * 0.62),
        (0.05, hz),
        (length * 0.6, hz * 1.06),
        (length, hz * 0.75),
    ]);
    Throat::HEN.call(length, pitch, path([(0.0, 0.1), (0.06, 1.2), (length, 0.6)]))
}

fn wak(length: f32, hz: f32) -> Signal {
    let pitch = path([(0.0, hz * 0.9), (length * 0.25, hz * 1.12), (length, hz * 0.78)]);
    DUCK.call(length, pitch, path([(0.0, 0.0), (length * 0.35, 1.0), (length, 0.55)]))
}

fn peep(hz: f32) -> Signal {
    Signal::sine(0.08, path([(0.0, hz * 0.75), (0.025, hz * 1.1), (0.08, hz * 0.8)]))
        .gated(0.01, 0.035)
}

pub(crate) fn cluck() -> Signal {
    buk(330.0).with(0.12, 1.0, &buk(390.0))
}

pub(crate) fn quack() -> Signal {
    wak(0.2, 250.0).with(0.23, 0.6, &wak(0.14, 225.0))
}

pub(crate) fn honk() -> Signal {
    let pitch = path([(0.0, 250.0), (0.06, 275.0), (0.075, 430.0), (0.26, 390.0)]);
    GOOSE.call(0.26, pitch, path([(0.0, 0.3), (0.09, 1.0), (0.26, 0.6)]))
}

pub(crate) fn gobble() -> Signal {
    let pitch = |t| fall(760.0, 430.0, 0.25)(t) * wobble(17.0, 0.2, t);
    GOOSE.call(0.45, pitch, |t| 0.7 * wobble(17.0, 0.5, t)).shaped(|t| wobble(17.0, 0.8, t))
}

pub(crate) fn chirp() -> Signal {
    peep(1900.0).with(0.13, 0.7, &peep(2100.0)).with(0.21, 1.0, &peep(2400.0))
}

/// A rolled r, that ends in a hiccup.
pub(crate) fn kurruk() -> Signal {
    let pitch = path([(0.0, 620.0), (0.18, 880.0)]);
    let roll = DUCK.call(0.18, pitch, |_| 0.4).shaped(|t| wobble(38.0, 0.9, t));
    roll.with(0.21, 1.3, &buk(940.0))
}

/// Two notes of a bugle, a fourth apart, with little of the goose's rasp.
pub(crate) fn whoop() -> Signal {
    let note = |(length, hz): (f32, f32)| {
        let pitch = path([(0.0, hz * 0.85), (0.04, hz), (length, hz * 0.97)]);
        Signal::square(length, pitch).lowpass(|_| 1100.0, 1.5).gated(0.02, 0.07)
    };
    Signal::default().with_each([(0.0, (0.15, 440.0)), (0.17, (0.28, 587.0))], 1.0, note)
}

/// Two rusty barks, and a whirr of wings.
pub(crate) fn squawk() -> Signal {
    let bark = |(length, hz): (f32, f32)| {
        COCK.call(length, fall(hz * 1.15, hz * 0.85, 0.06), |_| 1.0).driven(3.0)
    };
    let wings = Signal::noise(0.18).bandpass(|_| 700.0, 1.0).shaped(|t| wobble(28.0, 1.0, t));
    let barks = [(0.0, (0.11, 820.0)), (0.15, (0.07, 960.0))];
    Signal::default().with_each(barks, 1.0, bark).with(0.24, 0.6, &wings.gated(0.02, 0.12))
}

/// A hen bears down.
pub(crate) fn strain() -> Signal {
    let pitch = |t| path([(0.0, 250.0), (0.42, 460.0)])(t) * wobble(13.0, 0.04, t);
    Throat::HEN.call(0.42, pitch, path([(0.0, 0.0), (0.42, 0.5)])).shaped(fall(0.3, 1.0, 0.2))
}

/// The egg comes out like a cork, and she tells everyone.
pub(crate) fn lay() -> Signal {
    let cork = Signal::sine(0.09, fall(180.0, 900.0, 0.04)).decay(0.035);
    cork.with(0.1, 0.5, &buk(380.0)).with(0.2, 0.55, &bawk(0.27, 700.0))
}

pub(crate) fn hatch() -> Signal {
    Signal::default()
        .with_each([(0.0, 2600.0), (0.06, 3300.0), (0.1, 2100.0)], 1.0, shell)
        .with_each([(0.19, 2700.0), (0.31, 3100.0)], 0.4, peep)
}

/// Wings, blows and language.
pub(crate) fn fight() -> Signal {
    let wings = Signal::noise(0.65).bandpass(|_| 1300.0, 0.8).shaped(|t| wobble(19.0, 1.0, t));
    wings
        .gated(0.01, 0.35)
        .with_each([(0.0, 150.0), (0.15, 190.0), (0.27, 130.0), (0.43, 170.0)], 0.9, thump)
        .with(0.02, 0.7, &bawk(0.18, 820.0))
        .with(0.19, 0.7, &wak(0.15, 320.0))
        .with(0.34, 0.7, &bawk(0.26, 960.0))
}

fn thump(hz: f32) -> Signal {
    Signal::sine(0.16, fall(hz * 2.2, hz * 0.55, 0.02))
        .decay(0.045)
        .with(0.0, 0.9, &Signal::noise(0.06).lowpass(fall(6000.0, 700.0, 0.015), 1.0).decay(0.015))
        .driven(2.5)
}

/// A superfowl's blow. The loser recedes into the sky, and ends as a twinkle.
pub(crate) fn punch() -> Signal {
    let pitch = |t| fall(700.0, 1500.0, 0.3)(t) * wobble(14.0, 0.05, t);
    puff(0.07, 600.0, 3000.0)
        .with(0.06, 1.3, &thump(140.0))
        .with(0.06, 0.6, &Instrument::Snare.note(0, 0.0))
        .with(0.14, 0.6, &Throat::HEN.call(0.65, pitch, |_| 1.0).decay(0.25))
        .with(0.8, 0.15, &Signal::struck(3136.0, &[(1.0, 1.0, 0.06), (1.5, 0.4, 0.04)]))
}

/// A startled hen, the bang, and bits coming down.
pub(crate) fn bomb() -> Signal {
    let blast = Signal::noise(1.0)
        .lowpass(fall(5000.0, 220.0, 0.12), 0.9)
        .decay(0.3)
        .with(0.0, 0.7, &Signal::sine(0.7, fall(150.0, 42.0, 0.08)).decay(0.2))
        .driven(3.5);
    let bits = (0..6).map(|bit| {
        (0.55 + 0.09 * float(bit) + 0.05 * chance(bit), 700.0 + 1100.0 * chance(bit + 9))
    });
    Signal::default()
        .with(0.0, 0.4, &bawk(0.1, 950.0))
        .with(0.08, 1.0, &blast)
        .with_each(bits, 0.08, knock)
}

/// A gulp, a Geiger counter and a sinking feeling.
pub(crate) fn feed() -> Signal {
    let gulp =
        Signal::sine(0.14, path([(0.0, 420.0), (0.06, 170.0), (0.14, 520.0)])).gated(0.01, 0.04);
    let queasy = Signal::square(0.55, |t| fall(560.0, 240.0, 0.35)(t) * wobble(8.0, 0.08, t))
        .lowpass(|_| 1200.0, 2.0)
        .gated(0.05, 0.3);
    let counts = (0..14).map(|count| (0.16 + 0.52 * chance(count), ()));
    gulp.with(0.16, 0.35, &queasy)
        .with_each(counts, 0.8, |()| Signal::noise(0.008).highpass(2500.0).decay(0.0015))
}

/// A hero is made.
pub(crate) fn token() -> Signal {
    let run = [(0.0, 67), (0.055, 72), (0.11, 76), (0.165, 79)];
    puff(0.3, 500.0, 6000.0)
        .with_each(run, 0.6, |key| Instrument::Trumpet.note(key, 0.07))
        .with_each([(0.23, 76), (0.23, 84)], 0.45, |key| Instrument::Trumpet.note(key, 0.4))
        .with_each([(0.23, 96), (0.31, 100), (0.39, 103)], 0.2, |key| {
            Instrument::Glockenspiel.note(key, 0.0)
        })
}

/// The doorbell, and a contented word.
pub(crate) fn home() -> Signal {
    Signal::default()
        .with_each([(0.0, 79), (0.08, 84), (0.16, 88)], 0.7, |key| {
            Instrument::Glockenspiel.note(key, 0.0)
        })
        .with(0.2, 0.6, &buk(440.0))
}

/// A fanfare, and the last word to a hen.
pub(crate) fn win() -> Signal {
    let call = [(0.0, 67), (0.11, 69), (0.22, 72), (0.44, 76), (0.55, 74), (0.66, 76)];
    let chord = [48, 64, 67, 72, 79].map(|key| (0.88, key));
    Signal::default()
        .with_each(call, 0.8, |key| Instrument::Trumpet.note(key, 0.11))
        .with_each([(0.0, 48), (0.44, 43)], 0.8, |key| Instrument::Tuba.note(key, 0.3))
        .with_each(chord, 0.4, |key| Instrument::Trumpet.note(key, 0.85))
        .with_each([(0.66, 0), (0.77, 0), (0.88, 0)], 0.4, |key| Instrument::Snare.note(key, 0.0))
        .with(0.88, 0.3, &Instrument::Cymbal.note(0, 0.0))
        .with_each([(1.76, 400.0), (1.87, 440.0)], 0.9, buk)
        .with(1.98, 0.8, &bawk(0.36, 784.0))
}

/// A muted trombone gives up, and a duck laughs.
pub(crate) fn loss() -> Signal {
    let wah = |(length, from, to): (f32, f32, f32)| {
        let slide = path([(length * 0.3, from), (length, to)]);
        Signal::saw(length, |t| slide(t) * wobble(6.5, 0.03 * t, t))
            .lowpass(path([(0.0, 350.0), (0.13, 1500.0), (length, 400.0)]), 3.5)
            .gated(0.025, 0.08)
    };
    let sighs =
        [(0.0, (0.3, 262.0, 247.0)), (0.34, (0.3, 208.0, 196.0)), (0.68, (0.85, 185.0, 98.0))];
    let laugh = [(1.6, 300.0), (1.77, 275.0), (1.93, 255.0), (2.08, 235.0), (2.23, 215.0)];
    Signal::default().with_each(sighs, 0.7, wah).with_each(laugh, 0.7, |hz| wak(0.13, hz))
}
