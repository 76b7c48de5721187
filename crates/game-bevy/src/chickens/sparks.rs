//! Feathers, shell and smoke: the game's events as things to see. None of it affects play.

use std::f32::consts::TAU;

use art::chickens::{Sprite, egg_rgb};
use bevy::prelude::*;
use chickens_sim::{Event, Game, Happening, Item, Kind};

use super::{board::depth, centre_of, objects, play::Play};
use crate::{
    Phase,
    pictures::Subject,
    stage::{Easel, Lens, Mirror, Stamp, Watchers, sight},
};

/// More than this would hide the level, and slow the frame.
const MOST: usize = 300;
const LIFE_SECONDS: f32 = 0.9;
/// The golden angle, which spreads any number of sparks evenly without a random draw.
const SPREAD: f32 = 2.399_963;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate.in_set(Phase::Show));
}

#[derive(Component, Default)]
#[require(Mirror<SparkId>)]
pub(super) struct Sparks {
    flying: Vec<Spark>,
    made: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SparkId(u16);

struct Spark {
    id: SparkId,
    burst: Burst,
    place: Vec2,
    velocity: Vec2,
    age: f32,
}

/// What one event throws out.
#[derive(Clone, Copy)]
struct Burst {
    sprite: Sprite,
    count: u8,
    size: f32,
    /// In blocks a second, and blocks a second each second.
    speed: f32,
    gravity: f32,
    tint: Color,
}

const FEATHERS: Burst = Burst {
    sprite: Sprite::Feather,
    count: 9,
    size: 0.34,
    speed: 3.0,
    gravity: 2.5,
    tint: Color::WHITE,
};
const SMOKE: Burst =
    Burst { sprite: Sprite::Smoke, count: 6, size: 0.7, speed: 1.6, gravity: -1.0, ..FEATHERS };
const STARS: Burst =
    Burst { sprite: Sprite::Star, count: 7, size: 0.3, speed: 3.4, gravity: 1.0, ..FEATHERS };
const SHELL: Burst =
    Burst { sprite: Sprite::Shard, count: 4, size: 0.2, speed: 2.2, gravity: 7.0, ..FEATHERS };

fn remains(kind: Kind) -> Burst {
    match kind {
        Kind::Fowl(_) => FEATHERS,
        Kind::Egg(egg) => Burst {
            tint: Color::srgb_from_array(egg_rgb(egg.colour).map(|n| f32::from(n) / 255.0)),
            ..SHELL
        },
    }
}

fn bursts(game: &Game, event: &Event) -> (Vec2, Vec<Burst>) {
    let bursts = match event.what {
        Happening::Fought { loser, .. } => {
            return (objects::place_of(game, &loser, 0.0).0, vec![FEATHERS, FEATHERS]);
        }
        Happening::Took { item: Item::Bomb, .. } => vec![SMOKE, FEATHERS],
        Happening::Took { item: Item::Feed, .. } => {
            vec![Burst { tint: Color::srgb(0.5, 1.0, 0.3), ..SMOKE }]
        }
        Happening::Took { .. } | Happening::Home(_) => vec![STARS],
        Happening::Hatched(_) => vec![SHELL],
        Happening::Smashed(object)
        | Happening::Destroyed(object)
        | Happening::Fell { object, .. } => {
            vec![remains(object.kind)]
        }
        _ => Vec::new(),
    };
    (centre_of(event.at), bursts)
}

impl Sparks {
    fn throw(&mut self, place: Vec2, burst: Burst) {
        for _ in 0..usize::from(burst.count).min(MOST.saturating_sub(self.flying.len())) {
            self.made = self.made.wrapping_add(1);
            let number = f32::from(self.made);
            let speed = burst.speed * (0.5 + 0.5 * (0.37 * number).fract());
            let velocity = Vec2::from_angle(number * SPREAD % TAU) * speed;
            self.flying.push(Spark { id: SparkId(self.made), burst, place, velocity, age: 0.0 });
        }
    }
}

impl Spark {
    fn fly(&mut self, seconds: f32) {
        const DRAG: f32 = 3.0;
        self.velocity =
            self.velocity * (-DRAG * seconds).exp() + Vec2::Y * self.burst.gravity * seconds;
        self.place += self.velocity * seconds;
        self.age += seconds / LIFE_SECONDS;
    }

    fn stamp(&self) -> Stamp {
        let Burst { sprite, size, tint, .. } = self.burst;
        Stamp {
            turn: f32::from(self.id.0 % 7) + 2.0 * self.age,
            tint: tint.with_alpha(1.0 - self.age.powi(3)),
            ..Stamp::new(Subject::chickens(sprite, 0), self.place, depth::SPARKS).sized(size)
        }
    }
}

fn animate(
    mut games: Query<(Entity, &Play, &Watchers, &mut Sparks, &mut Mirror<SparkId>)>,
    lenses: Query<&Lens>,
    time: Res<Time>,
    mut easel: Easel,
) {
    for (entity, play, watchers, mut sparks, mut mirror) in &mut games {
        let Some((view, zoom)) = sight(watchers, &lenses) else { continue };
        sparks.flying.iter_mut().for_each(|spark| spark.fly(time.delta_secs()));
        sparks.flying.retain(|spark| spark.age < 1.0);
        for event in play.events.iter().filter(|event| view.contains(centre_of(event.at))) {
            let (place, bursts) = bursts(&play.game, event);
            for burst in bursts {
                sparks.throw(place, burst);
            }
        }
        easel.show(
            entity,
            &mut mirror,
            zoom,
            sparks.flying.iter().map(|spark| (spark.id, spark.stamp())),
        );
    }
}
