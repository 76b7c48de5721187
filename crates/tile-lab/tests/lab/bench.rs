use core_sim::{Seed, Tick};
use proptest::prelude::*;
use testkit::{corpus::Suite, scenario::level};
use tile_core::{
    Area, Cell, Command,
    Direction::{self, East, North, South},
    Outcome,
    Ruleset::{self, Lynx, Ms},
    Start,
};
use tile_lab::{Bench, Line, Notebook};

const RINK: &str = "map:\n@___..E\n.......";

fn bench(ruleset: Ruleset) -> Bench {
    Bench::new(&level(RINK), ruleset, Notebook::default()).unwrap()
}

fn place(bench: &Bench) -> (u64, String) {
    (bench.attempt().tick().get(), bench.attempt().player().cell.to_string())
}

fn names(branches: &[tile_lab::Branch]) -> Vec<&str> {
    branches.iter().map(|it| &*it.name).collect()
}

#[test]
fn a_move_plays_on_until_chip_can_make_another_which_under_ms_is_a_boost() {
    for (ruleset, after_slide, text, time) in [(Ms, 6, "R- rr", 8), (Lynx, 10, "R _-- RR", 18)] {
        let mut bench = bench(ruleset);
        bench.make(East.into());
        assert_eq!((bench.attempt().tick().get(), ruleset), (after_slide, ruleset));
        bench.make(East.into());
        bench.make(East.into());
        assert_eq!(bench.outcome(), Some(Outcome::Won { time: Tick::new(time) }), "{ruleset}");
        assert_eq!(bench.text().unwrap(), text);
    }
}

#[test]
fn the_same_move_follows_the_route_and_another_replaces_its_rest_until_undone() {
    let mut bench = bench(Ms);
    bench.set_text("DRRR").unwrap();
    bench.make(South.into());
    bench.next_move();
    assert_eq!((place(&bench), bench.text().unwrap()), ((8, "1,1".into()), "D RRR".into()));
    bench.previous_move();
    bench.wait_briefly();
    bench.make(North.into());
    assert_eq!(bench.text().unwrap(), "D- u", "MS gives him a new turn on every fourth tick");
    (0..2).for_each(|_| bench.undo());
    assert_eq!((place(&bench).0, bench.text().unwrap()), (4, "D RRR".into()));
    bench.redo();
    assert_eq!(bench.text().unwrap(), "D-");
}

#[test]
fn a_bad_text_is_refused_with_its_place_and_the_route_is_kept() {
    let mut bench = bench(Lynx);
    for text in ["D", "DR", "D2R"] {
        bench.set_text(text).unwrap();
    }
    let error = bench.set_text("DR\n↖ Rx").unwrap_err();
    assert!(error.to_string().starts_with("line 2, character 4: 'x' is not a move"), "{error}");
    assert_eq!(bench.text().unwrap(), "D RR");
    bench.undo();
    assert_eq!((bench.text().unwrap(), bench.can_undo_and_redo()), (String::new(), [false, true]));
}

#[test]
fn a_click_is_kept_as_its_offset_and_means_nothing_under_lynx() {
    let [ms, lynx] = Ruleset::ALL.map(|ruleset| {
        let mut bench = bench(ruleset);
        bench.make(Command::Click(Cell::new(0, 1).unwrap()));
        bench.text().unwrap()
    });
    assert!(ms.starts_with("(0,1)"), "{ms}");
    assert_eq!(lynx, "");
}

#[test]
fn branches_and_states_keep_their_own_routes_places_and_starts() {
    let mut bench = bench(Lynx);
    bench.make(South.into());
    bench.save_state(" corner ");
    bench.fork("");
    bench.make(East.into());
    bench.set_start(Start::default().with_seed(Seed::new(9))).unwrap();
    bench.fork("Main");
    assert_eq!(names(&bench.notebook().branches), ["Main", "Branch 1", "Main 2"]);
    bench.load_state(0);
    assert_eq!((place(&bench), bench.line().start), ((4, "0,1".into()), Start::default()));
    bench.save_state("corner");
    assert_eq!(names(&bench.notebook().states), ["corner"]);
    bench.switch_to(1);
    bench.delete_branch(0);

    let again = Bench::new(&level(RINK), Lynx, bench.notebook().clone()).unwrap();
    assert_eq!((place(&again), again.line().start.seed.get()), ((8, "1,1".into()), 9));
    bench.undo();
    assert_eq!(bench.notebook().branches.len(), 3);
}

#[test]
fn public_solutions_are_taken_up_and_win_alike_from_their_text() {
    for (name, ruleset) in [("CCLP1-ms", Ms), ("CCLP1-lynx", Lynx)] {
        let Some(suite) = Suite::public(name) else { return };
        for (level, solution) in &suite.load()[..20] {
            let won = Some(Outcome::Won { time: solution.time });
            let mut bench = Bench::new(level, ruleset, Notebook::default()).unwrap();
            bench.take_up("Public", Line::of(solution, level, ruleset));
            assert_eq!(bench.outcome(), won, "{}", level.title);
            bench.set_text(&bench.text().unwrap()).unwrap();
            assert_eq!(bench.outcome(), won, "{} as text", level.title);
        }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(48))]

    #[test]
    fn whatever_is_done_the_text_plays_as_the_route_does(
        deeds in prop::collection::vec(0usize..10, 0..30),
        is_ms: bool,
    ) {
        let mut bench = bench(if is_ms { Ms } else { Lynx });
        for deed in deeds {
            match deed {
                0..4 => bench.make(Direction::ALL[deed].into()),
                4 => bench.wait(),
                5 => bench.step_on(),
                6 => bench.previous_move(),
                7 => bench.seek(bench.attempt().tick().earlier_by(1)),
                8 => bench.cut(),
                _ => bench.undo(),
            }
        }
        let mut typed = bench.clone();
        typed.set_text(&bench.text().unwrap()).unwrap();
        prop_assert_eq!(&typed.line().moves, &bench.line().moves);
        prop_assert_eq!(typed.attempt().figures(Area::MAP), bench.attempt().figures(Area::MAP));
    }
}
