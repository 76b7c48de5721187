use chickens_logic::Instruments;
use chickens_sim::{Draft, Game, Level};
use core_sim::Seed;

/// An input, and a probe that is five blocks from the supply.
pub(crate) const WIRE: &str = r"
    :x-i-------p-x
    :  |
    :. D
    i = switch to w label in
    p = pipe probe out";

/// An inverter that feeds itself. `q` is lit from tick 40, for 160 ticks in every 220.
pub(crate) const CLOCK: &str = r"
    :. e . .
    :  |
    :x-a-q-w
    : / \
    :x . w .
    e = egg-supply every 20
    a = relay to e stem n
    w = warp 1
    q = pipe probe q";

pub(crate) fn draft(text: &str) -> Draft {
    format!("chickens 1\nlevel Test\ngoal sandbox\n{text}").parse().unwrap()
}

pub(crate) fn level(text: &str) -> Level {
    Level::new(draft(text)).unwrap()
}

pub(crate) fn start(text: &str) -> (Instruments, Game) {
    let level = level(text);
    (Instruments::of(&level), Game::start(&level, Seed::new(1)))
}
