//! The command blocks.

use chickens_sim::{EggColour, Player, Species};

use super::{
    effects, eggs, fowl, livery,
    pen::{
        CREAM, GOLD, INK, ORANGE, Paint, Pen, SCARLET, STEEL, WHITE, disc, discs, oval, slab,
        sparkle,
    },
};

/// The dark of windows and signs.
const SLATE: Paint = "#1d1830";
const STRAW: Paint = "#e9b64e";

/// A place on a block's sprite that is left for something else to be drawn in.
///
/// It is measured in widths of the sprite, from its middle, rightwards and downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Panel {
    /// Its middle, across and down.
    pub centre: [f32; 2],
    /// Its width and height.
    pub size: [f32; 2],
}

impl Panel {
    /// Where a hen sits on a nest.
    pub const NEST_SEAT: Self = Self::new(24.0, 8.0, 80.0, 80.0);
    /// Where an egg sits in a cup.
    pub const CUP_SEAT: Self = Self::new(39.0, 17.0, 50.0, 50.0);
    /// The left of an incubator's window, for an egg.
    pub const INCUBATOR_EGG: Self = Self::new(23.0, 50.0, 40.0, 40.0);
    /// The right of an incubator's window, for the number of eggs.
    pub const INCUBATOR_COUNT: Self = Self::new(64.0, 50.0, 40.0, 40.0);
    /// The sign on a fowl supply, for its stock.
    pub const SUPPLY_SIGN: Self = Self::new(38.0, 90.0, 52.0, 30.0);
    /// The sign over an exit, for the number still needed or the surplus.
    pub const EXIT_SIGN: Self = Self::new(34.0, 28.0, 60.0, 38.0);
    /// The middle of a space-warp, for the number of its pair.
    pub const WARP_EYE: Self = Self::new(43.0, 44.0, 42.0, 40.0);

    /// From the units that sprites are drawn in.
    const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self {
            centre: [(left + width / 2.0) / 128.0 - 0.5, (top + height / 2.0) / 128.0 - 0.5],
            size: [width / 128.0, height / 128.0],
        }
    }
}

/// What tells one pair of space-warps from another: the colours of the rim and the swirl, and
/// the number of studs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WarpColour(u8);

impl WarpColour {
    const PAINTS: [Paint; 6] = ["#f4f0ff", "#ff9a24", "#b86bff", "#2fe0e0", "#a6ee3c", "#ff5c8a"];

    /// The colour of the pair with this number. They repeat after 36.
    pub const fn of_pair(pair: u32) -> Self {
        Self((pair % 36) as u8)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..36).map(Self::of_pair)
    }
}

pub(super) fn nest(pen: &mut Pen, colour: Option<EggColour>) {
    let heap = "M10 66L4 55L16 54L15 42L29 43L33 32L46 37L56 28L66 35L79 28L85 38L100 34L100 45\
                L115 45L112 55L124 60L118 69L123 82L114 85L115 98L103 98L98 112L86 108L76 119\
                L65 113L52 119L44 109L30 112L27 100L13 98L15 86L5 79Z";
    pen.patterned(heap, STRAW, |pen| {
        let weave = "M10 70Q26 94 62 96M52 90Q94 96 118 68M18 92Q42 110 78 106M74 100Q98 100 112 86\
                     M16 60Q26 42 54 41M72 39Q102 42 112 60";
        pen.line(weave, "#a86c26", 3.0);
        let glints = "M18 70Q28 84 46 88M84 88Q100 84 110 70M38 100l18 3M82 103l14-4M40 42l22-4";
        pen.line(glints, "#ffeeb0", 3.0);
    });
    pen.detail(&oval(64, 63, 39, 19), "#7a4826");
    pen.line("M34 66Q50 78 72 76M60 68Q82 72 94 60M42 58l16 4", "#c08a38", 3.0);
    pen.line("M22 50l20 9M84 80l24 4M46 76l-16 16M90 54l14-12", "#ffd878", 3.0);
    if let Some(colour) = colour {
        let paint = eggs::paint(Some(colour), pen.style);
        pen.limb("M12 82Q64 120 116 82", paint, 9.0);
        pen.solid("M64 102L42 90V120ZM64 102L86 90V120Z", paint);
    }
}

pub(super) fn cup(pen: &mut Pen, owner: Player) {
    // The ring is that of a player's interchange: both take clicks.
    pen.solid(&disc(64, 64, 60), livery::paint(owner));
    pen.solid(&disc(64, 64, 51), "#3a3566");
    pen.solid("M55 92H73Q72 104 90 110Q92 118 64 118T38 110Q56 104 55 92Z", CREAM);
    pen.patterned("M28 58H100Q100 98 64 99Q28 98 28 58Z", CREAM, |pen| {
        pen.line("M26 76Q64 92 102 76", "#4a90e8", 12.0);
    });
    pen.solid(&oval(64, 58, 36, 10), WHITE);
    pen.flat(&oval(64, 59, 28, 6), "#a79bb5");
    pen.at(52, 72, 0.19, |pen| {
        pen.line(eggs::shape(owner.species()), INK, 24.0);
        pen.flat(eggs::shape(owner.species()), livery::paint(owner));
    });
}

pub(super) fn incubator(pen: &mut Pen, colour: EggColour) {
    pen.solid(&(slab(22, 106, 22, 17, 5) + &slab(84, 106, 22, 17, 5)), STEEL);
    let case = "M8 62Q8 12 64 12T120 62V98Q120 114 104 114H24Q8 114 8 98Z";
    pen.solid(case, eggs::paint(Some(colour), pen.style));
    pen.faint_line("M19 42Q25 27 40 22", WHITE, 5.0, 0.7);
    pen.solid(&slab(16, 44, 96, 52, 14), STEEL);
    pen.detail(&slab(21, 49, 86, 42, 10), SLATE);
    pen.glow(&oval(44, 72, 23, 19), ORANGE, 0.55);
    pen.line("M34 105h10m10 0h20m10 0h10", INK, 4.0);
    pen.solid(&disc(64, 25, 23), CREAM);
    pen.at(43, 3, 0.33, |pen| eggs::egg(pen, Species::Chicken, Some(colour)));
}

pub(super) fn splitter(pen: &mut Pen, frame: u8) {
    pen.solid(&disc(64, 64, 56), STEEL);
    pen.patterned(&disc(64, 64, 47), "#8a4fe0", |pen| {
        pen.turned(90 * i32::from(frame) / 8, 64, 64, |pen| {
            pen.around(4, |pen| pen.flat("M64 64V0H128Z", "#ffd9f4"));
        });
    });
    pen.around(8, |pen| pen.flat(&disc(64, 12, 2), INK));
    pen.turned(-12, 64, 64, |pen| {
        pen.solid(&slab(39, 39, 50, 50, 11), WHITE);
        pen.flat(&discs(&[(51, 51, 5), (77, 51, 5), (51, 77, 5), (77, 77, 5)]), INK);
        pen.flat(&disc(64, 64, 5), SCARLET);
    });
}

pub(super) fn separator(pen: &mut Pen) {
    pen.solid(&disc(64, 64, 52), "#d98c4a");
    pen.patterned(&disc(64, 64, 42), "#35546b", |pen| {
        for n in 0..9 {
            let at = 20 + 11 * n;
            pen.line(&format!("M{at} 20V108M20 {at}H108"), "#6f93ab", 2.0);
        }
    });
    pen.limb("M88 32L40 96", "#d98c4a", 4.0);
    pen.at(26, 26, 0.36, effects::feather);
    pen.at(62, 60, 0.28, |pen| eggs::egg(pen, Species::Chicken, None));
}

pub(super) fn fowl_mark(pen: &mut Pen) {
    pen.solid(&disc(64, 64, 60), "#e8622c");
    pen.at(18, 18, 0.72, effects::feather);
}

pub(super) fn egg_mark(pen: &mut Pen) {
    pen.solid(&disc(64, 64, 60), "#2f8fd6");
    pen.at(19, 18, 0.7, |pen| eggs::egg(pen, Species::Chicken, None));
}

pub(super) fn dead_end(pen: &mut Pen, frame: u8) {
    const BONE: Paint = "#f3ecd8";
    pen.solid(&disc(64, 64, 52), "#5a1730");
    for tilt in [45, -45] {
        pen.turned(tilt, 64, 64, |pen| {
            let knuckles = discs(&[(7, 58, 7), (7, 70, 7), (121, 58, 7), (121, 70, 7)]);
            pen.cluster(&(slab(8, 58, 112, 12, 2) + &knuckles), BONE);
        });
    }
    let skull = "M64 17C92 17 104 36 103 56Q102 76 88 82V98Q88 106 80 106H48Q40 106 40 98V82\
                 Q26 76 25 56C24 36 36 17 64 17Z";
    pen.solid(skull, BONE);
    pen.flat("M34 48L59 56Q60 72 46 72Q32 68 34 48ZM94 48L69 56Q68 72 82 72Q96 68 94 48Z", INK);
    pen.flat("M64 71L57 84H71Z", INK);
    pen.line("M52 93v12m12-12v12m12-12v12M72 18l-4 10l7 6l-3 7", INK, 3.0);
    let heat = [0.45, 0.8, 1.0, 0.65][usize::from(frame)];
    for x in [47, 81] {
        pen.glow(&disc(x, 62, 13), "#ff3b30", heat);
        pen.flat(&disc(x, 62, 3), "#ffd0a0");
    }
}

pub(super) fn warp(pen: &mut Pen, colour: WarpColour, frame: u8) {
    let (rim, round) = (colour.0 % 6, colour.0 / 6);
    pen.solid(&disc(64, 64, 58), WarpColour::PAINTS[usize::from(rim)]);
    let paint = WarpColour::PAINTS[usize::from((rim + round) % 6)];
    pen.flat(&disc(64, 64, 46), SLATE);
    pen.glow(&disc(64, 64, 46), paint, 0.6);
    pen.turned(-15 * i32::from(frame), 64, 64, |pen| {
        pen.around(3, |pen| {
            pen.flat("M64 64C46 54 50 24 82 22Q94 27 100 36C74 26 54 44 64 64Z", paint);
            pen.faint_line("M61 57C54 44 62 29 78 27", WHITE, 2.5, 0.8);
            pen.flat(&sparkle(88, 52, 5), WHITE);
        });
    });
    pen.glow(&disc(64, 64, 38), WHITE, 0.9);
    pen.flat(&disc(64, 64, 25), SLATE);
    pen.line(&disc(64, 64, 46), INK, 4.0);
    pen.around(i32::from(rim) + 2, |pen| pen.detail(&disc(64, 11, 7), CREAM));
}

pub(super) fn fowl_supply(pen: &mut Pen, species: Species) {
    let (wall, roof) =
        if species == Species::WildDuck { ("#8a9a92", "#7a5fb8") } else { ("#e0a35c", "#2fa3a0") };
    pen.patterned("M16 48L64 12L112 48V108Q112 116 104 116H24Q16 116 16 108Z", wall, |pen| {
        pen.faint_line("M16 58H112M16 74H112M16 90H112M16 104H112", INK, 2.0, 0.35);
    });
    pen.limb("M10 50L64 11L118 50", roof, 11.0);
    let door = disc(64, 59, 30);
    pen.fade(&door, &["#8fb8d8", "#d8ecf0"]);
    pen.within(&door, |pen| pen.at(-10, 30, 0.84, |pen| fowl::head(pen, species, false)));
    pen.limb(&door, CREAM, 2.5);
    pen.solid(&slab(33, 86, 62, 38, 9), CREAM);
    pen.flat(&slab(37, 89, 54, 32, 6), SLATE);
}

pub(super) fn egg_supply(pen: &mut Pen, species: Species, colour: Option<EggColour>) {
    pen.limb("M18 70C14-12 114-12 110 70", "#b9772f", 7.0);
    pen.flat(&oval(64, 68, 48, 14), "#5a351e");
    let places = [(41, 20), (16, 38), (66, 38), (41, 46)];
    for ((x, y), &any) in places.into_iter().zip(EggColour::ALL) {
        let colour = colour.or((species != Species::WildDuck).then_some(any));
        pen.at(x, y, 0.36, |pen| eggs::egg(pen, species, colour));
    }
    pen.patterned("M12 74Q64 90 116 74Q112 120 64 121Q16 120 12 74Z", "#d9994a", |pen| {
        pen.line("M12 90Q64 108 116 90M12 103Q64 121 116 103", "#8f5622", 3.0);
        pen.line("M30 80l8 40M52 84l3 40M76 84l-3 40M98 80l-8 40", "#8f5622", 3.0);
    });
    pen.limb("M12 73Q64 92 116 73", "#f0c070", 7.0);
}

pub(super) fn exit(pen: &mut Pen) {
    pen.patterned("M10 56L26 22L64 7L102 22L118 56V122H10Z", "#dc3f3c", |pen| {
        pen.faint_line("M22 20V122M36 70V122M92 70V122M106 20V122", INK, 2.0, 0.3);
    });
    pen.limb("M7 58L25 22L64 7L103 22L121 58", CREAM, 6.0);
    let door = "M42 122V96Q42 76 64 76T86 96V122Z";
    pen.glow(&oval(64, 100, 44, 28), "#ffe98a", 0.8);
    pen.fade(door, &["#fffbe0", GOLD]);
    // The chickens are after their DNA.
    pen.line("M56 86C56 96 72 94 72 102S56 108 56 118", "#2f8fd6", 4.0);
    pen.line("M72 86C72 96 56 94 56 102S72 108 72 118", SCARLET, 4.0);
    pen.limb(door, CREAM, 3.0);
    pen.solid(&slab(29, 23, 70, 48, 10), GOLD);
    pen.flat(&slab(33, 27, 62, 40, 7), SLATE);
}
