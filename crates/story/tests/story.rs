//! What can be checked of a cartoon without watching it.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use art::story::Prop;
use scene::{Compositor, Key, Point, Stamp, Subject};
use story::{Cartoon, STAGE};

fn moments(cartoon: Cartoon, rate: u32) -> impl Iterator<Item = Duration> {
    (0..).map(move |n| Duration::from_secs(n) / rate).take_while(move |at| *at < cartoon.length())
}

/// The stamps of the cartoon itself, without the black that frames it.
fn cast(cartoon: Cartoon, at: Duration) -> impl Iterator<Item = (Key, Stamp)> {
    cartoon.stamps(at).into_iter().filter(|(_, stamp)| stamp.tint[..3] != [0.0; 3])
}

fn is_on_stage(Point { x, y }: Point) -> bool {
    (0.0..=STAGE.x).contains(&x) && (-1.0..=STAGE.y).contains(&y)
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn names_never_change_and_each_group_has_its_scene() {
    let scenes = [story::opening()].into_iter().chain((0..9).filter_map(story::after_group));
    let names: Vec<_> = scenes.chain(story::exits(3)).map(Cartoon::name).collect();
    let expected = "opening spy pigs battle ending \
                    piano toaster deep-breath dinner unhatching saucer rubbed-out";
    assert_eq!(names.join(" "), expected);
    assert!(Cartoon::all().map(Some).eq(names.into_iter().map(Cartoon::named)));
    assert_eq!(Cartoon::all().map(Cartoon::title).collect::<HashSet<_>>().len(), 12);
}

#[test]
fn each_group_brings_new_exits() {
    assert_eq!([0, 1, 2, 3, usize::MAX].map(|group| story::exits(group).count()), [3, 5, 6, 7, 7]);
}

#[test]
fn scenes_are_short_and_exits_shorter() {
    for cartoon in Cartoon::all() {
        let is_exit = story::exits(3).any(|exit| exit == cartoon);
        let allowed = if is_exit { 3.0..6.01 } else { 20.0..40.01 };
        assert!(allowed.contains(&cartoon.length().as_secs_f32()), "{cartoon:?}");
    }
}

#[test]
fn captions_fit_a_line_and_stay_long_enough_to_read() {
    // Three quarters of a second to notice it, and then twenty characters a second.
    const RATE: u32 = 20;
    const NOTICING: usize = 15;
    let mut faults = Vec::new();
    for cartoon in Cartoon::all() {
        let captions: Vec<_> = moments(cartoon, RATE).map(|at| cartoon.caption(at)).collect();
        for run in captions.chunk_by(PartialEq::eq) {
            let length = run[0].map_or(0, |caption| caption.chars().count());
            if length > 64 || (length > 0 && run.len() < NOTICING + length) {
                faults.push(format!("{:?} lasts {}/{RATE} s", run[0], run.len()));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn nothing_jumps() {
    // In so short a step, even a flung hen moves less than a tenth of her height.
    const RATE: u32 = 400;
    const FURTHEST: f32 = 0.2;
    let mut faults = Vec::new();
    for cartoon in Cartoon::all() {
        let mut last = HashMap::<Key, Stamp>::new();
        for at in moments(cartoon, RATE) {
            let now: HashMap<_, _> = cast(cartoon, at).collect();
            for (key, stamp) in &now {
                // A puppet that turns round does so at once, as cartoons do.
                let Some(before) = last.get(key).filter(|old| old.mirrored == stamp.mirrored)
                else {
                    continue;
                };
                let step = stamp.place - before.place;
                let is_seen = stamp.tint[3].min(before.tint[3]) > 0.1 && is_on_stage(stamp.place);
                if is_seen && step.x.hypot(step.y) > FURTHEST {
                    faults.push(format!("{cartoon:?} at {at:?}: {:?}", stamp.subject));
                }
            }
            last = now;
        }
    }
    assert_none(&faults);
}

#[test]
fn nothing_is_left_off_stage() {
    let mut faults = Vec::new();
    for cartoon in Cartoon::all() {
        let mut seen = HashMap::new();
        for (key, stamp) in moments(cartoon, 30).flat_map(|at| cast(cartoon, at)) {
            // What flies apart may well fly into the wings.
            let is_debris = matches!(stamp.subject, Subject::Chickens(..)) && stamp.size.x < 1.0;
            let (_, is_seen) = seen.entry(key).or_insert((stamp.subject, is_debris));
            *is_seen |= is_on_stage(stamp.place) || stamp.subject == Subject::Story(Prop::Downpipe);
        }
        let unseen = seen.into_values().filter(|(_, is_seen)| !is_seen);
        faults.extend(unseen.map(|(subject, _)| format!("{cartoon:?}: {subject:?}")));
    }
    assert_none(&faults);
}

#[test]
fn stamps_are_sound_and_need_few_textures() {
    let mut props = HashSet::new();
    for cartoon in Cartoon::all() {
        let mut textures = HashSet::new();
        for at in moments(cartoon, 30) {
            let stamps = cartoon.stamps(at);
            assert_eq!(
                stamps.iter().map(|(key, _)| key).collect::<HashSet<_>>().len(),
                stamps.len()
            );
            for (_, stamp) in stamps {
                let numbers = [stamp.place.x, stamp.place.y, stamp.stretch.x, stamp.stretch.y];
                assert!(numbers.iter().all(|number| number.is_finite()), "{cartoon:?}: {stamp:?}");
                assert!(stamp.tint.iter().all(|part| (0.0..=1.0).contains(part)), "{stamp:?}");
                assert!(stamp.depth <= 100.0);
                textures.insert((stamp.subject, stamp.quad(80).texture));
                props.insert(stamp.subject);
            }
        }
        assert!(textures.len() <= 150, "{cartoon:?}: {}", textures.len());
    }
    assert_eq!(Prop::all().find(|&prop| !props.contains(&Subject::Story(prop))), None);
}

#[test]
fn every_sound_is_played_once_whatever_the_frame_rate() {
    for cartoon in Cartoon::all() {
        let all: Vec<_> = cartoon.sounds(Duration::ZERO..Duration::MAX).collect();
        assert!(all.len() >= 4, "{cartoon:?}");
        for rate in [4, 50] {
            let frame = Duration::from_secs(1) / rate;
            let heard = moments(cartoon, rate).flat_map(|at| cartoon.sounds(at..at + frame));
            assert_eq!(heard.collect::<Vec<_>>(), all, "{cartoon:?}");
        }
    }
}

#[test]
fn the_wings_are_black_in_any_window_and_so_is_the_end() {
    let (cartoon, mut compositor) = (story::opening(), Compositor::default());
    let black = [0, 0, 0, 255];
    for pixels @ [width, height] in [[160, 36], [64, 100]] {
        let mut paint = |at| compositor.paint(story::view(pixels), &cartoon.stamps(at));
        let picture = paint(Duration::from_secs(4));
        assert_ne!(picture.pixel(width / 2, height / 2), black);
        assert_eq!([picture.pixel(0, 0), picture.pixel(width - 1, height - 1)], [black; 2]);
        assert!(paint(Duration::MAX).pixels().iter().all(|pixel| *pixel == black));
    }
    let filled = compositor.paint(story::view([80, 45]), &cartoon.stamps(Duration::from_secs(4)));
    assert!(!filled.pixels().contains(&black));
    assert_eq!(cartoon.caption(cartoon.length()), None);
}

#[test]
fn no_prop_is_blank_or_cut_off_by_its_bounds() {
    let mut faults = Vec::new();
    for prop in Prop::all() {
        let [_, _, width, height] = prop.bounds().map(i16::unsigned_abs);
        let (width, height) = (width.min(256), height.min(256));
        let picture = prop.drawing().render(width, height);
        assert!(picture.pixels().iter().any(|pixel| pixel[3] > 0), "{prop:?}");
        let across = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let mut edge = across.chain((0..height).flat_map(|y| [(0, y), (width - 1, y)]));
        let runs_off =
            matches!(prop, Prop::Set(_) | Prop::Blank | Prop::Downpipe | Prop::Door | Prop::Beam);
        if let Some(place) = edge.find(|&(x, y)| !runs_off && picture.pixel(x, y)[3] > 160) {
            faults.push(format!("{prop:?} at {place:?}"));
        }
    }
    assert_none(&faults);
}
