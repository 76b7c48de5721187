//! The words of a game: the strip under the level, and the banner over it.

use bevy::prelude::*;
use chickens_play::Speed;
use game_files::printable;

use super::{Library, clock_face, flow::Viewing, play::Play};
use crate::{
    Phase,
    action::Action,
    narration::Narrator,
    screen::{Progress, Screen},
    ui::{
        palette,
        widgets::{self, bold, column, plain, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (update_strip, update_banner).in_set(Phase::Show);
    app.add_systems(Update, systems.run_if(in_state(Screen::Chickens)));
}

#[derive(Component, Clone, Copy)]
enum Field {
    Title,
    Password,
    Hint,
}

#[derive(Component)]
struct Banner;

#[derive(Component)]
struct BannerWords;

/// The strip, with nothing on it.
pub(super) fn band() -> impl Bundle {
    let layout = Node {
        height: px(74),
        flex_shrink: 0.0,
        padding: UiRect::axes(px(14), px(3)),
        border: UiRect::top(px(2)),
        overflow: Overflow::clip(),
        ..column(0.0)
    };
    (layout, BackgroundColor(palette::PANEL), BorderColor::all(palette::EDGE))
}

pub(super) fn strip() -> impl Bundle {
    let heading = children![
        (bold("", 19.0, palette::YOLK), Field::Title, widgets::unbroken()),
        (plain("", 14.0, palette::QUIET), Field::Password, widgets::unbroken()),
    ];
    (band(), children![(row(14.0), heading), (plain("", 15.0, palette::TEXT), Field::Hint)])
}

/// Says what the game is waiting for, and does it when clicked.
pub(super) fn banner() -> impl Bundle {
    let layout = Node {
        margin: UiRect::top(px(4)),
        padding: UiRect::axes(px(18), px(3)),
        border: px(2).into(),
        border_radius: BorderRadius::MAX,
        display: Display::None,
        ..default()
    };
    let words = (bold("", 16.0, palette::TEXT), widgets::unbroken(), BannerWords);
    (Banner, widgets::clickable("Banner", Action::Begin, layout), children![words])
}

fn update_strip(
    library: Res<Library>,
    viewing: Res<Viewing>,
    mut fields: Query<(&Field, &mut Text)>,
) {
    let stage = library.shelf().current();
    let replay = viewing.0.and_then(|number| Some((number + 1, stage.wins.get(number)?)));
    for (field, mut text) in &mut fields {
        let content = match (field, replay) {
            (Field::Title, _) => format!("{}. {}", stage.number, stage.title),
            (Field::Password, _) if library.trial.is_some() => "Escape goes back to editing".into(),
            (Field::Password, _) if stage.password.is_empty() => String::new(),
            (Field::Password, _) => format!("password {}", stage.password),
            (Field::Hint, Some((number, win))) => {
                let help = if win.play == game_store::Play::Clean { "" } else { ", with help" };
                let (count, time) = (stage.wins.len(), clock_face(win.time.get()));
                format!(
                    "Replay {number} of {count}: won in {time}, {} home{help}. N shows the next.",
                    win.home
                )
            }
            (Field::Hint, None) => stage
                .level
                .as_ref()
                .map_or("".into(), |level| printable(&level.draft().hint))
                .into(),
        };
        widgets::write(&mut text, content);
    }
}

fn update_banner(
    game: Single<(Option<&Play>, &Progress)>,
    banner: Single<(&mut Node, &mut Action), With<Banner>>,
    mut words: Single<&mut Text, With<BannerWords>>,
    narrator: Option<ResMut<Narrator>>,
) {
    let wanted = match *game {
        (Some(Play { flyby: Some(flyby), .. }), _) => Some((
            format!("{}   (Space skips)", printable(flyby.caption())).trim().into(),
            Action::Begin,
        )),
        (Some(_), Progress::Ready) => {
            Some(("Look the pipes over. Click here or press Space to start".into(), Action::Begin))
        }
        (Some(Play { session, .. }), Progress::Running) if session.speed() == Speed::Paused => {
            Some((
                "Paused. Switching now counts as help (P goes on)".into(),
                Action::Speed(Speed::Paused),
            ))
        }
        (Some(Play { session, .. }), Progress::Running)
            if session.is_playing_for_surplus() && !session.is_replay() =>
        {
            Some((
                "Target reached! Play on for more, or click here to finish (N)".into(),
                Action::Finish,
            ))
        }
        _ => None,
    };
    let (node, mut action) = banner.into_inner();
    widgets::display(node, wanted.is_some());
    let (content, wanted) = wanted.unwrap_or((String::new(), Action::Begin));
    if let Some(mut narrator) = narrator {
        narrator.say("banner", &content);
    }
    widgets::write(&mut words, content);
    action.set_if_neq(wanted);
}
