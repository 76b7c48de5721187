//! The Lynx rules sound like a handheld console: square waves and noise, with the edge taken off.
//! The tunes are in A major.

use crate::synth::{Signal, chance, fall, float, hertz, path, wander, wobble};

/// The seconds that Chip takes to walk a cell.
const STEP: f32 = 0.2;
/// The length of every loop, in seconds.
pub(super) const LOOP: f32 = 4.0 * STEP;

fn buzz(length: f32, hz: impl Fn(f32) -> f32) -> Signal {
    Signal::square(length, hz).lowpass(|_| 3600.0, 0.6)
}

fn beep(key: f32, length: f32) -> Signal {
    buzz(length, |_| hertz(key)).decay(length * 0.45)
}

/// Notes `pace` seconds apart, of which the last rings for `ring`.
fn run(keys: &[f32], pace: f32, ring: f32) -> Signal {
    keys.iter().enumerate().fold(Signal::default(), |sum, (n, &key)| {
        let length = if n + 1 == keys.len() { ring } else { pace * 1.3 };
        sum.with(float(n) * pace, 1.0, &beep(key, length))
    })
}

fn hiss(length: f32, hz: impl Fn(f32) -> f32, q: f32) -> Signal {
    Signal::noise(length).bandpass(hz, q)
}

/// The time as a chip that is updated `hz` times a second knows it.
fn stepped(hz: f32, t: f32) -> f32 {
    (t * hz).floor() / hz
}

/// A footfall for each step of a loop. `foot` is given 1 and a little less by turns.
fn steps(foot: impl Fn(f32) -> Signal) -> Signal {
    let falls = [1.0, 0.86, 0.97, 0.83].into_iter().enumerate();
    Signal::default().with_each(falls.map(|(n, pitch)| (0.01 + float(n) * STEP, pitch)), 1.0, foot)
}

/// A sound that goes on through a loop, and whose end fades into its start.
fn steady(make: impl Fn(f32) -> Signal) -> Signal {
    const OVERLAP: f32 = 0.1;
    make(LOOP + OVERLAP).gated(OVERLAP, OVERLAP)
}

/// The power runs down.
pub(super) fn death() -> Signal {
    let dive = |t| fall(990.0, 70.0, 0.24)(stepped(24.0, t)) * wobble(12.0, 0.16, stepped(48.0, t));
    buzz(0.86, dive).decay(0.36).with(
        0.0,
        1.2,
        &hiss(0.2, fall(2800.0, 700.0, 0.08), 1.0).decay(0.05),
    )
}

pub(super) fn win() -> Signal {
    let tune = run(&[69.0, 73.0, 76.0, 81.0, 78.0, 81.0, 83.0, 85.0], 0.085, 0.62);
    tune.clone()
        .with(0.13, 0.25, &tune)
        .with(0.0, 0.7, &run(&[45.0, 50.0, 52.0, 57.0], 0.198, 0.62))
        .with(0.595, 0.5, &beep(76.0, 0.62))
}

pub(super) fn bump() -> Signal {
    Signal::square(0.11, fall(190.0, 80.0, 0.035)).lowpass(|_| 900.0, 0.7).decay(0.035)
}

pub(super) fn chip() -> Signal {
    run(&[81.0, 85.0, 88.0], 0.03, 0.16)
}

pub(super) fn item() -> Signal {
    run(&[69.0, 76.0, 73.0, 81.0], 0.045, 0.18)
}

/// A snigger.
pub(super) fn thief() -> Signal {
    let heh = |key: f32| buzz(0.1, fall(hertz(key + 3.0), hertz(key), 0.02)).gated(0.005, 0.05);
    Signal::default().with_each([(0.0, 72.0), (0.12, 69.0), (0.24, 66.0), (0.38, 60.0)], 1.0, heh)
}

pub(super) fn teleport() -> Signal {
    let climb = |t| 330.0 * (stepped(60.0, t) * 11.0).exp2() * wobble(30.0, 0.2, t);
    let zip = buzz(0.22, climb).gated(0.01, 0.1);
    zip.clone().with(0.1, 0.35, &zip).with(0.2, 0.12, &zip)
}

/// A lock answers, and a panel slides.
pub(super) fn door() -> Signal {
    let panel = hiss(0.19, path([(0.0, 700.0), (0.19, 2400.0)]), 2.5).gated(0.03, 0.1);
    run(&[57.0, 64.0], 0.05, 0.11).with(0.07, 2.0, &panel)
}

pub(super) fn socket() -> Signal {
    let charge = buzz(0.24, |t| 110.0 * (stepped(50.0, t) * 8.4).exp2()).gated(0.01, 0.04);
    charge.with(0.23, 1.1, &run(&[76.0, 81.0, 88.0], 0.05, 0.27))
}

pub(super) fn button() -> Signal {
    run(&[76.0, 69.0], 0.022, 0.045)
}

pub(super) fn bomb() -> Signal {
    let grit = Signal::noise(0.72)
        .lowpass(|t| fall(4200.0, 220.0, 0.14)(stepped(30.0, t)), 1.6)
        .shaped(|t| wobble(30.0, 0.35, t));
    grit.with(0.0, 0.35, &buzz(0.4, fall(170.0, 40.0, 0.09)).decay(0.14)).driven(2.5).decay(0.19)
}

pub(super) fn splash() -> Signal {
    let blip = |hz: f32| buzz(0.06, fall(hz, hz * 2.0, 0.04)).decay(0.025);
    let spray = hiss(0.42, |t| fall(3600.0, 800.0, 0.15)(stepped(40.0, t)), 1.5).decay(0.13);
    spray.with(0.0, 0.3, &buzz(0.12, fall(620.0, 150.0, 0.04)).decay(0.05)).with_each(
        [(0.18, 440.0), (0.29, 590.0), (0.4, 500.0)],
        0.1,
        blip,
    )
}

pub(super) fn tile_cleared() -> Signal {
    hiss(0.15, fall(2400.0, 600.0, 0.06), 1.6).shaped(|t| wobble(55.0, 0.5, t)).decay(0.05)
}

pub(super) fn wall_created() -> Signal {
    buzz(0.12, |t| 110.0 * (stepped(50.0, t) * 10.0).exp2()).gated(0.005, 0.02).with(
        0.12,
        1.6,
        &bump(),
    )
}

pub(super) fn trap() -> Signal {
    hiss(0.05, |_| 3200.0, 1.5).decay(0.012).with(0.015, 0.4, &run(&[63.0, 51.0], 0.035, 0.13))
}

pub(super) fn block_moving() -> Signal {
    steady(|length| {
        hiss(length, |t| 340.0 * wander(25.0, 0.3, t), 1.6)
            .with(0.0, 0.05, &Signal::square(length, |_| 55.0).lowpass(|_| 500.0, 0.7))
            .shaped(|t| wobble(20.0, 0.4, t))
    })
}

pub(super) fn skating() -> Signal {
    steady(|length| {
        let ring = Signal::sine(length, |t| 1760.0 * wobble(5.0, 0.006, t));
        hiss(length, |t| 3000.0 * wobble(2.5, 0.12, t), 3.0).with(0.0, 0.025, &ring)
    })
}

pub(super) fn skating_turn() -> Signal {
    steady(|length| hiss(length, |t| 2300.0 * wobble(5.0, 0.4, t), 6.0))
}

pub(super) fn sliding() -> Signal {
    steady(|length| {
        Signal::saw(length, |t| 110.0 * wobble(10.0, 0.04, t))
            .lowpass(|t| 750.0 * wobble(10.0, 0.4, t), 2.5)
    })
}

pub(super) fn force_walking() -> Signal {
    steps(|pitch| {
        Signal::square(0.09, fall(150.0 * pitch, 520.0 * pitch, 0.05))
            .lowpass(|_| 1100.0, 2.0)
            .gated(0.015, 0.04)
    })
}

pub(super) fn ice_walking() -> Signal {
    steps(|pitch| {
        let blade = hiss(0.13, fall(4600.0 * pitch, 2700.0 * pitch, 0.05), 4.0).decay(0.045);
        blade.with(0.0, 0.04, &beep(93.0, 0.04))
    })
}

pub(super) fn water_walking() -> Signal {
    steps(|pitch| {
        let wash = hiss(0.18, fall(1800.0, 800.0, 0.08), 1.5).gated(0.03, 0.13);
        Signal::sine(0.1, fall(280.0 * pitch, 760.0 * pitch, 0.05))
            .decay(0.03)
            .with(0.0, 0.9, &wash)
    })
}

pub(super) fn fire_walking() -> Signal {
    let sparks = (0..18).map(|n| ((float(n) + chance(n)) * LOOP / 18.0, chance(n + 100)));
    let spark = |pitch: f32| hiss(0.02, |_| 1400.0 + 2800.0 * pitch, 2.0).decay(0.005);
    steady(|length| hiss(length, |t| 420.0 * wander(9.0, 0.4, t), 0.9))
        .with_each(sparks, 2.2, spark)
}
