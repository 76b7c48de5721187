//! The screen that plays a cartoon, and goes on to the level browser.

use std::time::Duration;

use bevy::prelude::*;
use story::Cartoon;

use crate::{
    Phase,
    action::Action,
    audio::Audio,
    narration::Narrator,
    pictures::pixels,
    screen::Screen,
    stage::{Easel, Lens, Mirror, Watchers, porthole, sight},
    ui::{Menu, widgets},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (run.in_set(Phase::Step), aim.in_set(Phase::Aim), draw.in_set(Phase::Show));
    app.add_systems(OnEnter(Screen::Cinema), enter)
        .add_systems(Update, systems.run_if(in_state(Screen::Cinema)));
}

/// What is to be shown, and how far it has got.
#[derive(Resource)]
pub(super) struct Showing {
    cartoon: Cartoon,
    at: Duration,
}

impl Showing {
    pub(super) const fn new(cartoon: Cartoon) -> Self {
        Self { cartoon, at: Duration::ZERO }
    }
}

#[derive(Component)]
struct Caption;

fn enter(mut commands: Commands) {
    let stage = commands.spawn((DespawnOnExit(Screen::Cinema), Mirror::default())).id();
    let over_the_stage = Node {
        width: vw(100),
        height: vh(100),
        max_height: vw(100.0 * story::STAGE.y / story::STAGE.x),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::End,
        ..widgets::column(0.0)
    };
    let corner = Node {
        position_type: PositionType::Absolute,
        top: px(14),
        right: px(14),
        width: px(96),
        ..default()
    };
    let skip = widgets::tool("Skip", "Esc", Action::Show(Screen::Levels));
    commands.spawn((
        DespawnOnExit(Screen::Cinema),
        Menu::default(),
        widgets::whole_window(default()),
        porthole(stage),
        children![
            (over_the_stage, children![widgets::pill(28.0, Caption)]),
            (corner, children![skip])
        ],
    ));
}

fn run(
    mut showing: ResMut<Showing>,
    time: Res<Time>,
    mut audio: ResMut<Audio>,
    mut next: ResMut<NextState<Screen>>,
) {
    let (cartoon, before) = (showing.cartoon, showing.at);
    showing.at += time.delta();
    cartoon.sounds(before..showing.at).for_each(|effect| audio.play(effect));
    if showing.at >= cartoon.length() {
        next.set(Screen::Levels);
    }
}

fn aim(mut lens: Single<&mut Lens>) {
    let view = story::view(pixels(lens.size()));
    (lens.centre, lens.zoom) = (Vec2::from_array(view.centre().into()), view.zoom());
}

fn draw(
    stage: Single<(Entity, &Watchers, &mut Mirror)>,
    lenses: Query<&Lens>,
    caption: Single<(&mut Text, &mut Node), With<Caption>>,
    (showing, narrator): (Res<Showing>, Option<ResMut<Narrator>>),
    mut easel: Easel,
) {
    let ((stage, watchers, mut mirror), Showing { cartoon, at }) = (stage.into_inner(), &*showing);
    let Some(view) = sight(watchers, &lenses) else { return };
    easel.show(stage, &mut mirror, view.zoom(), cartoon.stamps(*at));
    widgets::write_on_pill(caption.into_inner(), cartoon.caption(*at).unwrap_or_default().into());
    if let Some(mut narrator) = narrator {
        narrator.say("cartoon", format_args!("name={} second={}", cartoon.name(), at.as_secs()));
    }
}
