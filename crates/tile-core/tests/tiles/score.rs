//! F7.

use core_sim::Tick;
use tile_core::{
    Level, Ruleset,
    score::{Score, TimeLeft},
};

fn left(limit: u16, ticks: u64) -> TimeLeft {
    TimeLeft::new(limit, Tick::new(ticks))
}

#[test]
fn a_timed_clock_counts_whole_seconds_down_to_0() {
    assert_eq!(
        [0, 19, 20, 2000, u64::MAX].map(|ticks| left(100, ticks).seconds()),
        [100, 100, 99, 0, 0]
    );
    assert_eq!(format!("{:>4}", left(100, 20)), "  99");
}

#[test]
fn an_untimed_clock_is_in_brackets_and_may_be_negative() {
    assert_eq!(format!("{:>6} {}", left(0, 40), left(0, 20_020)), " [997] [-2]");
}

#[test]
fn the_part_of_a_second_has_one_decimal_or_two() {
    assert_eq!(left(100, 21).precisely(Ruleset::Lynx).to_string(), "99 - .05");
    assert_eq!(left(100, 38).precisely(Ruleset::Ms).to_string(), "99 - .9");
}

#[test]
fn only_a_timed_level_earns_a_time_bonus() {
    let bonuses = |number, limit| {
        let mut level = Level::new(number);
        level.time_limit = limit;
        let score = Score::new(&level, Tick::new(59));
        (score.level_bonus, score.time_bonus, score.total())
    };
    assert_eq!(bonuses(7, 100), (3500, 980, 4480));
    assert_eq!(bonuses(7, 0), (3500, 0, 3500));
    assert_eq!(bonuses(u16::MAX, u16::MAX), (32_767_500, 655_330, 33_422_830));
}
