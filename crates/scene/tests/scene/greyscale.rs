use scene::{Point, Style, View, chickens::Frame};

use crate::support::{draft, grey, painted, played};

/// Each pair of these blocks, at the usual zoom and without colour, differs plainly in so many
/// pixels. The block is at 1,1 and the game is so many ticks in.
fn assert_distinct(texts: impl IntoIterator<Item = String>, ticks: u32, least: usize) {
    let mut frame = Frame::new(View::around(Point::new(1.0, 1.0), [46, 70], 46));
    frame.style = Style::Patterns;
    let mut seen: Vec<(String, Vec<u8>)> = Vec::new();
    for text in texts {
        let picture = painted(&played(draft(&text), ticks), &frame);
        let greys: Vec<_> = picture.pixels().iter().copied().map(grey).collect();
        for (other, others) in &seen {
            let apart = greys.iter().zip(others).filter(|(a, b)| a.abs_diff(**b) > 48).count();
            assert!(apart >= least, "only {apart} pixels tell `{text}` from `{other}`");
        }
        seen.push((text, greys));
    }
}

const COLOURS: [&str; 4] = ["red", "green", "blue", "yellow"];

#[test]
fn eggs_differ() {
    let eggs = COLOURS.map(|colour| format!("chicken {colour}")).into_iter().chain([String::new()]);
    assert_distinct(
        eggs.map(|egg| format!("at 0,1 = egg-supply {egg} e\nat 1,1 = pipe w-e")),
        21,
        60,
    );
}

#[test]
fn incubators_and_nests_differ() {
    for block in ["incubator", "lay"] {
        assert_distinct(COLOURS.map(|colour| format!("at 1,1 = {block} {colour} w-e")), 0, 50);
    }
}

#[test]
fn pipes_differ_even_if_the_scheme_is_all_one_colour() {
    let pipe = |n| format!("colour {n} b0d0e0\nat 1,1 = pipe w-e colour {n}");
    assert_distinct((0..8).map(pipe), 0, 50);
}

#[test]
fn kinds_and_states_of_interchange_differ() {
    let kinds = ["fixed", "switch", "toggle", "relay sense ne-sw"];
    let blocks = kinds.map(|kind| ["e", "w"].map(|end| format!("at 1,1 = {kind} to {end} stem s")));
    assert_distinct(blocks.into_iter().flatten(), 0, 200);
}
