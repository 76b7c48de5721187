use art::chickens::Mark;
use chickens_sim::{Draft, Game, Group, Input, Level};
use core_sim::{Seed, Simulation};
use scene::{
    Compositor, Key, Picture, Point, Stamp, Subject, View,
    chickens::{Frame, Scene},
};

/// Levels with every block, every shape of pipe and interchange, and stacks of four layers.
pub(crate) fn showcase() -> Vec<Draft> {
    include_str!("../fixtures/showcase.txt").parse::<Group>().unwrap().levels
}

pub(crate) fn draft(text: &str) -> Draft {
    format!("chickens 1\nlevel Test\n{text}").parse().unwrap()
}

/// A debug run, so many ticks in.
pub(crate) fn played(draft: Draft, ticks: u32) -> Game {
    let mut game = Game::start(&Level::debug(draft).unwrap(), Seed::new(1));
    for _ in 0..ticks {
        game.step(&Input::NONE, &mut ());
    }
    game
}

/// The view of a whole level of 20 by 13.
pub(crate) fn screen() -> View {
    View::around(Point::new(9.5, 6.0), [920, 598], 46)
}

pub(crate) fn stamps(game: &Game, frame: &Frame<'_>) -> Vec<(Key, Stamp)> {
    Scene::new(game.level()).stamps(game, frame)
}

/// The stamps that show `mark`.
pub(crate) fn marks(stamps: &[(Key, Stamp)], mark: Mark) -> Vec<Stamp> {
    stamps.iter().map(|&(_, stamp)| stamp).filter(|it| it.subject == Subject::Mark(mark)).collect()
}

/// The board without its backdrop.
pub(crate) fn painted(game: &Game, frame: &Frame<'_>) -> Picture {
    Compositor::default().paint(frame.view, &stamps(game, frame))
}

/// A pixel as it looks without colour.
pub(crate) fn grey([red, green, blue, _]: [u8; 4]) -> u8 {
    art::light::encode(art::light::luminance([red, green, blue]))
}
