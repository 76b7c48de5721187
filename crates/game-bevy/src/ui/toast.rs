//! A line of news that goes away by itself.

use std::time::Duration;

use bevy::prelude::*;

use super::widgets;
use crate::{Phase, narration::Narrator};

const LIFE: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>()
        .add_systems(Startup, spawn)
        .add_systems(Update, show.in_set(Phase::Present));
}

#[derive(Message)]
pub(crate) struct Toast(pub(crate) String);

/// When its words came.
#[derive(Component, Default)]
struct Rack(Duration);

fn spawn(mut commands: Commands) {
    let top =
        Node { align_items: AlignItems::Start, top: px(44), ..widgets::whole_window(default()) };
    commands.spawn((top, GlobalZIndex(2), children![widgets::pill(18.0, Rack::default())]));
}

fn show(
    mut toasts: MessageReader<Toast>,
    rack: Single<(&mut Rack, &mut Text, &mut Node)>,
    narrator: Option<ResMut<Narrator>>,
    time: Res<Time>,
) {
    let (mut rack, text, node) = rack.into_inner();
    if let Some(Toast(words)) = toasts.read().last() {
        rack.0 = time.elapsed();
        if let Some(mut narrator) = narrator {
            narrator.say("toast", words);
        }
        widgets::write_on_pill((text, node), words.clone());
    } else if time.elapsed() > rack.0 + LIFE {
        widgets::write_on_pill((text, node), String::new());
    }
}
