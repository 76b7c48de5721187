use std::time::Duration;

use super::measure::{Stereo, error, offset, peak, record, rms, span};
use crate::{
    Effect, Speaker, Tune,
    planner::Cue,
    synth::{float, samples},
};

fn played(effect: Effect, volume: u8) -> Vec<Stereo> {
    let (mut speaker, mut recorder) = Speaker::recorded();
    speaker.set_volumes(volume, 0);
    record(&mut recorder, 0.05);
    speaker.play(effect);
    record(&mut recorder, effect.length().as_secs_f32() + 0.1)
}

#[test]
fn every_effect_is_loud_enough_with_headroom_and_no_offset() {
    for &effect in Effect::ALL {
        let frames = played(effect, 10);
        let tenths = frames.windows(samples(0.1)).step_by(samples(0.01));
        let loudness = tenths.map(rms).fold(f32::MIN, f32::max);
        assert!((-33.0..-11.0).contains(&loudness), "{effect:?} is at {loudness} dBFS");
        assert!(peak(&frames) < -2.9, "{effect:?} peaks at {}", peak(&frames));
        assert!(offset(&frames).abs() < 0.0005, "{effect:?} is off by {}", offset(&frames));
    }
}

#[test]
fn every_effect_starts_promptly_from_silence_and_dies_away_within_its_length() {
    for &effect in Effect::ALL {
        let frames: Vec<Stereo> =
            effect.frames().iter().map(|frame| [frame.left, frame.right]).collect();
        let last = |seconds| peak(&frames[frames.len() - samples(seconds)..]);
        assert!(peak(&frames[..2]) < -60.0, "{effect:?} clicks on");
        assert!(peak(span(&frames, 0.0, 0.05)) > -35.0, "{effect:?} is late");
        assert!(last(0.001) < -70.0, "{effect:?} clicks off");
        assert!(last(0.02) < -40.0, "{effect:?} is cut short at {} dBFS", last(0.02));
    }
}

#[test]
fn each_step_of_volume_is_three_decibels_and_zero_is_off() {
    let level = |volume| rms(&played(Effect::Horn, volume));
    for volume in 1..10 {
        assert!((level(volume + 1) - level(volume) - 3.0).abs() < 0.1);
    }
    assert!(level(0) < -120.0);
    assert_eq!(played(Effect::Horn, 255), played(Effect::Horn, 10));
}

#[test]
fn the_klaxon_chimes_each_second_and_rises_by_an_octave() {
    let (mut speaker, mut recorder) = Speaker::recorded();
    let mut frames = Vec::new();
    for ticks_left in (0..660).rev() {
        speaker.countdown(Some(ticks_left));
        frames.extend(record(&mut recorder, 1.0 / 60.0));
    }
    assert!(peak(span(&frames, 0.0, 1.0)) < -120.0);
    for chime in 0..10 {
        let second = span(&frames, float(chime + 1), 1.0);
        let third_harmonic = 79.02 + float(chime) * 12.0 / 9.0;
        assert!(error(span(second, 0.11, 0.13), third_harmonic, 3).abs() < 0.15, "chime {chime}");
        assert!(rms(span(second, 0.0, 0.3)) > -22.0 && peak(span(second, 0.7, 0.3)) < -120.0);
    }
}

#[test]
fn a_fanfare_cuts_off_the_one_before() {
    let (mut speaker, mut recorder) = Speaker::recorded();
    speaker.play(Effect::Crow);
    record(&mut recorder, 0.4);
    speaker.play(Effect::Loss);
    let after = record(&mut recorder, 1.0);
    let alone = played(Effect::Loss, 10);
    assert!((rms(span(&after, 0.1, 0.9)) - rms(span(&alone, 0.1, 0.9))).abs() < 0.1);
}

/// Everything is offered on every frame, all hard left, over the music, klaxon and fanfares.
#[test]
fn the_worst_mix_neither_clips_nor_deafens() {
    let loudest =
        [Effect::Bomb, Effect::Punch, Effect::Fight, Effect::DeadEnd, Effect::Drum, Effect::Token];
    for (&tune, effects) in Tune::ALL.iter().zip([Effect::ALL, &loudest]) {
        let (mut speaker, mut recorder) = Speaker::recorded();
        speaker.music(Some(tune));
        let mut frames = Vec::new();
        for frame in 0..400 {
            let cues = effects.iter().map(|&effect| Cue { pan: -0.9, ..Cue::plain(effect) });
            speaker.offer(cues, Duration::from_secs(frame) / 60);
            speaker.countdown(Some(400 - frame));
            if frame % 200 == 199 {
                Effect::ALL.iter().rev().for_each(|&effect| speaker.play(effect));
            }
            frames.extend(record(&mut recorder, 1.0 / 60.0));
        }
        println!("worst mix: peak {}, RMS {}", peak(&frames), rms(&frames));
        // The renderer clamps, so clipping would show as a peak of exactly 0.
        assert!((-3.0..-0.5).contains(&peak(&frames)), "the peak is {}", peak(&frames));
        assert!(rms(&frames) < -10.0, "the RMS is {}", rms(&frames));
    }
}

#[test]
fn a_speaker_that_nothing_renders_takes_any_number_of_orders_and_recovers() {
    let (mut speaker, mut recorder) = Speaker::recorded();
    for _ in 0..1000 {
        speaker.play(Effect::Pop);
    }
    assert!(peak(&record(&mut recorder, 0.3)) < -0.5);
    speaker.play(Effect::Pop);
    assert!(peak(&record(&mut recorder, 0.3)) > -10.0);
}
