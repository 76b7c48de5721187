//! The cost of an edit in the construction set, on one screen and on the largest level.
//!
//! Both levels are full of the same pattern, and the same edits are made in the middle of each.

use std::hint::black_box;

use chickens_edit::{Editor, Kind, Modifiers, Tool};
use chickens_play::centre_of;
use chickens_sim::{Direction, Draft, Grid, Group, Pipe, Pos, Rect, Shape, Size};
use core_sim::Seed;
use criterion::BenchmarkId;
use scene::{
    View,
    chickens::{Frame, plan},
};

/// A level with a block on every square, of which one screenful is in view.
struct Workbench {
    editor: Editor,
    origin: Pos,
}

impl Workbench {
    /// Lengths of pipe, each open at its right end.
    fn new(size: Size) -> Self {
        let mut level = Draft::default();
        level.grid = Grid::new(size);
        for (x, y) in (0..size.height()).flat_map(|y| (0..size.width()).map(move |x| (x, y))) {
            let pipe = Pipe::new(Shape::straight(Direction::East));
            let block = if x % 20 == 0 { Kind::Coop.sample() } else { pipe.into() };
            level.grid.insert(Pos::new(x, y), block).expect("it is inside");
        }
        let origin = Pos::new(size.width() / 40 * 20, (size.height() - 13) / 2);
        Self { editor: Editor::new(Group::from(level).into(), Seed::new(1)), origin }
    }

    fn drag(&mut self, tool: Tool, path: &[(u16, u16)]) {
        let place = |&(x, y)| centre_of(self.origin) + centre_of(Pos::new(x, y));
        self.editor.set_tool(tool);
        self.editor.press(place(&path[0]), Modifiers::NONE);
        for square in path {
            self.editor.move_to(place(square));
        }
        self.editor.release(place(&path[path.len() - 1]));
    }

    /// All that the screen works out from the level in a frame: the test tube, the first faults,
    /// the open ends in view, and the stamps of the board.
    fn draw(&self) {
        let (sheet, corner) = (self.editor.document().sheet(), centre_of(self.origin));
        let view = View::new(corner.to_array(), [corner.x + 19.0, corner.y + 12.0], 40);
        black_box((
            sheet.is_complete(),
            sheet.faults().take(12).count(),
            sheet.survey().open_ends_in(Rect::new(self.origin, 20, 13)).count(),
            plan(sheet.draft(), &Frame::new(view)),
        ));
    }

    fn undo(&mut self) {
        assert!(self.editor.undo().is_some() && !self.editor.document().is_modified());
    }
}

type Edit = fn(&mut Workbench);

const EDITS: [(&str, Edit); 4] = [
    ("put down a block", |bench| bench.drag(Tool::Block, &[(9, 6)])),
    ("lay 20 blocks of pipe", |bench| bench.drag(Tool::Pipe, &[(3, 1), (13, 11), (13, 2)])),
    ("erase 10 blocks", |bench| bench.drag(Tool::Erase, &[(5, 1), (5, 10)])),
    ("move 36 blocks", |bench| {
        bench.drag(Tool::Select, &[(2, 2), (7, 7)]);
        bench.editor.nudge(Direction::East);
        bench.editor.back_out();
    }),
];

fn main() {
    let mut criterion = benches::by_cpu_time();
    let side = if benches::is_measuring() { Size::MAX_SIDE } else { 64 };
    let largest = Size::new(side, side).expect("a size");
    let mut levels = [(Size::SCREEN, None), (largest, None)];
    for (group, draws) in [("Edit and undo", false), ("Edit, draw and undo", true)] {
        let mut group = criterion.benchmark_group(group);
        for (name, edit) in EDITS {
            for (size, bench) in &mut levels {
                group.bench_function(BenchmarkId::new(name, *size), |bencher| {
                    let bench = bench.get_or_insert_with(|| Workbench::new(*size));
                    bencher.iter(|| {
                        edit(bench);
                        if draws {
                            bench.draw();
                        }
                        bench.undo();
                    });
                });
            }
        }
        group.finish();
    }
    criterion.final_summary();
}
