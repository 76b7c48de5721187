//! The box in the middle of the screen: a game's pause and result, or a notice of trouble.

use std::collections::VecDeque;

use bevy::{prelude::*, ui::FocusPolicy};
use scene::Subject;

use super::{Menu, palette, widgets};
use crate::{Phase, action::Action, narration::Narrator};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .init_resource::<Prompt>()
        .add_systems(Update, dismiss.in_set(Phase::Act))
        .add_systems(Update, (present, narrate).chain().in_set(Phase::Present));
}

/// What a dialog says. It is a component of the one that is showing.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Dialog {
    pub(crate) emblem: Option<Subject>,
    pub(crate) heading: String,
    pub(crate) colour: Color,
    pub(crate) body: String,
    pub(crate) rows: Vec<Row>,
    pub(crate) buttons: Vec<Choice>,
}

/// A button's label, and what it does.
pub(crate) type Choice = (&'static str, Action);

/// A line of a dialog that has buttons of its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub(crate) label: String,
    pub(crate) buttons: Vec<Choice>,
}

impl Dialog {
    pub(crate) fn plain(heading: &str, body: &str, buttons: Vec<Choice>) -> Self {
        let (heading, body) = (heading.into(), body.into());
        Self { emblem: None, heading, colour: palette::YOLK, body, rows: Vec::new(), buttons }
    }

    fn trouble(heading: &str, body: &str, buttons: Vec<Choice>) -> Self {
        Self { colour: palette::BAD, ..Self::plain(heading, body, buttons) }
    }

    pub(crate) fn paused(body: &str, more: impl IntoIterator<Item = Choice>) -> Self {
        let usual = [
            ("Resume", Action::Pause),
            ("Restart", Action::Restart),
            ("Settings", Action::OpenSettings),
        ];
        Self::plain("Paused", body, usual.into_iter().chain(more).collect())
    }

    pub(crate) fn won(
        emblem: Subject,
        body: String,
        was_last: bool,
        more: impl IntoIterator<Item = Choice>,
    ) -> Self {
        let heading = if was_last { "That was the last level!" } else { "Level complete!" };
        let onward = (!was_last).then_some(("Next level", Action::NextLevel));
        let buttons = onward.into_iter().chain([("Play again", Action::Restart)]).chain(more);
        Self {
            emblem: Some(emblem),
            colour: palette::GOOD,
            body,
            ..Self::plain(heading, "", buttons.collect())
        }
    }

    pub(crate) fn lost(emblem: Subject, heading: &str, body: String, buttons: Vec<Choice>) -> Self {
        Self { emblem: Some(emblem), body, ..Self::trouble(heading, "", buttons) }
    }

    pub(crate) fn unplayable(why: &str, buttons: Vec<Choice>) -> Self {
        Self::trouble("This level cannot be played", why, buttons)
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
        let notice = Dialog::trouble(heading, &lines.join("\n"), vec![("OK", Action::Dismiss)]);
        if !lines.is_empty() && !self.0.contains(&notice) {
            self.0.push_back(notice);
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
    showing: Option<Single<(Entity, &Dialog, &Menu)>>,
    notices: Res<Notices>,
    mut prompt: ResMut<Prompt>,
    mut commands: Commands,
) {
    let prompt = prompt.0.take();
    let wanted = notices.0.front().or(prompt.as_ref());
    if showing.as_ref().map(|showing| showing.1) == wanted {
        return;
    }
    if let Some(showing) = &showing {
        commands.entity(showing.0).despawn();
    }
    if let Some(dialog) = wanted {
        // A dialog that has only changed its words keeps its focus.
        let focus =
            showing.filter(|old| old.1.heading == dialog.heading).and_then(|old| old.2.choice());
        let veil = (
            widgets::whole_window(Node::default()),
            BackgroundColor(palette::VEIL),
            FocusPolicy::Block,
        );
        let frame = Node {
            align_items: AlignItems::Center,
            padding: UiRect::axes(px(36), px(24)),
            ..widgets::column(12.0)
        };
        commands.spawn((dialog.clone(), Menu::on_top(focus), veil, GlobalZIndex(1))).with_children(
            |veil| {
                veil.spawn(widgets::panel(frame)).with_children(|frame| fill(frame, dialog));
            },
        );
    }
}

fn fill(frame: &mut ChildSpawnerCommands, dialog: &Dialog) {
    const WIDTH: f32 = 620.0;
    let add = |row: &mut ChildSpawnerCommands, buttons: &[Choice]| {
        for &(label, action) in buttons {
            row.spawn(widgets::button(label, action));
        }
    };
    if let Some(subject) = dialog.emblem {
        frame.spawn(widgets::picture(subject, 110.0, 110.0));
    }
    frame.spawn((widgets::bold(dialog.heading.clone(), 38.0, dialog.colour), widgets::unbroken()));
    if !dialog.body.is_empty() {
        let body = widgets::plain(dialog.body.clone(), 19.0, palette::TEXT);
        frame.spawn((body, widgets::centred(), Node { width: px(WIDTH), ..default() }));
    }
    for Row { label, buttons } in &dialog.rows {
        frame.spawn(Node { width: px(WIDTH), ..widgets::row(12.0) }).with_children(|row| {
            let label = (widgets::plain(label.clone(), 20.0, palette::TEXT), widgets::unbroken());
            row.spawn((label, Node { flex_grow: 1.0, ..default() }));
            add(row, buttons);
        });
    }
    let last_row = Node { margin: UiRect::top(px(10)), ..widgets::row(12.0) };
    frame.spawn(last_row).with_children(|row| add(row, &dialog.buttons));
}

fn narrate(showing: Option<Single<&Dialog>>, mut narrator: If<ResMut<Narrator>>) {
    let text = showing.map(|dialog| {
        let rows = dialog.rows.iter().map(|row| row.label.as_str());
        [dialog.heading.as_str(), &dialog.body]
            .into_iter()
            .chain(rows)
            .collect::<Vec<_>>()
            .join("\n")
    });
    narrator.say("dialog", text.unwrap_or_default().replace('\n', " | "));
}
