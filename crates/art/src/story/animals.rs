//! The livestock.

use super::both_sides;
use crate::chickens::{
    fowl,
    pen::{CREAM, GOLD, INK, Paint, Pen, SCARLET, WHITE, disc, discs, oval, slab, star},
};

const PINK: Paint = "#ffb0c0";
const DEEP_PINK: Paint = "#f58fa0";
const SHADED: Paint = "#e4d8c8";
const PATCH: Paint = "#4a3d58";

pub(super) fn hen_head(pen: &mut Pen) {
    pen.cluster(&discs(&[(-8, -53, 7), (3, -59, 8), (14, -54, 7)]), SCARLET);
    pen.solid("M-13 0Q-10-14-15-28Q-18-52 4-52Q26-50 24-28Q14-14 14 0Q0 5-13 0Z", CREAM);
    pen.solid(&oval(20, -16, 5, 8), SCARLET);
    pen.solid("M20-36Q32-35 40-27L20-22Z", GOLD);
    pen.detail(&disc(9, -35, 8), WHITE);
    pen.flat(&disc(11, -35, 4), INK);
}

pub(super) fn false_head(pen: &mut Pen) {
    pen.at(-80, -65, 1.0, |pen| fowl::false_head(pen, false));
}

pub(super) fn daisy(pen: &mut Pen) {
    pen.limb("M-114-140Q-140-130-136-76", CREAM, 5.0);
    pen.solid("M-136-84Q-150-58-136-46Q-122-58-136-84Z", PATCH);
    pen.limb("M-48-50v14M-34-48v14M-20-50v14", DEEP_PINK, 5.0);
    pen.solid(&oval(-34, -62, 28, 18), PINK);
    cow_leg(pen, -78, SHADED);
    cow_leg(pen, -106, CREAM);
    forequarters(pen, 0);
}

pub(super) fn daisy_seated(pen: &mut Pen) {
    forequarters(pen, -23);
    pen.moved("translate(18 -6) rotate(-96)", |pen| cow_leg(pen, 0, CREAM));
    pen.solid(&disc(-66, -34, 35), CREAM);
}

fn cow_leg(pen: &mut Pen, x: i32, paint: Paint) {
    pen.patterned(&slab(x, -90, 26, 92, 6), paint, |pen| {
        pen.flat(&format!("M{x}-14h26v18h-26Z"), PATCH);
    });
}

/// Her forelegs, her head, and her body at a tilt of so many degrees.
fn forequarters(pen: &mut Pen, tilt: i32) {
    cow_leg(pen, 28, SHADED);
    cow_leg(pen, 52, CREAM);
    pen.turned(tilt, 60, -114, |pen| {
        pen.patterned(&slab(-120, -172, 216, 116, 46), CREAM, |pen| {
            let rump = discs(&[(-84, -156, 34), (-56, -138, 24)]);
            pen.flat(&(rump + &discs(&[(6, -78, 30), (28, -92, 20), (24, -172, 22)])), PATCH);
        });
    });
    cow_head(pen);
}

/// Nothing has ever surprised her.
fn cow_head(pen: &mut Pen) {
    pen.at(96, -166, 1.0, |pen| {
        pen.solid("M-13 58H13L19 88H-19Z", GOLD);
        both_sides(pen, |pen| {
            pen.solid("M20-48Q40-52 42-74Q56-46 32-32Z", "#f2dca8");
            pen.patterned("M36-28Q62-42 80-18Q60 0 36-10Z", CREAM, |pen| {
                pen.flat(&oval(56, -20, 14, 6), PINK);
            });
        });
        pen.patterned(&slab(-42, -52, 84, 100, 36), CREAM, |pen| {
            pen.flat(&oval(-26, -22, 26, 30), PATCH);
        });
        pen.cluster(&discs(&[(-11, -52, 8), (1, -56, 9), (12, -51, 7)]), PATCH);
        both_sides(pen, |pen| {
            pen.detail(&disc(17, -14, 13), WHITE);
            pen.flat(&disc(16, -10, 5), INK);
            pen.detail("M4-13a13 13 0 1 1 26 0Z", "#cbb8d8");
        });
    });
}

pub(super) fn muzzle(pen: &mut Pen) {
    pen.solid(&oval(0, 0, 46, 30), PINK);
    pen.flat(&(oval(-17, -9, 5, 7) + &oval(17, -9, 5, 7)), "#b85a74");
    pen.line("M-20 13H26", INK, 3.0);
    pen.limb("M24 13Q44 16 60 4", "#3fb85a", 2.0);
    pen.detail(&star(65.0, 0.0, 8, 16.0, 8.0), WHITE);
    pen.detail(&disc(65, 0, 5), GOLD);
}

pub(super) fn pig(pen: &mut Pen) {
    pen.limb("M-60-12q-20 0-18-14q8-8 9 2q-2 10-12 2", PINK, 3.0);
    for (x, lean) in [(-22, 6), (18, -6), (-40, 16), (36, -16)] {
        pen.turned(lean, x, 40, |pen| {
            pen.patterned(&slab(x - 8, 36, 17, 37, 5), PINK, |pen| {
                pen.flat(&format!("M{} 65h20v10h-20Z", x - 10), "#b85a74");
            });
        });
    }
    pen.solid("M34-46L56-68L58-30Z", DEEP_PINK);
    pen.patterned(&oval(0, 0, 66, 58), PINK, |pen| {
        pen.flat(&discs(&[(-34, -22, 13), (-16, -36, 7)]), DEEP_PINK);
        pen.wash(&oval(26, 12, 11, 8), SCARLET, 0.3);
    });
    pen.solid("M4-46L14-74L32-44Q16-36 4-46Z", DEEP_PINK);
    pen.solid(&oval(63, 2, 19, 17), DEEP_PINK);
    pen.flat(&(oval(58, 2, 3, 6) + &oval(70, 2, 3, 6)), "#8f3a58");
    for (x, y, radius) in [(49, -23, 8), (30, -20, 10)] {
        pen.detail(&disc(x, y, radius), WHITE);
        pen.flat(&disc(x + 2, y, 4), INK);
    }
    pen.line("M34 24q8 9 19 4", INK, 3.0);
}

pub(super) fn wing(pen: &mut Pen) {
    let wing = "M8 0Q12-40-22-62Q-30-54-24-46Q-44-48-38-32Q-56-30-44-16Q-30 4 8 0Z";
    pen.patterned(wing, "#9a8272", |pen| {
        pen.line("M6-36L-32 0", WHITE, 12.0);
        pen.line("M6-36L-32 0", "#4468f0", 7.0);
    });
}

pub(super) fn bicorne(pen: &mut Pen) {
    pen.solid("M0-30Q-22-46-12-55Q6-56 8-30Z", SCARLET);
    let hat = "M-47 4Q-30-8-24-26Q0-46 24-26Q30-8 47 4Q0-6-47 4Z";
    pen.patterned(hat, "#33407a", |pen| pen.line(hat, GOLD, 10.0));
    pen.flat(&oval(0, -18, 6, 8), WHITE);
}
