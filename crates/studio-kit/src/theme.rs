//! The game's colours and type, for egui.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, Style, TextStyle, Theme, Vec2, vec2,
};

/// Behind everything.
pub const NIGHT: Color32 = Color32::from_rgb(0x14, 0x13, 0x24);
/// A panel.
pub const PANEL: Color32 = Color32::from_rgb(0x23, 0x22, 0x3D);
/// A hollow in a panel.
pub const WELL: Color32 = Color32::from_rgb(0x17, 0x16, 0x2B);
/// The edge of a panel or a button.
pub const EDGE: Color32 = Color32::from_rgb(0x45, 0x44, 0x6E);
/// A button.
pub const BUTTON: Color32 = Color32::from_rgb(0x37, 0x36, 0x5E);
/// A button that is pointed at or chosen.
pub const BUTTON_LIT: Color32 = Color32::from_rgb(0x50, 0x4E, 0x88);
/// Words.
pub const TEXT: Color32 = Color32::from_rgb(0xFB, 0xF5, 0xE6);
/// Words that matter less.
pub const QUIET: Color32 = Color32::from_rgb(0xAE, 0xAC, 0xD0);
/// What an empty field suggests, which must not pass for its value.
const FAINT: Color32 = Color32::from_rgb(0x80, 0x7E, 0xA8);
/// Headings, and whatever is chosen.
pub const YOLK: Color32 = Color32::from_rgb(0xFF, 0xC9, 0x3C);
/// What has gone well.
pub const GOOD: Color32 = Color32::from_rgb(0x74, 0xE8, 0x8C);
/// What has not.
pub const BAD: Color32 = Color32::from_rgb(0xFF, 0x6B, 0x62);

const BOLD: &str = "bold";
/// The room above which the panels grow with the window.
const AMPLE_ROOM: Vec2 = vec2(1440.0, 810.0);

/// The bold type, at a size.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// Whether `context` has the fonts and the style. If not, it will have in its next frame.
///
/// It is scaled so that the panels have their `least_room`, and grow with a large window.
pub fn dress(context: &Context, least_room: Vec2) -> bool {
    if context.fonts(|fonts| fonts.definitions().font_data.contains_key(BOLD)) {
        let room = context.content_rect().size() * context.zoom_factor();
        let scale = (room / least_room).min_elem().min((room / AMPLE_ROOM).min_elem().max(1.0));
        context.set_zoom_factor((scale * 20.0).floor().max(10.0) / 20.0);
        return true;
    }
    let mut fonts = FontDefinitions::empty();
    for (name, file) in [("regular", notosans::REGULAR_TTF), (BOLD, notosans::BOLD_TTF)] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(file)));
    }
    for (family, name) in [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "regular"),
        (FontFamily::Name(BOLD.into()), BOLD),
    ] {
        fonts.families.insert(family, vec![name.into()]);
    }
    context.set_fonts(fonts);
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, restyle);
    // Those keys zoom the board, and the panels follow the size of the window.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    false
}

fn restyle(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Monospace, FontId::monospace(12.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Heading, bold(22.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(6.0, 5.0), vec2(8.0, 3.0));
    (spacing.interact_size, spacing.tooltip_width) = (vec2(36.0, 24.0), 280.0);
    (spacing.window_margin, spacing.menu_margin) = (Margin::same(18), Margin::same(8));
    (spacing.combo_height, spacing.icon_width) = (320.0, 16.0);
    // A bar that shows at rest tells that there is more below.
    (spacing.scroll.floating_width, spacing.scroll.dormant_handle_opacity) = (4.0, 0.35);
    spacing.scroll.bar_width = 8.0;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (PANEL, PANEL);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (WELL, WELL);
    (visuals.weak_text_color, visuals.error_fg_color) = (Some(FAINT), BAD);
    visuals.window_stroke = Stroke::new(1.5, EDGE);
    visuals.window_corner_radius = CornerRadius::same(14);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 12, spread: 0, color: Color32::from_black_alpha(140) };
    visuals.selection.bg_fill = BUTTON_LIT;
    visuals.selection.stroke = Stroke::new(1.5, YOLK);
    visuals.text_cursor.stroke = Stroke::new(2.0, YOLK);
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, EDGE),
        (&mut widgets.inactive, BUTTON, EDGE),
        (&mut widgets.hovered, BUTTON_LIT, QUIET),
        (&mut widgets.active, BUTTON_LIT, YOLK),
        (&mut widgets.open, BUTTON_LIT, EDGE),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.5, TEXT));
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(6), 0.0);
    }
}
