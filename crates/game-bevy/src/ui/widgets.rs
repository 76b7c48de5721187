//! Each kind of text, panel and button, built in one place.

use bevy::{asset::uuid_handle, prelude::*, text::FontSize};
use scene::Subject;

use super::{Illustration, Latched, palette};
use crate::{
    Phase,
    action::Action,
    controls::{Bindings, Control},
};

const REGULAR: Handle<Font> = uuid_handle!("6d1f0c52-3b7e-4a39-9c55-0e6a1f4b7d01");
const BOLD: Handle<Font> = uuid_handle!("6d1f0c52-3b7e-4a39-9c55-0e6a1f4b7d02");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (handle, data) in [(REGULAR, notosans::REGULAR_TTF), (BOLD, notosans::BOLD_TTF)] {
        fonts.insert(&handle, Font::from_bytes(data.to_vec())).expect("a UUID is always valid");
    }
    app.add_systems(Update, letter_caps.in_set(Phase::Show));
}

fn lettering(text: impl Into<String>, font: Handle<Font>, size: f32, colour: Color) -> impl Bundle {
    let font = TextFont { font: font.into(), font_size: FontSize::Px(size), ..default() };
    (Text::new(text), font, TextColor(colour))
}

pub(crate) fn bold(text: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    lettering(text, BOLD, size, colour)
}

pub(crate) fn plain(text: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    lettering(text, REGULAR, size, colour)
}

pub(crate) fn centred() -> TextLayout {
    TextLayout { justify: Justify::Center, linebreak: LineBreak::WordOrCharacter }
}

pub(crate) fn unbroken() -> TextLayout {
    TextLayout { linebreak: LineBreak::NoWrap, ..default() }
}

/// Changes a text only if it differs, since a change lays the interface out again.
pub(crate) fn write(text: &mut Mut<Text>, content: String) {
    text.set_if_neq(Text(content));
}

/// Shows a node or takes it out of the layout, which is redone only if that is a change.
pub(crate) fn display(node: Mut<Node>, is_shown: bool) {
    let display = if is_shown { Display::Flex } else { Display::None };
    node.map_unchanged(|node| &mut node.display).set_if_neq(display);
}

/// A text on one line, cut off where it is wider than its parent.
pub(crate) fn clipped_line(text: impl Bundle) -> impl Bundle {
    let line = Node { max_width: percent(100), overflow: Overflow::clip(), ..default() };
    (line, children![(text, unbroken())])
}

/// Words over a picture, on a dark ground that shows only while there are any.
pub(crate) fn pill(size: f32, tag: impl Component) -> impl Bundle {
    let layout = Node {
        display: Display::None,
        margin: px(12).into(),
        padding: UiRect::axes(px(14), px(4)),
        border_radius: BorderRadius::all(px(8)),
        ..default()
    };
    (
        tag,
        bold("", size, palette::TEXT),
        unbroken(),
        layout,
        BackgroundColor(palette::VEIL.with_alpha(0.9)),
    )
}

pub(crate) fn write_on_pill((mut text, node): (Mut<Text>, Mut<Node>), words: String) {
    display(node, !words.is_empty());
    write(&mut text, words);
}

pub(crate) fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), align_items: AlignItems::Center, ..default() }
}

pub(crate) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// `layout`, taking whatever room its siblings leave, however large its content.
pub(crate) fn filling(layout: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..layout }
}

/// `layout`, over the whole window and with its content in the middle.
pub(crate) fn whole_window(layout: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..layout
    }
}

/// A picture of 16 by 9 that covers the window, whatever shape that is.
pub(crate) fn backdrop(subject: Subject, tint: Color) -> impl Bundle {
    let cover = Node {
        position_type: PositionType::Absolute,
        width: vw(100),
        min_width: vh(100.0 * 16.0 / 9.0),
        height: vh(100),
        min_height: vw(100.0 * 9.0 / 16.0),
        ..default()
    };
    (cover, Illustration(subject), ImageNode { color: tint, ..default() })
}

pub(crate) fn picture(subject: Subject, width: f32, height: f32) -> impl Bundle {
    let node = Node { width: px(width), height: px(height), flex_shrink: 0.0, ..default() };
    (node, Illustration(subject))
}

pub(crate) fn panel(layout: Node) -> impl Bundle {
    let node = Node { border: px(2).into(), border_radius: BorderRadius::all(px(16)), ..layout };
    (node, BackgroundColor(palette::PANEL), BorderColor::all(palette::EDGE))
}

pub(crate) fn well(layout: Node) -> impl Bundle {
    (Node { border_radius: BorderRadius::all(px(10)), ..layout }, BackgroundColor(palette::WELL))
}

/// A well with a caption over a figure, which `tag` marks for updating.
pub(crate) fn gauge(caption: &str, size: f32, tag: impl Component) -> impl Bundle {
    let layout = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        padding: UiRect::vertical(px(6)),
        ..column(0.0)
    };
    let figure = (bold("", size, palette::TEXT), tag);
    (well(layout), children![(bold(caption.to_owned(), 13.0, palette::QUIET), unbroken()), figure])
}

/// Anything that can be clicked. `name` is what `--narrate` calls it.
pub(crate) fn clickable(name: &str, action: Action, layout: Node) -> impl Bundle + use<> {
    (
        Button,
        Latched::default(),
        Name::new(name.to_owned()),
        action,
        Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..layout },
        BackgroundColor(palette::BUTTON),
        BorderColor::all(palette::EDGE),
    )
}

/// A button of a menu.
pub(crate) fn button(label: &str, action: Action) -> impl Bundle + use<> {
    let layout = Node {
        min_width: px(130),
        padding: UiRect::axes(px(20), px(10)),
        border: px(3).into(),
        border_radius: BorderRadius::all(px(12)),
        ..default()
    };
    (
        clickable(label, action, layout),
        children![(bold(label.to_owned(), 20.0, palette::TEXT), unbroken())],
    )
}

/// A small button beside a game, with a word aside.
pub(crate) fn tool(label: &str, aside: &str, action: Action) -> impl Bundle + use<> {
    tool_with(label, plain(aside.to_owned(), 12.0, palette::QUIET), action)
}

/// One that teaches the key which does the same, whichever that is.
pub(crate) fn keyed_tool(label: &str, control: Control, action: Action) -> impl Bundle + use<> {
    tool_with(label, (plain("", 12.0, palette::QUIET), unbroken(), KeyCap(control)), action)
}

fn tool_with<A: Bundle>(label: &str, aside: A, action: Action) -> impl Bundle + use<A> {
    let layout = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        padding: UiRect::axes(px(4), px(5)),
        border: px(2).into(),
        border_radius: BorderRadius::all(px(9)),
        ..row(6.0)
    };
    let words = children![(bold(label.to_owned(), 14.0, palette::TEXT), unbroken()), aside];
    (clickable(label, action, layout), words)
}

/// On a text that names a control's key.
#[derive(Component)]
struct KeyCap(Control);

fn letter_caps(mut caps: Query<(Ref<KeyCap>, &mut Text)>, bindings: Res<Bindings>) {
    for (cap, mut text) in
        caps.iter_mut().filter(|(cap, _)| cap.is_added() || bindings.is_changed())
    {
        let is_held = matches!(cap.0, Control::Rewind | Control::Fast);
        write(&mut text, format!("{}{}", if is_held { "hold " } else { "" }, bindings.cap(cap.0)));
    }
}
