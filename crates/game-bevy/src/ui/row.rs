//! The kinds of line that a dialog can have between its words and its buttons.

use bevy::prelude::*;
use scene::{Subject, tiles::help};

use super::{
    Animation, palette,
    widgets::{self, bold, clipped_line, column, plain, row, unbroken},
};
use crate::action::Action;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Row {
    /// Something to change, with a line on what it does.
    Setting {
        label: String,
        note: String,
        knobs: Vec<Knob>,
    },
    /// Small buttons side by side, such as tabs.
    Strip(Vec<Knob>),
    /// A button as wide as the dialog.
    Item {
        label: String,
        detail: String,
        action: Action,
    },
    /// A tile or a creature, and what it does.
    Entry(&'static help::Entry),
    Field {
        text: String,
        hint: &'static str,
    },
    /// A line of a table of results.
    Ranked {
        emblems: Vec<Subject>,
        label: String,
        figure: String,
        is_lit: bool,
    },
    /// Paragraphs to read.
    Prose(String),
}

/// A small button.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Knob {
    label: String,
    action: Action,
    is_lit: bool,
}

impl Knob {
    pub(crate) fn new(label: impl Into<String>, action: Action) -> Self {
        Self { label: label.into(), action, is_lit: false }
    }

    pub(crate) fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    pub(crate) fn switch(is_on: bool, action: Action) -> Self {
        Self::new(if is_on { "On" } else { "Off" }, action).lit(is_on)
    }

    /// One for each page, with that of the present one lit.
    pub(crate) fn tabs<'a>(titles: impl IntoIterator<Item = &'a str>, page: usize) -> Row {
        let tab = |(number, title)| Self::new(title, Action::Page(number)).lit(number == page);
        Row::Strip(titles.into_iter().enumerate().map(tab).collect())
    }

    pub(crate) fn spawn(&self, name: &str, width: f32, parent: &mut ChildSpawnerCommands) {
        let layout = Node {
            min_width: px(width),
            flex_shrink: 0.0,
            padding: UiRect::axes(px(10), px(4)),
            border: px(2).into(),
            border_radius: BorderRadius::all(px(9)),
            ..default()
        };
        let colour = if self.is_lit { palette::YOLK } else { palette::TEXT };
        parent
            .spawn(widgets::clickable(name, self.action, layout))
            .with_child((bold(self.label.clone(), 16.0, colour), unbroken()));
    }
}

impl Row {
    pub(crate) fn setting(
        label: impl Into<String>,
        note: impl Into<String>,
        knobs: Vec<Knob>,
    ) -> Self {
        Self::Setting { label: label.into(), note: note.into(), knobs }
    }

    /// Its words, for the narration.
    pub(super) fn words(&self) -> String {
        let labels =
            |knobs: &[Knob]| knobs.iter().map(|it| &*it.label).collect::<Vec<_>>().join(" ");
        match self {
            Self::Setting { label, knobs, note } => {
                format!("{label}: {} {note}", labels(knobs)).trim_end().into()
            }
            Self::Strip(knobs) => labels(knobs),
            Self::Item { label, detail, .. } | Self::Ranked { label, figure: detail, .. } => {
                format!("{label} {detail}")
            }
            Self::Entry(entry) => entry.name.into(),
            Self::Field { text, .. } | Self::Prose(text) => text.clone(),
        }
    }

    pub(super) fn spawn(&self, parent: &mut ChildSpawnerCommands) {
        let wide = |layout| Node { width: percent(100), flex_shrink: 0.0, ..layout };
        let rest = || Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(0.0) };
        match self {
            Self::Setting { label, note, knobs } => {
                let gap = if note.is_empty() || knobs.is_empty() { 0.0 } else { 7.0 };
                let layout = Node { margin: UiRect::vertical(px(gap)), ..wide(row(6.0)) };
                parent.spawn(layout).with_children(|line| {
                    let mut words = line.spawn(rest());
                    if !label.is_empty() {
                        words.with_child(plain(label.clone(), 18.0, palette::TEXT));
                    }
                    if !note.is_empty() {
                        words.with_child(plain(note.clone(), 14.0, palette::QUIET));
                    }
                    for (number, knob) in (1..).zip(knobs) {
                        let name = if knobs.len() == 1 {
                            label.clone()
                        } else {
                            format!("{label} {number}")
                        };
                        knob.spawn(&name, 112.0, line);
                    }
                });
            }
            Self::Strip(knobs) => {
                let layout = Node { justify_content: JustifyContent::Center, ..wide(row(6.0)) };
                parent.spawn(layout).with_children(|line| {
                    for knob in knobs {
                        knob.spawn(&knob.label, 38.0, line);
                    }
                });
            }
            Self::Item { label, detail, action } => {
                let layout = Node {
                    padding: UiRect::axes(px(12), px(4)),
                    border: px(2).into(),
                    border_radius: BorderRadius::all(px(9)),
                    ..wide(row(12.0))
                };
                let aside = Node { max_width: percent(45), ..default() };
                let words = children![
                    (rest(), children![clipped_line(bold(label.clone(), 17.0, palette::TEXT))]),
                    (aside, children![clipped_line(plain(detail.clone(), 15.0, palette::QUIET))]),
                ];
                parent.spawn((widgets::clickable(label, *action, layout), words));
            }
            Self::Entry(entry) => {
                let words = children![
                    bold(entry.name, 15.0, palette::YOLK),
                    plain(entry.text, 14.0, palette::TEXT)
                ];
                let picture = (widgets::picture(entry.picture(0), 46.0, 46.0), Animation(entry));
                parent.spawn((wide(row(14.0)), children![picture, (rest(), words)]));
            }
            Self::Field { text, hint } => {
                // The end of a long text is the part to see.
                let end = text.char_indices().nth_back(64).map_or(0, |(at, _)| at);
                let (words, colour) = match &text[end..] {
                    "" => ((*hint).to_owned(), palette::QUIET),
                    text => (format!("{text}|"), palette::YOLK),
                };
                let layout = Node { padding: UiRect::axes(px(14), px(8)), ..wide(default()) };
                parent.spawn((
                    widgets::well(layout),
                    children![clipped_line(plain(words, 20.0, colour))],
                ));
            }
            Self::Ranked { emblems, label, figure, is_lit } => {
                let colour = if *is_lit { palette::YOLK } else { palette::TEXT };
                let layout = Node { padding: UiRect::axes(px(12), px(2)), ..wide(row(8.0)) };
                parent.spawn(widgets::well(layout)).with_children(|line| {
                    for &emblem in emblems {
                        line.spawn(widgets::picture(emblem, 38.0, 38.0));
                    }
                    line.spawn((
                        rest(),
                        children![clipped_line(bold(label.clone(), 19.0, colour))],
                    ));
                    line.spawn((bold(figure.clone(), 19.0, colour), unbroken()));
                });
            }
            Self::Prose(text) => {
                let layout = TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() };
                parent.spawn((plain(text.clone(), 19.0, palette::TEXT), layout, wide(default())));
            }
        }
    }
}
