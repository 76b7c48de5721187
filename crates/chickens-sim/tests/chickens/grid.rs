//! A grid against the plain map that it stands for.

use std::collections::BTreeMap;

use chickens_sim::{Block, Direction, Grid, Pos, Rect, Size};
use core_sim::Digest;
use proptest::{collection::vec, prelude::*};

proptest! {
    #![proptest_config(testkit::seeded(64))]

    #[test]
    fn a_grid_reads_and_is_stored_as_a_map_in_reading_order(
        edits in vec((0..200u16, 0..3u16, proptest::option::weighted(0.7, any::<u32>())), 0..400),
        (left, width) in (0..210u16, 0..210u16),
    ) {
        let size = Size::new(200, 3).unwrap();
        let (mut grid, mut map) = (Grid::new(size), BTreeMap::new());
        for (x, y, pair) in edits {
            let pos = Pos::new(x, y);
            prop_assert_eq!(grid.get(pos), map.get(&pos));
            if let Some(warp) = pair.map(|pair| Block::Warp { exit: Direction::East, pair }) {
                prop_assert_eq!(grid.insert(pos, warp.clone()), Ok(map.insert(pos, warp)));
            } else {
                prop_assert_eq!(grid.remove(pos), map.remove(&pos));
            }
        }
        let (rect, all) = (Rect::new(Pos::new(left, 1), width, 5), || map.iter().map(|(pos, it)| (*pos, it)));
        prop_assert!(grid.blocks().eq(all()) && grid.blocks().len() == map.len());
        prop_assert!(grid.blocks_in(rect).eq(all().filter(|&(pos, _)| rect.contains(pos))));
        prop_assert_eq!(Digest::of(&grid), Digest::of(&(size, &map, Vec::<Pos>::new())));

        let smaller = Size::new(left + 1, 2).unwrap();
        let mut cut = grid.clone();
        cut.resize(smaller);
        prop_assert!(cut.blocks().eq(all().filter(|&(pos, _)| smaller.contains(pos))));
    }
}
