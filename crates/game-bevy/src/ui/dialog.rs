//! The box over the screen: a game's pause and result, an overlay, or a notice of trouble.

use std::collections::VecDeque;

use bevy::{prelude::*, ui::FocusPolicy};
use scene::Subject;

use super::{Menu, palette, row::Row, widgets};
use crate::{Phase, action::Action, narration::Narrator};

/// The least that a docked dialog covers, so that it leaves no button half hidden.
const DOCK_HEIGHT: f32 = 372.0;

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
    pub(crate) shape: Shape,
    /// The button to begin on, if not the first.
    pub(crate) focus: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// In the middle, and as large as its words.
    Snug,
    /// Nearly the whole window, so that nothing jumps as its pages are turned.
    Sheet,
    /// At the foot of the screen's [`Dock`], which leaves the board in view.
    Docked,
}

/// On the node that takes the dialogs that are [`Shape::Docked`].
#[derive(Component)]
pub(crate) struct Dock;

/// A button's label, and what it does.
pub(crate) type Choice = (&'static str, Action);

/// What tells one dialog from another, whatever else they say.
type Identity = (String, Option<Action>);

impl Dialog {
    fn identity(&self) -> Identity {
        (self.heading.clone(), self.focus)
    }

    pub(crate) fn plain(heading: &str, body: &str, buttons: Vec<Choice>) -> Self {
        let (heading, body) = (heading.into(), body.into());
        let (colour, rows, shape) = (palette::YOLK, Vec::new(), Shape::Snug);
        Self { emblem: None, heading, colour, body, rows, buttons, shape, focus: None }
    }

    pub(crate) fn sheet(heading: &str, rows: Vec<Row>, buttons: Vec<Choice>) -> Self {
        Self { rows, shape: Shape::Sheet, ..Self::plain(heading, "", buttons) }
    }

    pub(crate) fn docked(self) -> Self {
        Self { shape: Shape::Docked, focus: self.buttons.first().map(|it| it.1), ..self }
    }

    /// One that only needs reading.
    pub(crate) fn note(heading: &str, body: &str) -> Self {
        Self::plain(heading, body, vec![("OK", Action::Close)])
    }

    pub(crate) fn trouble(heading: &str, body: &str, buttons: Vec<Choice>) -> Self {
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
    dock: Option<Single<Entity, With<Dock>>>,
    notices: Res<Notices>,
    mut prompt: ResMut<Prompt>,
    mut left: Local<Vec<(Identity, Option<Action>)>>,
    mut commands: Commands,
) {
    let prompt = prompt.0.take();
    let wanted = notices.0.front().or(prompt.as_ref());
    if showing.as_ref().map(|showing| showing.1) == wanted {
        return;
    }
    if let Some((entity, old, menu)) = showing.map(|showing| *showing) {
        commands.entity(entity).despawn();
        left.retain(|(identity, _)| *identity != old.identity());
        left.push((old.identity(), menu.choice()));
    }
    let Some(dialog) = wanted else { return left.clear() };
    // A dialog that has only changed its words, or has been under another, keeps its focus.
    let focus =
        left.iter().find(|(identity, _)| *identity == dialog.identity()).and_then(|it| it.1);
    let menu = Menu::on_top(focus.or(dialog.focus));
    let mut root = commands.spawn((dialog.clone(), menu, FocusPolicy::Block, GlobalZIndex(1)));
    let frame = Node { align_items: AlignItems::Center, ..widgets::column(12.0) };
    match (dialog.shape, dock) {
        (Shape::Docked, Some(dock)) => {
            let frame = Node {
                position_type: PositionType::Absolute,
                left: px(-2),
                right: px(-2),
                bottom: px(-2),
                min_height: px(DOCK_HEIGHT),
                justify_content: JustifyContent::Center,
                padding: px(16).into(),
                row_gap: px(8),
                ..frame
            };
            root.insert((widgets::panel(frame), ChildOf(*dock)));
            root.insert(BorderColor::all(dialog.colour)).with_children(|frame| fill(frame, dialog));
        }
        (shape, _) => {
            let frame = if shape == Shape::Sheet {
                let padding = UiRect::axes(px(36), px(14));
                Node { width: px(920), height: px(696), padding, row_gap: px(8), ..frame }
            } else {
                Node { padding: UiRect::axes(px(36), px(24)), ..frame }
            };
            root.insert((widgets::whole_window(default()), BackgroundColor(palette::VEIL)));
            root.with_children(|veil| {
                veil.spawn(widgets::panel(frame)).with_children(|frame| fill(frame, dialog));
            });
        }
    }
}

fn fill(frame: &mut ChildSpawnerCommands, dialog: &Dialog) {
    let (emblem, heading, body, width) = match dialog.shape {
        Shape::Snug => (110.0, 38.0, 19.0, px(620)),
        Shape::Sheet => (110.0, 30.0, 17.0, percent(100)),
        Shape::Docked => (64.0, 26.0, 17.0, percent(100)),
    };
    if let Some(subject) = dialog.emblem {
        frame.spawn(widgets::picture(subject, emblem, emblem));
    }
    let heading = widgets::bold(dialog.heading.clone(), heading, dialog.colour);
    frame
        .spawn(widgets::clipped_line(heading))
        .entry::<Node>()
        .and_modify(|mut it| it.flex_shrink = 0.0);
    if !dialog.body.is_empty() {
        let body = widgets::plain(dialog.body.clone(), body, palette::TEXT);
        frame.spawn((body, widgets::centred(), Node { width, flex_shrink: 0.0, ..default() }));
    }
    if !dialog.rows.is_empty() {
        let flex_grow = f32::from(dialog.shape == Shape::Sheet);
        let (min_height, overflow) = (px(0), Overflow::clip());
        let rows = Node { width, flex_grow, min_height, overflow, ..widgets::column(6.0) };
        frame.spawn(rows).with_children(|rows| dialog.rows.iter().for_each(|row| row.spawn(rows)));
    }
    let mut last_row = Node { margin: UiRect::top(px(6)), flex_shrink: 0.0, ..widgets::row(12.0) };
    if dialog.shape == Shape::Docked {
        (last_row.width, last_row.flex_wrap) = (width, FlexWrap::Wrap);
        (last_row.row_gap, last_row.column_gap) = (px(8), px(8));
    }
    frame.spawn(last_row).with_children(|row| {
        for &(label, action) in &dialog.buttons {
            let mut button = row.spawn(widgets::button(label, action));
            if dialog.shape == Shape::Docked {
                button.entry::<Node>().and_modify(|mut node| {
                    (node.flex_grow, node.flex_basis, node.padding) =
                        (1.0, percent(45), px(6).into());
                });
            }
        }
    });
}

fn narrate(showing: Option<Single<&Dialog>>, mut narrator: If<ResMut<Narrator>>) {
    let text = showing.map(|dialog| {
        let words = [dialog.heading.clone(), dialog.body.clone()];
        words.into_iter().chain(dialog.rows.iter().map(Row::words)).collect::<Vec<_>>().join("\n")
    });
    narrator.say("dialog", text.unwrap_or_default().replace('\n', " | "));
}
