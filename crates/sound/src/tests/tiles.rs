use std::collections::HashSet;

use tile_core::{Cell, Cue, Cues, Event, Ruleset};

use super::measure::{Stereo, channel_rms, error, offset, peak, record, rms, sharpest, span};
use crate::{
    Recorder, Speaker, caption,
    synth::samples,
    tiles::table::{Row, rows},
};

const CHIP: Cell = Cell::new(16, 16).unwrap();
const SILENCE: f32 = -120.0;

fn all() -> impl Iterator<Item = (Ruleset, &'static Row)> {
    Ruleset::ALL.into_iter().flat_map(|ruleset| rows(ruleset).iter().map(move |row| (ruleset, row)))
}

fn raise(speaker: &mut Speaker, ruleset: Ruleset, cue: Cue, cell: Cell) {
    speaker.hear_tiles(ruleset, &[Event::Sound(cue, cell)], Cues::NONE, CHIP);
}

fn keep(speaker: &mut Speaker, cue: Cue) {
    speaker.hear_tiles(Ruleset::Lynx, &[], Cues::NONE.with(cue), CHIP);
}

fn sounding(ruleset: Ruleset, row: &Row) -> (Speaker, Recorder) {
    let (mut speaker, recorder) = Speaker::recorded();
    if row.loops {
        keep(&mut speaker, row.cue);
    } else {
        raise(&mut speaker, ruleset, row.cue, CHIP);
    }
    (speaker, recorder)
}

fn buffer(row: &Row) -> Vec<Stereo> {
    row.frames().iter().map(|frame| [frame.left, frame.right]).collect()
}

#[test]
fn each_ruleset_has_a_sound_of_its_own_for_each_cue_that_it_raises() {
    let cues = |ruleset| rows(ruleset).iter().map(|row| row.cue).collect::<Cues>();
    let every = || Cue::ALL.iter().copied();
    assert_eq!(cues(Ruleset::Ms), every().take_while(|&cue| cue != Cue::TileCleared).collect());
    let of_the_clock = [Cue::TimeOut, Cue::LowTime];
    assert_eq!(cues(Ruleset::Lynx), every().filter(|cue| !of_the_clock.contains(cue)).collect());
    for (n, (_, row)) in all().enumerate() {
        assert!(all().take(n).all(|(_, other)| other.frames() != row.frames()), "{:?}", row.cue);
    }
}

#[test]
fn each_cue_has_a_short_caption_of_its_own() {
    let captions: HashSet<_> = Cue::ALL.iter().map(|&cue| caption(cue)).collect();
    assert_eq!(captions.len(), Cue::ALL.len());
    assert!(captions.iter().all(|&text| text.len() <= 20 && text != "A sound"));
}

#[test]
fn every_cue_is_loud_enough_with_headroom_and_no_offset() {
    for (ruleset, row) in all() {
        let (_speaker, mut recorder) = sounding(ruleset, row);
        let frames = record(&mut recorder, row.seconds + 0.1);
        let tenths = frames.windows(samples(0.1)).step_by(samples(0.01));
        let (loudness, peak) = (tenths.map(rms).fold(f32::MIN, f32::max), peak(&frames));
        let name = format!("{ruleset} {:?}", row.cue);
        println!("{name}: peak {peak:.1}, RMS {:.1}", rms(&frames));
        assert!((-34.0..-12.0).contains(&loudness), "{name} is at {loudness} dBFS");
        assert!(peak < -2.9, "{name} peaks at {peak}");
        assert!(offset(&frames).abs() < 0.0005, "{name} is off by {}", offset(&frames));
    }
}

#[test]
fn every_shot_starts_promptly_from_silence_and_dies_away_within_its_length() {
    for (ruleset, row) in all().filter(|(_, row)| !row.loops) {
        let (frames, name) = (buffer(row), format!("{ruleset} {:?}", row.cue));
        let last = |seconds| peak(&frames[frames.len() - samples(seconds)..]);
        assert!(peak(&frames[..2]) < -60.0, "{name} clicks on");
        assert!(peak(span(&frames, 0.0, 0.05)) > -35.0, "{name} is late");
        assert!(last(0.001) < -70.0, "{name} clicks off");
        assert!(last(0.02) < -40.0, "{name} is cut short at {} dBFS", last(0.02));
    }
}

#[test]
fn every_loop_goes_round_without_a_seam_and_starts_and_stops_without_a_click() {
    for (ruleset, row) in all().filter(|(_, row)| row.loops) {
        let (once, cue) = (buffer(row), row.cue);
        let seam = [&once[once.len() - 2..], &once[..2]].concat();
        assert!(sharpest(&seam) <= sharpest(&once), "{cue:?} has a seam");

        let (mut speaker, mut recorder) = sounding(ruleset, row);
        let mut frames = Vec::new();
        for _ in 0..41 {
            frames.extend(record(&mut recorder, 0.05));
            keep(&mut speaker, cue);
        }
        speaker.stop_loops();
        frames.extend(record(&mut recorder, 0.3));
        let round = |n: f32| rms(span(&frames, 0.1 + n * row.seconds, row.seconds));
        assert!((round(1.0) - rms(&once)).abs() < 0.2, "{cue:?} has changed its level");
        assert!(sharpest(&frames) <= 1.05 * sharpest(&once), "{cue:?} clicks");
        assert!(peak(span(&frames, 2.2, 0.1)) < SILENCE, "{cue:?} goes on");
    }
}

#[test]
fn a_loop_stops_when_the_game_drops_it_and_comes_back_after_a_pause() {
    let (mut speaker, mut recorder) = Speaker::recorded();
    let mut level = || rms(span(&record(&mut recorder, 0.3), 0.15, 0.15));
    keep(&mut speaker, Cue::Sliding);
    assert!(level() > -35.0);
    speaker.stop_loops();
    assert!(level() < SILENCE);
    keep(&mut speaker, Cue::Sliding);
    assert!(level() > -35.0);
    speaker.hear_tiles(Ruleset::Lynx, &[], Cues::NONE, CHIP);
    assert!(level() < SILENCE);
}

#[test]
fn a_cue_sounds_once_from_its_nearest_place_and_is_heard_across_the_map() {
    let heard = |columns: &[u8]| {
        let (mut speaker, mut recorder) = Speaker::recorded();
        let event = |&x: &u8| Event::Sound(Cue::Button, Cell::new(x, 16).unwrap());
        let events: Vec<_> = columns.iter().map(event).collect();
        for _ in 0..3 {
            speaker.hear_tiles(Ruleset::Ms, &events, Cues::NONE, CHIP);
        }
        record(&mut recorder, 0.2)
    };
    assert_eq!(heard(&[0, 16, 16, 31]), heard(&[16]));
    let far = heard(&[0]);
    assert!(channel_rms(&far, 0) > channel_rms(&far, 1) + 3.0);
    assert!((4.0..10.0).contains(&(rms(&heard(&[16])) - rms(&far))));
}

#[test]
fn a_players_sound_takes_the_place_of_ours_under_one_ruleset_until_it_is_withdrawn() {
    // A square wave of 440 Hz, on the left alone.
    let tone: Vec<_> = (0..4400).map(|n| [if n % 20 < 10 { 9000 } else { -9000 }, 0]).collect();
    let (mut speaker, mut recorder) = Speaker::recorded();
    let unplayable = [(Cue::Chip, 0, &tone[..]), (Cue::Item, 8800, &[])];
    speaker.set_tile_sounds(Ruleset::Ms, unplayable.into_iter().chain([(Cue::Door, 8800, &*tone)]));
    let mut heard = |speaker: &mut Speaker, ruleset, cue| {
        raise(speaker, ruleset, cue, CHIP);
        record(&mut recorder, 0.7)
    };
    let own = heard(&mut speaker, Ruleset::Ms, Cue::Door);
    assert!(error(span(&own, 0.1, 0.3), 69.0, 3).abs() < 0.05 && channel_rms(&own, 1) < SILENCE);
    for (ruleset, cue) in
        [(Ruleset::Lynx, Cue::Door), (Ruleset::Ms, Cue::Chip), (Ruleset::Ms, Cue::Item)]
    {
        assert!(channel_rms(&heard(&mut speaker, ruleset, cue), 1) > -40.0, "{ruleset} {cue:?}");
    }
    speaker.set_tile_sounds(Ruleset::Ms, []);
    assert!(channel_rms(&heard(&mut speaker, Ruleset::Ms, Cue::Door), 1) > -40.0);
}

/// Every cue is raised on every frame, with every loop going.
#[test]
fn the_worst_mix_neither_clips_nor_deafens() {
    for ruleset in Ruleset::ALL {
        let (mut speaker, mut recorder) = Speaker::recorded();
        let (loops, shots): (Vec<_>, Vec<_>) = rows(ruleset).iter().partition(|row| row.loops);
        let events: Vec<_> = shots.iter().map(|row| Event::Sound(row.cue, CHIP)).collect();
        let mut frames = Vec::new();
        for _ in 0..120 {
            speaker.hear_tiles(ruleset, &events, loops.iter().map(|row| row.cue).collect(), CHIP);
            frames.extend(record(&mut recorder, 1.0 / 60.0));
        }
        println!("worst {ruleset} mix: peak {}, RMS {}", peak(&frames), rms(&frames));
        assert!((-6.0..-0.5).contains(&peak(&frames)), "the peak is {}", peak(&frames));
        assert!(rms(&frames) < -9.0, "the RMS is {}", rms(&frames));
    }
}
