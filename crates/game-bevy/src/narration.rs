//! `--narrate`: what is on screen, as lines of `TOPIC TEXT` on standard output.
//!
//! A script can then wait for a state instead of for a time, and learn where to click.

use std::{
    collections::HashMap,
    fmt,
    io::{self, Write},
};

use bevy::prelude::*;

use crate::{args::Args, screen::Screen};

pub(crate) fn plugin(app: &mut App) {
    if app.world().resource::<Args>().narrate {
        app.init_resource::<Narrator>();
    }
    app.add_systems(Last, narrate_screen);
}

/// Exists only when asked for, so the systems that take it as a [`If`] are otherwise skipped.
#[derive(Resource, Default)]
pub(crate) struct Narrator {
    said: HashMap<&'static str, String>,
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
}

fn narrate_screen(screen: Res<State<Screen>>, mut narrator: If<ResMut<Narrator>>) {
    narrator.say("screen", format_args!("{:?}", screen.get()));
}
