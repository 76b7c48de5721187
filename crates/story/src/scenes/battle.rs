//! The ducks go too far, and Brenda goes further.

use art::{
    chickens::Sprite,
    story::{Mood, Prop, Set},
};
use chickens_sim::Species;
use sound::Effect::{
    Bomb, Cluck, Drum, Fall, Horn, Lay, Pop, Punch, Quack, Reverse, Smash, Token, Twang, Whistle,
};

use crate::{
    Cartoon,
    cartoon::Shot,
    cast::{DUSK, Farmer, GOLD, STANDING, gait},
    clock::Clock,
    stage::{Pose, Stage, at, joint, on},
};

pub(super) const CARTOON: Cartoon = Cartoon {
    name: "battle",
    title: "The Battle of the Sprog",
    shots: &[DAWN, RAID, SECRET_WEAPON, DOGFIGHT, THRESHOLD],
};

const EGG: Sprite = Sprite::Egg(Species::WildDuck, None);

const DAWN: Shot = Shot {
    seconds: 4.0,
    captions: &[(0.0, "At dawn, the pigs came in low over the Sprog.")],
    sounds: &[(0.3, Drum), (0.9, Drum), (1.5, Horn), (2.3, Lay), (2.9, Lay)],
    action: |stage, t| {
        stage.lit_set(Set::Sky, DUSK, 1.0);
        stage.clouds(t, 0.7, DUSK);
        for (x, y) in [(1.0, 1.6), (4.2, 1.3), (7.6, 1.7), (11.0, 1.4), (0.4, 3.6)] {
            stage.airship(t.late(x), at(x + 0.6 * t.0, y).scaled(0.5).tinted(DUSK, 0.7));
        }
        for (x, y, lays) in [(2.4, 5.0, 2.3), (7.4, 4.4, 2.9)] {
            let egg = at(x - 1.0 + 1.1 * t.0, y - 1.0 + 7.0 * t.fall(lays, lays + 1.2));
            stage.sprite(EGG, 0, egg.scaled(0.35).swollen(t.pop(lays - 0.2)));
            stage.airship(t.late(x), at(x + 1.1 * t.0, y));
        }
    },
};

const RAID: Shot = Shot {
    seconds: 8.6,
    captions: &[
        (0.0, "The farmer could forgive the barn."),
        (2.7, "He could forgive the cow."),
        (5.0, ""),
        (6.2, "Not the carrot."),
    ],
    sounds: &[
        (0.7, Smash),
        (1.3, Smash),
        (2.9, Smash),
        (4.5, Fall),
        (5.2, Smash),
        (5.9, Drum),
        (6.5, Whistle),
        (6.9, Whistle),
    ],
    action: |stage, t| {
        stage.lit_set(Set::Yard, DUSK, 0.7);
        let hit = |stage: &mut Stage, x: f32, y: f32, time: f32| {
            let egg = at(x, y - 7.0 * (1.0 - t.ramp(time - 0.5, time))).scaled(0.35);
            stage.sprite(EGG, 0, egg.when(!t.after(time)));
            stage.burst(Sprite::Shard, t.late(time), at(x, y).scaled(0.7));
        };
        for (x, y, time) in [(1.6, 3.9, 0.7), (3.1, 3.8, 1.3)] {
            stage.put(Prop::Splat, at(x, y).scaled(0.8).swollen(t.pop(time)));
            hit(stage, x, y, time);
        }
        stage.daisy(t, on(4.4).scaled(0.9));
        stage.put(Prop::Splat, at(5.75, 4.45).scaled(0.9).swollen(t.pop(2.9)));
        hit(stage, 5.75, 4.3, 2.9);

        stage.put(Prop::Plinth, on(12.2));
        let topple = t.fall(5.4, 5.9);
        let carrot = on(12.2 + 0.7 * topple)
            .raised(1.25 - 0.9 * topple)
            .turned(95.0 * topple + 12.0 * t.twang(5.2));
        stage.group(carrot, |stage| {
            stage.put(Prop::Carrot, joint(0, 0).flipped());
            stage.put(Prop::Splat, joint(0, -142).scaled(0.8).swollen(t.pop(5.2)));
        });
        hit(stage, 12.2, 3.9, 5.2);

        let rage = t.ease(6.4, 6.7);
        let mood = t.pick(&[(0.0, Mood::Calm), (5.2, Mood::Aghast), (6.4, Mood::Livid)]);
        let shrug = t.hold(1.6, 2.2) + t.hold(3.5, 4.1);
        let farmer =
            Farmer::feeling(mood, t).arms_up(55.0 * shrug + rage * (115.0 + 12.0 * t.wave(6.0)));
        let pose = on(9.3 + 0.04 * rage * t.wave(11.0)).flipped_if(!t.after(4.8));
        let ears = |stage: &mut Stage| {
            stage.steam(t, joint(58, 52).faded(rage));
            stage.steam(t, joint(-58, 52).faded(rage).flipped());
        };
        stage.farmer_with(farmer.nodding(-10.0 * shrug), pose, ears, |_| {});
    },
};

fn superbrenda(stage: &mut Stage, t: Clock, cape: f32, pose: Pose) {
    stage.group(pose, |stage| {
        stage.brenda(t, STANDING, joint(0, 0));
        stage.sprite(Sprite::Cape, t.frame(12), joint(0, -60).faded(cape));
    });
}

const SECRET_WEAPON: Shot = Shot {
    seconds: 7.6,
    captions: &[
        (0.0, "He sent for a cape, and for Brenda."),
        (2.9, ""),
        (4.2, "Then he sent for her again."),
    ],
    sounds: &[(1.0, Token), (2.8, Reverse), (3.2, Bomb), (5.4, Cluck), (6.4, Punch)],
    action: |stage, t| {
        stage.lit_set(Set::Yard, DUSK, 0.7);
        let mood = t.pick(&[
            (0.0, Mood::Livid),
            (3.0, Mood::Aghast),
            (4.2, Mood::Shrewd),
            (6.5, Mood::Glad),
        ]);
        let arm = 115.0 * (t.hold(1.9, 3.6) + t.hold(5.8, 9.0));
        stage.farmer(Farmer::feeling(mood, t).pointing(arm), on(5.0).squashed(0.1 * t.twang(3.2)));
        let glory = at(9.0, 6.2).scaled(2.0).turned(30.0 * t.0).tinted(GOLD, 1.0);
        stage.put(Prop::Rays, glory.swollen(t.hold(1.0, 2.6)));
        // She goes the way that her head faces, which is the wrong one.
        let first = on(9.0 - 13.0 * t.fall(2.8, 3.2)).raised(0.5 * t.ease(2.3, 2.7));
        superbrenda(stage, t, t.ramp(1.0, 1.2), first.scaled(1.3).when(!t.after(3.2)));
        stage.burst(Sprite::Star, t.late(3.2), at(0.4, 5.8).scaled(1.5));
        stage.puff(t.late(3.2), at(0.2, 6.0).scaled(2.0));
        let launch = t.fall(6.4, 6.9);
        let second = on(t.through(&[(4.0, -1.5), (5.5, 9.0)]) + 10.0 * launch).raised(8.0 * launch);
        stage.group(
            second.scaled(1.3).turned(-30.0 * t.ease(6.1, 6.4)).when(t.after(4.0)),
            |stage| {
                let waddle = joint(0, 0).turned(8.0 * t.wave(3.0) * t.hold(4.0, 5.3));
                superbrenda(stage, t, 1.0, waddle.flipped_if(t.after(5.7)));
                stage.daze(t, joint(10, -130).when(!t.after(5.7)));
            },
        );
        stage.puff(t.late(6.4), on(9.0).raised(0.5).scaled(1.3));
    },
};

const DOGFIGHT: Shot = Shot {
    seconds: 8.0,
    captions: &[
        (0.0, "Hydrogen, meet party hat."),
        (3.0, ""),
        (3.8, "In the excitement, the ducks forgot they could fly."),
    ],
    sounds: &[
        (1.2, Pop),
        (1.3, Whistle),
        (1.7, Pop),
        (2.2, Pop),
        (2.3, Whistle),
        (4.0, Quack),
        (5.4, Fall),
        (5.9, Fall),
        (6.6, Fall),
    ],
    action: |stage, t| {
        stage.lit_set(Set::Sky, DUSK, 0.5);
        stage.clouds(t, 0.3, DUSK);
        for (x, pricked, drops, veer) in
            [(4.0, 1.2, 5.4, -5.0), (8.0, 1.7, 5.9, 2.0), (12.0, 2.2, 6.6, 6.0)]
        {
            let duck = at(x - 0.1, 3.9 + 9.0 * t.fall(drops, drops + 0.7)).scaled(0.9);
            let doubt = t.ease(drops - 0.9, drops - 0.7);
            stage.duck(gait(t, t.after(drops - 0.6)), duck.turned(25.0 * doubt));
            stage.mark(Prop::Alarm, t, [drops - 0.8, drops + 0.2], at(x + 0.4, 2.0).scaled(0.8));
            stage.burst(Sprite::Feather, t.late(drops + 0.1), at(x, 3.2).scaled(0.7));

            let (t, gone) = (t.late(pricked), t.late(pricked).ramp(0.0, 1.6));
            let loops = 2.2 * gone.sqrt();
            let pig = at(
                x + veer * gone + loops * t.wave(1.4),
                4.6 - 8.5 * gone * gone + loops * t.late(0.18).wave(1.4),
            );
            stage.group(pig.turned(800.0 * gone).swollen(1.0 - 0.5 * gone), |stage| {
                stage.steam(t, joint(-70, 0).flipped().when(t.after(0.0)));
                stage.put(Prop::Pig, joint(0, 0).scaled(1.1));
            });
            stage.puff(t, at(x - 0.6, 5.2));
        }
        let brenda = at(-6.6 + 8.0 * t.until(3.4).0, 6.6).flipped().turned(-10.0);
        superbrenda(stage, t, 1.0, brenda);
    },
};

const THRESHOLD: Shot = Shot {
    seconds: 7.0,
    captions: &[
        (0.0, "Only one door now lay between the Clan and its heads."),
        (4.3, "And, for some time, one wall."),
    ],
    sounds: &[(3.7, Drum), (4.1, Twang), (4.5, Drum), (5.6, Drum)],
    action: |stage, t| {
        stage.set(Set::Works);
        let glow = at(10.6, 5.6).scaled(2.0).turned(15.0 * t.0).tinted([0.7, 1.0, 0.7], 1.0);
        stage.put(Prop::Door, on(9.35).scaled(1.1));
        stage.put(Prop::Rays, glow.faded(0.35));
        stage.farmer(
            Farmer::feeling(t.pick(&[(0.0, Mood::Glad), (4.0, Mood::Calm)]), t).pointing(60.0),
            on(13.8).scaled(0.9).flipped(),
        );
        for (from, stops, hits) in [(3.7, 5.6, 3.7), (2.2, 4.4, 4.1), (0.8, 3.2, 4.5)] {
            let again = if hits < 4.0 { t.hop(4.9, 5.6) } else { 0.0 };
            let x = from + (stops - from) * t.fall(2.6, hits) - 0.4 * again;
            let bump = t.twang(hits) + t.twang(5.6);
            let pose = on(x).squashed(-0.3 * bump);
            stage.nodding_hen(
                gait(t, t.after(2.6)),
                -45.0 * bump + 5.0 * t.late(from).wave(1.1),
                pose,
            );
            stage.daze(t.late(from), at(x + 0.3, 5.4).scaled(0.8).when(t.after(hits)));
        }
    },
};
