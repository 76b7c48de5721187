//! Dots on the edge of the view, which point at the fowl and eggs beyond it.

use std::collections::{BTreeMap, HashMap};

use art::chickens::{Mark, egg_rgb, plumage_rgb};
use chickens_sim::{Game, Kind, Pos, Rect, Species};

use super::depth;
use crate::{Key, Point, Stamp, Subject, View, cast::whole, key::Thing};

/// How far beyond the view things are noticed, in blocks.
const RANGE: f32 = 48.0;
/// The side of the squares that are looked through one at a time.
const PATCH: u16 = 12;
/// The side of the squares that have at most one fowl and one egg noted.
const GRAIN: u16 = 2;
/// Pixels from one dot to the next.
const PITCH: f32 = 14.0;
/// A wild duck is known by its head.
const MALLARD: [u8; 3] = [34, 207, 112];

/// One camera's dots. Like a radar, it looks through only a little of the surroundings a frame.
#[derive(Clone, Debug, Default)]
pub struct EdgeDots {
    /// What was last seen in each patch, by its top left block.
    seen: HashMap<Pos, Vec<(Pos, Kind)>>,
    sweeps: usize,
}

impl EdgeDots {
    /// Forgets what it has seen, as on a restart or a rewind.
    pub fn clear(&mut self) {
        self.seen.clear();
    }

    /// A pointer for fowl and a dot for eggs, each brighter the nearer it is.
    pub fn stamps(&mut self, game: &Game, view: View) -> Vec<(Key, Stamp)> {
        let patches = self.sweep(game, view);
        let pixel = 1.0 / f32::from(view.zoom);
        let rim = view.grown(-0.7 * PITCH * pixel);
        let mut nearest = BTreeMap::new();
        for &(pos, kind) in patches.iter().filter_map(|patch| self.seen.get(patch)).flatten() {
            let distance = (Point::from(pos) - view.nearest(pos.into())).length();
            if distance <= 0.0 || distance > RANGE {
                continue;
            }
            let slot = (rim.nearest(pos.into()) - rim.min) / (PITCH * pixel);
            // Fowl matter more than eggs at the same distance.
            let rank = if kind.is_egg() { 2.0 * distance + 2.0 } else { distance };
            let sighting = (rank, distance, pos, kind);
            let best = nearest.entry([whole(slot.x), whole(slot.y)]).or_insert(sighting);
            if rank < best.0 {
                *best = sighting;
            }
        }
        let dot = |(slot, (_, distance, pos, kind)): ([u16; 2], (f32, f32, Pos, Kind))| {
            let place = rim.nearest(rim.min + Point::from(slot) * (PITCH * pixel));
            let (mark, pixels, tint, turn) = match kind {
                Kind::Egg(egg) => (Mark::Dot, 11.0, egg_rgb(egg.colour), 0.0),
                Kind::Fowl(fowl) => {
                    let way = Point::from(pos) - rim.nearest(pos.into());
                    let is_wild = fowl.species == Species::WildDuck;
                    let tint = if is_wild { MALLARD } else { plumage_rgb(fowl.species) };
                    (Mark::Pointer, 18.0, tint, way.angle())
                }
            };
            let stamp = Stamp::new(Subject::Mark(mark), place, depth::EDGE_DOTS + pixels / 100.0);
            let brightness = 0.06 + 0.94 * (1.0 - distance / RANGE).powi(3);
            let stamp = stamp.sized(pixels * pixel).turned(turn).tinted(tint).faded(brightness);
            Thing::EdgeDot(slot).keyed([stamp])
        };
        nearest.into_iter().flat_map(dot).collect()
    }

    /// Looks again at one patch beside the view and one further off. Returns all that are in range.
    fn sweep(&mut self, game: &Game, view: View) -> Vec<Pos> {
        let size = game.level().draft().grid.size();
        let View { min, max, .. } = view.grown(RANGE);
        let starts = |min: f32, max: f32, side: u16| {
            (whole(min) / PATCH * PATCH..whole(max).min(side)).step_by(PATCH.into())
        };
        let last_block = |patch: Pos| {
            let last = |start: u16, side: u16| (start + PATCH).min(side) - 1;
            Point::from([last(patch.x, size.width()), last(patch.y, size.height())])
        };
        let patches: Vec<_> = starts(min.y, max.y, size.height())
            .flat_map(|y| starts(min.x, max.x, size.width()).map(move |x| Pos::new(x, y)))
            .filter(|&patch| !(view.contains(patch.into()) && view.contains(last_block(patch))))
            .collect();
        self.seen.retain(|patch, _| patches.binary_search(patch).is_ok());

        let beside = view.grown(PATCH.into());
        let (near, far): (Vec<Pos>, Vec<Pos>) = (patches.iter())
            .partition(|&&patch| beside.contains((Point::from(patch) + last_block(patch)) / 2.0));
        self.sweeps = self.sweeps.wrapping_add(1);
        for ring in [near, far].iter().filter(|ring| !ring.is_empty()) {
            let patch = ring[self.sweeps % ring.len()];
            self.seen.insert(patch, look_through(game, patch));
        }
        patches
    }
}

fn look_through(game: &Game, patch: Pos) -> Vec<(Pos, Kind)> {
    let mut noted = BTreeMap::new();
    for object in game.objects(Rect::new(patch, PATCH, PATCH)) {
        let grain = (object.at.x / GRAIN, object.at.y / GRAIN, object.kind.is_egg());
        noted.entry(grain).or_insert((object.at, object.kind));
    }
    noted.into_values().collect()
}
