//! The farmer unmasks a traitor.

use art::{
    chickens::Sprite,
    story::{Mood, Prop, Set},
};
use sound::Effect::{Bell, Cluck, Drum, Fall, Punch, Quack, Token, Twang, Warp};

use crate::{
    Cartoon,
    cartoon::Shot,
    cast::{Farmer, NIGHT, STANDING, gait, in_the_pipe, mouth},
    clock::Clock,
    stage::{Pose, Stage, at, joint, on},
};

pub(super) const CARTOON: Cartoon = Cartoon {
    name: "spy",
    title: "A cunning test",
    shots: &[PARADE, PROMOTION, GETAWAY, THURSDAY],
};

/// A duck, with a paper bag perched on top.
fn spy(stage: &mut Stage, t: Clock, frame: u8, pose: Pose) {
    stage.group(pose, |stage| {
        stage.duck(frame, joint(0, 0));
        stage.put(Prop::FalseHead, joint(10, -112).scaled(0.8).turned(-14.0 + 5.0 * t.wave(0.9)));
    });
}

const PARADE: Shot = Shot {
    seconds: 14.6,
    captions: &[
        (0.0, "There was a spy in the Clan."),
        (2.5, "The farmer devised a cunning test."),
        (5.2, "\u{201c}Cluck.\u{201d}"),
        (6.5, "\u{201c}Quack.\u{201d}"),
        (7.8, "\u{201c}Cluck.\u{201d}"),
        (9.1, "There could be no doubt."),
        (11.9, "It was Brenda."),
    ],
    sounds: &[
        (0.4, Drum),
        (5.3, Cluck),
        (6.6, Quack),
        (7.9, Cluck),
        (10.6, Bell),
        (11.9, Twang),
        (12.0, Punch),
    ],
    action: |stage, t| {
        stage.lit_set(Set::Parlour, NIGHT, 0.45);
        let lamp = t.through(&[
            (4.8, 7.0),
            (6.2, 7.0),
            (6.5, 10.0),
            (7.5, 10.0),
            (7.8, 13.0),
            (9.2, 13.0),
            (9.8, 10.0),
            (11.4, 10.0),
            (11.7, 13.0),
        ]);
        let beam = at(lamp, -0.5).scaled(2.0).stretched(0.9, 2.1);
        stage.put(Prop::Beam, beam.faded(0.3 * t.ease(4.6, 4.8)));
        let speaks = |time: f32| -0.15 * t.hop(time, time + 0.35);
        stage.hen(t, STANDING, on(7.0).scaled(1.3).flipped().squashed(speaks(5.3)));
        spy(stage, t, STANDING, on(10.0).scaled(1.3).flipped().squashed(speaks(6.6)));
        let sweat =
            at(10.9, 4.9 + 0.5 * t.ramp(9.8, 11.6)).scaled(0.16).tinted([0.5, 0.85, 1.0], 1.0);
        stage.sprite(
            Sprite::Egg(chickens_sim::Species::Chicken, None),
            0,
            sweat.faded(t.hold(9.8, 11.6)),
        );
        let sprung = t.ease(11.9, 12.0) + 0.4 * t.twang(12.0);
        stage.put(Prop::Spring, on(13.0).raised(1.9 * sprung).stretched(1.0, sprung));
        let flight = on(13.0).raised(12.0 * t.ramp(11.9, 12.4));
        stage.brenda(t, STANDING, flight.scaled(1.3).flipped().squashed(speaks(7.9)));
        stage.burst(Sprite::Feather, t.late(12.0), at(13.0, 4.6));

        let mood = t.pick(&[(0.0, Mood::Shrewd), (11.6, Mood::Livid), (12.8, Mood::Glad)]);
        let arm = t.through(&[
            (2.6, 0.0),
            (3.0, 140.0),
            (4.4, 140.0),
            (4.8, 0.0),
            (11.4, 0.0),
            (11.7, 72.0),
            (12.8, 72.0),
            (13.2, 0.0),
        ]);
        let x = t.through(&[(0.0, 1.8), (2.2, 4.0)]);
        let lean = 10.0 * t.hold(9.4, 11.2) + 3.0 * t.wave(1.6) * (1.0 - t.ease(1.8, 2.2));
        stage.farmer(Farmer::feeling(mood, t).pointing(arm), on(x).turned(lean));
        stage.mark(Prop::Alarm, t, [10.6, 11.3], at(6.0, 2.9));
    },
};

const PROMOTION: Shot = Shot {
    seconds: 5.6,
    captions: &[(0.0, "The new hen was promoted,"), (2.4, "and trusted with the only map.")],
    sounds: &[(1.0, Token), (3.2, Bell), (4.2, Quack)],
    action: |stage, t| {
        stage.set(Set::Parlour);
        stage.hen(t, STANDING, on(12.6).scaled(1.3).flipped());
        stage.mark(Prop::Puzzle, t, [1.8, 9.0], at(12.4, 4.8).scaled(0.8));
        let away = t.fall(4.3, 5.3);
        stage.group(on(8.6 + 10.0 * away).flipped_if(!t.after(4.2)), |stage| {
            spy(stage, t, gait(t, t.after(4.3)), joint(0, 0).scaled(1.3));
            stage.put(Prop::Rosette, joint(26, -48).swollen(t.pop(1.0)));
            stage.put(Prop::Map, joint(72, -76).scaled(0.6).when(t.after(3.4)));
        });
        stage.burst(Sprite::Star, t.late(1.0), at(8.2, 6.6));
        let farmer = Farmer::feeling(Mood::Glad, t)
            .pointing(55.0 * t.hold(0.6, 1.5) + 60.0 * t.hold(2.5, 3.4));
        stage.farmer(farmer.pointing(t.ease(4.4, 4.7) * (125.0 + 15.0 * t.wave(2.5))), on(5.8));
        let map = at(6.6 + 0.9 * t.ease(2.7, 3.4), 5.9 + 0.4 * t.ease(2.7, 3.4)).scaled(0.6);
        stage.put(Prop::Map, map.swollen(t.pop(2.5)).when(!t.after(3.4)));
    },
};

const GETAWAY: Shot = Shot {
    seconds: 7.4,
    captions: &[
        (0.0, "He followed it faithfully for three weeks."),
        (4.2, "It was a knitting pattern."),
    ],
    sounds: &[(0.5, Warp), (2.0, Quack), (3.4, Quack), (4.3, Twang)],
    action: |stage, t| {
        let nights = 0.5 - 0.5 * t.until(4.0).late(-0.25).wave(1.0);
        stage.lit_set(Set::Works, NIGHT, 0.5 * nights);
        let share =
            t.through(&[(0.4, 0.0), (1.8, 0.36), (2.4, 0.24), (3.3, 0.5), (3.7, 0.44), (4.2, 0.5)]);
        let is_retracing = t.during(1.8, 2.4) || t.during(3.3, 3.7);
        spy(stage, t, gait(t, !t.after(4.2)), in_the_pipe(share).flipped_if(is_retracing));
        stage.put(Prop::Funnel, mouth().squashed(0.2 * t.twang(0.5)));
        stage.mark(Prop::Puzzle, t, [4.2, 9.0], at(7.7, 1.5).scaled(0.7));
        stage.put(
            Prop::Map,
            at(11.0, 4.4).scaled(3.2).swollen(t.pop(4.3)).turned(-5.0 + t.wave(0.4)),
        );
    },
};

const THURSDAY: Shot = Shot {
    seconds: 4.6,
    captions: &[(0.0, ""), (1.6, "Brenda came down on the Thursday.")],
    sounds: &[(0.8, Fall), (1.55, Drum), (3.2, Cluck)],
    action: |stage, t| {
        stage.set(Set::Yard);
        stage.daisy(t, on(7.6).scaled(1.2).squashed(0.06 * t.twang(1.55)));
        let y = 4.35 - 6.0 * (1.0 - t.fall(1.0, 1.55));
        stage.brenda(t, STANDING, at(6.8, y).squashed(0.5 * t.twang(1.55)));
        stage.burst(Sprite::Feather, t.late(1.55), at(6.8, 3.8));
        stage.daze(t, at(7.0, 2.3).when(t.after(1.8)));
    },
};
