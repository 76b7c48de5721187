//! The controls that the panels are built from: the kit's, and those that are for Chickens.

use chickens_sim::{Direction, Exits, PipeColour, Players, Scheme, Species, Text};
use egui::{Color32, Rect, Response, Sense, TextEdit, Ui, Vec2, vec2};
pub(crate) use studio_kit::widgets::{
    button, caption, choice, explained, field, heading, icon, icon_button, note, number, spot,
    strong, take_spots, tile,
};

use crate::theme::{BUTTON_LIT, QUIET, TEXT, WELL, YOLK};

/// Edits one of a level's texts, which keeps to its limit and takes no control character.
pub(crate) fn text<const MAX: usize>(
    ui: &mut Ui,
    text: &mut Text<MAX>,
    hint: &str,
    rows: usize,
) -> Response {
    let mut typed = text.to_string();
    let edit = match rows {
        1 => TextEdit::singleline(&mut typed),
        _ => TextEdit::multiline(&mut typed).desired_rows(rows),
    };
    let edit = edit.char_limit(MAX).hint_text(hint.to_owned()).desired_width(ui.available_width());
    let response = ui.add(edit.margin(vec2(6.0, 3.0)));
    if response.changed()
        && let Ok(valid) = typed.replace(char::is_control, " ").parse()
    {
        *text = valid;
    }
    response
}

/// A box that turns a setting on at `usual`, and then the setting's own control.
pub(crate) fn optional<T>(
    ui: &mut Ui,
    value: &mut Option<T>,
    (usual, otherwise): (T, &str),
    control: impl FnOnce(&mut Ui, &mut T) -> Response,
) -> Response {
    let mut is_on = value.is_some();
    let tick = ui.checkbox(&mut is_on, if value.is_some() { "" } else { otherwise });
    if tick.changed() {
        *value = is_on.then_some(usual);
    }
    value.as_mut().map_or(tick, |value| control(ui, value))
}

/// A word of the text format, as it would start a sentence.
pub(crate) fn capitalised(word: &str) -> String {
    let mut letters = word.chars().map(|letter| if letter == '-' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The species of a level for so many players, the wild ducks last.
pub(crate) fn species(players: u8) -> impl Iterator<Item = Species> {
    Players::first(players).iter().map(chickens_sim::Player::species).chain([Species::WildDuck])
}

/// A box for each player. The last to be ticked stays so.
pub(crate) fn players(ui: &mut Ui, chosen: &mut Players, count: u8) -> Response {
    let boxes = |ui: &mut Ui| {
        for player in Players::first(count).union(*chosen).iter() {
            let mut is_in = chosen.contains(player);
            ui.checkbox(&mut is_in, capitalised(player.species().name()));
            let wanted = if is_in { chosen.with(player) } else { chosen.difference(player.into()) };
            if !wanted.is_empty() {
                *chosen = wanted;
            }
        }
    };
    ui.vertical(boxes).response
}

/// The eight colours of `scheme` in a row that fills the width.
pub(crate) fn swatches(
    ui: &mut Ui,
    scheme: &Scheme,
    chosen: &mut PipeColour,
    keys: &str,
) -> Response {
    const GAP: f32 = 3.0;
    let side = ((ui.available_width() - 7.0 * GAP) / 8.0).floor();
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for colour in PipeColour::all() {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
            let [red, green, blue] = scheme[colour];
            let inset = if colour == *chosen { 4.0 } else { 2.0 };
            ui.painter().circle_filled(
                rect.center(),
                side / 2.0 - inset,
                Color32::from_rgb(red, green, blue),
            );
            if colour == *chosen || response.hovered() {
                ui.painter().circle_stroke(rect.center(), side / 2.0 - 1.0, (2.0, YOLK));
            }
            if explained(response, &format!("Colour {}", colour.number()), keys, "").clicked() {
                *chosen = colour;
            }
        }
    };
    ui.horizontal(row).response
}

pub(crate) fn way(direction: Direction) -> Vec2 {
    vec2(direction.offset().0.into(), direction.offset().1.into())
}

/// The eight exits of a block. It gives the one that is clicked, if that is `allowed`.
pub(crate) fn compass(ui: &mut Ui, name: &str, chosen: Exits, allowed: Exits) -> Option<Direction> {
    const CELL: f32 = 22.0;
    let (rect, whole) = ui.allocate_exact_size(vec2(3.0 * CELL, 3.0 * CELL + 18.0), Sense::hover());
    let dial = Rect::from_min_size(rect.min, Vec2::splat(3.0 * CELL));
    let painter = ui.painter();
    painter.rect_filled(dial, 8.0, WELL);
    painter.text(
        rect.center_bottom(),
        egui::Align2::CENTER_BOTTOM,
        name,
        egui::FontId::proportional(12.0),
        QUIET,
    );
    let mut clicked = None;
    for &exit in Direction::ALL {
        let centre = dial.center() + way(exit) * CELL;
        if chosen.contains(exit) {
            painter.line_segment([dial.center(), centre], (4.0, YOLK));
            painter.circle_filled(dial.center(), 2.0, YOLK);
            painter.circle_filled(centre, 6.0, YOLK);
        }
        if allowed.contains(exit) {
            let cell = Rect::from_center_size(centre, Vec2::splat(CELL));
            let response = ui.interact(cell, whole.id.with(exit), Sense::click());
            if !chosen.contains(exit) {
                painter.circle_filled(
                    centre,
                    5.0,
                    if response.hovered() { TEXT } else { BUTTON_LIT },
                );
            }
            let name = format!("{name} {}", exit.name().to_uppercase());
            clicked = explained(response, &name, "", "").clicked().then_some(exit).or(clicked);
        }
    }
    clicked
}
