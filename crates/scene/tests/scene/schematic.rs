use chickens_sim::{Command, Game, Pos};
use core_sim::{Simulation, Tick};
use scene::{
    Picture, Point, Style,
    chickens::{Schematic, picture},
};

use crate::support::{draft, grey, played, showcase};

/// The thinnest stream that holds a relay, on its way through short lanes and a warp.
const FORK: &str = "
    goal sandbox
    size 12x5
    :x-p-p-p-s-p-p-p-w . w-x
    :        |
    :. . . . e
    e = egg-supply every 120
    s = switch to w
    p = pipe probe p
    w = warp 1";

/// The whole level, at so many pixels to a block.
fn drawn(schematic: &mut Schematic, game: &Game, zoom: f32) -> Picture {
    schematic.follow(game);
    schematic.draw(Point::default(), [u16::MAX; 2], zoom).picture.clone()
}

#[test]
fn a_stream_is_lit_from_end_to_end_on_every_tick_and_an_empty_pipe_is_dim() {
    let mut game = played(draft(FORK), 0);
    let mut schematic = Schematic::new(game.level().draft());
    for is_east in [false, true, false] {
        game.wait_until(game.tick() + 200, &mut ());
        for _ in 0..130 {
            game.wait_until(game.tick().next(), &mut ());
            let picture = drawn(&mut schematic, &game, 9.0);
            let is_lit = |link: u16| grey(picture.pixel(9 * link + 9, 4)) > 150;
            assert_eq!([0, 1, 2, 3].map(is_lit), [!is_east; 4], "{}", game.tick());
            assert_eq!([4, 5, 6, 7, 10].map(is_lit), [is_east; 5], "{}", game.tick());
        }
        game.step(&Command::Switch(Pos::new(4, 0)).into(), &mut ());
    }
    let picture = drawn(&mut Schematic::new(game.level().draft()), &played(draft(FORK), 0), 9.0);
    assert!(grey(picture.pixel(9, 4)) > grey(picture.pixel(9, 30)) + 20);
}

#[test]
fn redrawing_what_has_changed_gives_the_picture_that_drawing_it_all_does() {
    for (level, zoom) in showcase().into_iter().zip([1.0, 4.0, 7.0].into_iter().cycle()) {
        let mut kept = Schematic::new(&level);
        for ticks in [0, 50, 400, 130, 900] {
            let game = played(level.clone(), ticks);
            let fresh = drawn(&mut Schematic::new(&level), &game, zoom);
            assert!(drawn(&mut kept, &game, zoom) == fresh, "{} at {ticks}", level.title);
        }
    }
}

#[test]
fn the_picture_covers_the_view_and_is_new_only_when_it_must_be() {
    let mut schematic = Schematic::new(&draft("goal sandbox\nsize 1024x1024"));
    for (x, zoom, is_new) in
        [(500.0, 4.0, true), (510.0, 4.3, false), (600.0, 4.0, true), (600.0, 0.3, true)]
    {
        let sheet = schematic.draw(Point::new(x, 500.0), [400, 200], zoom);
        assert_eq!(sheet.is_new, is_new, "{x} at {zoom}");
        assert!(sheet.centre.x - sheet.size.x / 2.0 <= (x - 200.0 / zoom).max(-0.5));
        assert!(sheet.centre.x + sheet.size.x / 2.0 >= (x + 200.0 / zoom).min(1023.5));
        assert!(f32::from(sheet.picture.width) <= 600.0 / zoom.min(1.0));
    }
    for (x, zoom) in [(-9e9, 3.0), (9e9, 900.0), (f32::NAN, 2.0), (5.0, -1.0)] {
        assert!(schematic.draw(Point::new(x, x), [400, 200], zoom).size.x >= 1.0);
    }
}

#[test]
fn a_sandbox_that_is_too_small_for_glass_is_pictured_as_lit_lines() {
    let mut game = played(draft(FORK), 0);
    let light = |game: &Game| {
        let picture = picture(game, 45, 32, Style::Colours);
        picture.pixels().iter().map(|&pixel| u32::from(grey(pixel))).sum::<u32>()
    };
    let dark = light(&game);
    game.wait_until(Tick::new(300), &mut ());
    assert!(light(&game) > dark + 2000);
}
