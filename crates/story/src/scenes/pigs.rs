//! The ducks take up genetics.

use art::{
    chickens::Sprite,
    story::{Mood, Prop, Set},
};
use sound::Effect::{Cluck, Feed, Home, Horn, Pop, Quack, Reverse, Split, Strain, Tick, Twang};

use crate::{
    Cartoon,
    cartoon::Shot,
    cast::{Farmer, STANDING, mouth},
    stage::{GROUND, WHITE, at, joint, on},
};

pub(super) const CARTOON: Cartoon = Cartoon {
    name: "pigs",
    title: "When pigs fly",
    shots: &[TRIUMPH, HOMEWORK, FAMOUS_LAST_WORDS, AIR_FORCE],
};

const TRIUMPH: Shot = Shot {
    seconds: 7.4,
    captions: &[
        (0.0, "After nine miles of pipe, the Clan came out..."),
        (3.9, "...four feet from where it went in."),
    ],
    sounds: &[(0.8, Pop), (1.4, Pop), (2.0, Pop), (2.5, Home), (4.4, Cluck)],
    action: |stage, t| {
        stage.set(Set::Works);
        stage.put(Prop::Funnel, mouth());
        let glee = t.hold(2.4, 3.9);
        for (x, drops) in [(1.2, 0.8), (4.6, 1.4), (2.9, 2.0)] {
            let (lands, t) = (drops + 0.45, t);
            let aside = 2.9 + (x - 2.9) * t.ramp(lands, lands + 0.4);
            let up = 4.0 * (1.0 - t.fall(drops, lands))
                + 0.35 * (x - 2.9).abs() * t.hop(lands, lands + 0.4);
            let pose = on(aside).raised(up + 0.7 * glee * t.late(x).wave(1.3).abs());
            let pose = pose.swollen(0.4 + 0.6 * t.ease(drops, drops + 0.3)).when(t.after(drops));
            stage.nodding_hen(
                STANDING,
                25.0 * t.twang(lands) + 35.0 * t.ease(4.6, 5.4),
                pose.squashed(0.25 * t.twang(lands)),
            );
        }
        let heave = t.twang(0.8) + t.twang(1.4) + t.twang(2.0);
        stage.put(Prop::Downpipe, at(2.9, 2.6));
        stage.put(Prop::Funnel, at(2.9, 2.6).turned(-90.0).squashed(0.2 * heave));
        stage.burst(Sprite::Star, t.late(2.5), at(2.9, 5.6).scaled(1.4));
        stage.daisy(t, at(13.4, 7.7).scaled(0.85).flipped());
        let farmer =
            Farmer::feeling(Mood::Glad, t).arms_up(t.ease(2.3, 2.6) * (120.0 + 15.0 * t.wave(2.0)));
        stage.farmer(farmer, at(9.2, 7.7).scaled(0.9).flipped());
    },
};

const HOMEWORK: Shot = Shot {
    seconds: 6.4,
    captions: &[
        (0.0, "Meanwhile, the ducks had found the pig's DNA,"),
        (3.4, "and the other end of the pencil."),
    ],
    sounds: &[
        (0.7, Quack),
        (2.7, Reverse),
        (3.5, Split),
        (3.8, Tick),
        (4.1, Split),
        (4.8, Feed),
        (5.6, Quack),
    ],
    action: |stage, t| {
        stage.set(Set::Stores);
        stage.group(on(10.2), |stage| {
            stage.put(Prop::Easel, joint(0, 0));
            stage.put(Prop::Gene, joint(-96, -292).faded(1.0 - 0.8 * t.ramp(3.5, 4.4)));
            stage.put(Prop::Scribble, joint(-96, -292).faded(t.ramp(3.5, 4.4)));
            let gas = t.ease(4.7, 5.3);
            let pig = joint(72, -150).raised(1.5 * t.ease(5.0, 5.9)).scaled(0.85);
            stage.put(Prop::Pig, pig.stretched(1.0, 0.75 + 0.3 * gas).squashed(0.1 * t.twang(5.9)));
        });
        let scrawl = t.hold(3.4, 4.4);
        stage.group(
            on(t.through(&[(3.0, 4.4), (3.4, 5.2)])).turned(2.0 * scrawl * t.wave(4.0)),
            |stage| {
                stage.duck(STANDING, joint(0, 0));
                stage.duck(STANDING, joint(-8, -100));
                stage.admiral(STANDING, joint(-4, -200));
                let pencil = joint(84, -262).raised(0.8 * t.hop(2.6, 3.2));
                let turn = 168.0 + 180.0 * t.ease(2.6, 3.2) + 9.0 * scrawl * t.wave(5.0);
                stage.put(Prop::Pencil, pencil.turned(turn));
                stage.mark(Prop::Puzzle, t, [0.6, 1.8], joint(-56, -320).scaled(0.7));
                stage.mark(Prop::Alarm, t, [2.0, 3.0], joint(-56, -320).scaled(0.7));
            },
        );
    },
};

const FAMOUS_LAST_WORDS: Shot = Shot {
    seconds: 9.0,
    captions: &[
        (0.0, "\u{201c}Ducks? Beat me?\u{201d} said the farmer."),
        (2.8, "\u{201c}When pigs fly!\u{201d}"),
        (5.2, ""),
        (7.0, "\u{201c}Ah,\u{201d} said the farmer."),
    ],
    sounds: &[(2.0, Strain), (2.7, Strain), (3.4, Strain), (4.4, Horn), (6.1, Twang)],
    action: |stage, t| {
        stage.set(Set::Yard);
        for (x, swells, height) in [(9.4, 2.0, 3.2), (14.4, 2.7, 4.4), (11.9, 3.4, 5.2)] {
            let (t, gas) = (t.late(swells), t.late(swells).ease(0.0, 0.7));
            let lift = t.ease(0.6, 4.6);
            stage.put(Prop::Shadow, on(x).swollen(1.3 - 0.8 * lift));
            let pig =
                at(x, GROUND - 0.8 - 0.4 * gas).raised(height * lift + 0.1 * gas * t.wave(0.5));
            let roll =
                if height > 5.0 { 170.0 * t.ease(2.5, 5.5) } else { 8.0 * gas * t.wave(0.3) };
            stage.put(
                Prop::Pig,
                pig.flipped()
                    .stretched(1.0, 0.7 + 0.4 * gas)
                    .turned(roll)
                    .squashed(0.1 * t.twang(0.7)),
            );
        }
        stage.daisy(t, on(2.2).scaled(0.9));
        let mood = t.pick(&[
            (0.0, Mood::Calm),
            (2.8, Mood::Glad),
            (5.2, Mood::Shrewd),
            (6.1, Mood::Aghast),
        ]);
        let laugh = t.hold(2.8, 5.0);
        let farmer =
            Farmer::feeling(mood, t).pointing(t.hold(0.3, 2.4) * (110.0 + 15.0 * t.wave(2.5)));
        let farmer = farmer
            .arms_up(35.0 * laugh)
            .nodding(laugh * (4.0 * t.wave(4.0) - 10.0) - 16.0 * t.ease(6.0, 6.3));
        let pose = on(6.2).raised(0.5 * t.hop(6.1, 6.45)).squashed(0.03 * laugh * t.wave(4.0));
        stage.farmer(farmer, pose.flipped_if(!t.after(5.7)));
    },
};

const AIR_FORCE: Shot = Shot {
    seconds: 6.8,
    captions: &[(0.0, "The ducks now had an air force."), (3.6, "Steering would come later.")],
    sounds: &[(0.6, Quack), (1.5, Horn), (3.4, Reverse), (4.3, Quack), (5.2, Horn)],
    action: |stage, t| {
        stage.set(Set::Sky);
        stage.clouds(t, 0.7, WHITE);
        for (x, y) in [(0.2, 3.4), (1.8, 1.8), (9.0, 1.7)] {
            stage.airship(t.late(x), at(x + 0.8 * t.0, y).scaled(0.6));
        }
        stage.airship(t, at(5.0 + t.0, 3.1).scaled(1.1));
        let astray = at(19.0 - 18.0 * t.ramp(2.9, 6.8), 5.6 + 0.2 * t.wave(0.6));
        stage.group(astray.turned(160.0 + 20.0 * t.wave(0.4)), |stage| {
            stage.steam(t, joint(-70, 0).flipped());
            stage.airship(t, joint(0, 0));
        });
    },
};
