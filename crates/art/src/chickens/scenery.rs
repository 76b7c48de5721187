//! Parts of the farm, in flat colour. Each stands on the origin.

use super::pen::{Paint, Pen, disc, discs, oval, slab, sparkle};

/// The whole of a scene's canvas.
pub(crate) const CANVAS: &str = "M0 0H1600V900H0Z";

/// Places strewn over a rectangle, evenly but in no order that the eye finds.
pub(crate) fn strewn(
    count: i32,
    [left, top, width, height]: [i32; 4],
) -> impl Iterator<Item = (i32, i32)> {
    (1..=count).map(move |n| {
        // Steps by the plastic ratio leave no clumps, and the squares hide their lattice.
        let (across, down) =
            ((n * 755 + n * n * 37 % 90) % 1000, (n * 570 + n * n * 53 % 90) % 1000);
        (left + across * width / 1000, top + down * height / 1000)
    })
}

pub(crate) fn stars(pen: &mut Pen, count: i32, depth: i32, opacity: f32) {
    let star = |(x, y)| if x % 5 == 0 { sparkle(x, y, 9) } else { disc(x, y, 1 + y % 2) };
    pen.wash(&strewn(count, [0, 0, 1600, depth]).map(star).collect::<String>(), "#fff4d8", opacity);
}

pub(crate) fn cloud(pen: &mut Pen, paint: Paint, opacity: f32) {
    let puffs = discs(&[(-70, -34, 34), (-10, -52, 52), (56, -38, 38)]);
    pen.wash(&(puffs + &slab(-150, -36, 290, 36, 18)), paint, opacity);
}

pub(crate) fn tree(pen: &mut Pen, leaves: Paint, light: Paint) {
    pen.flat("M-16 0Q-6-50-12-110H12Q6-50 18 0Z", leaves);
    let crown = [(-52, -120, 46), (50, -124, 48), (0, -176, 58), (0, -120, 48)];
    pen.flat(&discs(&crown), leaves);
    pen.flat(&discs(&[(-12, -188, 36), (-60, -130, 26), (44, -138, 24)]), light);
}

pub(crate) fn barn(pen: &mut Pen, wall: Paint, trim: Paint, roof: Paint, lamp: Paint) {
    pen.flat("M130 0V-250a48 48 0 0 1 96 0V0Z", roof);
    pen.faint_line("M132-240h92m-92 56h92m-92 56h92m-92 56h92", trim, 3.0, 0.4);
    pen.flat("M-150 0V-150L-104-240L0-288L104-240L150-150V0Z", wall);
    pen.faint_line("M-120 0V-200M-90 0V-240M90 0V-240M120 0V-200", roof, 3.0, 0.5);
    pen.line("M-162-138L-108-244L0-294L108-244L162-138", roof, 20.0);
    pen.line("M-62 0V-124H62V0M0 0V-124M-62-124L0 0L62-124M-62 0L0-124L62 0", trim, 7.0);
    pen.glow(&disc(0, -196, 70), lamp, 0.35);
    pen.flat(&disc(0, -196, 26), lamp);
    pen.line(&(disc(0, -196, 26) + "M0-222v52M-26-196h52"), trim, 5.0);
}

pub(crate) fn windmill(pen: &mut Pen, tower: Paint, sails: Paint) {
    pen.flat("M-50 0L-28-170Q0-214 28-170L50 0Z", tower);
    pen.flat("M-11 0v-30a11 11 0 0 1 22 0V0Z", sails);
    for turn in [20, 110, 200, 290] {
        pen.turned(turn, 0, -166, |pen| {
            pen.line("M0-166V-300h30v104H0m0-26h30m-30-26h30m-30-26h30", sails, 5.0);
        });
    }
}

pub(crate) fn fence(pen: &mut Pen, posts: i32, paint: Paint) {
    pen.line(&format!("M-20-26h{0}M-20-58h{0}", 70 * posts - 30), paint, 10.0);
    for (n, lean) in (0..posts).zip([2, -3, 0, 4, -1].into_iter().cycle()) {
        pen.flat(&format!("M{} 0l{lean}-78l10-12l10 12l{} 78Z", 70 * n - 10, -lean), paint);
    }
}

pub(crate) fn grass(pen: &mut Pen, count: i32, area: [i32; 4], paint: Paint) {
    for (x, y) in strewn(count, area) {
        pen.line(&format!("M{x} {y}q-2-10-9-15m13 15q0-14 2-22m3 22q3-9 10-13"), paint, 3.5);
    }
}

pub(crate) fn haystack(pen: &mut Pen, hay: Paint, straws: Paint) {
    pen.flat("M-90 0Q-84-120 0-130Q84-120 90 0Z", hay);
    pen.line("M-50-20l8-36M-10-70l2-34M34-50l-8-34M56-12l-4-26M0-14v-28M0-130l6-26", straws, 4.0);
}

/// One of the pigs that the ducks have filled with hydrogen.
pub(crate) fn flying_pig(pen: &mut Pen, skin: Paint, dark: Paint) {
    pen.line("M-26 26l-8 20M-8 32l-4 18M14 32l4 18M30 24l9 18", skin, 11.0);
    pen.line("M-48-6q-16-2-14-12q8-6 6 4q-4 8-16 4", skin, 4.0);
    pen.flat(&(oval(0, 0, 52, 40) + &slab(40, -12, 24, 24, 8) + "M16-32L28-52L38-24Z"), skin);
    pen.flat(&discs(&[(32, -12, 3), (57, -3, 2), (57, 5, 2)]), dark);
    pen.flat("M0-10Q-4-52-42-60Q-42-46-34-42Q-42-34-28-26Q-30-12 0-10Z", dark);
}
