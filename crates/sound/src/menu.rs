//! The sounds of menus, which both games share.

use crate::synth::Signal;

fn marimba(hz: f32) -> Signal {
    Signal::struck(hz, &[(1.0, 1.0, 0.035), (3.9, 0.3, 0.012), (9.2, 0.08, 0.004)])
}

pub(crate) fn step() -> Signal {
    marimba(659.3)
}

pub(crate) fn choose() -> Signal {
    marimba(659.3).with(0.06, 1.0, &marimba(987.8)).with(0.12, 0.9, &marimba(1318.5))
}

pub(crate) fn back() -> Signal {
    marimba(659.3).with(0.07, 1.0, &marimba(493.9))
}
