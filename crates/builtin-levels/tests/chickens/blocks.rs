//! Every kind of block matters: without it, other numbers of chickens get home.

use std::iter;

use builtin_levels::chickens::SolvedLevel;
use chickens_sim::{
    Block, Control, Draft, Game, Item, Layers, Level, Pipe, Player, Species, Supply,
};
use core_sim::{Replay, Tick};

use crate::campaign::levels;

const KINDS: [&str; 19] = [
    "one-way",
    "starting fowl",
    "bomb",
    "feed",
    "token",
    "fixed",
    "switch",
    "toggle",
    "relay",
    "lay",
    "delay",
    "incubator",
    "splitter",
    "separator",
    "dead end",
    "warp",
    "fowl supply",
    "egg supply",
    "exit",
];

/// A block's kind, and what stands in for it when it is put out of action: plain pipe where one
/// would fit, an interchange that is stuck, a splitter for a separator, or else a stub that turns
/// everything back.
#[warn(clippy::wildcard_enum_match_arm)]
fn disabled(block: &Block) -> Option<(&'static str, Block)> {
    let stub = |exit| Block::FowlSupply { supply: Supply::new(exit, Species::Chicken), stock: 0 };
    Some(match block {
        Block::Pipes(layers) => {
            let kind = match layers.item()? {
                Item::OneWay { .. } => "one-way",
                Item::Fowl { .. } => "starting fowl",
                Item::Bomb => "bomb",
                Item::Feed => "feed",
                Item::Token => "token",
            };
            let plain = layers.iter().map(|pipe| Pipe::new(pipe.shape)).collect();
            (kind, Block::Pipes(Layers::new(plain).unwrap()))
        }
        Block::Interchange(interchange) => {
            let mut stuck = interchange.clone();
            stuck.control = Control::Fixed;
            let kind = match interchange.control {
                Control::Fixed => {
                    stuck.joined = stuck.joined.opposite();
                    "fixed"
                }
                Control::Player(_) => "switch",
                Control::Object => "toggle",
                Control::Nearby(_) => "relay",
            };
            (kind, Block::Interchange(stuck))
        }
        Block::Lay { shape, .. } => ("lay", Pipe::new(*shape).into()),
        Block::Delay { shape, .. } => ("delay", Pipe::new(*shape).into()),
        Block::Incubator { shape, .. } => ("incubator", Pipe::new(*shape).into()),
        Block::Splitter { exits } => ("splitter", stub(exits.first()?)),
        Block::Separator { .. } => ("separator", Block::Splitter { exits: block.exits() }),
        Block::DeadEnd { exit } => ("dead end", stub(*exit)),
        Block::Warp { exit, .. } => ("warp", stub(*exit)),
        Block::FowlSupply { supply, .. } => ("fowl supply", stub(supply.exit)),
        Block::EggSupply(supply) => ("egg supply", stub(supply.exit)),
        Block::Exit { exit, .. } => ("exit", stub(*exit)),
        _ => panic!("{block:?} is of a new kind"),
    })
}

/// The level with every block of a kind put out of action, if it has any.
fn without(kind: &str, draft: &Draft) -> Option<Draft> {
    let mut changed = draft.clone();
    for (pos, block) in draft.grid.blocks() {
        if let Some((_, stand_in)) = disabled(block).filter(|(own, _)| *own == kind) {
            changed.grid.insert(pos, stand_in).unwrap();
        }
    }
    (changed != *draft).then_some(changed)
}

/// Hazards are there to punish mistakes, so the solution is also tried as if given up part way.
fn matters(kind: &str, SolvedLevel { level, replay, .. }: &SolvedLevel) -> bool {
    let Some(changed) = without(kind, level.draft()) else { return false };
    let [whole, changed] = [level.draft().clone(), changed].map(|it| Level::debug(it).unwrap());
    let home = |level: &Level, attempt: &Replay<Game>| {
        let mut game = Game::start(level, *attempt.start());
        attempt.advance(&mut game, Tick::new(2 * replay.end().get()), &mut ());
        game.score(Player::FIRST)
    };
    iter::once(replay.end()).chain(replay.inputs().map(|(tick, _)| tick).take(6)).any(|end| {
        let mut attempt = replay.clone();
        attempt.set_end(end);
        home(&whole, &attempt) != home(&changed, &attempt)
    })
}

#[test]
fn every_kind_of_block_matters_in_three_levels_or_more() {
    let levels = levels();
    for kind in KINDS {
        let count = levels.iter().filter(|solved| matters(kind, solved)).take(3).count();
        assert_eq!(count, 3, "{kind}");
    }
}

#[test]
fn every_block_of_the_campaign_is_of_a_listed_kind() {
    for SolvedLevel { level, .. } in levels() {
        let mut kinds = level.draft().grid.blocks().filter_map(|(_, block)| disabled(block));
        assert!(kinds.all(|(kind, _)| KINDS.contains(&kind)), "{}", level.draft().title);
    }
}
