//! Finding a level in any set.

use bevy::prelude::*;
use tile_library::Hit;

use super::{Deed, Sets};
use crate::{
    Phase,
    action::Action,
    ui::{
        dialog::Dialog,
        field::{Field, Fields},
        overlay::Uppermost,
        row::{Knob, Row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Phase::Act))
        .add_systems(Update, search.in_set(Phase::Overlay));
}

#[derive(Component, Default)]
#[require(Field)]
struct Search {
    words: String,
    hits: Vec<Hit>,
    page: usize,
}

fn open(mut actions: MessageReader<Action>, mut commands: Commands) {
    if actions.read().filter(|&&action| action == Action::Sets(Deed::Search)).count() > 0 {
        commands.spawn(Search::default());
    }
}

fn search(
    mut overlay: Uppermost<Search>,
    fields: Fields,
    mut sets: ResMut<Sets>,
    mut commands: Commands,
) {
    let Some(searching) = overlay.get() else { return };
    let (words, per_page) =
        (fields.text(searching.entity), if fields.has_letters() { 8 } else { 11 });
    if words != searching.state.words || sets.is_changed() {
        *searching.state = Search { hits: sets.search(&words), words, page: 0 };
    }
    let pages = searching.state.hits.len().div_ceil(per_page);
    searching.state.page = searching.page(searching.state.page, pages);
    let Search { words, hits, page } = &*searching.state;

    let item = |(place, hit): (usize, &Hit)| {
        let (pack, action) = (&sets.packs()[hit.pack], Action::Pick(place));
        let card = pack.card(hit.level);
        let solved = card.best.map(|_| "solved".to_owned());
        let details = [Some(format!("{} {}", pack.name(), card.number)), card.author, solved];
        Row::Item {
            label: card.title,
            detail: details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            action,
        }
    };
    let count = match hits.len() {
        _ if words.trim().is_empty() => {
            format!("Every level of {} sets is searched.", sets.packs().len())
        }
        0 => "No level has all of those words.".into(),
        1 => "One level".into(),
        count => format!("{count} levels"),
    };
    let turns = [("Earlier", page.saturating_sub(1)), ("Later", page + 1)];
    let turns = turns
        .into_iter()
        .filter(|_| pages > 1)
        .map(|(label, page)| Knob::new(label, Action::Page(page)));
    let mut rows = fields.rows(words, "Type a title, an author, a set, a number or a password");
    rows.push(Row::setting(count, "", turns.collect()));
    rows.extend(hits.iter().enumerate().skip(page * per_page).take(per_page).map(item));
    // A gamepad's focus must stay among the letters as the hits come and go.
    let first_hit =
        (!hits.is_empty() && !fields.has_letters()).then_some(Action::Pick(page * per_page));
    let dialog = Dialog {
        focus: first_hit,
        ..Dialog::sheet("Search", rows, vec![("Cancel", Action::Close)])
    };

    if let Some(hit) = searching.picked().and_then(|place| hits.get(place)) {
        sets.choose(hit.pack);
        commands.write_message(Action::Play(hit.level));
        commands.entity(searching.entity).despawn();
    }
    searching.show(dialog);
}
