//! Tile levels and solutions, and the two engines that play them.

use std::{hint::black_box, sync::LazyLock};

use core_sim::Simulation;
use tile_core::{
    Area, Cell, Command, Direction, Directions, Input, Level, Offset, Ruleset, Solution, Start,
    Stepping, TileGame, dat, route::Route, text, trace, tws,
};

use crate::engines::{Dice, Engine, HORIZON, exercise};

/// Small levels that have most tiles between them, numbered from 1.
pub static STOCK: LazyLock<Vec<Level>> = LazyLock::new(|| {
    text::parse(include_str!("../seeds/tile_text/stock.txt")).expect("the stock levels").levels
});

macro_rules! tile_engine {
    ($game:ty) => {
        impl Engine for $game {
            fn stock_levels() -> &'static [Level] {
                &STOCK
            }

            fn random_input(&self, dice: &mut Dice) -> Input {
                random_input(dice)
            }

            fn look(&self) {
                look(self);
            }
        }
    };
}

tile_engine!(ms_rules::Game);
tile_engine!(lynx_rules::Game);

fn random_input(dice: &mut Dice) -> Input {
    let (one, other) = (dice.pick(&Direction::ALL), dice.pick(&Direction::ALL));
    match dice.roll(16) {
        0 => Input::Clear,
        1 => Directions::of(&[one, other]).into(),
        2 => Command::Click(Cell::from_index(dice.roll(Cell::COUNT)).expect("a cell")).into(),
        3 => {
            let offset = Offset::new(dice.pick(&[-9, -1, 0, 2]), dice.pick(&[-2, 0, 1, 9]));
            Command::ClickRelative(offset.expect("an offset within reach")).into()
        }
        4..8 => Input::Keep,
        _ => one.into(),
    }
}

fn look(game: &impl TileGame) {
    let near = Area::spanning(game.player().cell, game.player().cell).grown(4);
    black_box(near.cells().map(|cell| game.stack(cell)).collect::<Vec<_>>());
    black_box((game.actors(Area::MAP).last(), game.effects(Area::MAP).last()));
    black_box((game.inventory(), game.chips_needed(), game.hint_showing()));
    black_box((game.seconds_left(), game.loops(), game.footprint()));
}

/// A level must come back the same from both of its written forms, and play under all rules.
pub fn check_level(level: &Level, dice: &mut Dice) {
    if let Ok(record) = dat::Record::of_level(level) {
        assert_eq!(record.level().as_ref(), Ok(level));
    }
    let set = text::LevelSet::new(Ruleset::Ms, vec![level.clone()]);
    assert_eq!(text::parse(&set.to_string()), Ok(set));

    let start = Start::default()
        .with_seed(dice.seed())
        .with_stepping(dice.pick(&Stepping::ALL))
        .with_random_floor(dice.pick(&Direction::ALL));
    let Ok(game) = ms_rules::Game::new(level, &start);
    exercise(game, dice);
    for pedantic in [false, true] {
        if let Ok(game) = lynx_rules::Game::new(level, &start.with_pedantic(pedantic)) {
            exercise(game, dice);
        }
    }
}

/// A solution must play on `level`, and play the same once it has been through a TWS record.
pub fn check_solution(level: &Level, ruleset: Ruleset, solution: &Solution) {
    let is_in_order = solution.moves.is_sorted_by(|a, b| a.tick < b.tick);
    let end = solution.moves.last().map_or(solution.time, |last| last.tick.max(solution.time));
    if is_in_order && end < HORIZON {
        match ruleset {
            Ruleset::Ms => play::<ms_rules::Game>(level, solution),
            Ruleset::Lynx => play::<lynx_rules::Game>(level, solution),
        }
    }
}

fn play<G: TileGame>(level: &Level, solution: &Solution) {
    let Ok(verdict) = solution.verify::<G>(level) else { return };
    black_box(solution.recorded::<G>(level).ok());
    if solution.time.get() < 50 {
        trace::write::<G>(&mut String::new(), level, solution).expect("a string takes any text");
    }
    if let Ok(record) = tws::Record::of_solution(G::RULESET, 1, level.password, solution)
        && !solution.moves.is_empty()
    {
        let again = record.solution().expect("a solution").expect("a whole solution");
        assert_eq!((&again.moves, again.time), (&solution.moves, solution.time));
        assert_eq!(again.verify::<G>(level).ok(), Some(verdict));
    }
    if let Ok(route) = Route::of_solution(solution, G::RULESET) {
        assert_eq!(Route::parse(&route.to_string(), G::RULESET), Ok(route));
    }
}
