//! Light, shade and punctuation.

use crate::chickens::{
    pen::{GOLD, INK, Pen, SCARLET, WHITE, disc, oval},
    scenery,
};

pub(super) fn splat(pen: &mut Pen) {
    let white = "M-50-4Q-58-20-34-20Q-20-32 6-25Q34-30 42-16Q60-12 50 2Q46 8 42 10V26Q35 36 29 26V14\
                 Q10 18-8 15V38Q-16 50-23 38V14Q-44 14-50-4Z";
    pen.solid(white, WHITE);
    pen.solid(&oval(2, -13, 21, 16), GOLD);
    pen.wash(&oval(-6, -19, 6, 3), WHITE, 0.8);
}

pub(super) fn alarm(pen: &mut Pen) {
    pen.solid("M-12-66H12L5-24H-5Z", SCARLET);
    pen.solid(&disc(0, -7, 8), SCARLET);
}

pub(super) fn puzzle(pen: &mut Pen) {
    pen.limb("M-16-48Q-14-62 2-62Q18-60 16-46Q14-38 0-34V-27", GOLD, 9.0);
    pen.solid(&disc(0, -6, 7), GOLD);
}

pub(super) fn note(pen: &mut Pen) {
    pen.cluster(&(oval(-5, 13, 12, 9) + "M2 12V-29Q10-18 24-14Q26-4 20 0Q18-10 7-12V12Z"), WHITE);
}

pub(super) fn rays(pen: &mut Pen) {
    let edge = |n: u8| {
        let (sin, cos) = (f32::from(n) * std::f32::consts::TAU / 24.0).sin_cos();
        let start = if n.is_multiple_of(2) { "M0 0" } else { "" };
        format!("{start}L{:.1} {:.1}", 140.0 * cos, 140.0 * sin)
    };
    let rays: String = (0..24).map(edge).collect();
    pen.within(&rays, |pen| pen.glow(&disc(0, 0, 127), WHITE, 1.0));
    pen.glow(&disc(0, 0, 70), WHITE, 0.8);
}

pub(super) fn beam(pen: &mut Pen) {
    pen.wash("M-12 0H12L62 122Q0 132-62 122Z", WHITE, 0.5);
    pen.wash("M-6 0H6L40 124Q0 130-40 124Z", WHITE, 0.4);
}

pub(super) fn shadow(pen: &mut Pen) {
    pen.glow(&oval(0, 0, 63, 11), INK, 0.75);
}

pub(super) fn cloud(pen: &mut Pen) {
    scenery::cloud(pen, WHITE, 1.0);
}

pub(super) fn blank(pen: &mut Pen) {
    pen.flat("M-9-9H9V9H-9Z", WHITE);
}
