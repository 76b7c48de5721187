//! The places where the story happens, each on a canvas of 1600 by 900.

use std::fmt::Write;

use crate::chickens::{
    pen::{CREAM, GOLD, INK, ORANGE, Paint, Pen, SCARLET, WHITE, disc, oval, slab},
    scenery::{CANVAS, barn, cloud, fence, grass, haystack, strewn, tree, windmill},
};

/// A backdrop. Where it has a floor, the cast stands 7.5 cells from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Set {
    /// The farmyard.
    Yard,
    /// The DNA stores.
    Stores,
    /// The farmer's parlour.
    Parlour,
    /// The barn, with the egg-gathering [`apparatus`].
    Works,
    /// High over the river Sprog.
    Sky,
    /// A music hall, for making an exit.
    Theatre,
}

impl Set {
    pub(super) const ALL: [Self; 6] =
        [Self::Yard, Self::Stores, Self::Parlour, Self::Works, Self::Sky, Self::Theatre];

    pub(super) fn draw(self, pen: &mut Pen) {
        let draw = match self {
            Self::Yard => yard,
            Self::Stores => stores,
            Self::Parlour => parlour,
            Self::Works => works,
            Self::Sky => sky,
            Self::Theatre => theatre,
        };
        pen.at(0, 0, 0.64, draw);
    }
}

fn yard(pen: &mut Pen) {
    pen.fade("M0 0H1600V620H0Z", &["#58b0f0", "#9ad8f8", "#f4f4d8"]);
    pen.glow(&disc(1380, 130, 220), "#fff6c0", 0.8);
    pen.flat(&disc(1380, 130, 62), "#fff2a8");
    for (x, y, scale) in [(520, 170, 0.9), (1060, 260, 0.6), (120, 110, 0.55)] {
        pen.at(x, y, scale, |pen| cloud(pen, WHITE, 0.85));
    }
    pen.flat("M0 470Q260 380 560 470T1120 450T1600 430V900H0Z", "#9fd0a0");
    pen.at(1130, 470, 0.55, |pen| windmill(pen, "#f0ead8", "#8a9a88"));
    pen.flat("M0 540Q420 470 820 540T1600 510V900H0Z", "#7cc070");
    pen.line("M1600 530Q1400 520 1330 548T1040 572T900 610", "#8fd4f4", 20.0);
    pen.at(240, 610, 1.0, |pen| barn(pen, "#cf5a54", "#fbe8d8", "#6b5878", "#ffe8a0"));
    pen.at(1510, 610, 1.15, |pen| tree(pen, "#3f9458", "#5cb068"));
    pen.at(560, 606, 0.6, |pen| haystack(pen, "#ecc860", "#c49c44"));
    pen.at(680, 616, 0.75, |pen| fence(pen, 18, "#f4ead8"));
    pen.fade("M0 604Q800 590 1600 606V900H0Z", &["#84c85c", "#4f9c48"]);
    pen.wash(&oval(800, 765, 720, 80), "#e0c488", 0.75);
    grass(pen, 12, [0, 630, 1600, 50], "#5aa648");
    grass(pen, 14, [0, 850, 1600, 50], "#3f8440");
}

/// Floorboards or tiles that run away from the audience.
fn floor(pen: &mut Pen, top: i32, paints: &[Paint], joints: Paint) {
    pen.fade(&format!("M0 {top}H1600V900H0Z"), paints);
    for n in -8..=8 {
        pen.faint_line(
            &format!("M{} {top}L{} 900", 800 + 110 * n, 800 + 170 * n),
            joints,
            3.0,
            0.5,
        );
    }
    pen.line(&format!("M0 {top}H1600"), joints, 8.0);
}

fn stores(pen: &mut Pen) {
    const JARS: [Paint; 5] = ["#7ee89a", "#ff9ab8", "#ffd860", "#8fdcff", "#c8a0ff"];
    pen.fade(CANVAS, &["#1f4a5c", "#2f7078"]);
    for y in (60..660).step_by(75) {
        pen.faint_line(&format!("M0 {y}H1600"), "#9ae0d8", 2.0, 0.12);
    }
    for (shelf, y) in (0..).zip([190, 370, 550]) {
        for (n, x) in (0..).zip([50, 150, 250, 350, 1250, 1350, 1450, 1550]) {
            let (paint, tall) = (JARS[(n * 2 + shelf) % 5], 84 + x * y / 100 % 3 * 14);
            pen.glow(&disc(x, y - 44, 70), paint, 0.2);
            pen.wash(&slab(x - 32, y - tall, 64, tall, 12), paint, 0.4);
            pen.flat(&slab(x - 26, y - tall - 12, 52, 14, 4), "#1a3848");
            let helix = format!("M{x} {}q24-15 0-30q-24-15 0-30q24 15 0 30q-24 15 0 30", y - 12);
            pen.faint_line(&helix, paint, 4.0, 0.9);
        }
        pen.line(&format!("M0 {0}H400M1200 {0}H1600", y + 7), "#163040", 14.0);
    }
    floor(pen, 660, &["#4f8890", "#2a5060"], "#163040");
    pen.wash("M760 60H840L1240 760H360Z", "#f0ffe0", 0.1);
    pen.glow(&oval(800, 750, 560, 90), "#f0ffe0", 0.3);
    pen.line("M800 0V40", "#163040", 6.0);
    pen.flat(&disc(800, 72, 18), "#fff6c0");
    pen.flat("M730 74Q740 28 800 28Q860 28 870 74Z", "#163040");
}

fn parlour(pen: &mut Pen) {
    pen.fade(CANVAS, &["#6b4a78", "#a8688a"]);
    for x in (0..1600).step_by(100) {
        pen.wash(&format!("M{x} 0h50v660h-50Z"), "#ffd8c0", 0.08);
    }
    pen.fade("M0 540H1600V660H0Z", &["#7a5040", "#5f3c38"]);
    pen.line("M0 540H1600", "#a87858", 12.0);
    floor(pen, 660, &["#b07c4c", "#6b4434"], "#4a2c2c");
    pen.flat(&oval(860, 765, 600, 76), "#3f7080");
    pen.line(&oval(860, 765, 560, 60), "#e8c078", 6.0);

    pen.fade(&slab(1200, 130, 260, 280, 8), &["#1f2454", "#4a4a8a"]);
    pen.flat("M1400 170a44 44 0 1 0 30 70a38 38 0 0 1-30-70Z", "#fff2c0");
    pen.line(&(slab(1200, 130, 260, 280, 8) + "M1330 130v280M1200 280h260"), "#ecd8c0", 12.0);
    pen.flat("M1160 110h110Q1250 300 1190 340L1200 450H1160ZM1500 110H1390Q1410 300 1470 340L1460 450h40Z", "#d8a040");
    pen.line("M1140 110H1520", "#4a2c2c", 12.0);
    // The ancestors, all of whom are root vegetables.
    for (x, y, tilt, paint) in
        [(640, 200, -4, ORANGE), (820, 170, 0, CREAM), (1000, 210, 9, SCARLET)]
    {
        pen.turned(tilt, x, y, |pen| {
            pen.flat(&oval(x, y, 58, 76), "#3a4a58");
            pen.line(&oval(x, y, 58, 76), "#d8a040", 11.0);
            pen.line(&format!("M{x} {}v-22m0 22l-14-18m14 18l14-18", y - 28), "#5cb068", 6.0);
            pen.flat(&format!("M{} {}q24-26 48 0l-24 72Z", x - 24, y - 18), paint);
            pen.line(&format!("M{} {}h1m16 0h1m-17 14h16", x - 9, y - 12), INK, 4.5);
        });
    }
    pen.line("M20 700V440Q20 400 60 400M330 700V520M20 640H330", "#d8a040", 14.0);
    pen.flat(&slab(30, 520, 100, 50, 24), "#ecd8c0");
    pen.flat(&slab(20, 552, 304, 96, 22), "#5a8ab8");
    pen.faint_line("M100 556v90m76-90v90m76-90v90M24 600H320", CREAM, 4.0, 0.4);
}

/// The apparatus passes through these, from its mouth.
const COURSE: [(i16, i16); 24] = [
    (700, 630),
    (900, 630),
    (1090, 560),
    (1120, 380),
    (960, 290),
    (840, 390),
    (960, 490),
    (1240, 450),
    (1450, 310),
    (1380, 130),
    (1150, 150),
    (820, 120),
    (560, 260),
    (350, 300),
    (220, 180),
    (350, 80),
    (560, 130),
    (740, 260),
    (1040, 200),
    (1280, 300),
    (1310, 560),
    (1440, 640),
    (1540, 520),
    (1760, 460),
];

/// The point so far along the pipe of [`Set::Works`], in cells: from 0 at its mouth, which opens
/// to the left, to 1 beyond the right of the stage.
pub fn apparatus(share: f32) -> [f32; 2] {
    const LAST: u8 = 23;
    let along = share.clamp(0.0, 1.0) * f32::from(LAST);
    let leg = (0..LAST).rfind(|&leg| f32::from(leg) <= along).unwrap_or(0);
    let t = along - f32::from(leg);
    // A Catmull-Rom spline.
    let weights = [
        t * (t * (2.0 - t) - 1.0),
        t * t * (3.0 * t - 5.0) + 2.0,
        t * (t * (4.0 - 3.0 * t) + 1.0),
        t * t * (t - 1.0),
    ];
    let points = [leg.saturating_sub(1), leg, leg + 1, LAST.min(leg + 2)];
    points.into_iter().zip(weights).fold([0.0; 2], |[x, y], (point, weight)| {
        let (across, down) = COURSE[usize::from(point)];
        [x + f32::from(across) * weight / 200.0, y + f32::from(down) * weight / 200.0]
    })
}

pub(super) fn glass_pipe(pen: &mut Pen, path: &str, paint: Paint, width: f32) {
    pen.line(path, INK, width + 7.0);
    pen.line(path, paint, width);
    pen.faint_line(path, "#2c3a5c", width * 0.8, 0.45);
    pen.faint_line(path, "#2c3a5c", width * 0.55, 0.35);
    pen.moved(&format!("translate(-{0} -{0})", width * 0.2), |pen| {
        pen.faint_line(path, WHITE, width * 0.08, 0.6);
    });
}

fn works(pen: &mut Pen) {
    pen.fade(CANVAS, &["#3a2838", "#6b4438"]);
    for x in (0..1600).step_by(115) {
        pen.faint_line(&format!("M{x} 0V680"), "#2a1a2e", 4.0, 0.4);
    }
    for (path, paint) in [
        (
            "M-40 420H160Q260 420 260 520T400 560Q520 520 480 400T700 330Q900 330 700 60L660-40",
            "#f58fa0",
        ),
        (
            "M80-40V220Q80 360 300 380T640 470Q800 560 1000 420T1300 60Q1400-20 1500 80T1640 200",
            "#7ee89a",
        ),
        ("M1000-40Q960 120 1180 260T1220 600V700M1640 380Q1400 380 1420 700", GOLD),
    ] {
        pen.faint_line(path, paint, 44.0, 0.22);
        pen.faint_line(path, "#2a1a2e", 30.0, 0.3);
    }
    floor(pen, 680, &["#a87c48", "#5f4030"], "#3a2430");
    for (x, y) in strewn(40, [0, 700, 1600, 190]) {
        pen.faint_line(&format!("M{x} {y}l{} {}", 14 + x % 22, y % 15 - 7), "#f0d070", 3.0, 0.5);
    }
    pen.line("M800 660v60m-30 0h60M1440 660v60m-30 0h60", "#3a2430", 14.0);
    let mut course = String::new();
    for step in 0..=230_u8 {
        let [x, y] = apparatus(f32::from(step) / 230.0).map(|cells| cells * 100.0);
        let verb = if step == 0 { 'M' } else { 'L' };
        write!(course, "{verb}{x:.1} {y:.1}").expect("a string takes any text");
    }
    glass_pipe(pen, &course, "#8fdcff", 76.0);
    for step in [4_u8, 14, 29, 36, 47, 56, 63, 76, 85, 93] {
        let [[x, y], [next_x, next_y]] =
            [0.0, 0.1].map(|more| apparatus((f32::from(step) + more) / 100.0));
        let turn = (next_y - y).atan2(next_x - x).to_degrees();
        pen.moved(&format!("translate({} {}) rotate({turn})", x * 100.0, y * 100.0), |pen| {
            pen.solid(&slab(-12, -46, 24, 92, 6), "#e8b040");
        });
    }
}

fn sky(pen: &mut Pen) {
    pen.fade(CANVAS, &["#3f94e8", "#8fd0f8", "#f4f4d8"]);
    for (x, y, scale) in [(260, 660, 1.2), (900, 700, 1.5), (1420, 620, 1.0)] {
        pen.at(x, y, scale, |pen| cloud(pen, WHITE, 0.5));
    }
    let land = "M0 760Q800 690 1600 760V900H0Z";
    pen.fade(land, &["#a8d8a0", "#5aa858"]);
    pen.within(land, |pen| {
        pen.wash("M200 700H420L300 900H-40ZM980 700H1150L1340 900H1060Z", "#f0d878", 0.5);
        pen.line("M720 716Q860 750 720 780T820 840T640 920", "#8fd4f4", 26.0);
    });
    pen.at(520, 756, 0.2, |pen| barn(pen, "#cf5a54", "#fbe8d8", "#6b5878", "#ffe8a0"));
    for (x, y) in [(140, 770), (420, 760), (930, 750), (1260, 764), (1330, 776)] {
        pen.at(x, y, 0.18, |pen| tree(pen, "#3f9458", "#5cb068"));
    }
}

fn theatre(pen: &mut Pen) {
    const VELVET: Paint = "#b8283f";
    pen.fade(CANVAS, &["#1f1c48", "#3f3478"]);
    for x in (40..1600).step_by(80) {
        pen.faint_line(&format!("M{x} 0V670"), "#141030", 26.0, 0.3);
    }
    floor(pen, 670, &["#b07c4c", "#5f3c30"], "#3a2430");
    pen.glow(&oval(800, 500, 620, 440), "#ffe8b0", 0.35);
    pen.wash(&oval(800, 752, 520, 62), "#fff2c0", 0.3);
    for side in ["translate(0)", "translate(1600) scale(-1 1)"] {
        pen.moved(side, |pen| {
            pen.patterned("M-10-10H290Q270 340 110 500Q170 620 160 740H-10Z", VELVET, |pen| {
                let folds = "M60 0Q70 300 40 500Q60 640 40 740M140 0Q140 300 66 500Q104 640 100 740\
                             M216 0Q200 320 90 500";
                pen.faint_line(folds, "#5a1030", 14.0, 0.5);
            });
            pen.limb("M-10 490Q60 520 116 496", GOLD, 14.0);
        });
    }
    for x in (0..1600).step_by(200) {
        let swag = format!("M{x}-10h200V40q-100 84-200 0Z");
        pen.patterned(&swag, VELVET, |pen| pen.line(&format!("M{x} 34q100 84 200 0"), GOLD, 12.0));
    }
}
