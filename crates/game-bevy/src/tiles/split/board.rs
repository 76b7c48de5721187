//! The two maps, with a mark wherever the games have parted.

use std::time::Duration;

use art::chickens::Mark;
use bevy::prelude::*;
use scene::{
    Key, Point, Stamp, Subject,
    tiles::{Frame, whole_map},
};
use tile_play::{Difference, VIEW_SIDE};

use super::{Pair, Side, panel::colour_of};
use crate::{
    Phase,
    costume::Costume,
    pictures::pixels,
    stage::{Easel, Lens, Mirror, Watchers, Watching, sight},
    tiles::play::Aids,
};

/// As many as have a digit to be marked with.
pub(super) const MARKS: u8 = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (aim.in_set(Phase::Aim), draw.in_set(Phase::Show)));
}

fn aim(
    mut cameras: Query<(&mut Lens, &Watching)>,
    sides: Query<&Side>,
    pair: If<Res<Pair>>,
    aids: Res<Aids>,
) {
    for (mut lens, Watching(game)) in &mut cameras {
        let Ok(&Side(rules)) = sides.get(*game) else { continue };
        let (centre, zoom) = if aids.whole_map {
            let view = whole_map(pixels(lens.size()));
            (view.centre(), view.zoom())
        } else {
            let scene = &pair.houses[rules as usize].scene;
            let zoom = (lens.size() / f32::from(VIEW_SIDE)).ceil().as_u16vec2().min_element();
            (scene.focus(pair.duet.attempt(rules), pair.duet.fraction()), zoom)
        };
        (lens.centre, lens.zoom) = (Vec2::from_array(centre.into()), zoom);
    }
}

fn draw(
    mut games: Query<(Entity, &Side, &Watchers, &mut Mirror)>,
    lenses: Query<&Lens>,
    (pair, time, costume): (Option<Res<Pair>>, Res<Time>, Res<Costume>),
    mut easel: Easel,
) {
    for (game, &Side(rules), watchers, mut mirror) in &mut games {
        let Some(view) = sight(watchers, &lenses) else { continue };
        let stamps = pair.as_deref().map(|Pair { duet, houses, .. }| {
            let attempt = duet.attempt(rules);
            let behind = u32::try_from(duet.tick().since(attempt.tick())).unwrap_or(u32::MAX);
            let mut frame = Frame::new(view);
            (frame.time, frame.skin) = (time.elapsed(), costume.skin());
            frame.fraction = if behind > 0 { 1.0 } else { duet.fraction() };
            frame.since_over = if duet.is_over() {
                Duration::from_secs(1)
            } else {
                rules.tick_duration() * behind
            };
            let mut stamps = houses[rules as usize].scene.stamps(attempt, &frame);
            let passed =
                (1..=MARKS).zip(duet.differences()).filter(|(_, it)| it.tick <= duet.tick());
            stamps.extend(passed.flat_map(|(number, difference)| mark(number, difference)));
            stamps
        });
        easel.show(game, &mut mirror, view.zoom(), stamps.unwrap_or_default());
    }
}

fn mark(number: u8, difference: &Difference) -> [(Key, Stamp); 2] {
    let place = Point::new(difference.cell.x().into(), difference.cell.y().into());
    let mut corners = Stamp::new(Subject::Mark(Mark::Cursor), place, 10.0);
    (corners.size, corners.tint) =
        (corners.size * 1.5, colour_of(difference).to_srgba().to_f32_array());
    let mut digit =
        Stamp::new(Subject::Mark(Mark::Key(number)), place + Point::new(0.5, -0.5), 11.0);
    digit.size = digit.size * 0.5;
    [(0, corners), (1, digit)].map(|(part, stamp)| (Key::numbered([number.into(), part]), stamp))
}
