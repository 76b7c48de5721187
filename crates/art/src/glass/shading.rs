//! The look of a glass tube, as a function of the way from its middle line.
//!
//! Its coats are mixed in linear light, as the picture itself will be.

use super::{Tint, route::dot};
use crate::light::{decode, encode, to_byte};

/// From the middle line of a pipe to its wall, in blocks.
pub const RADIUS: f32 = 0.27;
/// The width of the shadow that parts a tube from the layers beneath.
pub(super) const SHADOW_WIDTH: f32 = 0.07;
/// Above and a little to the left, so that no straight pipe lies along the light.
const LIGHT: [f32; 2] = [-0.38, -0.925];
pub(super) const WHITE: Light = [1.0; 3];
pub(super) const DARK: Light = [0.002, 0.002, 0.006];
/// How much of what lies beneath a pipe is lost, even through its middle.
const SMOKE: f32 = 0.16;

/// Red, green and blue in linear light.
pub(super) type Light = [f32; 3];

/// The colour of glass of this tint, seen edge on: deeper than the tint itself.
pub(super) fn deepened(tint: Tint) -> Light {
    let light = tint.map(decode);
    let most = light.into_iter().fold(f32::EPSILON, f32::max);
    light.map(|channel| most * (channel / most).powf(1.45))
}

/// How much of each coat there is at some distance from the middle line.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Coats {
    pub(super) shadow: f32,
    pub(super) inside: f32,
    pub(super) density: f32,
    highlight: f32,
    /// Light that the far wall gathers.
    bounce: f32,
}

impl Coats {
    /// Averaged over a pixel `pixel` blocks wide, so that thin things fade and do not sparkle.
    pub(super) fn at(distance: f32, radius: f32, pixel: f32) -> Self {
        let mut sum = Self::default();
        for step in [-0.4, -0.2, 0.0, 0.2, 0.4] {
            let distance = (distance + step * pixel).abs();
            let inside = (5.0 * (radius - distance) / pixel + 0.5).clamp(0.0, 1.0);
            let across = (distance / radius).min(1.0);
            let streak =
                |at: f32, width: f32| (1.0 - ((across - at) / width).powi(2)).max(0.0).powi(2);
            // The eye looks through more glass the further the surface turns away from it.
            let turned_away = 1.0 - (1.0 - across * across).sqrt();
            let shadow = (1.0 - (distance - radius) / SHADOW_WIDTH).clamp(0.0, 1.0);
            sum.shadow += 0.2 * 0.8 * shadow * shadow * (1.0 - inside);
            sum.inside += 0.2 * inside;
            sum.density +=
                0.2 * inside * (0.032 + 1.5 * turned_away * turned_away.sqrt()).min(0.97);
            sum.highlight += 0.2 * (0.72 * streak(0.62, 0.085) + 0.035 * streak(0.5, 0.36));
            sum.bounce += 0.2 * 0.14 * streak(0.66, 0.2);
        }
        sum
    }
}

/// The [`Coats`] of a pipe for every eighth of a pixel.
pub(super) struct Profile {
    coats: Vec<Coats>,
    steps_to_a_block: f32,
}

impl Profile {
    pub(super) fn new(block: u16) -> Self {
        let steps_to_a_block = 8.0 * f32::from(block);
        let coats = (0..=block.saturating_mul(4)).map(|step| {
            Coats::at(f32::from(step) / steps_to_a_block, RADIUS, 1.0 / f32::from(block))
        });
        Self { coats: coats.collect(), steps_to_a_block }
    }

    /// The tube at `offset` from its middle line, with `etched` of its pattern there.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "small")]
    pub(super) fn shade(&self, offset: [f32; 2], tint: Light, etched: f32) -> Paint {
        let distance = dot(offset, offset).sqrt();
        let step = (distance * self.steps_to_a_block + 0.5) as usize;
        let coats = self.coats.get(step).copied().unwrap_or_default();
        let lit = dot(offset, LIGHT) / distance.max(f32::EPSILON);

        let mut pixel = Paint::default();
        pixel.cover(DARK, coats.shadow + SMOKE * coats.inside);
        pixel.cover(tint.map(|channel| channel * (0.86 + 0.14 * lit)), coats.density);
        pixel.cover(tint, 0.7 * etched * coats.inside + (-lit).max(0.0) * coats.bounce);
        pixel.cover(WHITE, (2.2 * lit).clamp(0.0, 1.0).powi(2) * coats.highlight);
        pixel
    }
}

/// How much of a pixel at `distance` lies within `radius`, in a block of `block` pixels.
pub(super) fn coverage(radius: f32, distance: f32, block: u16) -> f32 {
    ((radius - distance) * f32::from(block) + 0.5).clamp(0.0, 1.0)
}

/// Goes from 0 to 1 as `value` goes from `start` to `end`, without a corner.
pub(super) fn ease(start: f32, end: f32, value: f32) -> f32 {
    let share = ((value - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A colour with premultiplied alpha.
#[derive(Default)]
pub(super) struct Paint {
    colour: Light,
    alpha: f32,
}

impl Paint {
    pub(super) fn cover(&mut self, colour: Light, alpha: f32) {
        for (own, over) in self.colour.iter_mut().zip(colour) {
            *own += (over - *own) * alpha;
        }
        self.alpha += (1.0 - self.alpha) * alpha;
    }

    pub(super) fn to_rgba(&self, strength: f32) -> [u8; 4] {
        let channel = |n: usize| encode(self.colour[n] / self.alpha.max(f32::EPSILON));
        [channel(0), channel(1), channel(2), to_byte(self.alpha * strength)]
    }
}
