//! C2: geometry.

use chickens_sim::{
    Block, BlockState, Command, Corner, Diagonal, Direction, Draft, FaultKind, Goal, Group,
    GroupFault, Happening::*, Item, Layer, LayerError, Layers, Level, Loss, Outcome, Pipe, Players,
    Pos, Scrolling, Shape, Size, Sound, Species, Supply, Tally, Transform,
};
use core_sim::Status;

use crate::support::{CHICKEN, DUCK, Run, draft, sandbox, when};

#[test]
fn c2_1_and_c2_2_each_of_the_28_shapes_leads_to_the_neighbours_at_its_ends() {
    assert_eq!(Shape::all().count(), 28);
    let bends = [0, 1, 2, 3].map(|bend| Shape::all().filter(|shape| shape.bend() == bend).count());
    assert_eq!(bends, [4, 8, 8, 8]);
    let centre = Pos::new(1, 1);
    assert_eq!(centre.neighbour(Direction::NorthEast), Some(Pos::new(2, 0)));
    for shape in Shape::all() {
        let [entry, exit] = shape.ends();
        let (from, to) = (centre.neighbour(entry).unwrap(), centre.neighbour(exit).unwrap());
        let mut draft = Draft::default();
        let supply = Supply::new(entry.opposite(), Species::WildDuck);
        draft.grid.insert(from, Block::EggSupply(supply)).unwrap();
        draft.grid.insert(centre, Pipe::new(shape).into()).unwrap();
        draft.grid.insert(to, Block::DeadEnd { exit: exit.opposite() }).unwrap();
        let mut run = Run::new(&Level::debug(draft).unwrap(), 0);
        let egg = run.through(10).objects()[0];
        assert_eq!((egg.at, egg.entry, egg.exit, egg.progress), (centre, entry, exit, 0));
        let (tick, last) = *run.through(40).log.last().unwrap();
        assert_eq!((tick, last.at), (40, to));
    }
}

#[test]
fn c2_3_four_layers_share_a_block_but_no_exit_and_only_the_top_holds_anything() {
    let mut run = sandbox(
        r"
        :w w w
        : \|/
        :w-b-x
        : /|\
        :x x x
        b = bomb n-s over pipe w-e over pipe ne-sw over pipe nw-se",
    );
    let layers: Vec<_> = run.through(20).objects().iter().map(|egg| egg.layer).collect();
    assert_eq!(layers, [0, 3, 1, 2].map(Layer::Pipe));

    let pipe = |end| Pipe::new(Shape::straight(end));
    let (mut bomb, level) = (pipe(Direction::North), pipe(Direction::East));
    bomb.item = Some(Item::Bomb);
    assert_eq!(Layers::new(vec![bomb, level.clone()]), Err(LayerError::BuriedItem));
    assert_eq!(
        Layers::new(vec![level.clone(), level]),
        Err(LayerError::SharedExit(Direction::East))
    );
    assert_eq!(Layers::new(Vec::new()), Err(LayerError::Empty));
}

#[test]
fn c2_4_diagonals_cross_at_a_corner_without_joining() {
    for (glyph, on_top) in [('X', Diagonal::Falling), ('%', Diagonal::Rising)] {
        let mut run = sandbox(&format!("size 2x2\n:C W\n: {glyph}\n:x x"));
        assert_eq!(when!(run.through(50), Destroyed(_)), [40, 40]);
        let grid = &run.game.level().draft().grid;
        let corner = Corner { south_east_of: Pos::new(0, 0) };
        assert_eq!(grid.on_top(corner), on_top);
        assert_eq!(grid.transformed(Transform::MirrorLeftRight).on_top(corner), on_top.other());
        let overhangs: Vec<_> =
            grid.overhangs(Pos::new(0, 0)).map(|it| (it.corner, it.half_level)).collect();
        assert_eq!(overhangs, [(Direction::SouthEast, u8::from(on_top == Diagonal::Rising))]);
    }
}

#[test]
fn c2_4_a_diagonal_overhangs_the_two_squares_beside_it() {
    let grid = draft(":x-3 .\n:   \\\n:. . +-x").grid;
    let overhangs = |x, y| {
        grid.overhangs(Pos::new(x, y)).map(|it| (it.corner, it.colour.number())).collect::<Vec<_>>()
    };
    assert_eq!(overhangs(2, 0), [(Direction::SouthWest, 3)]);
    assert_eq!(overhangs(1, 1), [(Direction::NorthEast, 3)]);
    assert_eq!(overhangs(1, 0), []);
}

#[test]
fn c2_5_a_probe_reads_1_for_120_ticks_after_an_egg() {
    let mut run = sandbox(":w-p-x C-p-x\np = pipe probe it");
    let readings = [19, 20, 139, 140].map(|tick| run.through(tick).is_lit(1, 0));
    assert_eq!(readings, [false, true, true, false]);
    assert_eq!(when!(run, Probed { layer: 0, .. }), [20, 140], "the fowl must not light its probe");
}

#[test]
fn c2_5_a_tag_sounds_for_its_objects() {
    let heard = |trigger: &str| {
        let mut run =
            sandbox(&format!(":w-t-x r---t-x C---t-x W-----t-x\nt = pipe sound bell {trigger}"));
        when!(run.through(200), Sounded(Sound::Bell))
    };
    assert_eq!(heard(""), [20, 40, 80, 120]);
    assert_eq!(heard("for eggs"), [20, 40]);
    assert_eq!(heard("for chicken eggs"), [40]);
    assert_eq!(heard("for fowl"), [80, 120]);
    assert_eq!(heard("for wild-ducks"), [120]);
}

#[test]
fn c2_5_tags_probes_and_labels_change_nothing() {
    let level = |pipe: &str, label: &str| {
        sandbox(&format!(
            ":S-p-p-t-p-L-W\n:      |\n:      D\nS = supply stock 9\np = {pipe}\nt = toggle to w {label}"
        ))
    };
    let (mut bare, mut watched) = (level("pipe", ""), level("pipe probe a sound pop", "label b"));
    for tick in 0..900 {
        assert_eq!(bare.through(tick).objects(), watched.through(tick).objects());
    }
    assert!(!when!(watched, Fought { .. }).is_empty());
}

#[test]
fn c2_6_levels_are_one_screen_by_default_and_up_to_1024_square() {
    assert_eq!(draft("").grid.size(), Size::new(20, 13).unwrap());
    assert_eq!([Size::new(0, 1), Size::new(1025, 1), Size::new(1, 1025)], [None; 3]);
    let draft = draft(
        "size 1024x1024\nscrolling both\nflyby 1023,1023 The end
        at 1022,1022 = supply stock 1 se\nat 1023,1023 = exit nw",
    );
    assert_eq!((draft.scrolling, &*draft.flyby[0].caption), (Scrolling::Both, "The end"));
    assert_eq!(when!(Run::new(&Level::new(draft).unwrap(), 0).through(50), Home(_)), [40]);
}

fn faults(text: &str) -> Vec<(Option<(u16, u16)>, FaultKind)> {
    draft(text).faults().iter().map(|fault| (fault.at.map(|at| (at.x, at.y)), fault.kind)).collect()
}

#[test]
fn c2_7_every_fault_is_listed_by_position() {
    use {Direction::*, FaultKind::*};
    let unfinished = "target 0\ntime 0\n:W-+ a-\n:  |\na = warp 4";
    assert_eq!(
        faults(unfinished),
        [
            (None, NoTarget),
            (None, NoTime),
            (None, NoStart(CHICKEN.into())),
            (None, NoExit(CHICKEN.into())),
            (Some((1, 0)), OpenEnd(South)),
            (Some((2, 0)), OpenEnd(East)),
            (Some((2, 0)), LoneWarp(4)),
        ]
    );
    let message = Level::new(draft(unfinished)).unwrap_err().to_string();
    assert!(message.ends_with("at 2,0: the pipe is open at its e end; at 2,0: warp 4 has no twin"));
    assert!(Level::debug(draft(unfinished)).is_ok());
    assert_eq!(faults(&format!("goal sandbox\n{unfinished}")), []);
    assert_eq!(faults(":C-E\ngoal race"), [(None, NoRival(Goal::Race))]);
    assert_eq!(
        faults(":C-e\ne = exit for chicken\nplayers 2\ngoal most-home\ntime none"),
        [(None, NoTime), (None, NoStart(DUCK.into())), (None, NoExit(DUCK.into()))]
    );
}

#[test]
fn c2_7_a_debug_run_still_refuses_what_makes_no_sense() {
    use FaultKind::*;
    for (text, kind) in [
        ("at 0,0 = fixed to e stem w", SharedExit),
        ("at 0,0 = relay to e stem n sense n-s", SharedExit),
        ("at 0,0 = separator fowl e eggs e from w", SharedExit),
        ("at 0,0 = splitter n-s", NarrowSplitter),
        ("at 0,0 = one-way to n w-e", PointsAtWall(Direction::North)),
        ("at 0,0 = egg-supply red e", ColouredWildEggs),
        ("at 0,0 = exit e for nobody", ForNobody),
        ("at 0,0 = fowl duck w-e", AbsentPlayer(DUCK)),
        ("at 0,0 = delay w-e for duck", AbsentPlayer(DUCK)),
        (":a-a a-x\na = warp 1", TooManyWarps(1)),
        ("players 9", PlayerCount),
        ("team chicken+duck", AbsentPlayer(DUCK)),
        ("players 2\nteam duck\nteam chicken+duck", TwoTeams(DUCK)),
        ("limit 0", ObjectLimit),
        ("flyby 20,0", FlybyOutside),
    ] {
        assert_eq!(Level::debug(draft(text)).unwrap_err().faults()[0].kind, kind, "{text}");
    }
}

#[test]
fn c2_7_in_a_sandbox_objects_fall_out_and_only_giving_up_ends_play() {
    let mut run = sandbox("time 1\n:w-+-. w---a C-E\na = warp 1");
    assert_eq!(when!(run.through(999), Fell { towards: Direction::East, .. }), [30, 40]);
    assert_eq!((run.status(), run.game.time_left()), (Status::Playing, None));
    assert_eq!(run.block(7, 0), BlockState::Exit(Tally::Surplus(1)));
    run.command(CHICKEN, Command::GiveUp);
    assert_eq!(run.status(), Status::Over(Outcome::Lost(Loss::GaveUp)));
}

#[test]
fn c9_1_a_group_has_one_number_of_players_and_no_password_twice() {
    let mut group = Group::default();
    assert_eq!(group.faults(), [GroupFault::Empty]);
    let texts = [":C-E\npassword Cluck", ":C-E\nplayers 2\npassword CLUCK", ":C-E", ":C-x"];
    group.levels = texts.map(draft).into();
    let fault = group.levels[3].faults()[0];
    assert_eq!(fault.kind, FaultKind::NoExit(Players::first(1)));
    assert_eq!(
        group.faults(),
        [
            GroupFault::PlayersDiffer { level: 1 },
            GroupFault::SamePassword { level: 1, earlier: 0 },
            GroupFault::Level { level: 3, fault },
        ]
    );
}
