//! The lobby's screen: the level on the left, and its seats on the right.

use art::chickens::Sprite;
use bevy::{prelude::*, ui::widget::NodeImageMode};
use chickens_play::aim;
use chickens_sim::{Backdrop, Level};
use core_sim::Digest;
use game_files::printable;
use scene::Subject;

use super::{
    Deed, Venue,
    door::Terms,
    fowl,
    lobby::{Plan, SeatPlan},
    species,
};
use crate::{
    Phase,
    action::Action,
    chickens::clock_face,
    narration::Narrator,
    pictures::{Pictures, pixels},
    screen::Screen,
    settings::Preferences,
    ui::{
        Latched, Menu, palette,
        row::Knob,
        widgets::{self, bold, clipped_line, column, plain, row, tool, unbroken},
    },
};

const HEIGHT: f32 = 562.0;

pub(super) fn plugin(app: &mut App) {
    let backdrop = |mut commands: Commands| {
        let farm = widgets::backdrop(Subject::Farm(Backdrop::Night), Color::WHITE);
        let root =
            (DespawnOnExit(Screen::Lobby), GlobalZIndex(-1), widgets::whole_window(default()));
        commands.spawn((root, children![farm]));
    };
    app.add_systems(OnEnter(Screen::Lobby), backdrop).add_systems(
        Update,
        (lay_out, illustrate).chain().in_set(Phase::Show).run_if(in_state(Screen::Lobby)),
    );
}

/// What it was laid out for.
#[derive(Component, PartialEq)]
struct Root(Plan, Digest);

#[derive(Component)]
struct Preview;

fn lay_out(
    (venue, terms): (If<Res<Venue>>, Res<Terms>),
    old: Option<Single<(Entity, &Root, &Menu)>>,
    narrator: Option<ResMut<Narrator>>,
    mut commands: Commands,
) {
    let wanted =
        venue.level().map(|level| (Root(Plan::of(&venue, level, &terms), level.digest()), level));
    if old.as_ref().map(|old| old.1) == wanted.as_ref().map(|it| &it.0) {
        return;
    }
    let focus = old.as_ref().and_then(|old| old.2.choice()).unwrap_or(Deed::Ready.into());
    if let Some(old) = old {
        commands.entity(old.0).despawn();
    }
    let Some((root, level)) = wanted else { return };
    let plan = root.0.clone();
    if let Some(mut narrator) = narrator {
        let seats = plan.seats.iter().map(|it| format!("{}: {}", it.name, it.note));
        let words = [level.draft().title.to_string(), plan.status.clone()].into_iter().chain(seats);
        narrator.say("lobby", words.collect::<Vec<_>>().join(" | "));
    }
    let wide =
        |layout| Node { width: px(1100), justify_content: JustifyContent::SpaceBetween, ..layout };
    let panel = |width| {
        widgets::panel(Node {
            width: px(width),
            height: px(HEIGHT),
            padding: px(12).into(),
            ..column(7.0)
        })
    };
    let screen = (root, DespawnOnExit(Screen::Lobby), Menu::starting_at(focus));
    commands.spawn((screen, widgets::whole_window(column(10.0)))).with_children(|screen| {
        let heading =
            clipped_line(bold(printable(&plan.heading).into_owned(), 32.0, palette::YOLK));
        let aside = (bold(plan.aside.clone(), 19.0, palette::TEXT), unbroken());
        screen.spawn((wide(row(12.0)), children![heading, aside]));
        screen.spawn(wide(row(12.0))).with_children(|middle| {
            middle.spawn(panel(544)).with_children(|left| programme(left, &plan, level));
            middle.spawn(panel(544)).with_children(|right| {
                right.spawn(Node { flex_grow: 1.0, ..column(6.0) }).with_children(|seats| {
                    let height = if plan.seats.len() > 4 { 55.0 } else { 84.0 };
                    plan.seats.iter().for_each(|it| seat(seats, it, height));
                });
                right.spawn((plain(plan.status.clone(), 16.0, palette::TEXT), widgets::centred()));
            });
        });
        screen.spawn(row(12.0)).with_children(|bottom| {
            for &(label, action) in &plan.buttons {
                bottom.spawn(widgets::button(label, action));
            }
        });
    });
}

fn programme(left: &mut ChildSpawnerCommands, plan: &Plan, level: &Level) {
    if let Some((groups, chosen)) = &plan.choice {
        left.spawn(Node { overflow: Overflow::clip(), flex_shrink: 0.0, ..row(6.0) })
            .with_children(|tabs| {
                for (place, name) in groups.iter().enumerate() {
                    let name: String = name.chars().take(16).collect();
                    tabs.spawn(tool(&name, "", Deed::Group(place).into()))
                        .insert(Latched(place == *chosen));
                }
            });
    }
    let picture = Node {
        height: px(330),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(10)),
        ..default()
    };
    left.spawn((picture, Preview, ImageNode { color: Color::NONE, ..default() }));
    let draft = level.draft();
    let time =
        level.time_limit().map(|ticks| format!(" · {}", clock_face(ticks))).unwrap_or_default();
    left.spawn(clipped_line(bold(printable(&draft.title).into_owned(), 24.0, palette::YOLK)));
    left.spawn(bold(aim(level) + &time, 16.0, palette::TEXT));
    let rest = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        overflow: Overflow::clip(),
        ..default()
    };
    left.spawn((rest, children![plain(printable(&draft.hint).into_owned(), 14.0, palette::QUIET)]));
    if plan.choice.is_some() {
        let turns = children![
            tool("Previous level", "PgUp", Action::PreviousLevel),
            tool("Next level", "PgDn", Action::NextLevel)
        ];
        left.spawn((Node { flex_shrink: 0.0, ..row(6.0) }, turns));
    }
}

fn seat(seats: &mut ChildSpawnerCommands, plan: &SeatPlan, height: f32) {
    let layout = Node { height: px(height), padding: UiRect::horizontal(px(8)), ..row(6.0) };
    let rest = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(0.0) };
    let words = children![
        clipped_line(bold(
            plan.name.clone(),
            19.0,
            if plan.is_ready { palette::GOOD } else { palette::TEXT }
        )),
        clipped_line(plain(plan.note.clone(), 13.0, palette::QUIET)),
    ];
    let badge = widgets::picture(Subject::chickens(Sprite::Owner(plan.seat), 0), 26.0, 26.0);
    let side = height - 10.0;
    seats
        .spawn((
            widgets::well(layout),
            children![widgets::picture(fowl(plan.seat), side, side), badge, (rest, words)],
        ))
        .with_children(|line| {
            for (label, action) in &plan.knobs {
                Knob::new(label, *action).spawn(
                    &format!("{} {label}", species(plan.seat)),
                    84.0,
                    line,
                );
            }
        });
}

/// A level, a size, and its picture at that size.
type Drawn = (Digest, [u16; 2], Handle<Image>);

/// The picture outlives the layout, which is made anew whenever anybody does anything.
fn illustrate(
    preview: Single<(&ComputedNode, &mut ImageNode), With<Preview>>,
    (venue, preferences): (If<Res<Venue>>, Res<Preferences>),
    mut drawn: Local<Option<Drawn>>,
    mut pictures: Pictures,
) {
    let (node, mut image) = preview.into_inner();
    let Some(level) = venue.level() else { return };
    let size @ [width, height] = pixels(node.size());
    drawn.take_if(|(digest, drawn, _)| {
        *digest != level.digest() || (*drawn != size && !node.is_empty())
    });
    if drawn.is_none() && !node.is_empty() {
        let picture = scene::chickens::picture(level, width, height, preferences.style());
        *drawn = Some((level.digest(), size, pictures.one_off(picture)));
    }
    if let Some((.., texture)) = drawn.as_ref().filter(|it| it.2 != image.image) {
        (image.image, image.color, image.image_mode) =
            (texture.clone(), Color::WHITE, NodeImageMode::Stretch);
    }
}
