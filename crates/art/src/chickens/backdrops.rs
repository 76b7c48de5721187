//! The farm at dusk, kept dim so that glass and eggs stand out on it.

use chickens_sim::Backdrop;

use super::{
    pen::{Pen, disc, discs, oval, slab},
    planes::Plane,
    scenery::{
        CANVAS, barn, cloud, fence, flying_pig, grass, haystack, stars, strewn, tree, windmill,
    },
};

/// Draws one plane of a backdrop. Its left and right edges match, and nothing crosses them.
pub(super) fn draw(pen: &mut Pen, backdrop: Backdrop, plane: Plane) {
    let scene = match backdrop {
        Backdrop::Barn => inside_barn,
        Backdrop::Meadow => meadow,
        Backdrop::Pond => pond,
        Backdrop::Night => night,
        Backdrop::Laboratory => laboratory,
        _ => farmyard,
    };
    scene(pen, plane);
}

/// The top and bottom of all that can be seen of a plane.
pub(super) const fn band(backdrop: Backdrop, plane: Plane) -> [u16; 2] {
    match (backdrop, plane) {
        (Backdrop::Barn | Backdrop::Laboratory, Plane::Far | Plane::Middle) => [0, 825],
        (Backdrop::Barn | Backdrop::Laboratory, Plane::Near) => [450, 900],
        (Backdrop::Pond, Plane::Far) => [0, 525],
        (_, Plane::Far) => [0, 650],
        (Backdrop::Pond, Plane::Middle) => [250, 900],
        (_, Plane::Middle) => [200, 800],
        (Backdrop::Meadow, Plane::Near) => [300, 900],
        (_, Plane::Near) => [525, 900],
    }
}

/// Land under a smooth line through these crests and hollows, which ends at the height it began.
fn ridge(edge: i32, turns: &[(i32, i32)]) -> String {
    let points = [&[(0, edge)], turns, &[(1600, edge)]].concat();
    let curve = |&[(x0, y0), (x1, y1)]: &[(i32, i32); 2]| {
        let handle = (x1 - x0) * 2 / 5;
        format!("C{} {y0} {} {y1} {x1} {y1}", x0 + handle, x1 - handle)
    };
    format!("M0 {edge}{}V900H0Z", points.array_windows().map(curve).collect::<String>())
}

fn farmyard(pen: &mut Pen, plane: Plane) {
    match plane {
        Plane::Far => {
            pen.fade("M0 0H1600V660H0Z", &["#282c55", "#3f3a68", "#68476f", "#93596a"]);
            stars(pen, 40, 260, 0.3);
            pen.glow(&oval(620, 560, 460, 260), "#c97f62", 0.3);
            pen.wash(&disc(620, 540, 84), "#c4876b", 0.4);
            for (x, y, scale) in [(250, 230, 1.2), (900, 330, 0.8), (1380, 170, 1.0)] {
                pen.at(x, y, scale, |pen| cloud(pen, "#8a6488", 0.28));
            }
            pen.at(1010, 150, 0.6, |pen| flying_pig(pen, "#6b5079", "#55426b"));
        }
        Plane::Middle => {
            pen.flat(&ridge(520, &[(230, 492), (700, 590), (1300, 478)]), "#4f4668");
            pen.at(230, 520, 0.8, |pen| windmill(pen, "#433d5e", "#3a3654"));
            pen.fade(&ridge(612, &[(320, 590), (1020, 642)]), &["#3b4f58", "#2b3c45"]);
            pen.at(1230, 670, 1.05, |pen| barn(pen, "#613a4c", "#7d5f6b", "#38324b", "#b58a58"));
            pen.at(950, 660, 0.9, |pen| tree(pen, "#2e434c", "#354d53"));
            pen.at(1494, 700, 1.05, |pen| tree(pen, "#2a3d47", "#31484f"));
        }
        Plane::Near => {
            pen.fade(&ridge(722, &[(480, 698), (1180, 738)]), &["#344a48", "#233336"]);
            pen.at(1420, 790, 0.5, |pen| haystack(pen, "#545043", "#45423b"));
            pen.at(40, 770, 1.0, |pen| fence(pen, 7, "#4c4850"));
            pen.at(640, 745, 0.8, |pen| haystack(pen, "#5c5646", "#4b473e"));
            grass(pen, 36, [20, 780, 1550, 120], "#3a534b");
        }
    }
}

fn inside_barn(pen: &mut Pen, plane: Plane) {
    const BEAM: &str = "#33232b";
    match plane {
        Plane::Far => {
            pen.fade(CANVAS, &["#382832", "#503639", "#46302f"]);
            for n in 0..20 {
                let x = 80 * n;
                pen.wash(
                    &slab(x, 0, 80, 830, 0),
                    "#6b4a42",
                    if n * n % 7 < 2 { 0.2 } else { 0.06 },
                );
                pen.faint_line(&format!("M{x} 0V830m0-{}h80", 90 + n * 233 % 560), BEAM, 3.0, 0.55);
            }
            let window = disc(800, 250, 104);
            pen.fade(&window, &["#35396b", "#75527a"]);
            pen.wash(&disc(836, 212, 22), "#e8d8b8", 0.5);
            pen.line(&(window + "M800 146v208M696 250h208"), BEAM, 16.0);
        }
        Plane::Middle => {
            pen.line("M250 0V830M1350 0V830M0 80H1600M250 300L470 80M1350 300L1130 80", BEAM, 44.0);
            pen.line("M250 300L30 80M1350 300L1570 80", BEAM, 36.0);
            pen.glow(&disc(1120, 260, 220), "#c98a4a", 0.25);
            pen.line("M1120 100V230", BEAM, 4.0);
            pen.flat(&slab(1102, 234, 36, 52, 12), "#a87c48");
            pen.line("M1102 234h36M1102 286h36", BEAM, 9.0);
        }
        Plane::Near => {
            pen.fade("M0 750H1600V900H0Z", &["#4f3f34", "#352a28"]);
            for (x, y) in [(20, 690), (200, 690), (100, 590), (1220, 710), (1400, 710), (1380, 610)]
            {
                pen.flat(&slab(x, y, 176, 100, 16), "#66533a");
                pen.faint_line(&slab(x, y, 176, 100, 16), BEAM, 4.0, 0.5);
                pen.line(&format!("M{} {}v92m80 0v-92", x + 48, y + 4), "#4b3a30", 5.0);
                pen.line(
                    &format!("M{} {}h22m28 30h40m-16-42h22m20 56h22", x + 14, y + 32),
                    "#766243",
                    3.0,
                );
            }
            pen.at(1080, 690, 1.0, |pen| {
                let spokes = "M-76 0H76M0-76V76M-54-54L54 54M54-54L-54 54";
                pen.line(&(disc(0, 0, 78) + &disc(0, 0, 12) + spokes), "#372629", 10.0);
            });
            let ladder =
                "M480 780L523 460M550 780L593 460M490 710h68m-58-70h68m-59-70h68m-58-70h68";
            pen.line(ladder, BEAM, 10.0);
            grass(pen, 44, [20, 810, 1550, 90], "#5a4936");
        }
    }
}

fn meadow(pen: &mut Pen, plane: Plane) {
    match plane {
        Plane::Far => {
            pen.fade("M0 0H1600V660H0Z", &["#223a58", "#31546b", "#5a7470", "#857f68", "#857f68"]);
            pen.glow(&oval(1150, 470, 420, 220), "#c9a86b", 0.3);
            for (x, y, scale) in [(200, 170, 1.0), (720, 270, 1.3), (1330, 190, 0.9)] {
                pen.at(x, y, scale, |pen| cloud(pen, "#7f9aa0", 0.2));
            }
            pen.at(470, 120, 0.55, |pen| flying_pig(pen, "#5c6079", "#46506b"));
            pen.at(1080, 230, 0.35, |pen| flying_pig(pen, "#5f687c", "#4c5a70"));
        }
        Plane::Middle => {
            pen.flat(&ridge(432, &[(260, 404), (850, 505), (1440, 426)]), "#436062");
            pen.at(1390, 470, 0.75, |pen| windmill(pen, "#385257", "#30484f"));
            let field = &ridge(548, &[(380, 512), (1120, 574)]);
            pen.fade(field, &["#3d5c4d", "#2f4a42"]);
            pen.within(field, |pen| {
                for n in 0..14 {
                    let furrow = format!("M{} 480q-60 120 {} 280", 300 + 70 * n, 60 * n - 520);
                    pen.faint_line(&furrow, "#587050", 14.0, 0.22);
                }
            });
            for (x, y, scale) in [(620, 540, 0.4), (690, 548, 0.3), (1180, 600, 0.5)] {
                pen.at(x, y, scale, |pen| tree(pen, "#2e4b45", "#35544a"));
            }
        }
        Plane::Near => {
            pen.fade(&ridge(686, &[(440, 722), (1200, 668)]), &["#33523f", "#21382f"]);
            pen.at(192, 760, 1.9, |pen| tree(pen, "#253f39", "#2b483e"));
            pen.at(1090, 745, 0.9, |pen| fence(pen, 8, "#48524a"));
            pen.at(860, 730, 0.6, |pen| haystack(pen, "#5a5f42", "#484f3a"));
            grass(pen, 40, [20, 770, 1550, 130], "#3b5c45");
            for (x, y) in strewn(26, [30, 760, 1540, 130]) {
                let petals = [(x - 5, y, 4), (x + 5, y, 4), (x, y - 5, 4), (x, y + 5, 4)];
                pen.wash(&discs(&petals), if x % 2 == 0 { "#c9b8d8" } else { "#d8c078" }, 0.28);
            }
        }
    }
}

fn pond(pen: &mut Pen, plane: Plane) {
    const REED: &str = "#1f363d";
    match plane {
        Plane::Far => {
            pen.fade("M0 0H1600V530H0Z", &["#252f58", "#3d4470", "#735a7a"]);
            stars(pen, 40, 260, 0.3);
            pen.glow(&disc(1090, 230, 200), "#b8a8c8", 0.25);
            pen.wash(&disc(1090, 230, 54), "#d8cfd8", 0.28);
            pen.at(420, 220, 1.2, |pen| cloud(pen, "#80739c", 0.24));
            pen.at(1230, 290, 0.9, |pen| cloud(pen, "#80739c", 0.3));
            for (x, y) in [(700, 130), (750, 104), (760, 158), (812, 84), (820, 184)] {
                pen.line(&format!("M{x} {y}q10-10 18 2q8-12 18-2"), "#232848", 4.0);
            }
        }
        Plane::Middle => {
            pen.flat(&ridge(404, &[(300, 384), (960, 450)]), "#3a4462");
            for (x, scale) in [(90, 0.9), (240, 0.6), (560, 0.4), (1380, 0.6), (1520, 0.85)] {
                pen.at(x, 476, scale, |pen| tree(pen, "#2c3c52", "#324459"));
            }
            pen.fade("M0 470H1600V900H0Z", &["#4a5073", "#2f4a64", "#213a4e"]);
            pen.flat("M0 460H1600V490Q1200 500 800 478T0 490Z", "#2c3c52");
            for (x, y) in strewn(34, [4, 510, 1480, 380]) {
                pen.faint_line(&format!("M{x} {y}h{}", 40 + y % 70), "#8a9cc0", 3.0, 0.14);
            }
            pen.faint_line("M1040 520h100m-120 26h130m-96 28h80m-60 30h44", "#d8cfd8", 6.0, 0.18);
            for (x, y, scale) in
                [(360, 700, 1.0), (500, 790, 1.3), (1180, 760, 1.2), (880, 640, 0.7)]
            {
                pen.at(x, y, scale, |pen| {
                    pen.flat("M0 0L52 10A58 20 0 1 1 56-5Z", "#33595a");
                    pen.flat(
                        "M-14-2q-20-6-22-22q12 2 16 8q0-12 6-18q6 6 6 18q4-6 16-8q-2 16-22 22Z",
                        "#7a5f80",
                    );
                });
            }
        }
        Plane::Near => {
            pen.flat("M0 790Q160 790 300 900H0ZM1600 790Q1420 790 1300 900H1600Z", REED);
            for (x, y) in strewn(9, [10, 560, 200, 170]).chain(strewn(9, [1390, 540, 200, 180])) {
                pen.line(
                    &format!("M{x} {y}Q{x} 800 {} 900m0 0q-6-90-40-140", x + y % 30 - 15),
                    REED,
                    6.0,
                );
                pen.line(&format!("M{x} {}v44", y + 14), "#3a3038", 17.0);
            }
        }
    }
}

fn night(pen: &mut Pen, plane: Plane) {
    match plane {
        Plane::Far => {
            pen.fade("M0 0H1600V700H0Z", &["#151936", "#212a52", "#34406b"]);
            stars(pen, 130, 560, 0.45);
            pen.glow(&disc(1230, 210, 280), "#7f8fd0", 0.3);
            pen.flat(&disc(1230, 210, 92), "#626b98");
            pen.flat(
                &discs(&[(1196, 180, 18), (1262, 244, 24), (1256, 166, 10), (1194, 250, 9)]),
                "#58608c",
            );
            pen.at(1216, 226, 0.9, |pen| flying_pig(pen, "#3c4470", "#2e3560"));
            pen.at(400, 300, 1.3, |pen| cloud(pen, "#4a558a", 0.25));
        }
        Plane::Middle => {
            pen.flat(&ridge(574, &[(320, 552), (960, 618)]), "#283358");
            pen.at(1380, 620, 0.8, |pen| windmill(pen, "#202a4a", "#1c2442"));
            pen.fade(&ridge(680, &[(380, 660), (1120, 716)]), &["#22334b", "#172436"]);
            pen.at(330, 720, 0.9, |pen| barn(pen, "#342f4e", "#474666", "#1d2240", "#a8844e"));
            pen.at(122, 740, 1.2, |pen| tree(pen, "#19283c", "#1e3045"));
        }
        Plane::Near => {
            pen.fade(&ridge(756, &[(420, 772), (1100, 742)]), &["#1c2b41", "#152132"]);
            pen.at(700, 790, 0.9, |pen| fence(pen, 14, "#2e3a56"));
            grass(pen, 30, [20, 800, 1550, 100], "#253a4c");
            for (x, y) in strewn(16, [40, 620, 1520, 250]) {
                pen.glow(&disc(x, y, 12), "#d8f07a", 0.3);
            }
        }
    }
}

fn laboratory(pen: &mut Pen, plane: Plane) {
    const IRON: &str = "#1e2f3b";
    match plane {
        Plane::Far => {
            pen.fade(CANVAS, &["#213643", "#2e4c57", "#28414c"]);
            for n in 0..20 {
                pen.faint_line(&format!("M{0} 0V830M0 {0}H1600", 80 * n), IRON, 2.5, 0.35);
            }
            pen.flat(&slab(560, 120, 480, 290, 10), "#3d464a");
            pen.flat(&slab(574, 134, 452, 262, 4), "#263f43");
            let sums = "M660 210c-40 0-50 100 0 100s40-100 0-100M730 260h70l-18-16m18 16l-18 16\
                M850 250q20 20 56 10q30 10 14 40q-50 30-70-50M880 312v22m18-22v22\
                M950 222q4-24 24-18q18 14-6 32v14m0 16v2M620 356h90m24 0h50m24 0h120";
            pen.faint_line(sums, "#b8d0c8", 5.0, 0.15);
        }
        Plane::Middle => {
            pen.line("M0 130H420q40 0 40-40V0M1600 130H1200q-40 0-40-40V0", IRON, 26.0);
            for (x, tint) in [(230, "#4fb890"), (1370, "#8a78d0")] {
                pen.at(x, 0, 1.0, |pen| {
            pen.glow(&oval(0, 480, 220, 340), tint, 0.14);
            pen.wash(&slab(-90, 230, 180, 510, 20), tint, 0.11);
            for y in [260, 410, 560] {
                let strands = format!(
                    "M-44 {y}c0 40 88 35 88 75s-88 35-88 75M44 {y}c0 40-88 35-88 75s88 35 88 75\
                     M-40 {y}h80m-80 75h80m-70-15h60m-60 30h60"
                );
                pen.faint_line(&strands, tint, 6.0, 0.2);
            }
            pen.flat(&(slab(-108, 196, 216, 50, 14) + &slab(-116, 720, 232, 110, 14)), IRON);
        });
            }
        }
        Plane::Near => {
            pen.fade("M0 760H1600V900H0Z", &["#22333f", "#18242f"]);
            pen.line("M500 650H1100M550 650V790M1050 650V790", IRON, 22.0);
            for (x, tint) in
                [(590, "#c87890"), (720, "#78b8c8"), (900, "#b8c070"), (1010, "#78c898")]
            {
                pen.at(x, 638, 1.0, |pen| {
                    pen.wash("M-12-110h24v46L44-8q2 8-8 8H-36q-10 0-8-8L-12-64Z", "#a8c8d0", 0.14);
                    pen.wash("M-25-40H25L44-8q2 8-8 8H-36q-10 0-8-8Z", tint, 0.18);
                    pen.wash(&discs(&[(4, -126, 6), (-6, -150, 4)]), tint, 0.25);
                });
            }
        }
    }
}
