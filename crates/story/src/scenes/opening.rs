//! How the chickens lost their heads, and what the farmer did about it.

use art::{
    chickens::Sprite,
    story::{Mood, Prop, Set},
};
use chickens_sim::Species;
use sound::Effect::{
    Bell, Catch, Cluck, Crow, Drum, Fight, Lay, Pop, Quack, Reverse, Smash, Split, Token, Warp,
    Whistle,
};

use crate::{
    Cartoon,
    cartoon::Shot,
    cast::{Farmer, GOLD, NIGHT, STANDING, gait, in_the_pipe, mouth},
    clock::Clock,
    stage::{Stage, at, joint, on},
};

pub(super) const CARTOON: Cartoon = Cartoon {
    name: "opening",
    title: "The Ducks of Hazard",
    shots: &[PEACE, BREAK_IN, HEADLESS, LAST_STRAW, RITE, SHORT_CUT],
};

const PEACE: Shot = Shot {
    seconds: 6.6,
    captions: &[
        (0.0, "Pineapple Farm. Nothing had happened for years."),
        (3.8, "Then came the Ducks of Hazard."),
    ],
    sounds: &[(0.3, Crow), (2.4, Cluck), (3.6, Drum), (4.1, Quack), (4.6, Quack), (5.2, Quack)],
    action: |stage, t| {
        stage.lit_set(Set::Yard, NIGHT, 0.6 * t.ease(3.4, 4.6));
        stage.daisy(t, at(2.6, 7.0).scaled(0.8));
        polishing(stage, t, Mood::Glad, 12.4);
        for (x, late) in [(5.6, 0.0), (7.6, 0.45), (9.6, 0.2)] {
            let calm = 1.0 - t.ease(3.8, 4.1);
            let peck = t.late(late).wave(0.9).max(0.0) * calm;
            let head = joint(0, 0).turned(55.0 * peck - 35.0 * (1.0 - calm));
            let pose = on(x).scaled(0.9).turned(20.0 * peck);
            stage.hen_with(STANDING, pose, |stage| stage.put(Prop::HenHead, head));
            stage.mark(Prop::Alarm, t.late(late / 2.0), [4.2, 9.0], at(x + 0.2, 5.4).scaled(0.7));
        }
        let lead = -1.5 + 14.5 * t.ramp(3.4, 6.6);
        for (back, y) in [(4.4, 1.5), (2.2, 2.0), (4.6, 4.3), (2.4, 3.5), (0.0, 2.7)] {
            stage.flying_duck(t.late(y), at(lead - back, y).scaled(0.8));
        }
        stage.put(Prop::Bicorne, at(lead + 0.45, 1.38 - 0.08 * t.late(2.7).wave(3.5)).scaled(0.64));
    },
};

/// The farmer at his life's work, which stands to his right.
fn polishing(stage: &mut Stage, t: Clock, mood: Mood, x: f32) {
    stage.put(Prop::Plinth, on(x + 2.1));
    stage.put(Prop::Carrot, on(x + 2.1).raised(1.25).flipped().turned(t.wave(2.5)));
    stage.farmer(Farmer::feeling(mood, t).pointing(70.0 + 14.0 * t.wave(2.5)), on(x));
}

const BREAK_IN: Shot = Shot {
    seconds: 6.2,
    captions: &[
        (0.0, "They raided the DNA stores, armed with a pencil."),
        (3.7, "The wrong end of a pencil."),
    ],
    sounds: &[(0.9, Quack), (3.0, Reverse), (3.8, Split), (4.2, Split), (4.6, Split), (5.3, Quack)],
    action: |stage, t| {
        stage.set(Set::Stores);
        let left = 1.0 - t.ramp(3.9, 5.0);
        stage.group(on(10.2), |stage| {
            stage.put(Prop::Easel, joint(0, 0));
            stage.put(Prop::Gene, joint(-96, -292).faded(left));
            stage.hen_with(STANDING, joint(68, -110).scaled(1.4), |stage| {
                stage.put(Prop::HenHead, joint(0, 0).faded(left));
            });
        });
        // It takes three ducks to reach.
        let x = t.through(&[(0.0, -1.0), (2.2, 4.6), (3.4, 4.6), (3.8, 5.2)]);
        let rub = t.hold(3.7, 5.0) * t.wave(5.0);
        let sway = 4.0 * t.wave(1.2) * (1.0 - t.ease(2.0, 3.0)) + 2.0 * rub;
        stage.group(on(x).turned(sway), |stage| {
            stage.duck(gait(t, !t.after(2.1)), joint(0, 0));
            stage.duck(STANDING, joint(-8, -100));
            stage.admiral(STANDING, joint(-4, -200));
            let pencil = joint(84, -262).moved(0.2 * rub, -0.8 * t.hop(2.9, 3.5));
            stage.put(Prop::Pencil, pencil.turned(-12.0 + 180.0 * t.ease(2.9, 3.5)));
        });
        for late in [3.9, 4.5] {
            stage.burst(Sprite::Shard, t.late(late), at(8.7, 2.9).scaled(0.5));
        }
    },
};

const HEADLESS: Shot = Shot {
    seconds: 5.6,
    captions: &[(0.0, ""), (1.3, "The chickens took it calmly."), (3.6, "At first.")],
    sounds: &[(0.5, Pop), (0.85, Pop), (1.2, Pop), (3.5, Fight), (4.2, Cluck), (4.6, Fight)],
    action: |stage, t| {
        stage.set(Set::Yard);
        let panic = Clock((t.0 - 3.5).max(0.0));
        for (x, gone, reach, rate) in
            [(4.5, 0.5, 3.4, 0.9), (8.0, 0.85, -5.5, 0.62), (11.5, 1.2, 3.2, 1.1)]
        {
            let pose = on(x + reach * panic.wave(rate)).raised(0.4 * panic.wave(2.0 * rate).abs());
            let is_going_left = reach * panic.late(-0.25 / rate).wave(rate) < 0.0;
            let pose = pose.scaled(1.5).flipped_if(t.after(3.5) && is_going_left);
            let frame = if t.after(3.5) { t.frame(30) } else { STANDING };
            stage.hen_with(frame, pose.squashed(0.12 * t.twang(gone)), |stage| {
                stage.put(Prop::HenHead, joint(0, 0).when(!t.after(gone + 0.1)));
                stage.puff(t.late(gone), joint(6, -30).scaled(0.6));
            });
            stage.burst(Sprite::Feather, t.late(3.0 + gone), at(x, 6.0));
        }
    },
};

const LAST_STRAW: Shot = Shot {
    seconds: 6.2,
    captions: &[
        (0.0, "Farmer Pineapple was not a man to take sides."),
        (3.5, ""),
        (4.0, "He took a side."),
    ],
    sounds: &[(1.2, Quack), (2.3, Lay), (3.0, Smash), (4.0, Whistle), (4.4, Whistle), (4.8, Drum)],
    action: |stage, t| {
        stage.lit_set(Set::Yard, [1.0, 0.45, 0.4], t.ease(3.9, 4.3));
        let chase = 19.0 - 24.0 * t.ramp(0.0, 2.6);
        stage.hen_with(t.frame(30), at(chase, 6.6).scaled(0.7).flipped(), |_| {});
        stage.duck(t.frame(30), at(chase + 2.0, 6.6).scaled(0.7).flipped());
        stage.put(Prop::Plinth, on(9.7).scaled(1.15));
        stage.put(Prop::Carrot, on(9.7).raised(1.44).scaled(1.15).flipped());

        let (rage, rub) = (t.ease(3.9, 4.2), t.until(3.0).wave(2.5));
        let mood = t.pick(&[(0.0, Mood::Glad), (3.0, Mood::Aghast), (3.9, Mood::Livid)]);
        let farmer = Farmer::feeling(mood, t).pointing((70.0 + 14.0 * rub) * (1.0 - rage));
        let farmer = farmer.arms_up(rage * (115.0 + 12.0 * t.wave(6.0)));
        let pose = on(7.2 + 0.04 * rage * t.wave(11.0)).scaled(1.15).squashed(0.1 * t.twang(3.0));
        let on_head = |stage: &mut Stage| {
            stage.put(Prop::Splat, joint(0, -6).swollen(t.pop(2.98)));
            stage.steam(t, joint(58, 52).faded(rage));
            stage.steam(t, joint(-58, 52).faded(rage).flipped());
        };
        stage.farmer_with(farmer, pose, on_head, |_| {});
        let egg = at(7.2, 1.2 + 1.6 * t.fall(2.6, 3.0)).scaled(0.35).swollen(t.pop(2.3));
        stage.sprite(Sprite::Egg(Species::WildDuck, None), 0, egg.when(!t.after(3.0)));
        let x = t.through(&[(0.6, -1.5), (1.9, 7.8), (3.4, 7.8), (4.4, 18.0)]);
        stage.flying_duck(t, at(x, 1.6).scaled(0.8).squashed(0.2 * t.hop(2.0, 2.5)));
    },
};

const RITE: Shot = Shot {
    seconds: 7.4,
    captions: &[
        (0.0, "He got the box from under the bed, and chanted."),
        (3.7, "And so arose the Clueless Clucks Clan."),
    ],
    sounds: &[
        (0.5, Drum),
        (1.2, Drum),
        (1.9, Drum),
        (2.5, Bell),
        (3.3, Catch),
        (3.7, Catch),
        (4.5, Catch),
        (5.0, Token),
    ],
    action: |stage, t| {
        stage.lit_set(
            Set::Parlour,
            NIGHT,
            t.through(&[(0.3, 0.0), (1.0, 0.85), (4.6, 0.85), (5.2, 0.3)]),
        );
        let rays = at(6.6, 6.0).scaled(2.0).turned(25.0 * t.0).tinted(GOLD, 1.0);
        stage.put(
            Prop::Rays,
            rays.swollen(t.through(&[(0.8, 0.0), (3.0, 1.2), (4.8, 1.2), (5.2, 2.0)])).faded(0.7),
        );
        let fervour = t.hold(0.4, 4.8);
        let mood = if t.after(4.9) { Mood::Glad } else { Mood::Chanting };
        let farmer = Farmer::feeling(mood, t).arms_up(fervour * (115.0 + 25.0 * t.wave(1.4)));
        stage.farmer(
            farmer.nodding(12.0 * fervour * t.wave(0.7)),
            on(3.9).turned(4.0 * fervour * t.wave(0.7)),
        );
        stage.put(Prop::Relics, on(6.6).raised(0.7 * t.ease(1.5, 3.0) + 0.08 * t.wave(0.8).abs()));
        for late in [0.0, 0.5, 1.0] {
            let age = t.late(late).cycle(0.66);
            let note = at(4.8 + 2.4 * age, 3.8 - 2.2 * age + 0.2 * t.late(late).wave(2.0))
                .turned(180.0 * late);
            stage.put(Prop::Note, note.tinted(GOLD, 1.0).faded(fervour * 4.0 * age * (1.0 - age)));
        }
        for (x, lands, is_brenda) in [(9.4, 3.3, false), (11.6, 3.7, false), (13.8, 4.5, true)] {
            let pose = on(x).raised(0.6 * t.hop(5.1, 5.5) + 0.4 * t.hop(5.6, 5.95));
            let head =
                at(0.0, -7.0 * (1.0 - t.fall(lands - 0.6, lands))).turned(35.0 * t.twang(lands));
            stage.hen_with(
                STANDING,
                pose.flipped().scaled(1.1).squashed(0.2 * t.twang(lands)),
                |stage| {
                    stage.put(Prop::FalseHead, head.flipped_if(is_brenda));
                },
            );
        }
        stage.mark(Prop::Puzzle, t, [6.1, 9.0], at(13.9, 5.1).scaled(0.7));
    },
};

const SHORT_CUT: Shot = Shot {
    seconds: 7.9,
    captions: &[
        (0.0, "Daisy could have cleared the stores in a minute."),
        (3.6, "But the farmer knew a short cut."),
    ],
    sounds: &[(3.9, Warp), (4.4, Warp), (5.0, Warp), (5.8, Cluck), (6.6, Cluck)],
    action: |stage, t| {
        stage.set(Set::Works);
        for (x, enters, is_brenda) in [(4.7, 3.9, false), (3.0, 4.4, false), (1.3, 5.0, true)] {
            let gulp = t.fall(enters - 0.35, enters);
            let walk = t.ease(3.4, enters - 0.1);
            let outside =
                on(x + (5.0 - x) * walk + 1.2 * gulp).raised(0.7 * gulp).swollen(1.0 - 0.6 * gulp);
            let inside = in_the_pipe(0.85 * t.ramp(enters, enters + 5.2));
            for pose in [outside.when(!t.after(enters)), inside.when(t.after(enters))] {
                let put = if is_brenda { Stage::brenda } else { Stage::hen };
                put(stage, t.late(x), gait(t, t.after(3.5)), pose);
            }
        }
        let gulps = t.twang(3.9) + t.twang(4.4) + t.twang(5.0);
        stage.put(Prop::Funnel, mouth().squashed(0.2 * gulps));
        stage.daisy(t, at(13.0, 7.7).scaled(0.85).flipped());
        let idea = t.ease(3.2, 3.5);
        let mood = if t.after(3.3) { Mood::Glad } else { Mood::Shrewd };
        let farmer = Farmer::feeling(mood, t).pointing(t.through(&[
            (0.6, 0.0),
            (1.0, 70.0),
            (2.8, 70.0),
            (3.2, 0.0),
            (3.6, 50.0),
        ]));
        stage.farmer(
            farmer.nodding(8.0 * t.hold(2.2, 2.9) * t.wave(3.0)),
            at(9.0, 7.7).raised(0.3 * t.hop(3.2, 3.5)).scaled(0.9).flipped_if(idea > 0.5),
        );
    },
};
