use art::chickens::Mark;
use chickens_sim::{Command, Game, Pos};
use core_sim::Simulation;
use scene::{
    Point,
    chickens::{Frame, describe},
};

use crate::support::{draft, marks, played, screen, showcase, stamps};

const FORK: &str = ":x-+-s-+-E\n:    |\n:. . S\nS = supply stock 3\ns = switch to w";

/// Where the marks of one kind are while a block is pointed at.
fn places(game: &Game, pos: Pos, mark: Mark) -> Vec<Point> {
    let mut frame = Frame::new(screen());
    frame.pointed_at = Some(pos);
    marks(&stamps(game, &frame), mark).iter().map(|stamp| stamp.place).collect()
}

#[test]
fn the_trail_follows_the_interchanges_as_they_stand() {
    let (mut game, coop) = (played(draft(FORK), 0), Pos::new(2, 1));
    assert_eq!(places(&game, coop, Mark::Ring), [Point::new(0.0, 0.0)]);
    game.step(&Command::Switch(Pos::new(2, 0)).into(), &mut ());
    assert_eq!(places(&game, coop, Mark::Ring), [Point::new(4.0, 0.0)]);
    let arrows = places(&game, coop, Mark::Chevron);
    assert!(arrows.len() == 5 && arrows.iter().all(|place| place.x >= 2.0), "{arrows:?}");
}

#[test]
fn an_interchange_shows_only_the_way_that_its_traffic_would_take() {
    let (mut game, switch) = (played(draft(FORK), 0), Pos::new(2, 0));
    assert_eq!(places(&game, switch, Mark::Ring), [Point::new(0.0, 0.0)]);
    game.step(&Command::Switch(switch).into(), &mut ());
    assert_eq!(places(&game, switch, Mark::Ring), [Point::new(4.0, 0.0)]);
    assert_eq!(places(&game, Pos::new(3, 0), Mark::Ring), [Point::new(4.0, 0.0)]);
}

#[test]
fn a_warp_is_joined_to_its_twin_and_the_trail_goes_on_from_there() {
    let game = played(draft(":x-a . . . . a-+-x\na = warp 40"), 0);
    let beads = places(&game, Pos::new(1, 0), Mark::Dot);
    assert!(beads.len() > 10 && beads.iter().all(|bead| (1.0..6.0).contains(&bead.x)));
    assert!(places(&game, Pos::new(1, 0), Mark::Ring).contains(&Point::new(8.0, 0.0)));
}

#[test]
fn the_cursor_badges_and_tags_are_drawn_where_they_belong() {
    let (badges, tagged) = ([(Pos::new(2, 0), 7)], [Pos::new(1, 0), Pos::new(9, 9)]);
    let mut frame = Frame::new(screen());
    (frame.cursor, frame.badges, frame.tagged) = (Some(Pos::new(5, 5)), &badges, &tagged);
    let stamps = stamps(&played(draft(FORK), 0), &frame);
    for (mark, x, y) in [(Mark::Cursor, 5.0, 5.0), (Mark::Key(7), 2.0, 0.0), (Mark::Bell, 1.0, 0.0)]
    {
        let [stamp] = marks(&stamps, mark)[..] else { panic!("not one {mark:?}") };
        assert!((stamp.place.x - x).hypot(stamp.place.y - y) < 0.8, "{mark:?}");
    }
}

#[test]
fn every_block_is_described() {
    for level in showcase() {
        let game = played(level, 300);
        for (pos, _) in game.level().draft().grid.blocks() {
            let said = describe(&game, pos).unwrap();
            assert!(!said.name.is_empty() && said.line.ends_with('.'), "{said:?}");
        }
        assert_eq!(describe(&game, Pos::new(19, 12)), None);
    }
}

#[test]
fn a_description_tells_the_state() {
    let line = |game: &Game, x, y| describe(game, Pos::new(x, y)).unwrap().line;
    let mut game = played(draft(FORK), 0);
    assert!(
        line(&game, 2, 0)
            .starts_with("Joins bottom and left. What comes from the right goes straight on.")
    );
    game.step(&Command::Switch(Pos::new(2, 0)).into(), &mut ());
    assert!(line(&game, 2, 0).starts_with("Joins bottom and right."));
    assert_eq!(line(&game, 2, 1), "Lets out chickens, one every 1 s. 2 to come.");
    let game = played(draft(":D-R-x"), 111);
    assert!(line(&game, 1, 0).ends_with("2 wild duck eggs, the first due in 8.5 s."));
}
