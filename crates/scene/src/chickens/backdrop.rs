use chickens_sim::Draft;

use super::depth;
use crate::{Key, Point, Stamp, Subject, View, key::Thing};

/// The scenery that fills one camera's view, behind the board.
pub fn backdrop(level: &Draft, view: View) -> Vec<(Key, Stamp)> {
    let pixels = Point::from(view.pixels());
    let scale = (pixels.x / 16.0).max(pixels.y / 9.0).ceil() / f32::from(view.zoom);
    let stamp = Stamp::new(Subject::Farm(level.backdrop), view.centre(), depth::BACKDROP);
    Thing::Backdrop.keyed([Stamp { size: Point::new(16.0, 9.0) * scale, ..stamp }]).collect()
}
