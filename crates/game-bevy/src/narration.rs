//! `--narrate`: what is on screen, as lines of `TOPIC TEXT` on standard output.
//!
//! A script can then wait for a state instead of for a time, and learn where to click.

use std::{
    collections::HashMap,
    fmt,
    io::{self, Write},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::{args::Args, screen::Screen};

pub(crate) fn plugin(app: &mut App) {
    if app.world().resource::<Args>().narrate {
        app.init_resource::<Narrator>();
    }
    app.add_systems(First, start_frame)
        .add_systems(Last, (narrate_screen, narrate_clicks, narrate_frames));
}

/// Exists only when asked for, so the systems that take it as a [`If`] are otherwise skipped.
#[derive(Resource, Default)]
pub(crate) struct Narrator {
    said: HashMap<&'static str, String>,
    frames: u64,
    frame_began: Option<Instant>,
    /// The time that all frames have taken, rendering aside.
    busy: Duration,
}

impl Narrator {
    /// Prints `text`, unless it is the last thing said on this topic.
    pub(crate) fn say(&mut self, topic: &'static str, text: impl fmt::Display) {
        let text = text.to_string();
        if self.said.get(topic) != Some(&text) {
            // The game goes on if nobody is listening any more.
            let _ = writeln!(io::stdout(), "{topic} {text}");
            self.said.insert(topic, text);
        }
    }

    /// The controls of an egui screen, each with its centre in the window.
    pub(crate) fn say_controls<'a>(&mut self, controls: impl Iterator<Item = (&'a str, Pos2)>) {
        let spot = |(name, centre): (&str, Pos2)| {
            format!("{}={:.0},{:.0}", name.replace([' ', '='], "_"), centre.x, centre.y)
        };
        self.say("controls", controls.map(spot).collect::<Vec<_>>().join(" "));
    }
}

fn narrate_screen(screen: Res<State<Screen>>, mut narrator: If<ResMut<Narrator>>) {
    narrator.say("screen", format_args!("{:?}", screen.get()));
}

/// Of two clicks in one frame only the second counts, so a script must know that the first is over.
fn narrate_clicks(
    mouse: Res<ButtonInput<MouseButton>>,
    mut clicks: Local<u32>,
    mut narrator: If<ResMut<Narrator>>,
) {
    *clicks += u32::from(mouse.just_released(MouseButton::Left));
    narrator.say("clicks", *clicks);
}

fn start_frame(mut narrator: If<ResMut<Narrator>>) {
    narrator.frame_began = Some(Instant::now());
}

/// Running totals, for benchmarks and for finding leaks.
fn narrate_frames(entities: Query<()>, mut narrator: If<ResMut<Narrator>>) {
    let spent = narrator.frame_began.map(|began| began.elapsed()).unwrap_or_default();
    narrator.busy += spent;
    narrator.frames += 1;
    if narrator.frames.is_multiple_of(50) {
        let (count, busy, entities) =
            (narrator.frames, narrator.busy.as_micros(), entities.count());
        narrator.say("frames", format_args!("count={count} busy_us={busy} entities={entities}"));
    }
}
