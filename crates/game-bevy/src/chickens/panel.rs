//! The status panel beside the level (C10).

use art::chickens::Sprite;
use bevy::prelude::*;
use chickens_play::{PLAYER, Speed};
use chickens_sim::{BlockState, Census, EggColour, Game, Species, TICKS_PER_SECOND};
use scene::Subject;

use super::{clock_face, controls::pointed_at, overview::overview, play::Play};
use crate::{
    Phase,
    action::Action,
    controls::Control,
    settings::Preferences,
    stage::Hover,
    ui::{
        Illustration, Latched, palette,
        widgets::{self, bold, column, gauge, keyed_tool, plain, row},
    },
};

const LOW_TIME: u64 = 10 * TICKS_PER_SECOND as u64;
/// The most incubators that there is room for.
const INCUBATORS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (update_figures, update_incubators, light_speeds).in_set(Phase::Show));
}

#[derive(Component, Clone, Copy)]
enum Field {
    Time,
    Home,
    Count(Species, fn(Census) -> u64),
    Incubated(usize),
    BlockName,
    BlockLine,
}

/// The parts of the cell that shows the level's incubator of this number.
#[derive(Component)]
enum Incubator {
    Cell(usize),
    Body(usize),
    Egg(usize),
}

pub(super) fn panel() -> impl Bundle {
    use Species::{Chicken, WildDuck};
    let layout = Node {
        width: px(262),
        flex_shrink: 0.0,
        padding: px(10).into(),
        border: UiRect::left(px(2)),
        ..column(7.0)
    };
    let rolling = |census: Census| census.eggs - census.in_cups - census.in_incubators;
    let census = children![
        count(
            "in coop",
            Sprite::FowlSupply(Chicken),
            Field::Count(Chicken, |census| census.to_come)
        ),
        count("hens", Sprite::Walking(Chicken), Field::Count(Chicken, |census| census.fowl)),
        count(
            "eggs",
            Sprite::Egg(Chicken, Some(EggColour::Yellow)),
            Field::Count(Chicken, rolling)
        ),
        count("in cups", Sprite::Cup(PLAYER), Field::Count(Chicken, |census| census.in_cups)),
        count("ducks", Sprite::Walking(WildDuck), Field::Count(WildDuck, |census| census.fowl)),
        count("theirs", Sprite::Egg(WildDuck, None), Field::Count(WildDuck, rolling)),
    ];
    let wrapping = || Node {
        flex_wrap: FlexWrap::Wrap,
        padding: UiRect::horizontal(px(4)),
        flex_shrink: 0.0,
        ..row(0.0)
    };
    let about = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        padding: UiRect::axes(px(10), px(6)),
        overflow: Overflow::clip(),
        ..column(0.0)
    };
    let pair = |left, right| (row(6.0), children![left, right]);
    (
        layout,
        BackgroundColor(palette::PANEL),
        BorderColor::all(palette::EDGE),
        children![
            (
                row(6.0),
                children![gauge("TIME", 28.0, Field::Time), gauge("HOME", 28.0, Field::Home)]
            ),
            overview(),
            (widgets::well(wrapping()), census),
            (widgets::well(wrapping()), Children::spawn(SpawnIter((0..INCUBATORS).map(incubator)))),
            (
                widgets::well(about),
                children![
                    (bold("", 15.0, palette::YOLK), Field::BlockName),
                    (plain("", 14.0, palette::TEXT), Field::BlockLine)
                ],
            ),
            pair(
                keyed_tool("Rewind", Control::Rewind, Action::Speed(Speed::Rewind)),
                keyed_tool("Pause", Control::Freeze, Action::Speed(Speed::Paused))
            ),
            pair(
                keyed_tool("Slow", Control::Slow, Action::Speed(Speed::Slow)),
                keyed_tool("Fast", Control::Fast, Action::Speed(Speed::Fast))
            ),
            pair(
                keyed_tool("Restart", Control::Restart, Action::Restart),
                keyed_tool("Menu", Control::Back, Action::Pause)
            ),
        ],
    )
}

fn icon(sprite: Sprite, side: f32) -> impl Bundle {
    widgets::picture(Subject::chickens(sprite, 0), side, side)
}

fn count(caption: &'static str, sprite: Sprite, field: Field) -> impl Bundle {
    let words = children![
        (bold("", 17.0, palette::TEXT), widgets::unbroken(), field),
        (plain(caption, 11.0, palette::QUIET), widgets::unbroken())
    ];
    let cell =
        Node { width: percent(33.3), height: px(42), overflow: Overflow::clip(), ..row(4.0) };
    (cell, children![icon(sprite, 30.0), (column(0.0), words)])
}

fn incubator(number: usize) -> impl Bundle {
    let cell = Node { width: percent(25), height: px(38), display: Display::None, ..row(2.0) };
    let window =
        Node { position_type: PositionType::Absolute, left: px(8), top: px(15), ..default() };
    (
        Incubator::Cell(number),
        cell,
        children![
            (icon(Sprite::Incubator(EggColour::Red), 34.0), Incubator::Body(number)),
            (
                window,
                children![(
                    icon(Sprite::Egg(Species::WildDuck, None), 16.0),
                    Incubator::Egg(number)
                )]
            ),
            (bold("", 16.0, palette::TEXT), widgets::unbroken(), Field::Incubated(number)),
        ],
    )
}

/// The colour of the level's incubator of this number, its eggs and their species.
fn clutch(play: &Play, number: usize) -> Option<(EggColour, usize, Option<Species>)> {
    match play.game().block_state(*play.landmarks.incubators.get(number)?)? {
        BlockState::Incubator { colour, eggs, species, .. } => Some((colour, eggs, species)),
        _ => None,
    }
}

fn update_figures(
    play: Single<&Play>,
    hover: Res<Hover>,
    mut fields: Query<(&Field, &mut Text, &mut TextColor)>,
) {
    let game: &Game = play.game();
    let about = pointed_at(&play, &hover).and_then(|pos| scene::chickens::describe(game, pos));
    for (&field, mut text, mut colour) in &mut fields {
        let mut paint = |is_special, special| {
            colour.set_if_neq(TextColor(if is_special { special } else { palette::TEXT }));
        };
        let content = match field {
            Field::Time => {
                paint(game.time_left().is_some_and(|ticks| ticks <= LOW_TIME), palette::BAD);
                game.time_left().map_or("–".into(), clock_face)
            }
            Field::Home => {
                let (home, target) = (game.score(PLAYER), game.level().target());
                paint(target.is_some_and(|target| home >= target.into()), palette::GOOD);
                target.map_or(home.to_string(), |target| format!("{home}/{target}"))
            }
            Field::Count(species, of) => of(game.census(species)).to_string(),
            Field::Incubated(number) => {
                clutch(&play, number).map_or(0, |(_, eggs, _)| eggs).to_string()
            }
            Field::BlockName => about.as_ref().map_or("What is that?", |about| &about.name).into(),
            Field::BlockLine => about
                .as_ref()
                .map_or(
                    "Point at a block to see what it does, and where things go from there.",
                    |about| &about.line,
                )
                .into(),
        };
        widgets::write(&mut text, content);
    }
}

fn update_incubators(
    play: Single<&Play>,
    preferences: Res<Preferences>,
    mut parts: Query<(&Incubator, &mut Node, Option<&mut Illustration>)>,
) {
    for (part, node, picture) in &mut parts {
        let sprite = match *part {
            Incubator::Cell(number) | Incubator::Body(number) => {
                clutch(&play, number).map(|(colour, ..)| Sprite::Incubator(colour))
            }
            Incubator::Egg(number) => clutch(&play, number).and_then(|(colour, _, species)| {
                Some(Sprite::Egg(species?, species?.player().map(|_| colour)))
            }),
        };
        widgets::display(node, sprite.is_some());
        if let (Some(sprite), Some(mut picture)) = (sprite, picture) {
            picture.set_if_neq(Illustration(
                Subject::chickens(sprite, 0).in_style(preferences.style()),
            ));
        }
    }
}

fn light_speeds(play: Single<&Play>, mut buttons: Query<(&Action, &mut Latched)>) {
    for (&action, mut latched) in &mut buttons {
        latched.0 = action == Action::Speed(play.session.speed());
    }
}
