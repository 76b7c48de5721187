//! The box in the middle of the screen: a game's pause and result, or a notice of trouble.

use std::collections::VecDeque;

use bevy::{prelude::*, ui::FocusPolicy};

use super::{Menu, palette, widgets};
use crate::{Phase, action::Action, narration::Narrator, pictures::Subject};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .init_resource::<Prompt>()
        .add_systems(Update, dismiss.in_set(Phase::Act))
        .add_systems(Update, (present, narrate).chain().after(Phase::Show));
}

/// What a dialog says. It is a component of the one that is showing.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Dialog {
    pub(crate) emblem: Option<Subject>,
    pub(crate) heading: String,
    pub(crate) colour: Color,
    pub(crate) body: String,
    /// The first has the focus.
    pub(crate) buttons: Vec<(&'static str, Action)>,
}

impl Dialog {
    pub(crate) fn paused(body: &str) -> Self {
        let buttons = vec![
            ("Resume", Action::Pause),
            ("Restart", Action::Restart),
            ("Main menu", Action::ToTitle),
        ];
        let (heading, body) = ("Paused".into(), body.into());
        Self { emblem: None, heading, colour: palette::YOLK, body, buttons }
    }

    pub(crate) fn won(emblem: Subject, body: String, was_last: bool) -> Self {
        let (again, menu) = (("Play again", Action::Restart), ("Main menu", Action::ToTitle));
        let (heading, buttons) = if was_last {
            ("That was the last level!", vec![menu, again])
        } else {
            ("Level complete!", vec![("Next level", Action::NextLevel), again, menu])
        };
        Self { emblem: Some(emblem), heading: heading.into(), colour: palette::GOOD, body, buttons }
    }

    pub(crate) fn lost(emblem: Subject, heading: &str, body: String) -> Self {
        let buttons = vec![
            ("Try again", Action::Restart),
            ("Skip level", Action::NextLevel),
            ("Main menu", Action::ToTitle),
        ];
        Self { emblem: Some(emblem), heading: heading.into(), colour: palette::BAD, body, buttons }
    }

    /// For a level that the rules refuse. `remedy` is a further button, if anything might help.
    pub(crate) fn unplayable(why: &str, remedy: Option<(&'static str, Action)>) -> Self {
        let onward = [("Next level", Action::NextLevel), ("Main menu", Action::ToTitle)];
        Self {
            emblem: None,
            heading: "This level cannot be played".into(),
            colour: palette::BAD,
            body: why.into(),
            buttons: remedy.into_iter().chain(onward).collect(),
        }
    }
}

/// The dialog that the screen wants this frame. It is taken each frame, so none outlives its cause.
#[derive(Resource, Default)]
pub(crate) struct Prompt(pub(crate) Option<Dialog>);

/// Trouble that the player has yet to read. It covers any [`Prompt`].
#[derive(Resource, Default)]
pub(crate) struct Notices(VecDeque<Dialog>);

impl Notices {
    /// Also goes to standard error, for whoever started the game from a terminal.
    pub(crate) fn add(&mut self, heading: &str, lines: impl IntoIterator<Item = impl ToString>) {
        const MOST_LINES: usize = 6;
        let mut lines: Vec<String> = lines.into_iter().map(|line| line.to_string()).collect();
        for line in &lines {
            eprintln!("chicken-and-chips: {line}");
        }
        if lines.len() > MOST_LINES {
            let more = lines.split_off(MOST_LINES - 1).len();
            lines.push(format!("… and {more} more."));
        }
        if !lines.is_empty() {
            let (heading, body) = (heading.into(), lines.join("\n"));
            let buttons = vec![("OK", Action::Dismiss)];
            self.0.push_back(Dialog { emblem: None, heading, colour: palette::BAD, body, buttons });
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn dismiss(mut actions: MessageReader<Action>, mut notices: ResMut<Notices>) {
    if actions.read().filter(|&&action| action == Action::Dismiss).count() > 0 {
        notices.0.pop_front();
    }
}

fn present(
    showing: Option<Single<(Entity, &Dialog)>>,
    notices: Res<Notices>,
    mut prompt: ResMut<Prompt>,
    mut commands: Commands,
) {
    let prompt = prompt.0.take();
    let wanted = notices.0.front().or(prompt.as_ref());
    if showing.as_ref().map(|showing| showing.1) == wanted {
        return;
    }
    if let Some(showing) = showing {
        commands.entity(showing.0).despawn();
    }
    if let Some(dialog) = wanted {
        commands.spawn(build(dialog));
    }
}

fn build(dialog: &Dialog) -> impl Bundle {
    let frame = Node {
        align_items: AlignItems::Center,
        padding: UiRect::axes(px(40), px(28)),
        ..widgets::column(16.0)
    };
    let emblem = dialog.emblem.map(|subject| widgets::picture(subject, 110.0, 110.0));
    let heading = widgets::bold(dialog.heading.clone(), 38.0, dialog.colour);
    let body = (
        widgets::plain(dialog.body.clone(), 19.0, palette::TEXT),
        widgets::centred(),
        Node { width: px(560), ..default() },
    );
    let buttons: Vec<_> =
        dialog.buttons.iter().map(|&(label, action)| widgets::button(label, action)).collect();
    let buttons = (
        Node { margin: UiRect::top(px(8)), ..widgets::row(12.0) },
        Children::spawn(SpawnIter(buttons.into_iter())),
    );
    let content = (SpawnIter(emblem.into_iter()), Spawn(heading), Spawn(body), Spawn(buttons));
    (
        dialog.clone(),
        Menu::on_top(),
        widgets::whole_window(Node::default()),
        BackgroundColor(palette::VEIL),
        FocusPolicy::Block,
        GlobalZIndex(1),
        children![(widgets::panel(frame), Children::spawn(content))],
    )
}

fn narrate(showing: Option<Single<&Dialog>>, mut narrator: If<ResMut<Narrator>>) {
    let text = showing.map(|dialog| format!("{} | {}", dialog.heading, dialog.body));
    narrator.say("dialog", text.unwrap_or_default().replace('\n', " | "));
}
