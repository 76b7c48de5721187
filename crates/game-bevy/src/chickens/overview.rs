//! The overview map, with a frame round the part in view. A click on it goes there.

use bevy::{
    prelude::*,
    ui::{RelativeCursorPosition, widget::NodeImageMode},
};
use chickens_sim::Level;
use core_sim::Digest;

use super::{camera::Eye, play::Play};
use crate::{
    Phase,
    pictures::{Pictures, pixels},
    stage::Lens,
    ui::{palette, widgets},
};

const ROOM: Vec2 = Vec2::new(232.0, 140.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (jump.in_set(Phase::Input), (draw, frame_the_view).in_set(Phase::Show)),
    );
}

/// What its picture was drawn for.
#[derive(Component, Default)]
struct Overview(Option<(Digest, [u16; 2])>);

#[derive(Component)]
struct ViewFrame;

pub(super) fn overview() -> impl Bundle {
    let room = Node {
        height: px(ROOM.y + 8.0),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..widgets::row(0.0)
    };
    let frame = Node { position_type: PositionType::Absolute, border: px(2).into(), ..default() };
    let map = (
        Overview::default(),
        ImageNode::default(),
        Interaction::None,
        RelativeCursorPosition::default(),
        children![(ViewFrame, frame, BorderColor::all(palette::YOLK))],
    );
    (widgets::well(room), children![map])
}

fn size_of(level: &Level) -> Vec2 {
    let size = level.draft().grid.size();
    Vec2::new(size.width().into(), size.height().into())
}

fn draw(
    play: Single<&Play>,
    map: Single<(&mut Overview, &mut Node, &mut ImageNode)>,
    (scale, window): (Res<UiScale>, Single<&Window>),
    mut pictures: Pictures,
) {
    let (level, (mut drawn, mut node, mut image)) = (play.game().level(), map.into_inner());
    let shown = size_of(level) * (ROOM / size_of(level)).min_element();
    let size @ [width, height] = pixels(shown * scale.0 * window.scale_factor());
    if drawn.0.replace((level.digest(), size)) != Some((level.digest(), size)) {
        (node.width, node.height) = (px(shown.x), px(shown.y));
        image.image = pictures.one_off(scene::chickens::overview(level, width, height));
        image.image_mode = NodeImageMode::Stretch;
    }
}

fn frame_the_view(
    play: Single<&Play>,
    lens: Single<&Lens>,
    mut frame: Single<&mut Node, With<ViewFrame>>,
) {
    let share = |place: Vec2| {
        (100.0 * (place + 0.5) / size_of(play.game().level())).clamp(Vec2::ZERO, Vec2::splat(100.0))
    };
    let (min, max) = (share(lens.view().min), share(lens.view().max));
    let wanted = Node {
        left: percent(min.x),
        top: percent(min.y),
        width: percent(max.x - min.x),
        height: percent(max.y - min.y),
        // A frame round everything says nothing.
        display: if (max - min).min_element() < 100.0 { Display::Flex } else { Display::None },
        ..frame.clone()
    };
    frame.set_if_neq(wanted);
}

fn jump(
    play: Single<&Play>,
    map: Single<(&Interaction, &RelativeCursorPosition), With<Overview>>,
    mut eye: Single<&mut Eye>,
) {
    if let (Interaction::Pressed, Some(from_middle)) = (map.0, map.1.normalized) {
        eye.viewpoint.look_at((from_middle + 0.5) * size_of(play.game().level()) - 0.5);
    }
}
