//! Reading Chip's own moves off a run.

use core_sim::Tick;
use tile_core::{
    ActorKind, Cell, Command, Direction, Event, Input, Inventory, Offset, Ruleset, Solution, Tile,
    TileGame,
};

use crate::terrain::{carries_chip, ground, occupant};

/// A step that Chip chose to make, or a push on which he stayed where he was.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) tick: Tick,
    pub(super) from: Cell,
    pub(super) direction: Direction,
    pub(super) stays: bool,
    /// A block that he pushed aside in passing (L8.4, M5.5).
    pub(super) slapped: Option<Cell>,
    /// What he had as he set off.
    pub(super) inventory: Inventory,
}

/// Plays `solution` from `game` on, and shows `watch` the state before each tick up to `last`.
pub(super) fn watch<G: TileGame>(
    mut game: G,
    solution: &Solution,
    last: Tick,
    mut watch: impl FnMut(&G, &Input),
) -> G {
    let replay = solution.to_replay::<G>();
    while game.tick() <= last && game.status().is_playing() {
        let input = replay.input(game.tick()).copied().unwrap_or_default();
        watch(&game, &input);
        game.step(&input, &mut ());
    }
    game
}

/// The moves of a solution that wins.
pub(super) fn of<G: TileGame>(start: G, solution: &Solution) -> Vec<Move> {
    let mut moves = Vec::new();
    watch(start, solution, Tick::new(u64::MAX), |game, input| moves.extend(made(game, *input)));
    moves
}

/// The game one tick on, and the command that the rules took in that tick.
pub(super) fn after<G: TileGame>(game: &G, input: Input) -> (G, Option<Command>) {
    let (mut game, mut events) = (game.clone(), Vec::new());
    game.step(&input, &mut events);
    let taken = events.into_iter().find_map(|event| match event {
        Event::Recorded(command) => Some(command),
        _ => None,
    });
    (game, taken)
}

/// The game as Chip finds it when his turn comes in the next tick, given that tick played `idle`.
/// The MS rules slide him first (M4.2).
pub(super) fn at_his_turn<'a, G: TileGame>(before: &'a G, idle: &'a G) -> &'a G {
    if G::RULESET == Ruleset::Ms { idle } else { before }
}

fn made<G: TileGame>(before: &G, input: Input) -> Option<Move> {
    if before.player().distance > 0 && ground(before.stack(before.player().cell)) != Tile::TRAP {
        return None;
    }
    let (played, taken) = after(before, input);
    // A click on himself also halts a walk to an earlier click, and is nothing to the Lynx rules.
    let (idle, _) = after(before, Command::ClickRelative(Offset::ZERO).into());
    let turn = at_his_turn(before, &idle);
    let (from, to) = (turn.player().cell, played.player().cell);
    let under = ground(turn.stack(from));
    let is_block = |game: &G, cell| occupant(game, cell) == Some(ActorKind::Block);
    let pushed = |direction: Direction| {
        from.neighbour(direction).filter(|&cell| is_block(&idle, cell) && !is_block(&played, cell))
    };

    let direction = if from == to {
        // Bumping into things only passes the time, unless it moves a block.
        taken.and(Direction::ALL.into_iter().find(|&direction| pushed(direction).is_some()))?
    } else {
        let step = Direction::ALL.into_iter().find(|&way| from.neighbour(way) == Some(to));
        // Under the MS rules a teleport can put him down next to where he was.
        let is_teleported = G::RULESET == Ruleset::Ms && ground(played.stack(to)) == Tile::TELEPORT;
        let direction = step.filter(|_| !is_teleported).or(played.player().facing)?;
        // A Lynx trap throws him out, where under the MS rules he must walk.
        let is_chosen = to != idle.player().cell || under == Tile::TRAP;
        let is_with_the_flow = carries_chip(turn, from) && under.arrow() == Some(direction);
        Some(direction).filter(|_| is_chosen && !is_with_the_flow)?
    };
    Some(Move {
        tick: before.tick(),
        from,
        direction,
        stays: from == to,
        slapped: pushed(direction.left()).or_else(|| pushed(direction.right())),
        inventory: turn.inventory(),
    })
}
