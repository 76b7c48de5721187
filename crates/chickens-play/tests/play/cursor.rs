use std::time::Duration;

use chickens_play::{Cursor, Landmarks, Repeat};
use chickens_sim::Pos;
use glam::IVec2;

use crate::{SWITCH, junction};

#[test]
fn it_comes_out_on_a_control_and_hops_round_them() {
    let landmarks = Landmarks::of(&junction(""));
    assert_eq!(landmarks.start, Some(Pos::new(0, 1)));
    let mut cursor = Cursor::new(&landmarks);
    assert_eq!(cursor.shown_at(), None);
    let stops = [true, true, true, true, false, false].map(|forwards| {
        cursor.hop(&landmarks, forwards);
        cursor.shown_at().unwrap()
    });
    let (first, second) = (Pos::new(4, 0), Pos::new(5, 0));
    assert_eq!(stops, [first, second, SWITCH, first, SWITCH, second]);
}

#[test]
fn it_stays_within_the_level() {
    let level = junction("");
    let size = level.draft().grid.size();
    let mut cursor = Cursor::new(&Landmarks::of(&level));
    cursor.step(IVec2::X, size);
    cursor.step(IVec2::new(-99, 99), size);
    assert_eq!(cursor.shown_at(), Some(Pos::new(0, size.height() - 1)));
}

#[test]
fn a_held_direction_goes_as_far_at_any_frame_rate() {
    for frames in [10, 50, 250] {
        let mut repeat = Repeat::default();
        assert_eq!(repeat.steps(IVec2::X, Duration::ZERO), IVec2::X);
        let frame = Duration::from_secs(1) / frames;
        let run: IVec2 = (0..frames).map(|_| repeat.steps(IVec2::X, frame)).sum();
        assert_eq!(run, IVec2::new(11, 0), "at {frames} frames a second");
    }
}

#[test]
fn letting_go_of_half_a_diagonal_is_no_step() {
    let mut repeat = Repeat::default();
    let steps = [IVec2::X, IVec2::ONE, IVec2::Y].map(|held| repeat.steps(held, Duration::ZERO));
    assert_eq!(steps, [IVec2::X, IVec2::Y, IVec2::ZERO]);
}
