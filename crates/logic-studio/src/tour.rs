//! The flyby of a circuit's parts (C2.6).

use std::time::Duration;

use chickens_play::centre_of;
use chickens_sim::Draft;
use game_files::printable;
use glam::Vec2;

use crate::camera::Shot;

/// How long the whole is seen first.
const OPENING: Duration = Duration::from_secs(2);
/// Long enough to fly there and to read a caption.
const STAY: Duration = Duration::from_millis(4200);

/// It ends at its last stop.
#[derive(Debug)]
pub(crate) struct Tour {
    stops: Vec<(Shot, String)>,
    elapsed: Duration,
}

impl Tour {
    pub(crate) fn of(level: &Draft) -> Option<Self> {
        let places: Vec<_> = level.flyby.iter().map(|point| centre_of(point.at)).collect();
        let stop = |(&centre, point): (&Vec2, &chickens_sim::FlybyPoint)| {
            // A flyby point has no zoom, but a part is about as large as the way to the next.
            let gaps = places.iter().map(|place| place.distance(centre)).filter(|&gap| gap > 0.0);
            let side = gaps.min_by(f32::total_cmp).map_or(0.0, |gap| 1.3 * gap).max(15.0);
            (Shot { centre, size: Vec2::splat(side) }, printable(&point.caption).into())
        };
        let mut stops: Vec<_> = places.iter().zip(&level.flyby).map(stop).collect();
        // The last is where the player stays, to watch.
        let (Shot { size, .. }, _) = stops.last_mut()?;
        *size = (*size / 2.0).max(Vec2::splat(15.0));
        Some(Self { stops, elapsed: Duration::ZERO })
    }

    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.elapsed = self.elapsed.saturating_add(elapsed);
    }

    pub(crate) const fn skip(&mut self) {
        self.elapsed = Duration::MAX;
    }

    /// The stop that it is at or flying to, once it has set out.
    pub(crate) fn stop(&self) -> Option<&(Shot, String)> {
        self.stops.get(self.place()?).or(self.stops.last())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.place().is_some_and(|place| place >= self.stops.len())
    }

    fn place(&self) -> Option<usize> {
        Some(
            usize::try_from(self.elapsed.checked_sub(OPENING)?.as_millis() / STAY.as_millis())
                .unwrap_or(usize::MAX),
        )
    }
}
