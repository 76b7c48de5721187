//! Feathers, shell and smoke: the game's events as things to see. None of it affects play.

use std::f32::consts::TAU;

use art::chickens::{Mark, Sprite, egg_rgb, plumage_rgb};
use chickens_sim::{Event, Game, Happening, Item, Kind, ObjectView};

use super::{Frame, depth, objects::Traveller};
use crate::{Key, Point, Stamp, Subject, View, key::Thing};

/// More than this would hide the level, and slow the frame.
const MOST: usize = 300;
/// The golden angle, which spreads any number of sparks evenly without a random draw.
const SPREAD: f32 = 2.399_963;
/// Blocks a second.
const PUNCH: f32 = 13.0;

/// What an event throws out, and how that moves.
#[derive(Clone, Copy, Debug)]
struct Burst {
    subject: Subject,
    count: u8,
    size: f32,
    /// Its size at the start and at the end, as factors.
    growth: [f32; 2],
    seconds: f32,
    /// In blocks a second, and blocks a second each second.
    speed: f32,
    gravity: f32,
    /// How soon the air stops it: the inverse of a time.
    drag: f32,
    /// Radians a second.
    spin: f32,
    /// How far it swings from side to side as it falls.
    flutter: f32,
    tint: [u8; 3],
}

const fn still(sprite: Sprite) -> Subject {
    Subject::Chickens(sprite, 0, crate::Style::Colours)
}

const FEATHERS: Burst = Burst {
    subject: still(Sprite::Feather),
    count: 9,
    size: 0.4,
    growth: [1.0, 0.8],
    seconds: 1.7,
    speed: 5.5,
    gravity: 2.6,
    drag: 4.0,
    spin: 0.6,
    flutter: 0.16,
    tint: [255; 3],
};
const SMOKE: Burst = Burst {
    subject: still(Sprite::Smoke),
    count: 6,
    size: 0.8,
    growth: [0.6, 1.2],
    seconds: 0.7,
    speed: 2.6,
    gravity: -1.5,
    flutter: 0.0,
    ..FEATHERS
};
const STARS: Burst = Burst {
    subject: still(Sprite::Star),
    count: 7,
    size: 0.34,
    growth: [1.1, 0.4],
    seconds: 0.8,
    spin: 5.0,
    flutter: 0.0,
    ..FEATHERS
};
const SHELL: Burst = Burst {
    subject: still(Sprite::Shard),
    count: 5,
    size: 0.24,
    speed: 3.2,
    gravity: 9.0,
    drag: 1.5,
    ..STARS
};
/// One that stays where it is, and grows.
const FLASH: Burst = Burst {
    subject: Subject::Mark(Mark::Wallop),
    count: 1,
    size: 1.6,
    growth: [0.6, 1.15],
    seconds: 0.28,
    speed: 0.0,
    gravity: 0.0,
    spin: 0.0,
    ..STARS
};
const RIPPLE: Burst = Burst { subject: Subject::Mark(Mark::Ring), seconds: 0.3, ..FLASH };

#[derive(Clone, Debug, Default)]
pub(super) struct Sparks {
    flying: Vec<Spark>,
    made: u16,
}

#[derive(Clone, Debug)]
struct Spark {
    number: u16,
    burst: Burst,
    start: Point,
    velocity: Point,
    seconds: f32,
}

impl Sparks {
    pub(super) fn observe(&mut self, game: &Game, event: &Event, view: View) {
        let near = view.grown(1.5);
        if let Happening::Warped { to, .. } = event.what
            && near.contains(to.into())
        {
            self.throw(to.into(), RIPPLE);
        }
        let place = Point::from(event.at);
        if !near.contains(place) {
            return;
        }
        let bursts: &[Burst] = match event.what {
            Happening::Fought { loser, rival, rival_survives } => {
                return self.fight(game, &loser, &rival, rival_survives, view);
            }
            Happening::Took { item: Item::Bomb, fowl } => {
                &[Burst { tint: [150, 140, 150], ..SMOKE }, FLASH, remains(fowl.kind)]
            }
            Happening::Took { item: Item::Feed, .. } => &[Burst { tint: [157, 255, 60], ..SMOKE }],
            Happening::Took { .. } | Happening::Home(_) => &[STARS],
            Happening::Hatched(_) => &[SHELL, Burst { count: 3, ..STARS }],
            Happening::Laid(_) => &[Burst { count: 2, speed: 3.0, seconds: 1.0, ..FEATHERS }],
            Happening::Switched { by: Some(_), .. } | Happening::Released(_) => {
                &[Burst { tint: [255, 214, 74], ..RIPPLE }]
            }
            Happening::Warped { .. } => &[Burst { growth: [1.1, 0.5], ..RIPPLE }],
            Happening::Destroyed(object) if !object.kind.is_egg() => {
                &[Burst { tint: [255, 80, 70], ..RIPPLE }, remains(object.kind)]
            }
            Happening::Smashed(object)
            | Happening::Destroyed(object)
            | Happening::Fell { object, .. } => &[remains(object.kind)],
            _ => &[],
        };
        for &burst in bursts {
            self.throw(place, burst);
        }
    }

    /// Equals go up in a cloud of feathers. A superfowl punches the loser out of sight.
    fn fight(
        &mut self,
        game: &Game,
        loser: &ObjectView,
        rival: &ObjectView,
        won: bool,
        view: View,
    ) {
        let [Some(Traveller { place, .. }), Some(Traveller { heading, .. })] =
            [loser, rival].map(|object| Traveller::new(game, object, 0.0))
        else {
            return;
        };
        if won {
            let seconds = (view.size().length() + 4.0) / PUNCH;
            let subject = still(Sprite::Plucked(loser.kind.species()));
            let plucked =
                Burst { subject, size: 1.1, growth: [0.9, 2.0], seconds, spin: 11.0, ..FLASH };
            self.launch(place, heading * PUNCH, Burst { drag: 0.0, ..plucked });
        } else {
            self.throw(place, SMOKE);
            self.throw(place, remains(rival.kind));
        }
        self.throw(place, FLASH);
        self.throw(place, remains(loser.kind));
    }

    fn throw(&mut self, place: Point, burst: Burst) {
        for _ in 0..burst.count {
            let number = f32::from(self.made);
            let speed = burst.speed * (0.4 + 0.6 * (0.37 * number).fract());
            self.launch(place, Point::at_angle(number * SPREAD % TAU) * speed, burst);
        }
    }

    fn launch(&mut self, start: Point, velocity: Point, burst: Burst) {
        if self.flying.len() < MOST {
            self.made = self.made.wrapping_add(1);
            self.flying.push(Spark { number: self.made, burst, start, velocity, seconds: 0.0 });
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.flying.retain_mut(|spark| {
            spark.seconds += seconds;
            spark.seconds < spark.burst.seconds
        });
    }

    pub(super) fn clear(&mut self) {
        self.flying.clear();
    }

    pub(super) fn draw(&self, frame: &Frame<'_>, stamps: &mut Vec<(Key, Stamp)>) {
        for (order, spark) in (0u16..).zip(&self.flying) {
            let stamp = spark.stamp(depth::SPARKS + f32::from(order) / 512.0);
            if frame.view.grown(2.0).contains(stamp.place) {
                stamps.extend(Thing::Spark(spark.number).keyed([stamp]));
            }
        }
    }
}

fn remains(kind: Kind) -> Burst {
    match kind {
        Kind::Fowl(fowl) => Burst { tint: plumage_rgb(fowl.species), ..FEATHERS },
        Kind::Egg(egg) => Burst { tint: egg_rgb(egg.colour), ..SHELL },
    }
}

impl Spark {
    /// Its flight is worked out from its age, so it is the same at any frame rate.
    fn stamp(&self, depth: f32) -> Stamp {
        let Burst { subject, size, growth, gravity, drag, spin, flutter, tint, .. } = self.burst;
        let (time, age) = (self.seconds, self.seconds / self.burst.seconds);
        let mut place = self.start + self.velocity * time;
        let mut alpha = 1.0;
        if drag > 0.0 {
            let coasted = (1.0 - (-drag * time).exp()) / drag;
            place = self.start + self.velocity * coasted;
            place.y += gravity * (time - coasted) / drag;
            alpha -= age.powi(3);
        }
        let phase = f32::from(self.number % 7);
        let swing = flutter * (6.0 * time + phase).sin() * (3.0 * age).min(1.0);
        place.x += swing;
        let stamp = Stamp::new(subject, place, depth).sized(size).tinted(tint).faded(alpha);
        stamp
            .turned(phase + spin * time - 4.0 * swing)
            .swollen(growth[0] + (growth[1] - growth[0]) * age)
    }
}
