use chickens_sim::{Block, BlockState, Draft, Game, Level, Pos, Tally};

use super::{
    Frame,
    blocks::{self, Site},
    objects, pipes,
};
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
        let objects = match self {
            Self::Draft(_) => Vec::new(),
            Self::Game(game) => objects::in_view(game, frame),
        };
        let mut draw = |pos: Pos, block, state, is_ready| {
            let here = &objects[objects.partition_point(|it| it.at < pos)..];
            let inside = &here[..here.partition_point(|it| it.at == pos)];
            stamps.extend(Thing::Glass(pos).keyed(pipes::stamps(draft, pos, block, state, frame)));
            let site = Site { level: draft, pos, block, state, inside, is_ready };
            stamps.extend(Thing::Block(pos).keyed(blocks::stamps(&site, frame)));
        };
        match self {
            Self::Draft(_) => {
                for (pos, block) in draft.grid.blocks_in(frame.blocks()) {
                    draw(pos, block, state_before_play(draft, block), false);
                }
            }
            Self::Game(game) => {
                let ready = frame.focus().filter(|&pos| game.click(frame.player, pos).is_some());
                for (pos, block, state) in game.blocks(frame.blocks()) {
                    draw(pos, block, state, ready == Some(pos));
                }
                objects::draw(game, &objects, frame, &mut stamps);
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
