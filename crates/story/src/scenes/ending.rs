//! The chickens get their heads back, for all the good that it does.

use art::{
    chickens::Sprite,
    story::{Mood, Prop, Set},
};
use sound::Effect::{
    Bomb, Catch, Cluck, Crow, Drum, Fight, Horn, Pop, Quack, Reverse, Split, Token, Twang, Warp,
    Win,
};

use crate::{
    Cartoon,
    cartoon::Shot,
    cast::{DUSK, Farmer, GOLD, NIGHT, STANDING, gait, in_the_pipe, mouth},
    clock::Clock,
    stage::{Pose, Stage, at, joint, on},
};

pub(super) const CARTOON: Cartoon = Cartoon {
    name: "ending",
    title: "Heads, we win",
    shots: &[ENTRANCE, RESTORATION, LAST_STAND, SUNSET, FREEDOM, CURTAIN],
};

fn whole_hen(stage: &mut Stage, t: Clock, frame: u8, pose: Pose) {
    let head = joint(0, 0).turned(7.0 * t.wave(1.2));
    stage.hen_with(frame, pose, |stage| stage.put(Prop::HenHead, head));
}

const ENTRANCE: Shot = Shot {
    seconds: 4.6,
    captions: &[(0.0, "The secret entrance came out just above the Admiral.")],
    sounds: &[(0.5, Quack), (1.9, Drum), (2.4, Drum), (3.0, Drum), (3.6, Cluck)],
    action: |stage, t| {
        stage.set(Set::Stores);
        let flat = 0.3 * t.ease(1.9, 2.0) + 0.2 * t.ease(2.4, 2.5) + 0.2 * t.ease(3.0, 3.1);
        let bounce = 0.1 * (t.twang(1.9) + t.twang(2.4) + t.twang(3.0));
        stage.admiral(STANDING, on(8.0).scaled(1.3).squashed(flat + bounce));
        stage.mark(Prop::Puzzle, t, [0.9, 1.6], at(9.4, 5.0).scaled(0.8));
        let flung = t.ramp(1.9, 2.9);
        let pencil = at(9.9 + 2.6 * flung, 6.2 + 1.1 * flung - 3.5 * t.hop(1.9, 2.9));
        stage.put(Prop::Pencil, pencil.turned(-40.0 + 400.0 * flung));
        let top = 7.5 - 2.3 * (1.0 - flat - bounce);
        for (storey, lands) in [(0.0, 1.9), (1.0, 2.4), (2.0, 3.0)] {
            let fall = t.fall(lands - 0.35, lands);
            let pose = at(7.9, 1.9 + (top - 1.25 * storey - 1.9) * fall).swollen(0.4 + 0.6 * fall);
            let put = if lands > 2.5 { Stage::brenda } else { Stage::hen };
            put(
                stage,
                t.late(storey),
                STANDING,
                pose.flipped_if(lands > 2.0 && lands < 2.5).when(t.after(lands - 0.35)),
            );
        }
        let spout = at(8.0, t.through(&[(0.5, -1.6), (1.1, 0.7)]));
        stage.put(Prop::Downpipe, spout);
        stage.put(Prop::Funnel, spout.turned(-90.0).squashed(2.0 * bounce));
    },
};

const RESTORATION: Shot = Shot {
    seconds: 10.0,
    captions: &[
        (0.0, "The farmer drew the missing piece from memory."),
        (3.5, "He had been thinking about carrots."),
        (6.5, ""),
        (8.0, "Heads! Real ones!"),
    ],
    sounds: &[
        (0.9, Split),
        (1.4, Split),
        (1.9, Split),
        (2.8, Pop),
        (3.0, Pop),
        (3.2, Twang),
        (5.6, Reverse),
        (6.6, Split),
        (7.1, Split),
        (7.8, Pop),
        (8.0, Crow),
    ],
    action: |stage, t| {
        stage.set(Set::Stores);
        let glory = at(12.8, 6.0).scaled(2.0).turned(25.0 * t.0).tinted(GOLD, 1.0);
        stage.put(Prop::Rays, glory.swollen(1.3 * t.ease(7.8, 8.2)));
        let (wrong, right) = (t.ramp(0.9, 2.4) - t.ramp(5.7, 6.2), t.ramp(6.6, 7.5));
        let carrot = joint(0, 6).scaled(0.5);
        stage.group(on(7.2), |stage| {
            stage.put(Prop::Easel, joint(0, 0));
            stage.put(Prop::Carrot, joint(-96, -248).scaled(0.5).faded(wrong));
            stage.put(Prop::Gene, joint(-96, -292).faded(right));
            stage.hen_with(STANDING, joint(68, -96).scaled(1.4), |stage| {
                stage.put(Prop::Carrot, carrot.faded(wrong));
                stage.put(Prop::HenHead, joint(0, 0).faded(right));
            });
        });
        let scrawl = t.hold(0.8, 2.3) + t.hold(5.6, 7.4);
        let mood = t.pick(&[
            (0.0, Mood::Shrewd),
            (2.6, Mood::Glad),
            (4.8, Mood::Aghast),
            (5.5, Mood::Shrewd),
            (7.9, Mood::Glad),
        ]);
        let farmer = Farmer::feeling(mood, t).pointing(112.0 + 6.0 * scrawl * t.wave(5.0));
        let twirl = 180.0 * (t.ease(5.3, 5.6) + t.ease(6.2, 6.5));
        stage.farmer_with(
            farmer,
            on(2.6),
            |_| {},
            |stage| {
                stage.put(Prop::Pencil, joint(0, 0).turned(86.0 + twirl));
            },
        );
        for (x, late) in [(11.6, 0.0), (14.0, 0.2)] {
            let t = t.late(late);
            let joy = t.ease(8.1, 8.3) * t.wave(1.25).abs();
            stage.hen_with(STANDING, on(x).raised(0.6 * joy).scaled(1.3).flipped(), |stage| {
                let blown = t.ramp(2.8, 3.5);
                stage.put(Prop::FalseHead, at(-1.5 * blown, -6.5 * blown).turned(-400.0 * blown));
                stage.put(
                    Prop::Carrot,
                    carrot.swollen(t.pop(2.8) - t.ease(5.9, 6.2)).turned(20.0 * t.twang(3.0)),
                );
                stage.put(Prop::HenHead, joint(0, 0).swollen(t.pop(7.8)));
                stage.burst(Sprite::Star, t.late(7.8), joint(0, -30).scaled(0.8));
            });
        }
    },
};

const LAST_STAND: Shot = Shot {
    seconds: 7.4,
    captions: &[
        (0.0, "The ducks dug in for a long and terrible siege."),
        (3.6, ""),
        (4.3, "Daisy sat down."),
    ],
    sounds: &[
        (0.5, Drum),
        (1.1, Quack),
        (1.7, Drum),
        (2.3, Quack),
        (4.0, Bomb),
        (4.1, Fight),
        (6.2, Quack),
    ],
    action: |stage, t| {
        stage.set(Set::Yard);
        let sit = t.fall(3.7, 4.0);
        for (x, late) in [(4.9, 0.0), (6.2, 0.2), (7.5, 0.4)] {
            let march = 0.2 * t.until(3.0).late(late).wave(1.0).abs();
            let pose =
                at(x, 7.6).raised(march * (1.0 - sit)).scaled(0.8).flipped().squashed(0.7 * sit);
            if x < 5.0 { stage.admiral(STANDING, pose) } else { stage.duck(STANDING, pose) }
        }
        // She backs up, with no idea that there is a war on.
        let x = t.through(&[(0.8, 15.0), (3.4, 7.6)]);
        let amble = 0.08 * t.hold(0.8, 3.2) * t.wave(1.5).abs();
        let daisy = at(x, 7.2 + 0.2 * sit).raised(amble + 1.1 * t.hop(3.4, 4.0)).scaled(1.25);
        let posture = if t.after(3.75) { Prop::DaisySeated } else { Prop::Daisy };
        stage.daisy_as(posture, t, daisy.squashed(0.15 * t.twang(4.0)));
        for x in [4.6, 7.6] {
            stage.burst(Sprite::Feather, t.late(4.0), at(x, 6.6).scaled(1.4));
            stage.puff(t.late(4.0), at(x, 7.2).scaled(1.4));
        }
        let hat =
            at(4.7 - 1.6 * t.ramp(4.0, 5.0), 6.2 + 1.3 * t.ramp(4.0, 5.0) - 3.0 * t.hop(4.0, 5.0));
        stage.put(
            Prop::Bicorne,
            hat.scaled(0.8).turned(-720.0 * t.ramp(4.0, 5.0)).when(t.after(4.0)),
        );
    },
};

const SUNSET: Shot = Shot {
    seconds: 4.6,
    captions: &[(0.0, "The ducks went home by pig. It took most of the year.")],
    sounds: &[(0.8, Horn), (2.4, Quack)],
    action: |stage, t| {
        stage.lit_set(Set::Sky, DUSK, 1.0);
        stage.clouds(t, -0.9, DUSK);
        for (x, y, scale) in [(12.6, 2.6, 0.5), (3.4, 3.0, 0.7), (7.8, 4.8, 1.2)] {
            let t = t.late(x);
            let pose =
                at(x + 0.06 * t.0, y + 0.15 * t.wave(0.4)).scaled(scale).turned(4.0 * t.wave(0.3));
            stage.group(pose, |stage| {
                stage.sprite(
                    Sprite::Plucked(chickens_sim::Species::WildDuck),
                    0,
                    joint(-8, -96).scaled(0.9),
                );
                stage.put(Prop::Pig, joint(0, 0));
            });
        }
    },
};

const FREEDOM: Shot = Shot {
    seconds: 7.6,
    captions: &[
        (0.0, "At last the chickens could see where they were going."),
        (4.2, "They went straight back in."),
    ],
    sounds: &[(1.0, Cluck), (2.9, Catch), (4.1, Warp), (4.5, Warp), (4.9, Warp), (5.8, Cluck)],
    action: |stage, t| {
        stage.set(Set::Works);
        for (x, enters) in [(4.7, 4.1), (3.0, 4.5), (1.3, 4.9)] {
            let gulp = t.fall(enters - 0.35, enters);
            let outside =
                on(x + (5.0 - x) * t.ease(3.6, enters - 0.1) + 1.2 * gulp).raised(0.7 * gulp);
            let outside = outside.swollen(1.0 - 0.6 * gulp).flipped_if(!t.after(2.4 + x / 10.0));
            let inside = in_the_pipe(0.85 * t.ramp(enters, enters + 5.2));
            for pose in [outside.when(!t.after(enters)), inside.when(t.after(enters))] {
                whole_hen(stage, t.late(x), gait(t, t.after(3.6)), pose);
            }
            stage.mark(Prop::Alarm, t, [2.9, 3.5], at(x + 0.3, 5.3).scaled(0.7));
        }
        stage.put(
            Prop::Funnel,
            mouth().squashed(0.2 * (t.twang(4.1) + t.twang(4.5) + t.twang(4.9))),
        );
        stage.daisy(t, at(13.4, 7.7).scaled(0.85).flipped());
        let mood = t.pick(&[(0.0, Mood::Calm), (4.2, Mood::Aghast), (5.8, Mood::Glad)]);
        stage.farmer(
            Farmer::feeling(mood, t).arms_up(120.0 * t.ease(5.8, 6.1)),
            at(9.4, 7.7).scaled(0.9).flipped(),
        );
    },
};

const CURTAIN: Shot = Shot {
    seconds: 5.8,
    captions: &[(0.0, "He will be needing more pipes. Perhaps you could help."), (4.0, "The End")],
    sounds: &[(0.4, Win), (1.4, Pop), (2.2, Pop), (3.0, Pop), (4.0, Token)],
    action: |stage, t| {
        stage.lit_set(Set::Yard, NIGHT, 1.0);
        for (x, y, time) in [
            (3.0, 1.8, 0.5),
            (12.6, 1.6, 1.4),
            (6.0, 1.4, 2.2),
            (10.4, 2.0, 3.0),
            (4.0, 2.0, 4.0),
            (12.0, 2.0, 4.1),
        ] {
            stage.put(Prop::Rays, at(x, y).tinted(GOLD, 1.0).faded(t.hop(time - 0.1, time + 0.7)));
            stage.burst(Sprite::Star, t.late(time), at(x, y).scaled(1.3));
        }
        stage.put(
            Prop::Pig,
            at(14.4 - 0.2 * t.0, 3.0 + 0.2 * t.wave(0.4))
                .scaled(0.6)
                .flipped()
                .turned(10.0 * t.wave(0.3)),
        );
        stage.daisy(t, on(2.4).scaled(0.85));
        stage.put(Prop::Bicorne, at(3.68, 4.66).scaled(0.9));
        let farmer = Farmer::feeling(Mood::Glad, t).arms_up(110.0 + 25.0 * t.wave(1.5));
        stage.farmer(farmer, on(8.0).raised(0.25 * t.wave(0.75).abs()).turned(5.0 * t.wave(0.75)));
        for (x, late) in [(5.6, 0.2), (10.4, 0.0), (12.3, 0.3)] {
            let pose = on(x).raised(0.5 * t.late(late).wave(0.75).abs()).flipped_if(x > 8.0);
            whole_hen(stage, t.late(late), t.frame(12), pose);
        }
        // Brenda's has grown back the way that she is used to.
        stage.hen_with(t.frame(12), on(14.4).raised(0.5 * t.wave(0.75).abs()).flipped(), |stage| {
            stage.put(Prop::HenHead, joint(0, 0).flipped());
        });
    },
};
