use chickens_sim::{Block, BlockState, Draft, Game, Level, Pos, Tally};

use super::{Frame, blocks, objects, pipes};
use crate::{Key, Stamp, key::Thing};

/// What is pictured: a level before play, which may be unfinished, or a game.
#[derive(Clone, Copy, Debug)]
pub enum Board<'a> {
    /// A level as its author left it.
    Draft(&'a Draft),
    /// A game as it stands.
    Game(&'a Game),
}

impl<'a> From<&'a Draft> for Board<'a> {
    fn from(draft: &'a Draft) -> Self {
        Self::Draft(draft)
    }
}

impl<'a> From<&'a Level> for Board<'a> {
    fn from(level: &'a Level) -> Self {
        Self::Draft(level.draft())
    }
}

impl<'a> From<&'a Game> for Board<'a> {
    fn from(game: &'a Game) -> Self {
        Self::Game(game)
    }
}

impl<'a> Board<'a> {
    pub(super) fn draft(self) -> &'a Draft {
        match self {
            Self::Draft(draft) => draft,
            Self::Game(game) => game.level().draft(),
        }
    }

    /// The blocks and objects in view.
    pub(super) fn stamps(self, frame: &Frame<'_>) -> Vec<(Key, Stamp)> {
        let (draft, mut stamps) = (self.draft(), Vec::new());
        let mut draw = |pos, block, state, is_ready| {
            stamps.extend(Thing::Glass(pos).keyed(pipes::stamps(draft, pos, state, frame)));
            let fittings = blocks::stamps(pos, block, state, is_ready, frame);
            stamps.extend(Thing::Block(pos).keyed(fittings));
        };
        match self {
            Self::Draft(_) => {
                for (pos, block) in draft.grid.blocks_in(frame.blocks()) {
                    draw(pos, block, state_before_play(draft, block), false);
                }
            }
            Self::Game(game) => {
                let is_ready = |pos: Pos| {
                    frame.focus() == Some(pos) && game.click(frame.player, pos).is_some()
                };
                for (pos, block, state) in game.blocks(frame.blocks()) {
                    draw(pos, block, state, is_ready(pos));
                }
                for object in game.objects(frame.blocks()) {
                    let parts = objects::stamps(game, &object, frame);
                    stamps.extend(Thing::Object(object.id).keyed(parts));
                }
            }
        }
        stamps
    }
}

fn state_before_play(draft: &Draft, block: &Block) -> BlockState {
    match *block {
        Block::Pipes(ref layers) => BlockState::Pipes { item: layers.item(), lit: [false; 4] },
        Block::Interchange(ref interchange) => {
            BlockState::Interchange { joined: interchange.joined }
        }
        Block::Lay { .. } => BlockState::Lay { ticks_left: None },
        Block::Delay { .. } => BlockState::Delay { egg: None },
        Block::Incubator { colour, .. } => {
            BlockState::Incubator { colour, eggs: 0, species: None, ticks_left: None }
        }
        Block::FowlSupply { stock, .. } => BlockState::FowlSupply { stock },
        Block::EggSupply(_) => BlockState::EggSupply { is_dry: false },
        Block::Exit { .. } if draft.goal.has_target() => {
            BlockState::Exit(Tally::Needed(draft.target.into()))
        }
        Block::Exit { .. } => BlockState::Exit(Tally::Surplus(0)),
        _ => BlockState::Unchanging,
    }
}
