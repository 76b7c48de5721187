//! "Round and Round the Henhouse": three whistled strains over a tuba and a banjo. The first comes
//! back a semitone up, and that key leans straight into the start, so it never seems to end.

use crate::music::{
    Instrument::{Banjo, Brush, Glockenspiel, Hat, Hen, Kick, Organ, Tuba, Whistle, Woodblock},
    Part::{self, Beat, Chords, Line},
    Score, Section,
};

pub(crate) const HENHOUSE: Score = Score {
    beats_per_minute: 138.0,
    swing: (1.0, 0.63),
    sections: &[QUESTION, ANSWER, NAGGING, TIPTOE, ANSWER_HIGHER],
};

const KICK: Part = Beat(Kick, "o.o.");
const BRUSH: Part = Beat(Brush, "..x. ..xo | ..x. .ox.");
const HATS: Part = Beat(Hat, "x.xo x.xo");
const STRUM: Part = Chords(Banjo, "..x. ..xo | ..x. .ox.");
const HOOVES: Part = Beat(Woodblock, "x.oo x.o.");

const QUESTION: Section = Section {
    transposed: 0,
    chords: "C | C6 | G7 | G7 | G7 | G7 | C D7 | G7",
    parts: &[
        KICK,
        BRUSH,
        STRUM,
        Line(
            Tuba,
            "c3 . g2 . | c3 . g2 . | d3 . g2 . | d3 . a2 b2 |
             g2 . d3 . | g2 . b2 . | c3 . d3 . | g2 g2 a2 b2",
        ),
        Line(
            Whistle,
            "g5 c6 e6 d#6 e6 . c6 . | a6 - ~g6 - . e6 f6 f#6 | g6 . d6 . d6 c#6 d6 . | f6 - ~b5 - . . . . |
             g5 b5 d6 c#6 d6 . b5 . | g6 - ~f6 - . d6 e6 f6 | e6 . c6 . f#6 . d6 . | g6 . g6 . g6 . . .",
        ),
        Line(Glockenspiel, ". | . | . | . . . . . d6 f6 g6 | . | . | . | ."),
    ],
};

const ANSWER_BASS: Part = Line(
    Tuba,
    "c3 . g2 . | c3 . g2 . | d3 . g2 . | d3 . g2 b2 |
     c3 . e2 . | f2 . f#2 . | g2 . g2 . | c3 g2 c2 .",
);
const ANSWER_MELODY: Part = Line(
    Whistle,
    "g5 c6 e6 d#6 e6 . c6 . | a6 - ~g6 - . e6 f6 f#6 | g6 . d6 . d6 c#6 d6 . | f6 - ~b5 - . . . . |
     g5 c6 e6 d#6 e6 . a#6 . | a6 - f6 . d#6 - c6 . | e6 g6 . e6 d6 . b5 d6 | c6 . g5 ~c6 - . . .",
);
const HECKLE: Part = Line(Hen, ". | . | . | . . . . g4 g4 d5 . | . | . | . | . . . . . g4 c5 .");

const ANSWER: Section = Section {
    transposed: 0,
    chords: "C | C6 | G7 | G7 | C7 | F F#dim | C G7 | C",
    parts: &[KICK, BRUSH, HATS, STRUM, ANSWER_BASS, ANSWER_MELODY, HECKLE],
};

const NAGGING: Section = Section {
    transposed: 0,
    chords: "F | F6 | C | A7 | D7 | D7 | G7 | E7",
    parts: &[
        KICK,
        BRUSH,
        HOOVES,
        Chords(Banjo, "o.xo o.xo"),
        Chords(Organ, "x--."),
        Line(
            Tuba,
            "f2 . a2 . | c3 . d3 . | c3 . g2 . | a2 . c#3 . |
             d3 . a2 . | d3 c3 b2 a2 | g2 . d3 . | e3 d3 b2 g#2",
        ),
        Line(
            Whistle,
            "a6 a6 . a6 f6 - c6 - | d6 f6 . d6 c6 - - . | g6 g6 . g6 e6 - c6 - | d6 e6 . c#6 a5 - - . |
             f#6 f#6 . f#6 d6 - a5 - | b5 c6 d6 e6 f#6 - a6 - | g6 ~a6 ~g6 ~a6 ~g6 ~a6 ~g6 ~a6 |
             g#6 - - ~e6 - . . .",
        ),
    ],
};

const TIPTOE: Section = Section {
    transposed: 0,
    chords: "Am | Am | Dm | Dm | Am F7 | E7 | Am | G#7",
    parts: &[
        HATS,
        Beat(Kick, "o..."),
        Beat(Woodblock, ". | .... ..xx"),
        Beat(Brush, ".o.o | .o.o | .o.o | .o.o | .o.o | .o.o | .o.o | o.oo xoxx"),
        Chords(Banjo, "..x. ..x."),
        Line(
            Tuba,
            "a2 . e2 . | a2 . b2 c3 | d3 . a2 . | d3 . c3 b2 |
             a2 . f2 . | e2 . g#2 . | a2 . a2 . | g#2 g#2 a#2 c3",
        ),
        Line(
            Whistle,
            "a5 . c6 . e6 d#6 e6 . | c6 . . b5 a5 . . . | d6 . f6 . a6 g#6 a6 . | f6 . . e6 d6 . . . |
             e6 . c6 . d#6 . c6 . | b5 . g#5 . e6 - - . | a5 b5 c6 d6 e6 . a5 . | g#5 . c6 . d#6 - ~f#6 -",
        ),
        Line(Glockenspiel, ". | . . . . . e6 a6 . | . | . . . . . a6 d7 . | . | . | . | ."),
    ],
};

const ANSWER_HIGHER: Section = Section {
    transposed: 1,
    parts: &[
        KICK,
        BRUSH,
        HATS,
        HOOVES,
        STRUM,
        ANSWER_BASS,
        ANSWER_MELODY,
        HECKLE,
        Chords(Organ, "x-"),
        Line(Glockenspiel, "e6 g6 | c7 . | b6 g6 | d7 . | c7 g6 | a6 c7 | g6 f6 | e6 ."),
    ],
    ..ANSWER
};
