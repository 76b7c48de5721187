//! The MS rules sound like toys on a desk: wood, bells and water. The tunes are in C major.

use crate::synth::{Signal, fall, hertz, path, wander, wobble};

fn wood(hz: f32) -> Signal {
    Signal::struck(hz, &[(1.0, 1.0, 0.016), (2.57, 0.45, 0.008), (4.6, 0.2, 0.004)])
}

fn marimba(key: f32) -> Signal {
    Signal::struck(hertz(key), &[(1.0, 1.0, 0.07), (3.95, 0.3, 0.02), (9.1, 0.06, 0.006)])
}

/// A bar of a glockenspiel, which rings for about six times `time`.
fn chime(key: f32, time: f32) -> Signal {
    let modes = [(1.0, 1.0, time), (2.76, 0.22, time * 0.4), (5.4, 0.06, time * 0.15)];
    Signal::struck(hertz(key), &modes)
}

fn thud(hz: f32, time: f32) -> Signal {
    Signal::sine(time * 6.0, fall(hz * 2.0, hz, time * 0.6)).decay(time)
}

/// A marimba goes down the stairs, and a spring gives way.
pub(super) fn death() -> Signal {
    let sag = |t| fall(hertz(55.0), hertz(48.0), 0.18)(t) * wobble(9.0, 0.03, t);
    let spring = Signal::saw(0.8, sag).lowpass(fall(1500.0, 300.0, 0.25), 2.0).decay(0.2);
    thud(110.0, 0.04)
        .with_each([(0.0, 75.0), (0.14, 72.0), (0.28, 68.0), (0.44, 67.0)], 0.8, marimba)
        .with(0.44, 0.7, &spring)
}

pub(super) fn win() -> Signal {
    let run = [(0.0, 67.0), (0.1, 72.0), (0.2, 76.0), (0.3, 74.0), (0.4, 77.0), (0.5, 81.0)];
    let chord = [(0.68, 72.0), (0.7, 79.0), (0.72, 84.0), (0.74, 88.0)];
    Signal::default()
        .with_each(run, 1.0, marimba)
        .with_each([(0.0, 48.0), (0.3, 53.0), (0.68, 48.0), (0.68, 60.0)], 0.7, marimba)
        .with_each(chord, 0.45, |key| chime(key, 0.19))
}

/// An alarm clock.
pub(super) fn time_out() -> Signal {
    let strokes = (0..10_u8).map(|n| (f32::from(n) * 0.055, 83.0 + f32::from(n % 2) * 3.0));
    Signal::default().with_each(strokes, 0.6, |key| chime(key, 0.13))
}

pub(super) fn low_time() -> Signal {
    wood(1180.0).with(0.13, 0.6, &wood(880.0))
}

pub(super) fn bump() -> Signal {
    thud(140.0, 0.024).with(0.0, 0.45, &wood(310.0))
}

pub(super) fn chip() -> Signal {
    wood(1500.0).with_each([(0.0, 84.0), (0.05, 91.0)], 1.2, |key| chime(key, 0.055))
}

pub(super) fn item() -> Signal {
    marimba(72.0).with(0.055, 1.0, &marimba(76.0)).with(0.11, 0.8, &chime(81.0, 0.07))
}

/// Something is whisked away, and somebody leaves on tiptoe.
pub(super) fn thief() -> Signal {
    let whisk = Signal::noise(0.14).bandpass(path([(0.0, 900.0), (0.14, 3800.0)]), 2.5);
    let pluck = |key| Signal::string(0.26, hertz(key), 0.01, 0.6).lowpass(|_| 2200.0, 0.7);
    let steps = [(0.12, 63.0), (0.23, 62.0), (0.34, 59.0), (0.47, 55.0)];
    whisk.gated(0.03, 0.06).with_each(steps, 1.0, |key| pluck(key).decay(0.09))
}

/// A finger along wind chimes.
pub(super) fn teleport() -> Signal {
    let keys = (0..7_u8).map(|n| (f32::from(n) * 0.032, 74.0 + f32::from(n) * 3.0));
    let air = Signal::noise(0.34).bandpass(path([(0.0, 600.0), (0.3, 4200.0)]), 3.0);
    air.gated(0.1, 0.2).with_each(keys, 0.3, |key| chime(key, 0.06))
}

/// A latch, a hinge and a door against its stop.
pub(super) fn door() -> Signal {
    let hinge = Signal::saw(0.15, |t| path([(0.0, 70.0), (0.15, 125.0)])(t) * wander(60.0, 0.1, t))
        .bandpass(path([(0.0, 700.0), (0.15, 1150.0)]), 5.0)
        .gated(0.04, 0.06);
    wood(1650.0)
        .with(0.04, 0.9, &wood(1100.0))
        .with(0.07, 1.6, &hinge)
        .with(0.21, 0.9, &thud(130.0, 0.03))
        .with(0.21, 0.5, &wood(420.0))
}

/// A ratchet winds up, and a bell says that it is done.
pub(super) fn socket() -> Signal {
    let teeth = (0..5_u8).map(|n| (f32::from(n) * 0.04, 700.0 + f32::from(n) * 130.0));
    let bells = [(0.22, 72.0), (0.22, 79.0), (0.3, 86.0)];
    Signal::default().with_each(teeth, 0.7, wood).with_each(bells, 0.55, |key| chime(key, 0.11))
}

pub(super) fn button() -> Signal {
    wood(960.0).with(0.03, 0.5, &wood(1400.0))
}

pub(super) fn bomb() -> Signal {
    let roar = Signal::noise(0.92).lowpass(fall(3200.0, 160.0, 0.13), 0.8).decay(0.2);
    thud(58.0, 0.13).with(0.0, 2.2, &roar).driven(2.0).with_each(
        [(0.34, 520.0), (0.47, 760.0), (0.56, 610.0)],
        0.07,
        wood,
    )
}

pub(super) fn splash() -> Signal {
    let drip = |hz: f32| Signal::sine(0.11, fall(hz * 0.55, hz * 1.4, 0.05)).decay(0.03);
    let spray = Signal::noise(0.5)
        .bandpass(|t| fall(3200.0, 1100.0, 0.2)(t) * wander(45.0, 0.3, t), 1.2)
        .gated(0.025, 0.1)
        .decay(0.12);
    drip(240.0).with(0.02, 1.3, &spray).with_each(
        [(0.19, 720.0), (0.3, 980.0), (0.38, 610.0), (0.48, 860.0)],
        0.2,
        drip,
    )
}
