use std::time::Duration;

use chickens_sim::{Draft, FlybyPoint, Pos, Title};
use glam::Vec2;

use crate::centre_of;

const FLIGHT: Duration = Duration::from_millis(1200);
/// Long enough to read a caption.
const STAY: Duration = Duration::from_millis(2200);

/// The tour of a level before play begins, from its start and back again (C2.6).
#[derive(Clone, Debug)]
pub struct Flyby {
    /// The start, the level's points, and the start again.
    stops: Vec<FlybyPoint>,
    elapsed: Duration,
}

impl Flyby {
    /// The tour of `level`, if it has one.
    pub fn new(level: &Draft, start: Pos) -> Option<Self> {
        let start = [FlybyPoint { at: start, caption: Title::default() }];
        let stops = [&start[..], &level.flyby, &start].concat();
        (!level.flyby.is_empty()).then_some(Self { stops, elapsed: Duration::ZERO })
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        self.elapsed = self.elapsed.saturating_add(elapsed);
    }

    /// Goes straight to the end.
    pub const fn skip(&mut self) {
        self.elapsed = Duration::MAX;
    }

    /// Whether it is back at the start.
    pub fn is_over(&self) -> bool {
        self.leg().is_none()
    }

    /// The place to look at.
    pub fn place(&self) -> Vec2 {
        let Some(([from, to], flown)) = self.leg() else { return centre_of(self.stops[0].at) };
        centre_of(from.at).lerp(centre_of(to.at), flown * flown * (3.0 - 2.0 * flown))
    }

    /// What the designer says of the place that it is at or flying to.
    pub fn caption(&self) -> &str {
        self.leg().map_or("", |([_, to], _)| &to.caption)
    }

    /// The stops that it is between, and how much of the way it has flown.
    fn leg(&self) -> Option<(&[FlybyPoint; 2], f32)> {
        let (elapsed, per_leg) = (self.elapsed.as_millis(), (FLIGHT + STAY).as_millis());
        let number = usize::try_from(elapsed / per_leg).ok()?;
        let into_leg = Duration::from_millis((elapsed % per_leg).try_into().ok()?);
        let is_home = number == self.stops.len() - 2 && into_leg >= FLIGHT;
        let ends = self.stops.get(number..)?.first_chunk().filter(|_| !is_home)?;
        Some((ends, into_leg.div_duration_f32(FLIGHT).min(1.0)))
    }
}
