//! The ways in which the Clan leaves the stage when the player gives up.

use art::{
    chickens::Sprite,
    story::{Prop, Set},
};
use scene::Point;
use sound::Effect::{
    Bell, Bomb, Catch, Cluck, Drum, Fall, Feed, Hatch, Pop, Release, Reverse, Roll, Split, Strain,
    Switch, Twang, Warp, Whistle,
};

use crate::{
    Cartoon, STAGE,
    cartoon::Shot,
    cast::{NIGHT, STANDING, gait},
    clock::Clock,
    stage::{Stage, at, joint, on},
};

/// Each exit, after the index of the first group that may show it.
pub(crate) const ALL: [(usize, Cartoon); 7] = [
    (0, Cartoon { name: "piano", title: "Duet", shots: &[PIANO] }),
    (0, Cartoon { name: "toaster", title: "Toast", shots: &[TOASTER] }),
    (0, Cartoon { name: "deep-breath", title: "A deep breath", shots: &[DEEP_BREATH] }),
    (1, Cartoon { name: "dinner", title: "Self-service", shots: &[DINNER] }),
    (1, Cartoon { name: "unhatching", title: "The egg comes last", shots: &[UNHATCHING] }),
    (2, Cartoon { name: "saucer", title: "Taken for tea", shots: &[SAUCER] }),
    (3, Cartoon { name: "rubbed-out", title: "Back to the drawing board", shots: &[RUBBED_OUT] }),
];

/// A hen alone on the stage is this large.
const SOLO: f32 = 1.5;

const PIANO: Shot = Shot {
    seconds: 5.2,
    captions: &[(0.0, "Ethel saw the piano coming."), (3.0, "The first one, anyway.")],
    sounds: &[(0.4, Fall), (1.7, Drum), (2.2, Cluck), (3.0, Bomb), (3.1, Twang), (4.0, Bell)],
    action: |stage, t| {
        stage.set(Set::Theatre);
        stage.put(Prop::Shadow, on(5.6).scaled(2.0).swollen(t.ramp(0.1, 1.7)));
        let x = t.through(&[(1.0, 5.6), (1.5, 10.4)]);
        let nod = -40.0 * t.hold(0.5, 0.9) + 12.0 * t.hold(2.1, 2.7) * t.wave(4.0);
        let hen = on(x).scaled(SOLO).flipped_if(t.after(1.9)).raised(0.4 * t.hop(2.1, 2.5));
        stage.nodding_hen(gait(t, t.during(1.0, 1.5)), nod, hen.when(!t.after(3.0)));
        for (x, lands) in [(5.6, 1.7), (10.4, 3.0)] {
            let piano = on(x).raised(9.0 * (1.0 - t.fall(lands - 0.4, lands)));
            stage.put(Prop::Piano, piano.squashed(0.15 * t.twang(lands)));
            stage.puff(t.late(lands), on(x - 2.0).raised(0.3));
            stage.puff(t.late(lands), on(x + 2.0).raised(0.3));
        }
        stage.burst(Sprite::Feather, t.late(3.0), at(10.4, 6.6).scaled(1.8));
        let head = at(10.4, 4.25).scaled(SOLO).flipped().swollen(t.pop(4.0));
        stage.put(Prop::FalseHead, head.turned(35.0 * t.twang(4.1)));
    },
};

const TOASTER: Shot = Shot {
    seconds: 5.0,
    captions: &[(0.0, "The Clan reviewed its position."), (3.0, "It was toast.")],
    sounds: &[
        (0.8, Catch),
        (1.2, Catch),
        (1.6, Catch),
        (1.9, Switch),
        (2.8, Bell),
        (2.9, Release),
        (3.8, Drum),
    ],
    action: |stage, t| {
        stage.set(Set::Theatre);
        for (from, slot, lands) in [(4.6, 11.2, 0.8), (3.2, 9.4, 1.2), (1.8, 7.6, 1.6)] {
            let leap = t.ramp(lands - 0.7, lands);
            let x = from + (slot - from) * t.ease(lands - 0.7, lands - 0.1);
            let hen = on(x)
                .raised(4.0 * t.hop(lands - 0.7, lands) + 0.2 * leap)
                .swollen(1.0 - 0.1 * leap);
            stage.hen(t, STANDING, hen.when(!t.after(lands)));
            let toast =
                at(slot, 7.2 - 1.7 * t.ramp(2.8, 3.8)).raised(3.0 * t.hop(2.8, 3.6 + lands / 8.0));
            let burnt = if lands > 1.5 { 0.75 } else { 0.0 };
            stage.put(Prop::Toast, toast.tinted([0.3, 0.22, 0.2], burnt).when(t.after(2.8)));
        }
        stage.steam(t, at(7.6, 4.0).turned(-80.0).faded(t.ease(3.8, 4.0)).tinted(NIGHT, 0.6));
        let heat = t.ramp(1.9, 2.8) * (1.0 - t.ease(2.8, 3.2));
        let toaster = on(9.4 + 0.06 * heat * t.wave(12.0)).tinted([1.0, 0.55, 0.45], heat);
        stage.put(Prop::Toaster, toaster.squashed(0.1 * heat + 0.15 * t.twang(2.8)));
    },
};

const DEEP_BREATH: Shot = Shot {
    seconds: 5.4,
    captions: &[(0.0, "When all seems lost, take a deep breath."), (3.5, "Not that deep.")],
    sounds: &[(0.6, Strain), (1.4, Strain), (2.2, Strain), (3.1, Bomb), (4.5, Catch)],
    action: |stage, t| {
        stage.set(Set::Theatre);
        let breaths = t.ease(0.6, 1.0) + t.ease(1.4, 1.8) + t.ease(2.2, 2.6);
        let size = (1.0 + 0.75 * breaths) / 2.6;
        let tremble = 0.03 * t.ramp(2.4, 3.1) * t.wave(12.0);
        let hen = on(8.0).raised(0.9 * t.ease(1.6, 3.1)).scaled(2.6 * SOLO).swollen(size);
        stage.put(Prop::Shadow, on(8.0).scaled(2.0).swollen(size).when(!t.after(3.1)));
        let hen = hen.squashed(tremble).tinted([1.0, 0.6, 0.6], t.ramp(2.0, 3.1));
        stage.hen_with(STANDING, hen.when(!t.after(3.1)), |stage| {
            stage.put(Prop::FalseHead, joint(0, 0).scaled(1.0 / 2.6).swollen(1.0 / size));
        });
        stage.puff(t.late(3.1), at(8.0, 4.0).scaled(3.0));
        stage.burst(Sprite::Feather, t.late(3.1), at(8.0, 4.0).scaled(2.6));
        let (drift, sway) = (t.ramp(3.1, 4.5), t.until(4.5).late(3.1).wave(1.07));
        let head = at(9.0 - drift + 0.7 * sway, 2.7 + 4.8 * drift).scaled(SOLO);
        stage.put(
            Prop::FalseHead,
            head.turned(-25.0 * sway + 30.0 * t.twang(4.5)).when(t.after(3.1)),
        );
    },
};

const DINNER: Shot = Shot {
    seconds: 5.2,
    captions: &[(0.0, "Doris knew when she was done."), (3.0, "Forty minutes, gas mark six.")],
    sounds: &[(1.2, Catch), (1.9, Drum), (2.2, Feed), (3.0, Bell)],
    action: |stage, t| {
        stage.set(Set::Theatre);
        let hen =
            on(3.6 + 4.4 * t.ramp(0.1, 1.2)).raised(1.2 * t.hop(0.7, 1.2) + 0.3 * t.ramp(0.7, 1.2));
        stage.hen(
            t,
            gait(t, !t.after(1.2)),
            hen.scaled(1.3).squashed(0.2 * t.twang(1.2)).when(!t.after(1.95)),
        );
        stage.group(on(8.0).raised(0.3).scaled(1.4).when(t.after(1.95)), |stage| {
            stage.put(Prop::Roast, joint(0, 0));
            stage.put(
                Prop::FalseHead,
                joint(48, -50).scaled(0.9).turned(15.0 + 25.0 * t.twang(3.3)),
            );
            stage.steam(t, joint(0, -76).turned(-75.0).faded(0.7 * t.ease(3.2, 3.5)));
        });
        stage.put(Prop::Platter, on(8.0).scaled(1.4));
        let lid = t.through(&[(1.5, 8.0), (1.9, 0.3), (3.0, 0.3), (3.6, 8.0)]);
        let rattle = 3.0 * t.hold(2.1, 2.7) * t.wave(9.0);
        stage.put(Prop::Cloche, on(8.0).raised(lid).scaled(1.5).turned(rattle));
    },
};

const UNHATCHING: Shot = Shot {
    seconds: 5.4,
    captions: &[
        (0.0, "Mavis regretted ever having hatched."),
        (3.1, "That settles which comes last."),
    ],
    sounds: &[(0.9, Reverse), (1.7, Hatch), (2.4, Cluck), (3.2, Roll), (3.8, Roll), (4.4, Roll)],
    action: |stage, t| {
        const RADIUS: f32 = 1.3 * SOLO;
        stage.set(Set::Theatre);
        let roll = t.fall(3.0, 5.2);
        let egg = at(7.0 + 12.0 * roll, 7.5 - RADIUS)
            .turned(380.0 * roll + 8.0 * t.hold(2.2, 2.7) * t.wave(3.0));
        // An egg is taller on its point.
        let egg = egg.raised(0.6 * (190.0 * roll).to_radians().sin().powi(4));
        let tuck = t.ease(0.8, 1.6);
        let hen = on(7.0).raised(1.0 * t.ease(0.4, 0.9)).scaled(SOLO).swollen(1.0 - 0.25 * tuck);
        stage.nodding_hen(
            gait(Clock(-t.0), t.during(0.3, 1.5)),
            30.0 * tuck,
            hen.when(!t.after(1.7)),
        );
        stage.group(egg.scaled(SOLO).squashed(0.1 * t.twang(1.7)), |stage| {
            let apart = 1.0 - t.ease(0.4, 1.0);
            stage.put(Prop::Shell, at(-7.0 * apart, 0.0).turned(-200.0 * apart));
            let lid = at(0.0, -6.0 * (1.0 - t.fall(1.1, 1.7)));
            stage.put(Prop::Shell, lid.turned(180.0).stretched(1.0, 1.3));
        });
    },
};

const SAUCER: Shot = Shot {
    seconds: 6.0,
    captions: &[(0.0, "They came in search of intelligent life."), (3.7, "They kept the bags.")],
    sounds: &[
        (0.2, Whistle),
        (1.2, Warp),
        (1.7, Warp),
        (2.2, Warp),
        (3.6, Pop),
        (3.9, Pop),
        (4.2, Pop),
        (4.9, Whistle),
    ],
    action: |stage, t| {
        stage.lit_set(Set::Theatre, NIGHT, 0.7 * t.hold(0.8, 2.9));
        let beam = at(8.0, 2.2).scaled(2.0).stretched(2.0 * t.hold(1.0, 2.8), 1.4);
        stage.put(Prop::Beam, beam.tinted([0.6, 1.0, 0.6], 1.0).faded(0.6));
        for (x, rises, drops) in [(8.0, 1.2, 3.6), (5.8, 1.5, 3.9), (10.2, 1.8, 4.2)] {
            let (up, down) = (t.ease(rises, rises + 0.9), t.fall(drops, drops + 0.5));
            let height = up - down;
            let hen = on(x + (8.0 - x) * height).raised(4.9 * height).swollen(1.0 - 0.7 * height);
            let hen =
                hen.turned(360.0 * up).squashed(0.3 * t.twang(drops + 0.5)).when(height < 1.0);
            stage.hen_with(STANDING, hen.scaled(1.1), |stage| {
                stage.put(Prop::FalseHead, joint(0, 0).when(!t.after(drops)));
            });
        }
        let x = t.through(&[(0.0, -3.0), (1.0, 8.0), (4.9, 8.0), (5.7, 20.0)]);
        let ponder = 8.0 * t.hold(2.9, 3.4) * t.wave(4.0);
        stage.group(
            at(x, 2.5 + 0.08 * t.wave(1.2)).turned(ponder + 12.0 * t.ease(4.8, 5.1)),
            |stage| {
                stage.put(Prop::Saucer, joint(0, 0));
                for (x, kept) in [(-124, 3.6), (-74, 3.9), (112, 4.2)] {
                    let bag = joint(x, -8).scaled(1.1).swollen(t.pop(kept));
                    stage.put(Prop::FalseHead, bag.turned(25.0 * t.twang(kept)));
                }
            },
        );
    },
};

const RUBBED_OUT: Shot = Shot {
    seconds: 6.0,
    captions: &[(0.0, "The Clan asked to be left out of it."), (3.2, "The pencil was thorough.")],
    sounds: &[
        (0.8, Split),
        (1.3, Split),
        (1.8, Split),
        (2.7, Split),
        (3.1, Split),
        (3.5, Split),
        (4.6, Reverse),
        (5.2, Pop),
    ],
    action: |stage, t| {
        stage.set(Set::Theatre);
        for (x, rubbed) in [(5.4, 0.8), (8.0, 1.3), (10.6, 1.8)] {
            stage.hen(
                t.late(x),
                STANDING,
                on(x).scaled(1.2).faded(1.0 - t.ramp(rubbed, rubbed + 0.4)),
            );
            stage.burst(Sprite::Shard, t.late(rubbed + 0.1), at(x, 6.4).scaled(0.6));
        }
        paper(stage, t);
        let x =
            t.through(&[(0.1, 2.0), (0.8, 5.4), (2.1, 10.8), (2.6, 16.0), (4.0, 0.5), (4.6, 8.0)]);
        let y = t.through(&[(0.1, -1.0), (0.8, 6.3), (2.2, 6.3), (2.7, 4.5)]);
        let rub = 0.5 * t.hold(0.7, 2.0) * t.wave(5.0) + 3.2 * t.hold(2.6, 3.8) * t.wave(2.5);
        // At the last it chases its own tail.
        let spin = t.fall(4.5, 5.2);
        stage.group(at(x, y + rub).turned(-55.0 + 900.0 * spin).swollen(1.0 - spin), |stage| {
            stage.put(Prop::Pencil, at(3.0 * (1.0 - t.ease(4.2, 4.6)), 0.0).scaled(1.5));
        });
        stage.puff(t.late(5.15), at(8.0, 4.5));
    },
};

/// The blank page spreads from the right, a strip at a time.
fn paper(stage: &mut Stage, t: Clock) {
    for row in (0..90_u8).map(f32::from) {
        let ragged = 0.05 * (row * 0.5).sin() + 0.02 * (row * 1.3).sin();
        let width = STAGE.x * t.ease(2.6 + ragged, 4.0 + ragged);
        let strip = at(STAGE.x - width / 2.0, 0.1 * row + 0.05);
        stage.panel(Point::new(width, 0.15), [1.0, 0.98, 0.92], strip);
    }
}
