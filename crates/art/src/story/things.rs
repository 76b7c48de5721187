//! Whatever is carried, dropped, or climbed into.

use super::{both_sides, sets::glass_pipe};
use crate::chickens::pen::{
    CREAM, GOLD, INK, ORANGE, Paint, Pen, SCARLET, STEEL, WHITE, disc, discs, oval, slab, star,
};

const WOOD: Paint = "#b9793f";
const BRASS: Paint = "#e8b040";
const BLUE: Paint = "#3d96ff";
const GREEN: Paint = "#3fd45c";

pub(super) fn pencil(pen: &mut Pen) {
    pen.solid(&slab(-131, -14, 44, 28, 9), "#ff8fb0");
    pen.patterned("M88-14L131 0L88 14Z", "#f6dcae", |pen| pen.flat("M114-14h20v28h-20Z", INK));
    pen.patterned("M-84-14H90L84-5L90 0L84 5L90 14H-84Z", GOLD, |pen| {
        pen.line("M-84-5H84M-84 5H84", "#d8901a", 2.5);
    });
    pen.patterned(&slab(-102, -15, 22, 30, 2), STEEL, |pen| {
        pen.line("M-95-15v30M-87-15v30", "#7d8aa3", 2.0);
    });
}

/// One twist of a double helix, 80 tall, about the origin.
fn twist(pen: &mut Pen) {
    for (y, reach, paints) in
        [(-20, 20, [GOLD, GREEN]), (0, 29, [GREEN, ORANGE]), (20, 20, [ORANGE, GOLD])]
    {
        pen.line(&format!("M-{reach} {y}H{reach}"), INK, 10.0);
        pen.line(&format!("M-{reach} {y}H0"), paints[0], 6.0);
        pen.line(&format!("M0 {y}H{reach}"), paints[1], 6.0);
    }
    pen.limb("M0-40C42-18 42 18 0 40", SCARLET, 6.0);
    pen.limb("M0-40C-42-18-42 18 0 40", BLUE, 6.0);
}

pub(super) fn gene(pen: &mut Pen) {
    twist(pen);
}

pub(super) fn easel(pen: &mut Pen) {
    pen.limb("M-70-120L-104 0M70-120L104 0M0-366V-20", WOOD, 10.0);
    pen.flat(&slab(-160, -350, 320, 276, 6), CREAM);
    for x in (-140..150).step_by(20) {
        pen.faint_line(&format!("M{x}-348v272"), BLUE, 1.0, 0.25);
    }
    for y in (-332..-80).step_by(20) {
        pen.faint_line(&format!("M-158 {y}h316"), BLUE, 1.0, 0.25);
    }
    pen.limb(&slab(-160, -350, 320, 276, 6), WOOD, 7.0);
    pen.solid(&slab(-170, -80, 340, 16, 5), WOOD);
    for y in [-132, -212] {
        pen.at(-96, y, 1.0, twist);
    }
    pen.line("M-48-204h26m-26 12h26", INK, 4.5);
}

pub(super) fn scribble(pen: &mut Pen) {
    pen.line(
        "M-30-26L-27 20M2-28L-1 18M-34-2L6-6M14 6Q26-6 30 6Q28 16 14 26L36 24",
        "#4a3d58",
        6.0,
    );
    pen.line("M-20-40Q-56-30-50 10Q-40 46 14 41Q56 34 50-6Q40-46-30-38", SCARLET, 3.5);
}

pub(super) fn funnel(pen: &mut Pen) {
    pen.solid("M4-27Q-44-28-74-73V73Q-44 28 4 27Z", BRASS);
    pen.solid(&slab(-6, -33, 20, 66, 5), "#c98a2c");
    pen.solid(&oval(-74, 0, 20, 74), BRASS);
    pen.detail(&oval(-76, 0, 12, 62), "#3a2438");
}

pub(super) fn downpipe(pen: &mut Pen) {
    glass_pipe(pen, "M0 30V-350", "#8fdcff", 50.0);
    pen.solid(&slab(-29, -170, 58, 18, 4), BRASS);
}

pub(super) fn door(pen: &mut Pen) {
    pen.patterned("M-170 2V-490H430V2Z", "#8a6f8f", |pen| {
        for row in 0..14 {
            let y = -36 * row;
            pen.line(&format!("M-170 {y}H430"), "#5f4a6b", 3.0);
            for x in (-170 + row % 2 * 34..430).step_by(68) {
                pen.line(&format!("M{x} {y}v-36"), "#5f4a6b", 3.0);
            }
        }
    });
    pen.solid("M-6 2V-150a78 78 0 0 1 156 0V2Z", STEEL);
    pen.fade("M10 0V-150a62 62 0 0 1 124 0V0Z", &["#f0ffe0", "#7ee89a"]);
    pen.line("M10 0V-150a62 62 0 0 1 124 0V0", INK, 4.0);
    pen.at(72, -124, 0.9, twist);
    pen.solid(&slab(-10, -312, 160, 60, 8), CREAM);
    let secret = "M24-295q-18-4-16 6q2 5 9 7q9 10-9 12M47-296H33v26h14m-14-13h11M70-294q-16-4-16 11t16 11\
                  M79-270v-26q22 4 2 13l12 13M115-296h-14v26h14m-14-13h11M122-296h18m-9 0v26";
    pen.line(secret, SCARLET, 4.0);
    pen.limb("M-120-282h84m-22-20l22 20l-22 20", GOLD, 9.0);
}

/// On a closer look, it is a jumper.
pub(super) fn map(pen: &mut Pen) {
    pen.solid("M-50-38L-16-43L16-37L50-42V38L16 43L-16 37L-50 42Z", CREAM);
    let jumper = "M-10-28Q0-20 10-28L24-24L42 6L31 12L21-4V28H-21V-4L-31 12L-42 6L-24-24Z";
    pen.flat(jumper, "#8fdcff");
    pen.line(jumper, INK, 2.5);
    pen.line("M-20 0l7-7l7 7l6-7l7 7l7-7l6 7M-20 14l7-7l7 7l6-7l7 7l7-7l6 7", SCARLET, 3.0);
}

pub(super) fn rosette(pen: &mut Pen) {
    both_sides(pen, |pen| pen.detail("M0 4L6 40L11 32L19 36L12 4Z", BLUE));
    pen.detail(&star(0.0, 0.0, 12, 21.0, 16.0), SCARLET);
    pen.detail(&disc(0, 0, 11), GOLD);
    pen.line("M-3-3l4-3V6", INK, 2.5);
}

pub(super) fn spring(pen: &mut Pen) {
    pen.limb("M0 8L28 20L-28 38L28 54L-28 72L28 88L-28 106L0 120", STEEL, 6.0);
    pen.solid(&slab(-52, -3, 104, 14, 4), WOOD);
}

pub(super) fn piano(pen: &mut Pen) {
    const WALNUT: Paint = "#7a4434";
    pen.patterned(&slab(-116, -200, 232, 196, 6), WALNUT, |pen| {
        pen.line(&(slab(-96, -178, 192, 56, 8) + &slab(-84, -66, 168, 44, 8)), "#a8684a", 4.0);
    });
    pen.solid(&slab(-126, -210, 252, 18, 6), WALNUT);
    pen.detail("M-30-168L0-164L30-168V-122H-30Z", CREAM);
    pen.line("M0-164v42M-23-154h16m-16 10h16m-16 10h16M7-154h16m-16 10h16", INK, 1.5);
    both_sides(pen, |pen| {
        pen.solid("M100-84H122L116 2H106Z", WALNUT);
        pen.detail(&oval(16, -3, 9, 5), GOLD);
    });
    pen.solid(&slab(-130, -116, 260, 40, 6), WALNUT);
    pen.detail("M-116-112H116V-86H-116Z", WHITE);
    for key in 1..16 {
        let x = -116 + key * 29 / 2;
        pen.line(&format!("M{x}-112v26"), INK, 1.5);
        if !matches!(key % 7, 0 | 3) {
            pen.flat(&format!("M{}-112h8v15h-8Z", x - 4), INK);
        }
    }
}

pub(super) fn toaster(pen: &mut Pen) {
    both_sides(pen, |pen| pen.solid(&slab(120, -14, 44, 16, 5), "#4a3d58"));
    pen.solid(&slab(176, -96, 34, 16, 6), SCARLET);
    pen.patterned("M-190-10V-90Q-190-136-140-136H140Q190-136 190-90V-10Z", "#d5deec", |pen| {
        pen.line("M-190-20H190", SCARLET, 22.0);
        pen.faint_line("M-164-56V-86Q-162-112-136-112H-60M-36-112h20", WHITE, 9.0, 0.9);
    });
    pen.solid(&disc(0, -70, 22), CREAM);
    pen.line("M0-70l13 11", SCARLET, 5.0);
    pen.flat(
        &discs(&[(-32, -56, 2), (-31, -86, 3), (0, -103, 4), (32, -86, 5), (34, -54, 6)]),
        INK,
    );
}

pub(super) fn toast(pen: &mut Pen) {
    const BURNT: Paint = "#8a4a2a";
    let slice = "M-42-2V-66Q-58-76-48-94Q-34-108 0-107Q34-108 48-94Q58-76 42-66V-2Z";
    pen.patterned(slice, "#f2cf8a", |pen| pen.line(slice, "#c47c3a", 14.0));
    pen.flat(
        "M-28-62Q-14-46 4-52H22Q28-28 0-26Q-28-28-28-62ZM2-86H22V-78L32-73L22-69V-64H2Z",
        BURNT,
    );
    pen.line("M12-52v-12M-6-28l-4 12h7M6-28l3 12h7M6-86l-2-6m8 6v-7m6 7l2-6", BURNT, 3.0);
    pen.flat(&disc(13, -77, 4), CREAM);
}

pub(super) fn platter(pen: &mut Pen) {
    pen.solid("M-122-16H122Q110 2 76 2H-76Q-110 2-122-16Z", "#d5deec");
    both_sides(pen, |pen| {
        pen.cluster(&discs(&[(96, -23, 8), (84, -26, 9), (72, -22, 7)]), GREEN);
    });
}

pub(super) fn cloche(pen: &mut Pen) {
    pen.solid(&disc(0, -158, 13), GOLD);
    pen.patterned("M-108-6Q-112-146 0-148Q112-146 108-6Z", "#d5deec", |pen| {
        pen.faint_line("M-80-50Q-74-110-26-122", WHITE, 10.0, 0.9);
    });
    pen.solid(&slab(-115, -12, 230, 14, 6), STEEL);
}

pub(super) fn roast(pen: &mut Pen) {
    const CRISP: Paint = "#d98236";
    let drumstick = |pen: &mut Pen| {
        pen.limb("M-44-54L-66-78", CREAM, 7.0);
        pen.cluster(&discs(&[(-74, -78, 6), (-66, -86, 6)]), WHITE);
        pen.solid("M-52-56Q-46-68-34-62Q8-56 4-26Q-30-6-52-56Z", CRISP);
    };
    pen.at(22, -8, 1.0, drumstick);
    pen.patterned("M-62-2Q-70-66 10-70Q78-66 70-2Z", CRISP, |pen| {
        pen.faint_line("M14-58q24 0 36 16", WHITE, 5.0, 0.6);
    });
    pen.at(-6, 6, 1.0, drumstick);
}

pub(super) fn shell(pen: &mut Pen) {
    // Turned over, its teeth fit those of another.
    let half = "M-70 0L-56-14L-28 14L0 0L28-14L56 14L70 0Q72 80 0 82Q-72 80-70 0Z";
    pen.patterned(half, "#fdf3dc", |pen| {
        pen.flat(&discs(&[(-34, 42, 4), (12, 58, 5), (40, 36, 3), (-6, 30, 3)]), "#e0c498");
    });
}

pub(super) fn saucer(pen: &mut Pen) {
    const CHINA: Paint = "#f1f6ff";
    pen.limb("M-16-76L-24-108M16-76L24-108", GREEN, 6.0);
    pen.solid(&oval(0, -74, 36, 22), GREEN);
    both_sides(pen, |pen| {
        pen.solid(&disc(25, -116, 14), WHITE);
        pen.flat(&disc(23, -110, 5), INK);
    });
    pen.limb("M64-60Q112-68 100-36Q90-18 50-20", CHINA, 9.0);
    pen.patterned("M-74-74H74Q72-4 0-4Q-72-4-74-74Z", CHINA, |pen| {
        pen.line("M-76-62H76", BLUE, 7.0);
        pen.flat(&discs(&[(-36, -38, 6), (0, -32, 6), (36, -38, 6)]), "#ff8fb0");
    });
    pen.solid(&slab(-40, 16, 80, 18, 7), STEEL);
    pen.solid("M-146-12H146Q120 26 0 26Q-120 26-146-12Z", CHINA);
    pen.detail(&discs(&[(-96, 1, 6), (-50, 6, 7), (0, 8, 7), (50, 6, 7), (96, 1, 6)]), GOLD);
}
