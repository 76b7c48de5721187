//! The look of a glass tube, as a function of the way from its middle line.

use super::{Finish, route::dot};

const RADIUS: f32 = 0.235;
/// How far from the middle line anything is drawn: the tube, and the shadow that parts it from
/// the layers beneath.
pub(super) const REACH: f32 = 0.3;
/// Above and a little to the left, so that no straight pipe lies along the light.
const LIGHT: [f32; 2] = [-0.38, -0.925];
const WHITE: [f32; 3] = [255.0; 3];
const SHADOW: [f32; 3] = [8.0, 10.0, 22.0];

/// The pixel at `offset` from the middle line, in a block of `block` pixels.
pub(super) fn shade(offset: [f32; 2], tint: [f32; 3], finish: Finish, block: u16) -> [u8; 4] {
    let distance = dot(offset, offset).sqrt();
    let across = (distance / RADIUS).min(1.0);
    let covered = ((RADIUS - distance) * f32::from(block) + 0.5).clamp(0.0, 1.0);
    let lit = dot(offset, LIGHT) / distance.max(f32::EPSILON);
    let (clearest, strength) = match finish {
        Finish::Clear => (0.07, 1.0),
        Finish::Lit => (0.34, 1.0),
        Finish::Faint => (0.02, 0.4),
    };

    // The eye looks through more glass the further the surface turns away from it.
    let turned_away = 1.0 - (1.0 - across * across).sqrt();
    let density = clearest + (0.96 - clearest) * turned_away.powf(1.15);
    let body = tint.map(|channel| channel * (0.9 + 0.1 * lit * across));
    let streak = |at: f32, width: f32| (-((across - at) / width).powi(2)).exp();

    let mut pixel = Paint::default();
    let shadow = ((REACH - distance) / (REACH - RADIUS)).clamp(0.0, 1.0);
    pixel.cover(SHADOW, 0.55 * shadow * shadow * (1.0 - covered));
    pixel.cover(body, density * covered);
    pixel.cover(tint, 0.22 * (-lit).max(0.0) * streak(0.68, 0.13) * covered);
    pixel.cover(WHITE, 0.7 * lit.max(0.0).sqrt() * streak(0.6, 0.085) * covered);
    pixel.to_rgba(strength)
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
