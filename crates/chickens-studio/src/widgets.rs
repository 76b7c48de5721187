//! The controls that the panels are built from.

use std::{mem, ops::RangeInclusive};

use art::Icon;
use chickens_sim::{Direction, Exits, PipeColour, Players, Scheme, Species, Text};
use egui::{
    Align, Color32, ComboBox, Context, DragValue, Id, Label, Layout, Pos2, Rect, Response,
    RichText, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, emath::Numeric, vec2,
};

use crate::{
    easel::paint_icon,
    theme::{self, BUTTON, BUTTON_LIT, EDGE, QUIET, TEXT, WELL, YOLK},
};

/// The width of the names in a form.
const NAMES: f32 = 70.0;

/// Where the named controls of this frame are, in pixels.
#[derive(Clone, Default)]
struct Spots(Vec<(String, Pos2)>);

pub(crate) fn take_spots(context: &Context) -> Vec<(String, Pos2)> {
    let Spots(mut spots) =
        context.data_mut(|data| mem::take(data.get_temp_mut_or_default(Id::NULL)));
    // A button is named by its label, and again by its command.
    spots.dedup();
    spots
}

/// Tells scripts where a control is, if it can be used.
pub(crate) fn spot(name: &str, response: &Response) {
    if response.enabled() && response.interact_rect.is_positive() {
        let centre = response.interact_rect.center() * response.ctx.pixels_per_point();
        let spot = (name.trim_end_matches('…').into(), centre);
        response.ctx.data_mut(|data| data.get_temp_mut_or_default::<Spots>(Id::NULL).0.push(spot));
    }
}

/// Gives a control its name and its tooltip.
pub(crate) fn explained(response: Response, name: &str, keys: &str, tip: &str) -> Response {
    spot(name, &response);
    let tooltip = |ui: &mut Ui| {
        ui.horizontal(|ui| {
            ui.label(strong(name.trim_end_matches('…')));
            ui.label(RichText::new(keys).color(YOLK));
        });
        if !tip.is_empty() {
            ui.label(RichText::new(tip).color(QUIET));
        }
    };
    response.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip)
}

pub(crate) fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::bold(14.0))
}

pub(crate) fn heading(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).font(theme::bold(17.0)).color(YOLK)).truncate());
}

pub(crate) fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(3.0);
    ui.label(RichText::new(text.to_uppercase()).font(theme::bold(11.0)).color(QUIET));
}

pub(crate) fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).size(13.0).color(QUIET)).wrap());
}

pub(crate) fn icon(ui: &mut Ui, icon: Icon, side: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint_icon(ui.painter(), icon, rect);
    response
}

/// A blank button for the caller to draw on.
pub(crate) fn tile(ui: &mut Ui, size: Vec2, is_chosen: bool, sense: Sense) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, sense);
    let is_lit = response.hovered() || response.has_focus();
    let fill = if is_chosen || is_lit { BUTTON_LIT } else { BUTTON };
    let edge = if is_chosen { Stroke::new(2.0, YOLK) } else { Stroke::new(1.0, EDGE) };
    ui.painter().rect(rect, 6.0, fill, edge, StrokeKind::Inside);
    response
}

pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, side: f32, is_chosen: bool) -> Response {
    let response = tile(ui, Vec2::splat(side), is_chosen, Sense::click());
    paint_icon(ui.painter(), icon, response.rect.shrink(side / 6.0));
    response
}

/// A button with a bold label, and perhaps an icon before it.
pub(crate) fn button(ui: &mut Ui, icon: Option<Icon>, label: &str, is_chosen: bool) -> Response {
    const HEIGHT: f32 = 30.0;
    let words = ui.painter().layout_no_wrap(label.into(), theme::bold(14.0), TEXT);
    let indent = if icon.is_some() { 33.0 } else { 12.0 };
    let response =
        tile(ui, vec2(indent + words.size().x + 12.0, HEIGHT), is_chosen, Sense::click());
    let left = response.rect.left_center();
    if let Some(icon) = icon {
        paint_icon(
            ui.painter(),
            icon,
            Rect::from_center_size(left + vec2(18.0, 0.0), Vec2::splat(22.0)),
        );
    }
    ui.painter().galley(left + vec2(indent, -words.size().y / 2.0), words, TEXT);
    spot(label, &response);
    response
}

/// One line of a form: a name, which explains itself when pointed at, and its control.
pub(crate) fn field(ui: &mut Ui, name: &str, tip: &str, control: impl FnOnce(&mut Ui) -> Response) {
    ui.push_id(name, |ui| {
        ui.horizontal(|ui| {
            ui.allocate_ui_with_layout(
                vec2(NAMES, 24.0),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.set_min_width(NAMES);
                    ui.label(RichText::new(name).size(13.0).color(QUIET)).on_hover_text(tip);
                },
            );
            explained(control(ui), name, "", tip);
        });
    });
}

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

/// A value that is out of range stays so until it is touched, since looking must not edit.
pub(crate) fn number<N: Numeric>(value: &mut N, range: RangeInclusive<N>) -> DragValue<'_> {
    DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.2)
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

pub(crate) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Response {
    let list = ComboBox::from_id_salt("choice").width(ui.available_width()).truncate();
    let chosen = name(*value);
    let offer = |ui: &mut Ui| {
        for option in options {
            spot(&name(option), &ui.selectable_value(value, option, name(option)));
        }
    };
    list.selected_text(chosen).show_ui(ui, offer).response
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
