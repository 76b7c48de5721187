use testkit::scenario::{at, level};
use tile_core::{ActorId, ActorKind, Area, Direction::East, Ruleset, Start, Tile};
use tile_play::{Attempt, FigureId, Point};

fn attempt(ruleset: Ruleset, text: &str) -> Attempt {
    Attempt::new(&level(text), ruleset, Start::default()).unwrap()
}

const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[test]
fn both_rulesets_show_the_same_scene_at_the_start() {
    for ruleset in Ruleset::ALL {
        let attempt = attempt(ruleset, "legend: t = tank west / gravel\nmap:\n@Ot");
        let figures = attempt.figures(Area::MAP);
        let kinds: Vec<_> = figures.iter().map(|figure| figure.kind).collect();
        assert_eq!(kinds, [ActorKind::Chip, ActorKind::Block, ActorKind::Tank], "{ruleset}");
        assert_eq!(figures[0].id, FigureId::Actor(ActorId::PLAYER));
        let ground = [0, 1, 2].map(|x| attempt.ground(at(x, 0)).terrain);
        assert_eq!(ground, [Tile::FLOOR, Tile::FLOOR, Tile::GRAVEL]);
    }
}

#[test]
fn an_ms_item_lies_on_what_is_beneath_it() {
    let ground = attempt(Ruleset::Ms, "legend: k = red key / water\nmap:\n@k").ground(at(1, 0));
    assert_eq!((ground.terrain, ground.item), (Tile::WATER, Some(Tile::RED_KEY)));
}

#[test]
fn a_first_step_is_instant_in_ms_and_a_quarter_done_in_lynx() {
    let after_a_tick = |ruleset| {
        let mut attempt = attempt(ruleset, "map:\n@.");
        attempt.step(East.into(), &mut ());
        attempt.figures(Area::MAP)[0].place
    };
    assert_eq!(Ruleset::ALL.map(after_a_tick), [point(1.0, 0.0), point(0.25, 0.0)]);
}

#[test]
fn part_of_a_step_is_smoothed_but_a_leap_is_not() {
    assert_eq!(point(1.0, 1.0).towards(point(1.5, 1.0), 0.5), point(1.25, 1.0));
    assert_eq!(point(1.0, 1.0).towards(point(2.0, 1.0), 0.5), point(2.0, 1.0));
}

#[test]
fn the_view_stops_at_the_edges_of_the_map() {
    assert_eq!(point(0.0, 30.0).view_centre(), point(4.0, 27.0));
    assert_eq!(point(10.5, 4.25).view_centre(), point(10.5, 4.25));
}
