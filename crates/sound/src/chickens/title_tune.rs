//! "Free Range": funk in E Dorian, with a chorus of hens.

use crate::music::{
    Instrument::{
        Clavinet, Cowbell, Cymbal, Hat, Hen, Horns, Kick, OpenHat, Organ, SlapBass, Snare, Trumpet,
    },
    Part::{self, Beat, Chords, Line},
    Score, Section,
};

pub(crate) const FREE_RANGE: Score = Score {
    beats_per_minute: 108.0,
    swing: (0.5, 0.56),
    sections: &[INTRO, STRUT, FLIGHT, HENS, STRUT_AGAIN],
};

const KICK: Part = Beat(Kick, "x..o ..x. .x.. .... | x..o ..x. ..x. .o..");
const HATS: Part = Beat(Hat, "xoxo xoxo xoxo xoxo | xoxo xoxo xoxo xo..");
const OPEN_HAT: Part = Beat(OpenHat, ". | .... .... .... ..x.");
const CRASH: Part = Beat(Cymbal, "x... | . | . | . | . | . | . | .");
const COWBELL: Part = Beat(Cowbell, "x... x..o x.o. x...");
const CLAVINET: Part = Chords(Clavinet, "..xo .x.o ..x- .o.x | .ox. x..x .ox. x-.o");
const SNARE: Part = Beat(
    Snare,
    ".... x..o .o.. x... | .... x..o .o.. x..o | .... x..o .o.. x... | .... x..o .o.o x.oo |
     .... x..o .o.. x... | .... x..o .o.. x..o | .... x..o .o.. x... | x..x ..x. ..oo xoxx",
);
const VAMP: Part = Line(
    SlapBass,
    "e2 - . e2 . . e3 . . d3 . b2 d3 . g2 g#2 | a2 - . a2 . . g3 . . e3 . c#3 a2 . d2 d#2",
);

const INTRO: Section = Section {
    transposed: 0,
    chords: "Em7 | A9",
    parts: &[
        KICK,
        HATS,
        OPEN_HAT,
        CLAVINET,
        VAMP,
        Beat(Snare, ".... x..o .o.. x... | .... x..o .o.o xoxx"),
        Chords(Horns, "x-.x .... .... .... | .... .... ..x. x-.."),
    ],
};

const STRUT_BASS: Part = Line(
    SlapBass,
    "e2 - . e2 . . e3 . . d3 . b2 d3 . g2 g#2 | a2 - . a2 . . g3 . . e3 . c#3 a2 . d2 d#2 |
     e2 - . e2 . . e3 . . d3 . b2 d3 . g2 g#2 | a2 - . a2 . . g3 a3 . e3 g3 e3 d3 b2 a2 g2 |
     e2 - . e2 . . e3 . . d3 . b2 d3 . g2 g#2 | a2 - . a2 . . g3 . . e3 . c#3 a2 . a#2 b2 |
     c3 - . c3 . . g2 . . a#2 . c3 . g2 c3 .  | b2 . . b2 . . b1 . . . b1 . a2 g2 f#2 f2",
);
const STRUT_MELODY: Part = Line(
    Trumpet,
    ". . b4 d5 e5 . e5 . . g5 . e5 d5 . e5 -    | - . . . c#5 . a4 . b4 c#5 . e5 - - . . |
     . . b4 d5 e5 . e5 . . g5 . a5 a#5 a5 g5 .  | a5 - . g5 . e5 f#5 - - - . . . . . . |
     . . b4 d5 e5 . e5 . . g5 . e5 d5 . e5 -    | - . . . c#5 . a4 . b4 c#5 . e5 . f#5 g5 . |
     g5 - . e5 . d5 e5 . a#5 - . a5 . g5 e5 .   | f#5 . . f#5 . . a5 . . . d#5 - b4 . . .",
);
const STABS: Part = Chords(
    Horns,
    ". | . | . | .... .... ...x .x-. | . | . | x-.. .... x-.. .... | x..x ..x. .... ....",
);

const STRUT: Section = Section {
    transposed: 0,
    chords: "Em7 | A9 | Em7 | A9 | Em7 | A9 | C9 | B7",
    parts: &[KICK, SNARE, HATS, OPEN_HAT, CRASH, CLAVINET, STABS, STRUT_BASS, STRUT_MELODY],
};

/// The bridge, where the melody takes longer notes and the chords fall by fifths.
const FLIGHT: Section = Section {
    transposed: 0,
    chords: "Am7 | D9 | Gmaj9 | Cmaj9 | Am7 | D9 | F#m7b5 | B7",
    parts: &[
        SNARE,
        CRASH,
        Beat(Kick, "x... ..x. x... ...o"),
        Beat(Hat, "xo.. xo.. xo.. xo.."),
        Beat(OpenHat, ".o.o .o.o"),
        Chords(Organ, "x--- --x- ---- ---."),
        Chords(Clavinet, "..o. x..o ..o. x..."),
        Line(
            SlapBass,
            "a2 - - . a3 . a2 . e2 - . g2 a2 . c3 c#3 | d3 - - . d2 . d3 . a2 - . c3 a2 . f#2 . |
             g2 - - . g3 . g2 . d2 - . f#2 g2 . a2 b2 | c3 - - . c2 . c3 . g2 - . b2 c3 . b2 . |
             a2 - - . a3 . a2 . e2 - . g2 a2 . c3 c#3 | d3 - - . d2 . d3 . a2 - . c3 a2 . g2 . |
             f#2 - . f#2 . . f#3 . c3 - . a2 . f#2 a2 a#2 | b2 . . b2 . . b1 . . . b1 . a2 g2 f#2 f2",
        ),
        Line(
            Trumpet,
            "c5 - - e5 - - g5 - - - - - . e5 g5 a5   | b5 - - a5 - - f#5 - - - e5 - d5 - . . |
             b4 - - d5 - - f#5 - - - - - . d5 f#5 g5 | a5 - - g5 - - e5 - - - - - . . . . |
             c5 - - e5 - - g5 - - - - - . e5 g5 a5   | b5 - - a5 - - d6 - - - b5 - a5 - . . |
             c6 - . a5 . f#5 e5 . c6 - . a5 . f#5 e5 . | d#5 . f#5 . a5 . b5 - - - - - . . . .",
        ),
    ],
};

/// The break, where the band drops out and the hens take a solo.
const HENS: Section = Section {
    transposed: 0,
    chords: "Em7 | A9 | Em7 | A9",
    parts: &[
        KICK,
        COWBELL,
        VAMP,
        Beat(Snare, ".x.x | .x.x | .x.x | .... x... ooxo xoxx"),
        Chords(Horns, "x... .... .... .... | . | x... .... .... .... | ."),
        Line(
            Hen,
            ". . e4 . e4 . e4 g4 . e4 . b4 - - . . | . . a4 . a4 . g4 a4 . g4 e4 . d4 e4 . . |
             . . e4 e4 e4 . e4 g4 . a4 . d5 - - b4 . | a4 a4 . g4 a4 . b4 e5 - - - . . . . .",
        ),
    ],
};

const STRUT_AGAIN: Section = Section {
    parts: &[
        KICK,
        SNARE,
        HATS,
        OPEN_HAT,
        CRASH,
        COWBELL,
        CLAVINET,
        STABS,
        STRUT_BASS,
        STRUT_MELODY,
        Chords(Organ, "x--- --.. .... ..x."),
        Line(
            Hen,
            ". | . . . . . . . . . . . . . e4 e4 a4 | . | . . . . . . . . . . e4 e4 g4 b4 - .",
        ),
    ],
    ..STRUT
};
