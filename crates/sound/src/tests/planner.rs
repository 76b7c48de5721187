use std::{collections::HashMap, time::Duration};

use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    Effect::{self, Bell, Bomb, Cluck, Home, Pop, Switch},
    effect::Priority,
    planner::{Cue, Planner, Start, VOICES},
};

fn at(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn effects(starts: &[Start]) -> Vec<Effect> {
    starts.iter().map(|start| start.cue.effect).collect()
}

fn all(priority: Priority) -> impl Iterator<Item = Cue> {
    Effect::ALL.iter().filter(move |effect| effect.priority() == priority).copied().map(Cue::plain)
}

#[test]
fn distance_fades_chatter_first_and_tags_never_quite() {
    let level = |effect, y| Cue::placed(effect, 0.0, y).map_or(0.0, |cue| cue.level);
    assert!([Cluck, Bomb, Bell].iter().all(|&effect| level(effect, 1.0) >= 1.0));
    assert!(level(Cluck, 1.5) < level(Bomb, 1.5) && level(Bomb, 2.5) < level(Bomb, -1.5));
    assert!(level(Cluck, 3.0) <= 0.0 && level(Bomb, 3.0) > 0.0 && level(Bomb, 9.0) <= 0.0);
    assert!(level(Bell, 1000.0) >= 0.5);
}

#[test]
fn a_crowd_makes_one_sound_which_is_its_nearest() {
    let crowd = [3.0, 2.0, -0.5, 1.5].map(|x| Cue::placed(Bomb, x, 0.0).unwrap());
    let starts = Planner::new().plan(crowd, at(0));
    assert!(matches!(starts[..], [Start { cue, .. }] if cue.pan < 0.0 && cue.level >= 1.0));
}

#[test]
fn a_steady_crowd_is_heard_from_both_sides_at_many_pitches_and_wears_down() {
    let mut planner = Planner::new();
    let crowd = [-1.0, 1.0].map(|x| Cue::placed(Cluck, x, 0.0).unwrap());
    let cues: Vec<Cue> = (0..20).map(|n| planner.plan(crowd, at(250 * n))[0].cue).collect();
    assert!(cues.iter().any(|cue| cue.pan < 0.0) && cues.iter().any(|cue| cue.pan > 0.0));
    assert!(cues.iter().any(|cue| cue.pitch < -0.2) && cues.iter().any(|cue| cue.pitch > 0.2));
    assert!(cues[0].level >= 1.0 && (0.3..0.6).contains(&cues[19].level));
    assert!(planner.plan(crowd, at(15_000))[0].cue.level > 0.99);
}

#[test]
fn a_tag_always_sounds_the_same() {
    let mut planner = Planner::new();
    for n in 0..20 {
        assert_eq!(planner.plan([Cue::plain(Pop)], at(150 * n))[0].cue, Cue::plain(Pop));
    }
}

#[test]
fn what_matters_goes_first() {
    let cues = all(Priority::Chatter).chain([Home, Bell].map(Cue::plain));
    let started = effects(&Planner::new().plan(cues, at(0)));
    assert_eq!((&started[..2], started.len()), (&[Bell, Home][..], 4));
}

#[test]
fn chatter_leaves_room_for_news_and_signals_take_it_from_anything() {
    let mut planner = Planner::new();
    let mut flood = |priority, from| {
        (from..from + 5).map(|ms| planner.plan(all(priority), at(ms)).len()).sum::<usize>()
    };
    assert_eq!(flood(Priority::Chatter, 0), 5);
    assert_eq!(flood(Priority::News, 5), VOICES);
    assert_eq!(flood(Priority::Chatter, 10), 0);
    assert_eq!(effects(&planner.plan([Cue::plain(Switch)], at(20))), [Switch]);
}

#[test]
fn a_clock_that_goes_back_does_not_silence_it() {
    let mut planner = Planner::new();
    for now in [Duration::MAX, at(9000), at(0)] {
        assert_eq!(effects(&planner.plan([Cue::plain(Bomb)], now)), [Bomb]);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(64))]

    #[test]
    fn any_frames_keep_to_the_gaps_voices_and_levels(
        frames in vec((0..60_u64, vec((select(Effect::ALL), -4.0..4.0_f32, -4.0..4.0_f32), 0..40)), 1..60),
    ) {
        let (mut planner, mut now, mut last) = (Planner::new(), Duration::ZERO, HashMap::new());
        for (wait, cues) in frames {
            now += at(wait);
            let starts = planner.plan(cues.iter().filter_map(|&(effect, x, y)| Cue::placed(effect, x, y)), now);
            prop_assert!(starts.len() <= 4);
            for (index, &Start { voice, cue }) in starts.iter().enumerate() {
                prop_assert!(voice < VOICES && starts[..index].iter().all(|other| other.voice != voice));
                prop_assert!(cue.level > 0.0 && cue.level <= 1.0 && cue.pan.abs() <= 0.9);
                let before = last.insert(cue.effect, now);
                prop_assert!(before.is_none_or(|before| before + cue.effect.gap() <= now));
            }
        }
    }
}
