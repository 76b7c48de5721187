use std::sync::LazyLock;

use super::measure::{Stereo, error, offset, peak, record, rms, sharpest, span, strength};
use crate::{
    Effect, Recorder, Speaker, Tune,
    music::{Instrument, Note},
    synth::{float, samples},
};

/// The seconds from a note's place in the score to its sound: the limiter's, and the player's.
const LATENCY: f32 = 0.005;

fn playing(tune: Tune) -> (Speaker, Recorder) {
    let (mut speaker, recorder) = Speaker::recorded();
    speaker.music(Some(tune));
    (speaker, recorder)
}

/// A loop, and three seconds of the next.
fn heard(tune: Tune) -> &'static [Stereo] {
    static HEARD: LazyLock<Vec<Vec<Stereo>>> = LazyLock::new(|| {
        let hear = |&tune: &Tune| record(&mut playing(tune).1, tune.score().length() + 3.0);
        Tune::ALL.iter().map(hear).collect()
    });
    &HEARD[tune as usize]
}

fn part(tune: Tune, instrument: Instrument) -> Vec<Note> {
    tune.score().notes().into_iter().filter(|note| note.instrument == instrument).collect()
}

/// The part of a note after it has found its pitch.
fn body<'a>(frames: &'a [Stereo], note: &Note) -> &'a [Stereo] {
    span(frames, note.start + LATENCY + note.length * 0.3, note.length * 0.6)
}

/// Checks for the note that the whistler holds from 1.87 s to 2.12 s, and for nothing near it.
fn assert_long_a6(frames: &[Stereo]) {
    let error = error(frames, 93.0, 6);
    assert!(error.abs() < 0.35, "it is out by {error}");
    assert!(strength(frames, 93.0 + error) > 0.02, "it is at {}", strength(frames, 93.0 + error));
}

#[test]
fn each_tune_is_long_and_level_with_headroom_and_no_offset() {
    for &tune in Tune::ALL {
        let frames = heard(tune);
        assert!(tune.length().as_secs() >= 60);
        assert!(peak(frames) < -3.0, "{tune:?} peaks at {}", peak(frames));
        assert!(offset(frames).abs() < 0.0002);
        for stretch in frames.chunks_exact(samples(3.0)) {
            assert!((-27.0..-18.0).contains(&rms(stretch)), "{tune:?} is at {}", rms(stretch));
        }
    }
}

#[test]
fn each_tune_comes_round_on_time_without_a_click_or_a_gap() {
    for &tune in Tune::ALL {
        let (frames, length) = (heard(tune), tune.score().length());
        let seam = span(frames, length + 0.002, 0.002);
        let downbeat = span(frames, length / 2.0, 0.02);
        assert!(sharpest(seam) <= sharpest(downbeat), "{tune:?} clicks: {}", sharpest(seam));
        assert!(rms(span(frames, length - 0.1, 0.1)) > -55.0, "{tune:?} has a gap");
        let (first, second) = (span(frames, 1.0, 2.0), span(frames, length + 1.0, 1.99));
        assert!((rms(first) - rms(second)).abs() < 0.5);

        let band = &tune.record().band;
        let step = (band[0].left - band[band.len() - 1].left).abs();
        let steps = band[band.len() - 50..].windows(2).map(|w| (w[1].left - w[0].left).abs());
        assert!(step <= steps.fold(0.001, f32::max), "{tune:?} jumps by {step}");
    }
}

#[test]
fn every_note_of_the_melodies_is_heard_at_its_time_and_pitch() {
    for (tune, lead) in [(Tune::Title, Instrument::Trumpet), (Tune::Whistled, Instrument::Whistle)]
    {
        let notes = part(tune, lead);
        assert!(notes.len() > 100);
        for note in &notes {
            let (frames, key) = (body(heard(tune), note), f32::from(note.key));
            let error = error(frames, key, 1);
            assert!(error.abs() < 0.35, "{note:?} is out by {error}");
            let strength = strength(frames, key + error);
            assert!(strength > 0.02, "{note:?} is faint: {strength}");
        }
    }
}

#[test]
fn every_long_bass_note_is_in_tune() {
    for (tune, bass) in [(Tune::Title, Instrument::SlapBass), (Tune::Whistled, Instrument::Tuba)] {
        let mut notes = part(tune, bass);
        notes.retain(|note| note.length > 0.25);
        assert!(notes.len() > 20);
        for note in &notes {
            let error = error(body(heard(tune), note), note.key.into(), 1);
            assert!(error.abs() < 0.35, "{note:?} is out by {error}");
        }
    }
}

#[test]
fn as_time_runs_out_the_whistler_goes_sharp_and_the_band_flat() {
    // The second bar opens with a long A6, over a C3 whose second harmonic is measured.
    let errors = |ticks_left| {
        let (mut speaker, mut recorder) = playing(Tune::Whistled);
        speaker.countdown(Some(ticks_left));
        let frames = record(&mut recorder, 2.2);
        let bar_two = span(&frames, 1.87, 0.25);
        (error(bar_two, 93.0, 3), error(bar_two, 60.0, 2))
    };
    let [calm, uneasy, sour, worst] = [600, 400, 200, 0].map(errors);
    println!("drift: {calm:?} {uneasy:?} {sour:?} {worst:?}");
    assert!(calm.0.abs() < 0.25 && calm.1.abs() < 0.15, "{calm:?}");
    let apart = [calm, uneasy, sour, worst].map(|(melody, band)| melody - band);
    assert!(apart.windows(2).all(|pair| pair[1] > pair[0] + 0.3), "{apart:?}");
    assert!(worst.0 > 0.8 && worst.1 < -0.25, "{worst:?}");
}

#[test]
fn a_restart_brings_the_whistler_back_into_key() {
    let (mut speaker, mut recorder) = playing(Tune::Whistled);
    speaker.countdown(Some(0));
    record(&mut recorder, 1.0);
    speaker.countdown(Some(3600));
    assert_long_a6(span(&record(&mut recorder, 1.2), 0.87, 0.25));
}

#[test]
fn asking_again_for_what_is_playing_changes_nothing() {
    let listen = |nag: bool| {
        let (mut speaker, mut recorder) = playing(Tune::Title);
        let frame = |_| {
            if nag {
                speaker.music(Some(Tune::Title));
                speaker.pause_music(false);
                speaker.set_volumes(10, 10);
                speaker.countdown(Some(5));
            }
            record(&mut recorder, 0.02)
        };
        (0..50).flat_map(frame).collect::<Vec<_>>()
    };
    assert!(listen(true) == listen(false));
}

#[test]
fn a_change_of_tune_fades_one_out_and_starts_the_other_from_the_top() {
    let (mut speaker, mut recorder) = playing(Tune::Title);
    record(&mut recorder, 5.0);
    speaker.music(Some(Tune::Whistled));
    let frames = record(&mut recorder, 3.0);
    let drop =
        |start| rms(span(heard(Tune::Title), 5.0 + start, 0.05)) - rms(span(&frames, start, 0.05));
    assert!(drop(0.0) < 2.0 && drop(0.25) > 6.0, "{} {}", drop(0.0), drop(0.25));
    assert_long_a6(span(&frames, 0.5 + 1.87, 0.25));

    speaker.music(None);
    assert!(peak(span(&record(&mut recorder, 2.5), 2.0, 0.5)) < -80.0);
}

#[test]
fn paused_music_is_silent_and_goes_on_from_where_it_was() {
    let (mut speaker, mut recorder) = playing(Tune::Whistled);
    record(&mut recorder, 1.5);
    speaker.pause_music(true);
    assert!(peak(span(&record(&mut recorder, 2.0), 1.5, 0.5)) < -80.0);
    speaker.pause_music(false);
    // It ran on for 0.12 s while it faded.
    assert_long_a6(span(&record(&mut recorder, 0.6), 0.25, 0.25));
}

#[test]
fn the_music_has_its_own_volume() {
    let level = |effects, music| {
        let (mut speaker, mut recorder) = playing(Tune::Title);
        speaker.set_volumes(effects, music);
        rms(span(&record(&mut recorder, 1.0), 0.1, 0.9))
    };
    assert!((level(0, 10) - level(10, 10)).abs() < 0.01);
    assert!((level(10, 10) - level(10, 5) - 15.0).abs() < 0.1);
    assert!(level(10, 0) < -120.0);
}

#[test]
fn the_music_makes_way_for_the_crow_and_comes_back() {
    let (mut speaker, mut recorder) = playing(Tune::Whistled);
    speaker.play(Effect::Crow);
    let frames = record(&mut recorder, 4.0);
    // The tuba's G2 is far below the cock.
    let tuba = |beat: usize| {
        let level = |frames| strength(span(frames, float(beat) * 60.0 / 138.0 + 0.1, 0.2), 43.0);
        level(&frames) / level(heard(Tune::Whistled))
    };
    assert!(tuba(2) < 0.4 && tuba(6) > 0.95, "{} {}", tuba(2), tuba(6));
}
