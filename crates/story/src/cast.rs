//! The puppets, and the effects that several shots share.

use std::f32::consts::TAU;

use art::{
    chickens::Sprite,
    story::{Mood, Prop, apparatus},
};
use chickens_sim::Species;

use crate::{
    clock::Clock,
    stage::{Pose, Stage, Tint, at, joint},
};

pub(crate) const DUSK: Tint = [1.0, 0.72, 0.62];
pub(crate) const NIGHT: Tint = [0.36, 0.38, 0.62];
pub(crate) const GOLD: Tint = [1.0, 0.85, 0.35];

/// The frame in which a fowl has both feet on the ground.
pub(crate) const STANDING: u8 = 0;

/// The frame of a fowl that walks, or else stands.
pub(crate) fn gait(t: Clock, is_walking: bool) -> u8 {
    if is_walking { t.frame(16) } else { STANDING }
}

/// Farmer Pineapple. Angles are in degrees, and an arm swings forwards from hanging down.
#[derive(Clone, Copy)]
pub(crate) struct Farmer {
    pub(crate) mood: Mood,
    pub(crate) nod: f32,
    pub(crate) back_arm: f32,
    pub(crate) front_arm: f32,
}

impl Farmer {
    /// At ease, and breathing.
    pub(crate) fn feeling(mood: Mood, t: Clock) -> Self {
        let breath = t.wave(0.4);
        Self { mood, nod: 2.0 * breath, back_arm: -16.0 - breath, front_arm: 16.0 + breath }
    }

    pub(crate) fn pointing(self, degrees: f32) -> Self {
        Self { front_arm: self.front_arm + degrees, ..self }
    }

    pub(crate) fn arms_up(self, degrees: f32) -> Self {
        Self { back_arm: self.back_arm - degrees, ..self.pointing(degrees) }
    }

    pub(crate) fn nodding(self, degrees: f32) -> Self {
        Self { nod: self.nod + degrees, ..self }
    }
}

impl Stage {
    pub(crate) fn farmer(&mut self, farmer: Farmer, pose: Pose) {
        self.farmer_with(farmer, pose, |_| {}, |_| {});
    }

    /// With things about the top of his head, and about his front hand.
    pub(crate) fn farmer_with(
        &mut self,
        farmer: Farmer,
        pose: Pose,
        on_head: impl FnOnce(&mut Self),
        in_hand: impl FnOnce(&mut Self),
    ) {
        self.group(pose.scaled(0.9), |stage| {
            stage.put(Prop::Arm, joint(-38, -158).turned(-farmer.back_arm).flipped());
            stage.put(Prop::Dungarees, joint(0, 0));
            stage.group(joint(0, -168).turned(farmer.nod), |stage| {
                stage.put(Prop::Face(farmer.mood), joint(0, 0));
                stage.group(joint(0, -112), on_head);
            });
            stage.group(joint(40, -156).turned(-farmer.front_arm), |stage| {
                stage.group(joint(0, 80), in_hand);
                stage.put(Prop::Arm, joint(0, 0));
            });
        });
    }

    /// A hen, with whatever `head` puts about her neck.
    pub(crate) fn hen_with(&mut self, frame: u8, pose: Pose, head: impl FnOnce(&mut Self)) {
        self.group(pose, |stage| {
            stage.put(Prop::Headless(frame), joint(0, 0));
            stage.group(joint(16, -57), head);
        });
    }

    /// A member of the Clueless Clucks Clan, whose head wobbles on its spring.
    pub(crate) fn hen(&mut self, t: Clock, frame: u8, pose: Pose) {
        self.nodding_hen(frame, 5.0 * t.wave(1.1), pose);
    }

    pub(crate) fn nodding_hen(&mut self, frame: u8, nod: f32, pose: Pose) {
        self.hen_with(frame, pose, |stage| stage.put(Prop::FalseHead, joint(0, 0).turned(nod)));
    }

    /// Brenda, who wears her head back to front.
    pub(crate) fn brenda(&mut self, t: Clock, frame: u8, pose: Pose) {
        let head = joint(0, 0).turned(5.0 * t.wave(1.3)).flipped();
        self.hen_with(frame, pose, |stage| stage.put(Prop::FalseHead, head));
    }

    pub(crate) fn duck(&mut self, frame: u8, pose: Pose) {
        self.group(pose, |stage| {
            stage.sprite(Sprite::Walking(Species::WildDuck), frame, joint(0, -60));
        });
    }

    pub(crate) fn admiral(&mut self, frame: u8, pose: Pose) {
        self.group(pose, |stage| {
            stage.duck(frame, joint(0, 0));
            stage.put(Prop::Bicorne, joint(14, -108).turned(-8.0).scaled(0.8));
        });
    }

    pub(crate) fn flying_duck(&mut self, t: Clock, pose: Pose) {
        self.group(pose.raised(0.08 * t.wave(3.5)), |stage| {
            stage.duck(4, joint(0, 0).turned(12.0));
            stage.put(Prop::Wing, joint(10, -42).turned(-35.0 + 45.0 * t.wave(3.5)));
        });
    }

    /// A duck on a pig, about the middle of the pig.
    pub(crate) fn airship(&mut self, t: Clock, pose: Pose) {
        self.group(pose.raised(0.15 * t.wave(0.5)).turned(4.0 * t.wave(0.35)), |stage| {
            stage.duck(STANDING, joint(-8, -40).scaled(0.8));
            stage.put(Prop::Pig, joint(0, 0));
        });
    }

    /// Daisy chews, whatever else happens.
    pub(crate) fn daisy(&mut self, t: Clock, pose: Pose) {
        self.daisy_as(Prop::Daisy, t, pose);
    }

    pub(crate) fn daisy_as(&mut self, posture: Prop, t: Clock, pose: Pose) {
        self.group(pose, |stage| {
            stage.put(posture, joint(0, 0));
            let jaw = joint(96, -136).moved(0.07 * t.wave(0.9), 0.04 * t.late(0.28).wave(0.9));
            stage.put(Prop::Muzzle, jaw.turned(3.0 * t.wave(0.9)));
        });
    }

    /// Things that fly apart, in the second after the clock's 0.
    pub(crate) fn burst(&mut self, sprite: Sprite, t: Clock, pose: Pose) {
        const COUNT: u8 = 7;
        let (spread, drop) = (1.0 - (1.0 - t.ramp(0.0, 1.0)).powi(3), t.fall(0.0, 1.0));
        self.group(pose.when(t.after(0.0)).faded(1.0 - t.ramp(0.6, 1.0)), |stage| {
            for n in (0..COUNT).map(f32::from) {
                let (sin, cos) = (0.4 + n * TAU / f32::from(COUNT)).sin_cos();
                let reach = spread * (1.3 + 0.5 * (n * 2.3).sin());
                let place = at(reach * cos, reach * sin + 0.5 * drop);
                stage.sprite(sprite, 0, place.scaled(0.28).turned(n * 50.0 + 200.0 * spread));
            }
        });
    }

    /// A puff of smoke, in the half second after the clock's 0.
    pub(crate) fn puff(&mut self, t: Clock, pose: Pose) {
        let puff =
            pose.swollen(0.5 + 0.8 * t.ramp(0.0, 0.5).sqrt()).turned(40.0 * t.ramp(0.0, 0.5));
        self.sprite(Sprite::Smoke, 0, puff.when(t.after(0.0)).faded(1.0 - t.fall(0.0, 0.5)));
    }

    /// A stream of puffs, rightwards from the origin.
    pub(crate) fn steam(&mut self, t: Clock, pose: Pose) {
        self.group(pose, |stage| {
            for late in [0.0, 0.1, 0.2, 0.3] {
                let age = t.late(late).cycle(2.5);
                let puff = at(1.8 * age, -0.7 * age * age).scaled(0.5).swollen(0.2 + age);
                stage.sprite(Sprite::Smoke, 0, puff.faded((8.0 * age).min(2.0 - 2.0 * age)));
            }
        });
    }

    /// Stars that circle a sore head.
    pub(crate) fn daze(&mut self, t: Clock, pose: Pose) {
        self.group(pose, |stage| {
            for late in [0.0, 0.3, 0.6] {
                let t = t.late(late);
                let place = at(0.6 * t.wave(1.1), 0.15 * t.late(0.23).wave(1.1));
                stage.sprite(Sprite::Star, 0, place.scaled(0.2));
            }
        });
    }

    /// A mark over somebody's head, between two times.
    pub(crate) fn mark(&mut self, mark: Prop, t: Clock, [start, end]: [f32; 2], pose: Pose) {
        self.put(
            mark,
            pose.swollen(t.pop(start) - t.ease(end, end + 0.15)).turned(6.0 * t.wave(1.0)),
        );
    }

    /// Clouds that go by, so many cells a second.
    pub(crate) fn clouds(&mut self, t: Clock, speed: f32, light: Tint) {
        for (x, y, pace) in [(4.0, 1.9, 0.6), (12.5, 3.4, 1.0), (9.0, 5.8, 0.8)] {
            let place = at(x - speed * pace * t.0, y).scaled(0.8).swollen(pace);
            self.put(Prop::Cloud, place.faded(0.75).tinted(light, 1.0));
        }
    }
}

/// Where a fowl stands, for its middle to be so far along the apparatus.
pub(crate) fn in_the_pipe(share: f32) -> Pose {
    let [x, y] = apparatus(share);
    at(x, y + 0.42).scaled(0.45).flipped_if(apparatus(share + 0.002)[0] < x)
}

/// The mouth of the apparatus.
pub(crate) fn mouth() -> Pose {
    let [x, y] = apparatus(0.0);
    at(x, y)
}
