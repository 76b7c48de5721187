//! The well of words beside the map: the hint, what the mouse points at, or what to do next.

use bevy::prelude::*;
use scene::tiles::help;
use tile_core::Ruleset;
use tile_library::Pack;
use tile_play::{Session, Tempo};

use super::{
    is_showing, menus,
    play::{Aids, Play, cell_at},
};
use crate::{
    Phase,
    controls::{Bindings, Control},
    sets::Sets,
    stage::Hover,
    ui::{palette, widgets},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update.in_set(Phase::Show).run_if(is_showing));
}

#[derive(Component)]
struct Well;

#[derive(Component, Clone, Copy)]
enum Part {
    Heading,
    Body,
    Footnote,
}

/// The room that the message and the replay's controls take turns in.
pub(super) fn room() -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        padding: UiRect::axes(px(14), px(10)),
        overflow: Overflow::clip(),
        ..widgets::column(4.0)
    }
}

pub(super) fn well() -> impl Bundle {
    let parts = children![
        (widgets::bold("", 13.0, palette::YOLK), Part::Heading),
        (widgets::plain("", 17.0, palette::TEXT), Part::Body, Node { flex_grow: 1.0, ..default() }),
        (widgets::plain("", 13.0, palette::QUIET), Part::Footnote),
    ];
    (Well, widgets::well(room()), parts)
}

fn update(
    play: Option<Single<&Play>>,
    well: Single<&mut Node, With<Well>>,
    mut parts: Query<(&Part, &mut Text)>,
    (sets, bindings, aids): (Res<Sets>, Res<Bindings>, Res<Aids>),
    (hover, mut motion, mut is_pointing): (Res<Hover>, MessageReader<CursorMoved>, Local<bool>),
) {
    widgets::display(well.into_inner(), play.as_ref().is_none_or(|play| play.replay().is_none()));
    let session = play.as_ref().and_then(|play| play.session());
    // A mouse that merely lies over the map points at nothing.
    *is_pointing =
        (*is_pointing || motion.read().count() > 0) && session.is_some_and(|it| !it.is_running());
    let pointed = hover.board.and_then(|(_, place)| cell_at(place)).filter(|_| *is_pointing);
    let (heading, body) = match (session, pointed) {
        (Some(session), Some(cell)) => {
            let entry = help::at(session.attempt(), cell);
            (entry.name.to_uppercase(), entry.text.into())
        }
        (Some(session), None) => message(session, sets.pack(), aids.tempo, &bindings),
        (None, _) => default(),
    };
    let footnote = session.map(|it| footnote(it, &aids, &bindings)).unwrap_or_default();
    for (part, mut text) in &mut parts {
        let content = match part {
            Part::Heading => &heading,
            Part::Body => &body,
            Part::Footnote => &footnote,
        };
        widgets::write(&mut text, content.clone());
    }
}

fn message(session: &Session, pack: &Pack, tempo: Tempo, bindings: &Bindings) -> (String, String) {
    let (readout, wait) = (session.attempt().readout(), bindings.cap(Control::Wait));
    let warning = pack.warning(pack.place(), session.attempt().start().pedantic);
    let (heading, body) = if readout.hint_showing {
        ("HINT", pack.card(pack.place()).hint)
    } else if let Some(warning) = warning.filter(|_| !session.has_begun()) {
        ("BEWARE", warning)
    } else if !session.has_begun() {
        let keys = [Control::North, Control::West, Control::South, Control::East]
            .map(|it| bindings.cap(it));
        let keys = if keys == ["Up", "Left", "Down", "Right"] {
            "the arrow keys".into()
        } else {
            keys.join(", ")
        };
        (
            "READY",
            format!(
                "Move with {keys}. The clock waits for your first step.\nPoint at anything to learn what it does."
            ),
        )
    } else if tempo == Tempo::TurnBased {
        ("TURNS", format!("Time passes only when you move. {wait} waits a turn."))
    } else if !session.is_running() && session.attempt().status().is_playing() {
        ("YOUR MOVE", format!("The clock waits. Move, or press {wait}, to play on from here."))
    } else if readout.chips_needed == 0 {
        ("GOAL", "Reach the exit.".into())
    } else {
        ("GOAL", "Collect the chips, then reach the exit.".into())
    };
    (heading.into(), body)
}

fn footnote(session: &Session, aids: &Aids, bindings: &Bindings) -> String {
    let (start, rules) = (session.attempt().start(), session.attempt().ruleset());
    if session.is_assisted() {
        format!("This attempt has had help. {} begins a clean one.", bindings.cap(Control::Restart))
    } else if session.has_begun() {
        String::new()
    } else if aids.whole_map || aids.tempo != Tempo::Normal {
        "Playing with Slow, Turns or Map on counts as help.".into()
    } else {
        let stepping =
            format!("Step: {} ({})", start.stepping.name(rules), bindings.cap(Control::Stepping));
        let floors = format!(
            " · Random floors: {} ({})",
            menus::first_push(start),
            bindings.cap(Control::RandomFloor)
        );
        stepping + if rules == Ruleset::Lynx { &floors } else { "" }
    }
}
