use std::{collections::HashSet, time::Duration};

use chickens_sim::{Command, Draft, Event, Game, Happening, Input, Level, Pos, Rect, Sound};
use core_sim::{Seed, Simulation};

use super::measure::{channel_rms, peak, record};
use crate::{Effect, Speaker, chickens::cues};

const VIEW: Rect = Rect::new(Pos::new(100, 100), 20, 13);

/// The events of the first half-minute of a sandbox, in which `1,0` is clicked once a second.
fn events(map_and_legend: &str) -> Vec<Event> {
    let text = format!("chickens 1\nlevel Test\ngoal sandbox\n{map_and_legend}");
    let level = Level::new(text.parse::<Draft>().unwrap()).unwrap();
    let (mut game, mut events) = (Game::start(&level, Seed::new(1)), Vec::new());
    for tick in 1..1800 {
        let click =
            game.click(chickens_sim::Player::FIRST, Pos::new(1, 0)).filter(|_| tick % 60 == 0);
        game.step(&click.map_or(Input::NONE, |command: Command| command.into()), &mut events);
    }
    events
}

/// An event that is `what`, at a block. Only a game can make one from nothing.
fn event(what: Happening, x: u16, y: u16) -> Event {
    let mut event = events(":D-x")[0];
    (event.what, event.at) = (what, Pos::new(x, y));
    event
}

#[test]
fn what_happens_in_play_has_its_own_sound() {
    use Effect::*;
    let cases: &[(&str, &[Effect])] = &[
        (":S-E", &[Cluck, Home]),
        (":S-!-x", &[Cluck, Feed, DeadEnd]),
        (":S-*-x", &[Cluck, Bomb]),
        (":S-L-x", &[Cluck, Strain, Lay, Reverse, Smash, DeadEnd]),
        (":S-+-a-x\na = fowl to w", &[Cluck, Fight]),
        (":S-$-+-+-+-+-+-a-x\na = fowl to w", &[Cluck, Token, Punch, DeadEnd]),
        (":D-U-x", &[Roll, Catch, Release, Smash]),
        (":S-a\na = pipe w-e", &[Cluck, Fall]),
        (":a-R-x\na = egg-supply chicken red", &[Roll, Incubate, Hatch, Cluck, DeadEnd]),
        (":D-R-x", &[Roll, Incubate, Hatch, Quack, DeadEnd]),
        (":x-a-x\n:  |\n:  D\na = switch to w", &[Roll, Switch, Smash]),
        (":x-a-x\n:  |\n:  D\na = toggle to w", &[Roll, Tick, Smash]),
        (":x-?-x\n:  |\n:  D", &[Roll, Split, Smash]),
        (":D-a b-x\na = warp 1\nb = warp 1", &[Roll, Warp, Smash]),
        (":D-a-x\na = pipe probe \"p\" sound twang", &[Roll, Probe, Twang, Smash]),
        (":x-a-<-x\na = fowl to e", &[Reverse, Quack, DeadEnd]),
    ];
    for (level, expected) in cases {
        let events = events(&format!("{level}\nS = supply stock 1"));
        let heard: HashSet<Effect> =
            cues::of_events(&events, Rect::ALL).map(|cue| cue.effect).collect();
        assert_eq!(heard, expected.iter().copied().collect(), "{level}");
    }
}

#[test]
fn every_tag_has_the_effect_of_its_name() {
    for &sound in Sound::ALL {
        assert_eq!(Effect::from(sound).name(), sound.name());
    }
}

#[test]
fn a_sound_comes_from_its_side_of_the_view() {
    let leftness = |x| {
        let (mut speaker, mut recorder) = Speaker::recorded();
        speaker.hear(&[event(Happening::Sounded(Sound::Horn), x, 105)], VIEW, Duration::ZERO);
        let frames = record(&mut recorder, 0.4);
        assert!(peak(&frames) > -20.0);
        channel_rms(&frames, 0) - channel_rms(&frames, 1)
    };
    let sweep = [0, 100, 105, 109, 110, 119, 1000].map(leftness);
    assert!(sweep.is_sorted_by(|a, b| a > b), "{sweep:?}");
    assert!(sweep[1] > 5.0 && (sweep[1] + sweep[5]).abs() < 0.01 && sweep[3] < 0.5, "{sweep:?}");
}

#[test]
fn of_a_million_events_a_few_thousand_are_read_from_first_to_last() {
    let mut flood = vec![event(Happening::Sounded(Sound::Pop), 0, 0); 1_000_000];
    flood[5].what = Happening::Sounded(Sound::Bell);
    flood[999_000..].fill(event(Happening::Sounded(Sound::Horn), 0, 0));
    let read: Vec<Effect> = cues::of_events(&flood, VIEW).map(|cue| cue.effect).collect();
    assert!(read.len() <= 4352 && read.contains(&Effect::Bell) && read.contains(&Effect::Horn));
}
