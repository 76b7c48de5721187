//! The noises of the pipework: its blocks, its tags and its clock.

use crate::synth::{Signal, fall, path, wobble};

/// A tap on wood.
pub(super) fn knock(hz: f32) -> Signal {
    Signal::struck(hz, &[(1.0, 1.0, 0.016), (2.3, 0.5, 0.008), (4.1, 0.25, 0.004)])
}

/// A tap on glass.
fn clink(hz: f32) -> Signal {
    Signal::struck(hz, &[(1.0, 1.0, 0.04), (2.32, 0.4, 0.025), (4.25, 0.15, 0.012)])
}

/// A crack in an eggshell.
pub(super) fn shell(hz: f32) -> Signal {
    Signal::noise(0.04).bandpass(|_| hz, 2.5).decay(0.007).driven(2.0)
}

/// Air, rushing from one pitch to another.
pub(super) fn puff(length: f32, from: f32, to: f32) -> Signal {
    Signal::noise(length)
        .bandpass(path([(0.0, from), (length, to)]), 2.0)
        .gated(length * 0.4, length * 0.5)
}

fn bubble(hz: f32) -> Signal {
    Signal::sine(0.09, fall(hz * 0.5, hz * 1.5, 0.04)).decay(0.028)
}

pub(crate) fn switch() -> Signal {
    knock(820.0).with(0.0, 0.4, &shell(3800.0)).with(0.05, 1.0, &knock(540.0)).with(
        0.05,
        0.2,
        &clink(1900.0),
    )
}

pub(crate) fn tick() -> Signal {
    knock(1300.0).with(0.025, 0.6, &knock(980.0))
}

/// A spring.
pub(crate) fn reverse() -> Signal {
    Signal::saw(0.35, |t| fall(130.0, 290.0, 0.08)(t) * wobble(24.0, fall(0.3, 0.04, 0.12)(t), t))
        .lowpass(|t| 1100.0 * wobble(24.0, 0.4, t), 4.0)
        .decay(0.11)
}

pub(crate) fn roll() -> Signal {
    bubble(420.0).with_each([(0.07, 1250.0), (0.14, 1300.0), (0.18, 1330.0)], 0.2, clink)
}

/// An egg rattles to rest.
pub(crate) fn catch() -> Signal {
    clink(1570.0).with(0.07, 0.5, &clink(1570.0)).with(0.11, 0.25, &clink(1590.0))
}

pub(crate) fn release() -> Signal {
    let flick = Signal::sine(0.14, path([(0.0, 480.0), (0.13, 1350.0)])).gated(0.01, 0.06);
    knock(700.0).with(0.02, 0.6, &flick).with(0.0, 0.6, &puff(0.16, 900.0, 3500.0))
}

/// An egg settles into warm straw.
pub(crate) fn incubate() -> Signal {
    let hum = |hz| Signal::struck(hz, &[(1.0, 1.0, 0.06), (4.0, 0.2, 0.015)]);
    puff(0.12, 2500.0, 900.0).with_each([(0.02, 392.0), (0.11, 587.0)], 0.8, hum)
}

/// A crack, a splat and two drips.
pub(crate) fn smash() -> Signal {
    let splat = Signal::noise(0.28)
        .bandpass(|t| fall(2600.0, 450.0, 0.07)(t) * wobble(38.0, 0.35, t), 4.0)
        .decay(0.09)
        .driven(2.0);
    shell(3000.0).with(0.018, 0.8, &shell(1900.0)).with(0.035, 1.0, &splat).with_each(
        [(0.25, 620.0), (0.34, 480.0)],
        0.25,
        bubble,
    )
}

/// One becomes two.
pub(crate) fn split() -> Signal {
    let half = |to| Signal::sine(0.18, path([(0.02, 660.0), (0.14, to)])).gated(0.008, 0.08);
    shell(4500.0).with_each([(0.01, 990.0), (0.01, 440.0)], 0.7, half)
}

pub(crate) fn warp() -> Signal {
    let swoop = path([(0.0, 300.0), (0.16, 1900.0), (0.32, 520.0)]);
    let zap = Signal::sine(0.32, |t| swoop(t) * wobble(42.0, 0.14, t)).gated(0.03, 0.12);
    zap.clone().with(0.07, 0.4, &zap).with(0.14, 0.15, &zap)
}

/// A head meets a frying pan.
pub(crate) fn dead_end() -> Signal {
    let pan = [
        (1.0, 1.0, 0.07),
        (1.59, 0.8, 0.08),
        (2.31, 0.6, 0.06),
        (3.73, 0.4, 0.04),
        (5.4, 0.3, 0.02),
    ];
    Signal::struck(340.0, &pan)
        .shaped(|t| wobble(16.0, 0.4, t))
        .with(0.0, 1.5, &Signal::sine(0.12, fall(320.0, 90.0, 0.025)).decay(0.04))
        .with(0.0, 1.0, &shell(1500.0))
}

/// A slide whistle, and a distant landing.
pub(crate) fn drop() -> Signal {
    let slide = |t| fall(1900.0, 200.0, 0.42)(t) * wobble(8.0, 0.015, t);
    Signal::sine(0.6, slide)
        .with(0.0, 0.6, &Signal::noise(0.6).bandpass(slide, 10.0))
        .gated(0.02, 0.3)
        .with(0.64, 0.6, &knock(190.0))
}

pub(crate) fn probe() -> Signal {
    Signal::sine(0.06, |_| 1760.0).gated(0.004, 0.04)
}

pub(crate) fn bell() -> Signal {
    let modes = [
        (1.0, 1.0, 0.22),
        (1.004, 0.5, 0.22),
        (2.0, 0.4, 0.15),
        (2.74, 0.45, 0.1),
        (5.1, 0.2, 0.04),
    ];
    Signal::struck(1319.0, &modes)
}

/// A rubber bulb, squeezed twice.
pub(crate) fn horn() -> Signal {
    let parp = |length| {
        Signal::saw(length, path([(0.0, 300.0), (0.03, 370.0), (length, 350.0)]))
            .bandpass(|_| 1400.0, 2.0)
            .driven(3.0)
            .lowpass(|_| 4500.0, 0.7)
            .gated(0.01, 0.03)
    };
    parp(0.11).with(0.15, 1.0, &parp(0.2))
}

/// A referee's, with a pea in it.
pub(crate) fn whistle() -> Signal {
    Signal::sine(0.33, |t| fall(2000.0, 2350.0, 0.015)(t) * wobble(34.0, 0.035, t))
        .with(0.0, 0.7, &Signal::noise(0.33).bandpass(|_| 2400.0, 5.0))
        .shaped(|t| wobble(34.0, 0.5, t))
        .gated(0.012, 0.05)
}

pub(crate) fn drum() -> Signal {
    let tom = |hz: f32| {
        Signal::sine(0.3, fall(hz * 1.7, hz, 0.03))
            .decay(0.08)
            .with(0.0, 0.5, &Signal::noise(0.05).bandpass(|_| 1800.0, 0.7).decay(0.012))
            .driven(2.0)
    };
    tom(200.0).with(0.11, 1.0, &tom(140.0))
}

/// A finger out of a cheek.
pub(crate) fn pop() -> Signal {
    Signal::sine(0.11, fall(330.0, 1150.0, 0.025))
        .decay(0.028)
        .with(0.0, 0.25, &shell(1500.0))
        .driven(1.5)
}

/// A jaw harp.
pub(crate) fn twang() -> Signal {
    let mouth = path([(0.0, 500.0), (0.08, 2300.0), (0.25, 800.0), (0.4, 1500.0), (0.6, 600.0)]);
    Signal::saw(0.6, |t| fall(122.0, 110.0, 0.04)(t) * wobble(7.0, 0.012, t))
        .bandpass(mouth, 6.0)
        .driven(1.5)
        .decay(0.25)
}

/// A motor horn winding up to C4. Each later second plays it higher.
pub(crate) fn klaxon() -> Signal {
    let motor = path([(0.0, 150.0), (0.1, 261.6), (0.5, 261.6), (0.62, 215.0)]);
    let reed = Signal::saw(0.62, motor);
    reed.clone()
        .bandpass(path([(0.0, 500.0), (0.2, 650.0), (0.32, 1250.0)]), 3.0)
        .with(0.0, 0.8, &reed.bandpass(|_| 2100.0, 4.0))
        .driven(3.5)
        .lowpass(|_| 4200.0, 0.7)
        .gated(0.012, 0.1)
}
