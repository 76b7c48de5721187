//! One level under the MS and the Lynx rules, side by side.

mod board;
mod controls;
mod panel;

use bevy::{ecs::system::SystemParam, prelude::*};
use tile_core::{Level, Ruleset, Solution, Start};
use tile_lab::compare::{self, Comparison};
use tile_play::{Duet, InvalidLevel};

use super::{Deed, flow::replays, handover::Handover, play::House};
use crate::{
    Phase,
    action::Action,
    narration::Narrator,
    pace::fresh_seed,
    saves::Saves,
    screen::Screen,
    sets::{LevelChanged, Sets},
    settings::Preferences,
    stage::Mirror,
    ui::toast::Toast,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, controls::plugin, panel::plugin))
        .add_systems(OnEnter(Screen::Split), enter)
        .add_systems(OnExit(Screen::Split), |mut commands: Commands| {
            commands.remove_resource::<Pair>();
        })
        .add_systems(Update, (act.in_set(Phase::Act), narrate.in_set(Phase::Show)));
}

/// The two games. It exists while they are showing, unless the level cannot be played.
#[derive(Resource)]
struct Pair {
    duet: Duet,
    houses: [House; 2],
    /// What comes of the route that is being shown, if one is.
    verdict: Option<String>,
}

/// On the entity of one of the two games.
#[derive(Component, Clone, Copy)]
struct Side(Ruleset);

#[derive(SystemParam)]
struct Usher<'w, 's> {
    sets: ResMut<'w, Sets>,
    saves: Saves<'w>,
    preferences: Res<'w, Preferences>,
    commands: Commands<'w, 's>,
}

impl Usher<'_, '_> {
    /// Begins the level in hand, by a named route or else by the keys.
    fn begin(&mut self, route: Option<(&str, &Solution)>) {
        let pack = self.sets.pack();
        let start =
            Start::default().with_seed(fresh_seed()).with_pedantic(self.preferences.pedantic);
        let begun = pack.level(pack.place()).map_err(ToString::to_string).and_then(|level| {
            match route {
                Some((name, solution)) => {
                    follow(level, pack.ruleset(), solution).map(|(duet, verdict)| {
                        (duet, Some(format!("{name}, for {}: {verdict}", pack.ruleset())))
                    })
                }
                None => Duet::new(level, start).map(|duet| (duet, None)),
            }
            .map_err(|why| format!("The Lynx rules refuse level {}: {why}", level.number))
        });
        match begun {
            Ok((mut duet, verdict)) => {
                if verdict.is_some() {
                    duet.toggle_pause();
                }
                self.commands.insert_resource(Pair { duet, houses: default(), verdict });
            }
            Err(why) => {
                self.commands.remove_resource::<Pair>();
                self.saves.notices.add("This level cannot be played both ways", [why]);
            }
        }
    }

    /// Plays the level's best replay: under the rules in use, or if they have none the others.
    fn watch(&mut self) {
        for _ in Ruleset::ALL {
            let pack = self.sets.pack();
            let Ok(level) = pack.level(pack.place()) else { return };
            if let Some((name, solution)) = replays(level, pack.ruleset(), &mut self.saves).first()
            {
                return self.begin(Some((name, solution)));
            }
            self.sets.switch_ruleset(&mut self.saves);
        }
        self.commands.write_message(Toast("This level has no replay yet".into()));
    }
}

/// A route beside the same moves under the other rules, and what comes of them there.
fn follow(level: &Level, rules: Ruleset, own: &Solution) -> Result<(Duet, String), InvalidLevel> {
    let other = compare::other(rules);
    let (followed, verdict) = match compare::route(level, rules, own) {
        Comparison::Wins { solution, .. } => (solution, format!("it wins under {other} too.")),
        Comparison::Parts { parting, solution } => (solution, format!("under {other}, {parting}.")),
        Comparison::Refused(why) => return Err(why),
        _ => (own.clone(), "it does not win, so both get its keys on the same ticks.".into()),
    };
    let solutions = if rules == Ruleset::Ms { [own, &followed] } else { [&followed, own] };
    Ok((Duet::of_solutions(level, solutions)?, verdict))
}

fn enter(mut usher: Usher, mut handover: ResMut<Handover>) {
    // All games are on one stage, so these two stand apart.
    let games = [(Ruleset::Ms, 0.0), (Ruleset::Lynx, 64.0)].map(|(rules, x)| {
        let game = (Side(rules), Mirror::default(), Transform::from_xyz(x, 0.0, 0.0));
        usher.commands.spawn((DespawnOnExit(Screen::Split), game)).id()
    });
    usher.commands.spawn((DespawnOnExit(Screen::Split), panel::screen(games)));
    let route = handover.route.take();
    usher.begin(route.as_ref().map(|route| (route.name, &route.solution)));
}

fn act(
    (mut actions, mut changes): (MessageReader<Action>, MessageReader<LevelChanged>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    handover: Res<Handover>,
    mut usher: Usher,
) {
    let restarts = changes.read().map(|_| &Action::Restart);
    for action in actions.read().chain(restarts).filter(|_| *screen == Screen::Split) {
        match action {
            Action::Leave => {
                next.set(if handover.is_from_the_lab { Screen::Lab } else { Screen::Tiles });
            }
            Action::Restart => usher.begin(None),
            Action::Tiles(Deed::Watch) => usher.watch(),
            Action::NextLevel | Action::PreviousLevel => {
                let pack = usher.sets.pack_mut();
                if pack.jump(if *action == Action::NextLevel { 1 } else { -1 }) {
                    usher.saves.consult(|store| pack.remember(store));
                    usher.begin(None);
                }
            }
            _ => {}
        }
    }
}

fn narrate(pair: If<Res<Pair>>, mut narrator: If<ResMut<Narrator>>) {
    let duet = &pair.duet;
    let [ms, lynx] = Ruleset::ALL.map(|rules| duet.attempt(rules).player().cell);
    let (tick, length, paused) = (duet.tick(), duet.length(), duet.is_paused());
    narrator.say(
        "split",
        format_args!("tick={tick} length={length} ms={ms} lynx={lynx} paused={paused}"),
    );
    let differences = duet.differences().iter().map(ToString::to_string);
    narrator.say(
        "parting",
        pair.verdict.iter().cloned().chain(differences).collect::<Vec<_>>().join(" | "),
    );
}
