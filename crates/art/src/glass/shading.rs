//! The look of a glass tube, as a function of the way from its middle line.

use super::{Finish, route::dot};

const RADIUS: f32 = 0.27;
/// How far from the middle line anything is drawn: the tube, and the shadow that parts it from
/// the layers beneath.
pub(super) const REACH: f32 = 0.335;
/// Above and a little to the left, so that no straight pipe lies along the light.
const LIGHT: [f32; 2] = [-0.38, -0.925];
const WHITE: [f32; 3] = [255.0; 3];
const SHADOW: [f32; 3] = [8.0, 10.0, 22.0];

/// The pixel at `offset` from the middle line, in a block of `block` pixels.
pub(super) fn shade(offset: [f32; 2], tint: [f32; 3], finish: Finish, block: u16) -> [u8; 4] {
    let distance = dot(offset, offset).sqrt();
    let across = (distance / RADIUS).min(1.0);
    let covered = coverage(RADIUS, distance, block);
    let lit = dot(offset, LIGHT) / distance.max(f32::EPSILON);
    let strength = match finish {
        Finish::Clear => 1.0,
        Finish::Faint => 0.45,
        Finish::Rail => return rail(distance, tint, block),
    };

    // The eye looks through more glass the further the surface turns away from it.
    let turned_away = 1.0 - (1.0 - across * across).sqrt();
    let density = 0.025 + 0.95 * turned_away.powf(1.35);
    let body = tint.map(|channel| deepened(channel) * (0.92 + 0.08 * lit * across));
    let streak = |at: f32, width: f32| (-((across - at) / width).powi(2)).exp();

    let mut pixel = Paint::default();
    let shadow = ((REACH - distance) / (REACH - RADIUS)).clamp(0.0, 1.0);
    pixel.cover(SHADOW, 0.55 * shadow * shadow * (1.0 - covered));
    pixel.cover(body, density * covered);
    pixel.cover(tint, 0.12 * (-lit).max(0.0) * streak(0.68, 0.13) * covered);
    pixel.cover(WHITE, 0.5 * lit.max(0.0).sqrt() * streak(0.66, 0.06) * covered);
    pixel.to_rgba(strength)
}

fn rail(distance: f32, tint: [f32; 3], block: u16) -> [u8; 4] {
    let mut pixel = Paint::default();
    pixel.cover(SHADOW, 0.97 * coverage(0.22, distance, block));
    pixel.cover(tint, coverage(0.085, distance, block));
    pixel.cover(WHITE, 0.8 * coverage(0.03, distance, block));
    pixel.to_rgba(1.0)
}

/// How much of a pixel at `distance` lies within `radius`.
fn coverage(radius: f32, distance: f32, block: u16) -> f32 {
    ((radius - distance) * f32::from(block) + 0.5).clamp(0.0, 1.0)
}

/// Seen edge on, tinted glass has a deeper colour than its tint.
fn deepened(channel: f32) -> f32 {
    255.0 * (channel / 255.0).powf(1.6)
}

/// A colour with premultiplied alpha.
#[derive(Default)]
struct Paint {
    colour: [f32; 3],
    alpha: f32,
}

impl Paint {
    fn cover(&mut self, colour: [f32; 3], alpha: f32) {
        self.colour = [0, 1, 2].map(|n| colour[n] * alpha + self.colour[n] * (1.0 - alpha));
        self.alpha = alpha + self.alpha * (1.0 - alpha);
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "0 to 255")]
    fn to_rgba(&self, strength: f32) -> [u8; 4] {
        let [red, green, blue] = self.colour.map(|channel| channel / self.alpha.max(f32::EPSILON));
        [red, green, blue, 255.0 * self.alpha * strength].map(|channel| channel.round() as u8)
    }
}
