//! What the [short cuts](crate::routine) ask of the map, worked out from the rules at compile time.

use tile_core::{ActorKind, Cell, Direction, Directions, Tile};

use crate::{
    heading::Heading,
    map::{Layer, Map, Square},
    preferences::Preferences,
    tiles::{self, Entrant, Footing, Group, Properties},
};

#[derive(Clone, Copy)]
enum Hardiness {
    None = 1,
    Water = 2,
    Fire = 4,
}

/// The tables are in one place so that one register reaches them all. All but the first two are
/// indexed by a [`Layer`].
pub(crate) struct Glance {
    ways_on_map: [Directions; Cell::COUNT],
    drawings: [[Layer; 4]; ActorKind::ALL.len()],
    /// For each direction, the set of it alone if some monster could enter that way.
    ways_in: [[Directions; 4]; Layer::COUNT],
    ways_out: [Directions; Layer::COUNT],
    /// Sets of [`Hardiness`]: which a monster has, and with which it can enter a square that has
    /// this on top, or beneath, and only cover it.
    hardiness: [u8; Layer::COUNT],
    uneventful_on_top: [u8; Layer::COUNT],
    uneventful_beneath: [u8; Layer::COUNT],
    onward_slides: [[Option<Direction>; 4]; Layer::COUNT],
    habitual_picks: [[Option<Direction>; Directions::COUNT]; Layer::COUNT],
}

pub(crate) static GLANCE: Glance = Glance::new();

impl Glance {
    /// The ways in which M6.1 and M6.2 let an actor leave `cell`; none from a trap or a machine.
    #[inline(always)]
    pub(crate) fn ways_out(&self, map: &Map, cell: Cell) -> Directions {
        self.ways_out[map[cell].bottom.index()].intersection(self.ways_on_map[cell.index()])
    }

    /// Those of the [`ways_out`](Self::ways_out) that could pass a monster's move test. A few of
    /// them do not, but none of those is [uneventful](Self::is_uneventful).
    #[inline(always)]
    pub(crate) fn likely_ways(&self, map: &Map, cell: Cell) -> Directions {
        use Direction::{East, North, South, West};
        let way_in = |way: Direction| self.ways_in[map.beside(cell, way).top.index()][way.index()];
        let open = way_in(North).union(way_in(West)).union(way_in(South)).union(way_in(East));
        open.intersection(self.ways_out(map, cell))
    }

    /// Whether the monster that `top` shows enters `square` and only covers it.
    ///
    /// The reference has the layers read one by one, as the monster ahead has just written them.
    /// A read of both at once must wait for those writes to finish.
    #[inline(always)]
    #[expect(clippy::trivially_copy_pass_by_ref, reason = "a copy reads both layers at once")]
    pub(crate) const fn is_uneventful(&self, square: &Square, top: Layer) -> bool {
        self.hardiness[top.index()]
            & self.uneventful_on_top[square.top.index()]
            & self.uneventful_beneath[square.bottom.index()]
            != 0
    }

    /// The way that a monster slides on after entering `top`, if it can and that is all.
    #[inline(always)]
    pub(crate) const fn onward_slide(&self, top: Layer, way: Direction) -> Option<Direction> {
        self.onward_slides[top.index()][way.index()]
    }

    /// [`Tile::of_actor`].
    #[inline(always)]
    pub(crate) const fn drawing_of(&self, kind: ActorKind, facing: Direction) -> Layer {
        self.drawings[kind.index()][facing.index()]
    }

    /// The first habitual preference that is `open`, of the monster that `top` shows.
    #[inline(always)]
    pub(crate) const fn habitual_pick(&self, top: Layer, open: Directions) -> Option<Direction> {
        self.habitual_picks[top.index()][open.index()]
    }

    const fn new() -> Self {
        let mut glance = Self {
            ways_on_map: [Directions::NONE; _],
            drawings: [[Layer::of(Tile::VOID); _]; _],
            ways_in: [[Directions::NONE; _]; _],
            ways_out: [Directions::NONE; _],
            hardiness: [0; _],
            uneventful_on_top: [0; _],
            uneventful_beneath: [0; _],
            onward_slides: [[None; _]; _],
            habitual_picks: [[None; _]; _],
        };
        let mut n = 0;
        while let Some(cell) = Cell::from_index(n) {
            glance.ways_on_map[n] = cell.ways_on_map();
            if n < Layer::COUNT {
                glance.add_terrain(n, Layer::from_index(n).tile());
            }
            if let Some(tile) = Tile::from_index(n) {
                glance.add_monster(n, tile);
            }
            n += 1;
        }
        glance
    }

    const fn add_terrain(&mut self, row: usize, tile: Tile) {
        let Properties { group, exits, footing, entries, .. } = Properties::of(tile);
        self.uneventful_beneath[row] =
            if matches!(tile, Tile::CLONE_MACHINE) { 0 } else { u8::MAX };
        self.uneventful_on_top[row] = match tile {
            Tile::WATER => Hardiness::Water as u8,
            Tile::FIRE => Hardiness::Fire as u8,
            Tile::FLOOR | Tile::TOGGLE_OPEN | Tile::HINT => u8::MAX,
            _ if tile.key().is_some() || matches!(footing, Footing::ThinWall) => u8::MAX,
            _ => 0,
        };
        let mut n = 0;
        while n < Direction::ALL.len() {
            let (way, heading) = (Direction::ALL[n], Heading::of(Direction::ALL[n]));
            // M6.6 looks beneath a Chip likeness.
            if entries[Entrant::Monster as usize].contains(heading)
                || matches!(group, Group::ChipLikeness)
            {
                self.ways_in[row][n] = Directions::NONE.with(way);
                if !matches!(tile, Tile::TELEPORT) {
                    self.onward_slides[row][n] = tiles::slide(tile, way);
                }
            }
            if exits.contains(heading) && !matches!(footing, Footing::TrapOrMachine) {
                self.ways_out[row] = self.ways_out[row].with(way);
            }
            n += 1;
        }
    }

    const fn add_monster(&mut self, row: usize, tile: Tile) {
        let Some((kind, facing)) = tile.actor() else { return };
        self.drawings[kind.index()][facing.index()] = Layer::of(tile);
        self.hardiness[row] = match kind {
            ActorKind::Glider => Hardiness::Water,
            ActorKind::Fireball => Hardiness::Fire,
            _ => Hardiness::None,
        } as u8;
        let mut n = 0;
        while let Some(open) = Directions::from_index(n) {
            self.habitual_picks[row][n] = Preferences::habitual(kind, facing).first_in(open);
            n += 1;
        }
    }
}
