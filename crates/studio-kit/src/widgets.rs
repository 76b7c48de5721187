//! The controls that panels are built from.

use std::{mem, ops::RangeInclusive};

use art::Icon;
use egui::{
    Align, ComboBox, Context, DragValue, Event, Frame, Id, Label, Layout, Margin, MouseWheelUnit,
    Panel, Pos2, Rect, Response, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2,
    emath::Numeric, vec2,
};

use crate::{
    easel::paint_icon,
    theme::{self, BUTTON, BUTTON_LIT, EDGE, PANEL, QUIET, TEXT, YOLK},
};

/// The width of the names in a form.
const NAMES: f32 = 70.0;

/// Where the named controls of this frame are, in pixels.
#[derive(Clone, Default)]
struct Spots(Vec<(String, Pos2)>);

/// The name and the centre of each control that was [spotted](spot) since the last call.
pub fn take_spots(context: &Context) -> Vec<(String, Pos2)> {
    let Spots(mut spots) =
        context.data_mut(|data| mem::take(data.get_temp_mut_or_default(Id::NULL)));
    // A button is named by its label, and again by its command.
    spots.dedup();
    spots
}

/// Tells scripts where a control is, if it can be used.
pub fn spot(name: &str, response: &Response) {
    if response.enabled() && response.interact_rect.is_positive() {
        let centre = response.interact_rect.center() * response.ctx.pixels_per_point();
        let spot = (name.trim_end_matches('…').into(), centre);
        response.ctx.data_mut(|data| data.get_temp_mut_or_default::<Spots>(Id::NULL).0.push(spot));
    }
}

/// Gives a control its name and its tooltip.
pub fn explained(response: Response, name: &str, keys: &str, tip: &str) -> Response {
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

/// Bold words.
pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::bold(14.0))
}

/// The heading of a panel.
pub fn heading(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).font(theme::bold(17.0)).color(YOLK)).truncate());
}

/// The heading of a part of one.
pub fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(3.0);
    ui.label(RichText::new(text.to_uppercase()).font(theme::bold(11.0)).color(QUIET));
}

/// Quiet words, which wrap.
pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).size(13.0).color(QUIET)).wrap());
}

/// An icon.
pub fn icon(ui: &mut Ui, icon: Icon, side: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint_icon(ui.painter(), icon, rect);
    response
}

/// A blank button for the caller to draw on.
pub fn tile(ui: &mut Ui, size: Vec2, is_chosen: bool, sense: Sense) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, sense);
    let is_lit = response.hovered() || response.has_focus();
    let fill = if is_chosen || is_lit { BUTTON_LIT } else { BUTTON };
    let edge = if is_chosen { Stroke::new(2.0, YOLK) } else { Stroke::new(1.0, EDGE) };
    ui.painter().rect(rect, 6.0, fill, edge, StrokeKind::Inside);
    response
}

/// A square button with an icon.
pub fn icon_button(ui: &mut Ui, icon: Icon, side: f32, is_chosen: bool) -> Response {
    let response = tile(ui, Vec2::splat(side), is_chosen, Sense::click());
    paint_icon(ui.painter(), icon, response.rect.shrink(side / 6.0));
    response
}

/// A button with a bold label, and perhaps an icon before it.
pub fn button(ui: &mut Ui, icon: Option<Icon>, label: &str, is_chosen: bool) -> Response {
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
pub fn field(ui: &mut Ui, name: &str, tip: &str, control: impl FnOnce(&mut Ui) -> Response) {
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

/// A value that is out of range stays so until it is touched, since looking must not edit.
pub fn number<N: Numeric>(value: &mut N, range: RangeInclusive<N>) -> DragValue<'_> {
    DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.2)
}

/// A list to choose from.
pub fn choice<T: Copy + PartialEq>(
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

/// A panel along the top or the bottom.
pub fn bar(panel: Panel, height: f32) -> Panel {
    let frame = Frame::new().fill(PANEL).inner_margin(Margin::symmetric(10, 4));
    panel.frame(frame).exact_size(height).resizable(false)
}

/// Shows a panel at one side, which scrolls if it must.
pub fn side(panel: Panel, ui: &mut Ui, fill: impl FnOnce(&mut Ui)) {
    panel.frame(Frame::new().fill(PANEL)).resizable(false).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(Margin::symmetric(12, 6)).show(ui, fill);
        });
    });
}

/// How far the wheel has been turned over a control in this frame, away from the player.
pub fn notches(response: &Response) -> f32 {
    let turned = |event: &Event| match *event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => delta.y / 50.0,
        Event::MouseWheel { delta, .. } => delta.y,
        _ => 0.0,
    };
    if response.hovered() {
        response.ctx.input(|it| it.events.iter().map(turned).sum())
    } else {
        0.0
    }
}
