//! The people at this machine: their cursors and their commands.

use std::time::Duration;

use art::chickens::{Mark, Sprite, livery_rgb};
use bevy::prelude::*;
use chickens_play::{Cursor, Landmarks, Speed, block_at};
use chickens_sim::{Command, Game, Level, Player, Pos, TICKS_PER_SECOND};
use core_sim::Simulation;
use scene::{Key, Point, Stamp, Subject};

use super::{
    Venue,
    devices::{Device, Gesture, Gestures},
    table::Table,
    venue::Company,
};
use crate::{
    Phase,
    action::Action,
    controls::{Control, Controls},
    narration::Narrator,
    stage::BoardClick,
    ui::dialog::Dialog,
};

/// How long into a match a lone player's own blocks are ringed.
const INTRODUCTION: u64 = 3 * TICKS_PER_SECOND as u64;
/// Above all that a scene draws.
const DEPTH: f32 = 95.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ((play, watch).in_set(Phase::Input), narrate.in_set(Phase::Show)));
}

pub(super) struct Hand {
    pub(super) seat: Player,
    /// `None` for one who is alone here, and has them all.
    device: Option<Device>,
    pub(super) cursor: Cursor,
    landmarks: Landmarks,
}

impl Hand {
    pub(super) fn all(venue: &Venue, level: &Level) -> Vec<Self> {
        let people = venue.people_here();
        let hand = |seat| {
            let landmarks = Landmarks::of_player(level, seat);
            let device = match &venue.company {
                Company::Here(seating, _) if people.len() > 1 => seating.device(seat),
                _ => None,
            };
            let mut hand = Self { seat, device, cursor: Cursor::new(&landmarks), landmarks };
            if !hand.has_the_mouse() {
                hand.cursor.leap(IVec2::ZERO, &hand.landmarks);
            }
            hand
        };
        people.iter().map(hand).collect()
    }

    pub(super) fn has_the_mouse(&self) -> bool {
        self.holds(Device::Mouse)
    }

    fn holds(&self, device: Device) -> bool {
        self.device.is_none_or(|own| own == device)
    }

    /// Where to look first.
    pub(super) fn home(&self) -> Option<Pos> {
        self.landmarks.controls.first().copied().or(self.landmarks.start)
    }

    /// Its cursor, and a ring on each block that is worth pointing out.
    pub(super) fn stamps(&self, venue: &Venue, game: &Game, time: Duration) -> Vec<(Key, Stamp)> {
        let [red, green, blue] = livery_rgb(self.seat);
        let tint = Srgba::rgb_u8(red, green, blue).to_f32_array();
        let pulse = (time.as_secs_f32() * 7.0).sin();
        let stamp = |subject, place: Point, side: f32, tint| {
            let mut stamp = Stamp::new(subject, place, DEPTH);
            (stamp.size, stamp.tint) = (stamp.size * side, tint);
            stamp
        };
        let mut stamps = Vec::new();
        if let Some(pos) = self.cursor.shown_at() {
            // Two cursors on a shared interchange must both show.
            let corner = Vec2::from_angle(0.8 * f32::from(self.seat.index()) - 2.35) * 0.95;
            let mut frame = stamp(Subject::Mark(Mark::Cursor), pos.into(), 1.7, tint);
            frame.stretch = frame.stretch * (1.0 + 0.04 * pulse);
            let bird = Subject::chickens(Sprite::Walking(self.seat.species()), 0);
            let mut bird = stamp(bird, Point::from(pos) + corner.to_array().into(), 0.8, [1.0; 4]);
            bird.depth += 1.0;
            stamps.extend([frame, bird]);
        }
        let pending =
            venue.party().into_iter().flat_map(|party| party.pending()).filter_map(|it| match it {
                Command::Switch(pos) | Command::Release(pos) => Some(pos),
                _ => None,
            });
        let is_new = self.device.is_none() && game.tick().get() < INTRODUCTION;
        for pos in pending.chain(self.landmarks.controls.iter().copied().filter(|_| is_new)) {
            let mut ring = stamp(Subject::Mark(Mark::Ring), pos.into(), 1.7, [1.0; 4]);
            ring.stretch = ring.stretch * (1.0 + 0.1 * pulse);
            stamps.push(ring);
        }
        (0..).map(|part| Key::numbered([self.seat.index().into(), part])).zip(stamps).collect()
    }
}

fn play(
    (venue, table): (Option<ResMut<Venue>>, Option<Single<&mut Table>>),
    (mut gestures, mut clicks): (Gestures, MessageReader<BoardClick>),
    mut motion: MessageReader<CursorMoved>,
    (dialog, mut was_covered): (Query<(), With<Dialog>>, Local<bool>),
) {
    let (gestures, clicks): (_, Vec<_>) = (gestures.read(), clicks.read().copied().collect());
    let has_moved = motion.read().count() > 0;
    // The key that closes a dialog, or starts the match, is not also a move.
    let is_covered = !dialog.is_empty() || table.is_none();
    let was_covered = std::mem::replace(&mut *was_covered, is_covered);
    let Some((mut venue, mut table)) = venue.zip(table).filter(|_| !is_covered && !was_covered)
    else {
        return;
    };
    if let Company::Here(_, Some(bout)) = &mut venue.company
        && bout.flyby.take_if(|_| !gestures.is_empty() || !clicks.is_empty()).is_some()
    {
        return;
    }
    for hand in &mut table.hands {
        let (seat, mut wishes) = (hand.seat, Vec::new());
        let click = |pos: Option<Pos>| venue.game()?.click(seat, pos?);
        if hand.has_the_mouse() {
            if has_moved {
                hand.cursor.hide();
            }
            wishes.extend(clicks.iter().filter_map(|it| match it.button {
                MouseButton::Left => click(block_at(it.place)),
                MouseButton::Right => Some(Command::ReleaseAll),
                _ => None,
            }));
        }
        for &(device, gesture) in &gestures {
            match gesture {
                _ if !hand.holds(device) => {}
                Gesture::Leap(way) => hand.cursor.leap(way, &hand.landmarks),
                Gesture::Click if hand.cursor.shown_at().is_some() => {
                    wishes.extend(click(hand.cursor.shown_at()));
                }
                // With the mouse in hand, Space frees the eggs as it does in a game for one.
                Gesture::Click | Gesture::ReleaseAll => wishes.push(Command::ReleaseAll),
            }
        }
        for command in wishes {
            venue.command(seat, command);
        }
    }
}

fn watch(
    venue: If<Res<Venue>>,
    controls: Res<Controls>,
    dialog: Query<(), With<Dialog>>,
    mut actions: MessageWriter<Action>,
) {
    let keys = [
        (Control::Freeze, Action::Speed(Speed::Paused)),
        (Control::ReleaseAll, Action::Speed(Speed::Paused)),
        (Control::Slow, Action::Speed(Speed::Slow)),
        (Control::Fast, Action::Speed(Speed::Fast)),
        (Control::Rewind, Action::Speed(Speed::Rewind)),
        (Control::Restart, Action::Restart),
    ];
    let is_watching = venue.viewing.is_some() && dialog.is_empty();
    actions.write_batch(
        keys.into_iter().filter(|it| is_watching && controls.struck(it.0)).map(|it| it.1),
    );
}

fn narrate(
    table: Single<&Table>,
    lenses: Query<(), With<crate::stage::Lens>>,
    mut narrator: If<ResMut<Narrator>>,
) {
    let cursor = |hand: &Hand| {
        let at = hand.cursor.shown_at().map_or("none".into(), |pos| format!("{},{}", pos.x, pos.y));
        format!(" {}={at}", hand.seat.species())
    };
    narrator.say(
        "cursors",
        format_args!(
            "views={}{}",
            lenses.count(),
            table.hands.iter().map(cursor).collect::<String>()
        ),
    );
}
