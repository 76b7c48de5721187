use core_sim::{Retention, Seed, Simulation, Tick, Timeline};

use crate::walk::{Walk, steps_taken};

fn played(ticks: u64, retention: Retention) -> Timeline<Walk> {
    let mut timeline =
        Timeline::<Walk>::new(&u64::MAX, Seed::new(1)).unwrap().with_retention(retention);
    for tick in 0..ticks {
        timeline.step(u8::from(tick % 5 == 0), &mut ());
        assert_eq!(timeline.state().tick(), Tick::new(tick + 1));
    }
    timeline
}

#[test]
fn with_room_to_spare_a_seek_replays_less_than_one_interval() {
    let mut timeline = played(5_000, Retention::default());
    for tick in [4_999, 0, 2_599, 100, 5_000, 1_234] {
        assert!(steps_taken(|| timeline.seek(Tick::new(tick))) < 100, "to {tick}");
        assert_eq!(timeline.state().tick(), Tick::new(tick));
    }
}

#[test]
fn on_a_tight_budget_a_seek_costs_in_proportion_to_how_far_back_it_goes() {
    let budget = 30 * Walk::FOOTPRINT;
    let timeline = played(100_000, Retention::new(10, budget));
    assert_eq!(timeline.kept_bytes(), budget);
    for back in [15, 150, 1_500, 15_000, 60_000] {
        let mut timeline = timeline.clone();
        let cost = steps_taken(|| timeline.seek(Tick::new(100_000 - back)));
        assert!(cost <= back, "{cost} ticks replayed to go back {back}");
        assert!(timeline.kept_bytes() <= budget);
    }
}

#[test]
fn while_every_sixth_copy_fits_no_seek_replays_six_intervals() {
    let timeline = played(4_200, Retention::new(10, 80 * Walk::FOOTPRINT));
    let cost = |tick| {
        let mut timeline = timeline.clone();
        steps_taken(|| timeline.seek(Tick::new(tick)))
    };
    assert_eq!((0..4_200).map(cost).max(), Some(59));
    assert!((4_170..4_200).all(|tick| cost(tick) < 10));
}

#[test]
fn a_state_too_large_to_keep_is_replayed_from_the_start() {
    let mut timeline = played(500, Retention::new(10, Walk::FOOTPRINT - 1));
    assert_eq!(timeline.kept_bytes(), 0);
    assert_eq!(steps_taken(|| timeline.seek(Tick::new(321))), 321);
}

#[test]
fn a_new_tick_replaces_the_future_and_its_copies() {
    let mut timeline = played(100, Retention::new(10, usize::MAX));
    timeline.seek(Tick::new(35));
    for _ in 0..30 {
        timeline.step(9, &mut ());
    }
    let expected = timeline.state().clone();
    assert_eq!(timeline.replay().end(), Tick::new(65));
    assert_eq!(timeline.kept_bytes(), 6 * Walk::FOOTPRINT);
    timeline.seek(Tick::ZERO);
    timeline.seek(Tick::new(1_000));
    assert_eq!(timeline.state(), &expected);
}

#[test]
fn a_recorded_future_plays_on_with_its_events() {
    let replay = played(7, Retention::default()).replay().clone();
    let mut timeline = Timeline::from_replay(&u64::MAX, replay).unwrap();
    let mut events = Vec::new();
    while timeline.play_on(&mut events) {}
    assert_eq!(events, [1, 0, 0, 0, 0, 1, 0]);
}
