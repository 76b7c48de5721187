//! The tab of a level's settings.

use art::Icon;
use chickens_edit::Tool;
use chickens_sim::{Backdrop, Draft, Goal, PipeColour, Players, Scheme, Scrolling, Size};
use core_sim::Seed;
use egui::{Response, Ui, vec2};

use crate::{
    Studio,
    command::Command,
    widgets::{self, capitalised, caption, choice, explained, field, number, optional},
};

pub(super) const fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::Target => "Reach the target",
        Goal::Race => "Race to the target",
        Goal::MostHome => "Most fowl home",
        Goal::LastLeft => "Last species left",
        Goal::Sandbox => "Sandbox",
        _ => goal.name(),
    }
}

pub(super) fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Studio {
    pub(super) fn level_tab(&mut self, ui: &mut Ui) {
        let before = self.editor.document().sheet().settings();
        let mut level = before.clone();
        field(ui, "Title", "The level's name.", |ui| {
            widgets::text(ui, &mut level.title, "Untitled", 1)
        });
        field(ui, "Password", "The word that lets a player jump to this level.", |ui| {
            widgets::text(ui, &mut level.password, "none", 1)
        });
        self.labelled_button(ui, Command::ThinkUpName);
        let hint = widgets::text(ui, &mut level.hint, "A hint for the player", 2);
        explained(hint, "Hint", "", "Advice that is shown under the level.");

        caption(ui, "Rules");
        self.players_field(ui);
        rules(ui, &mut level);
        caption(ui, "Board");
        self.size_field(ui);
        look(ui, &mut level);
        caption(ui, "Flyby");
        flyby(ui, &mut level);
        self.labelled_button(ui, Command::Take(Tool::Flyby));

        if level != before {
            self.editor.adjust("Level settings", |document| {
                document.set_settings(&level);
                Ok(())
            });
        }
    }

    pub(super) fn players_field(&mut self, ui: &mut Ui) {
        let mut players = self.editor.document().players();
        field(ui, "Players", "How many play. It is the same for every level of the group.", |ui| {
            choice(ui, &mut players, 1..=chickens_sim::Player::MAX_COUNT, |count| match count {
                1 => "1 player".into(),
                _ => format!("{count} players"),
            })
        });
        if players != self.editor.document().players() {
            self.editor.edit("Number of players", |document| document.set_players(players));
        }
    }

    fn size_field(&mut self, ui: &mut Ui) {
        let size = self.editor.document().grid().size();
        let (mut width, mut height) = (size.width(), size.height());
        field(ui, "Size", "Width and height, up to 1024. One screen is 20 by 13.", |ui| {
            let length = |ui: &mut Ui, blocks: &mut u16| {
                ui.add(number(blocks, 1..=Size::MAX_SIDE).update_while_editing(false))
            };
            let across = length(ui, &mut width);
            ui.label("by");
            explained(length(ui, &mut height), "Height", "", "The number of rows, up to 1024.");
            across
        });
        if let Some(wanted) = Size::new(width, height).filter(|&wanted| wanted != size) {
            self.editor.adjust("Resize", |document| {
                // What a drag cuts off on its way comes back if it turns round.
                document.cancel();
                document.begin("Resize");
                document.resize(wanted);
                Ok(())
            });
        }
    }
}

fn rules(ui: &mut Ui, level: &mut Draft) {
    let goals = Goal::ALL.iter().copied().filter(|goal| level.players > 1 || !goal.is_rival());
    field(ui, "Goal", "A sandbox has no clock and no win, and its pipes may be open.", |ui| {
        choice(ui, &mut level.goal, goals, |goal| goal_name(goal).into())
    });
    if level.goal.has_target() {
        field(ui, "Target", "How many fowl must get home.", |ui| {
            ui.add(number(&mut level.target, 1..=u32::MAX).suffix(" home"))
        });
    }
    if level.goal != Goal::Sandbox {
        field(ui, "Time", "The time limit, in seconds or as 1:30.", |ui| {
            optional(ui, &mut level.seconds, (120, "Off: no limit"), time)
        });
    }
    field(ui, "Seed", "With a fixed seed, chance falls the same way in every attempt.", |ui| {
        optional(ui, &mut level.seed, (Seed::new(1), "Off: a fresh one"), seed)
    });
    let usual = 4 * level.grid.size().area();
    field(
        ui,
        "Objects",
        "The most fowl and eggs at once. Egg baskets dry up at three quarters of it.",
        |ui| {
            optional(ui, &mut level.object_limit, (usual, &format!("Off: {usual}")), |ui, limit| {
                ui.add(number(limit, 1..=Draft::MAX_OBJECT_LIMIT).speed(2))
            })
        },
    );
    if level.players > 1 {
        teams(ui, level);
    }
}

fn time(ui: &mut Ui, seconds: &mut u32) -> Response {
    let parse = |typed: &str| {
        let (minutes, seconds) = typed.split_once(':').unwrap_or(("0", typed));
        Some(60.0 * minutes.trim().parse::<f64>().ok()? + seconds.trim().parse::<f64>().ok()?)
    };
    let face = |seconds: f64, _| format!("{:.0}:{:02.0}", (seconds / 60.0).floor(), seconds % 60.0);
    ui.add(number(seconds, 1..=u32::MAX).speed(1).custom_parser(parse).custom_formatter(face))
}

/// A text field, since a dragged number has too few digits for a seed.
fn seed(ui: &mut Ui, seed: &mut Seed) -> Response {
    let mut typed = seed.to_string();
    let response =
        ui.add(egui::TextEdit::singleline(&mut typed).desired_width(ui.available_width()));
    if let Ok(number) = format!("0{}", typed.trim()).parse() {
        *seed = Seed::new(number);
    }
    response
}

/// Each player but the first may join the team of an earlier one.
fn teams(ui: &mut Ui, level: &mut Draft) {
    let sides = level.sides();
    for player in Players::first(level.players).iter().skip(1) {
        let leader =
            sides.iter().find(|side| side.contains(player)).and_then(|side| side.iter().next());
        let before = leader.filter(|&leader| leader != player);
        let mut with = before;
        let leaders = sides.iter().filter_map(|side| side.iter().next()).filter(|&it| it < player);
        field(
            ui,
            &capitalised(player.species().name()),
            "A team adds its scores, and its fowl do not fight.",
            |ui| {
                choice(ui, &mut with, [None].into_iter().chain(leaders.map(Some)), |leader| {
                    leader.map_or("Own side".into(), |it| format!("With the {}", it.species()))
                })
            },
        );
        if with != before {
            let regrouped = sides.iter().map(|&side| match with {
                Some(leader) if side.contains(leader) => side.with(player),
                _ => side.difference(player.into()),
            });
            level.teams = regrouped.filter(|team| team.len() > 1).collect();
        }
    }
}

fn look(ui: &mut Ui, level: &mut Draft) {
    field(
        ui,
        "Scrolling",
        "The ways that the view moves in play. Any other way, all is in view.",
        |ui| {
            choice(ui, &mut level.scrolling, Scrolling::ALL.iter().copied(), |it| {
                capitalised(it.name())
            })
        },
    );
    field(ui, "Backdrop", "The part of the farm behind the pipes.", |ui| {
        choice(ui, &mut level.backdrop, Backdrop::ALL.iter().copied(), |it| capitalised(it.name()))
    });
    caption(ui, "Colour scheme");
    ui.horizontal(|ui| {
        let spacing = ui.spacing_mut();
        (spacing.interact_size, spacing.item_spacing.x) = (vec2(22.0, 22.0), 3.0);
        for colour in PipeColour::all() {
            let mut rgb = level.scheme[colour];
            let picker = ui.color_edit_button_srgb(&mut rgb);
            if explained(
                picker,
                &format!("Scheme colour {}", colour.number()),
                "",
                "Click to change it.",
            )
            .changed()
            {
                level.scheme[colour] = rgb;
            }
        }
        let reset = widgets::icon_button(ui, Icon::Undo, 24.0, false);
        if explained(reset, "Usual colours", "", "Go back to the standard scheme.").clicked() {
            level.scheme = Scheme::default();
        }
    });
}

fn flyby(ui: &mut Ui, level: &mut Draft) {
    let (mut raised, mut removed) = (None, None);
    for (index, point) in level.flyby.iter_mut().enumerate() {
        ui.push_id(index, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                ui.weak(format!("{}.", index + 1));
                let up = ui.add_enabled(index > 0, |ui: &mut Ui| {
                    widgets::icon_button(ui, Icon::Up, 24.0, false)
                });
                raised =
                    explained(up, "Visit earlier", "", "").clicked().then_some(index).or(raised);
                let bin = widgets::icon_button(ui, Icon::Bin, 24.0, false);
                removed = explained(bin, "Remove the point", "", "")
                    .clicked()
                    .then_some(index)
                    .or(removed);
                let words =
                    widgets::text(ui, &mut point.caption, &format!("Caption at {}", point.at), 1);
                explained(words, "Caption", "", "What is said while the view is there.");
            });
        });
    }
    if let Some(index) = raised {
        level.flyby.swap(index - 1, index);
    } else if let Some(index) = removed {
        level.flyby.remove(index);
    }
}
