//! Working out why a route broke, from what went wrong back to where that began.

use core_sim::Tick;
use tile_core::{
    Actor, ActorKind, Area, Boots, Cell, Death, Direction, Inventory, Key, Level, Outcome, Ruleset,
    Tile, TileGame,
};

use super::{
    Cause, HEAD_START, Mishap, Obstacle, Parting,
    follow::Run,
    monsters::{self, Birth, Playback, Trail},
    moves::{self, Move},
};
use crate::terrain::{ground, kind_of, occupant};

/// The ticks of one step.
const STEP: i64 = 4;

/// A route, and a run under the other rules that failed to follow it.
pub(super) struct Case<'a, A, B> {
    pub(super) level: &'a Level,
    pub(super) own: Playback<'a, A>,
    pub(super) other: Playback<'a, B>,
    pub(super) moves: &'a [Move],
    pub(super) own_time: Tick,
    pub(super) run: &'a Run<B>,
}

impl<A: TileGame, B: TileGame> Case<'_, A, B> {
    pub(super) fn parting(&self) -> Parting {
        let Run { game, made, approach, .. } = self.run;
        let next = self.moves.get(made.len());
        let (seen, number, mishap, cause) = match (&approach.barred, next, game.status().outcome())
        {
            (Some(barred), Some(next), _) => {
                let (obstacle, cause) = self.obstacle(barred, next);
                let mishap = Mishap::Barred { direction: next.direction, obstacle };
                (barred, made.len() + 1, mishap, cause)
            }
            (_, Some(next), _) if approach.arrived.is_some() && game.player().cell != next.from => {
                let ground = ground(game.stack(next.from));
                let mishap = Mishap::Swept { direction: next.direction, ground };
                let trap = Cause::Carried { cell: next.from, ground };
                let cause = if ground == Tile::TRAP { Some(trap) } else { self.lost_boots() };
                let tick = approach.arrived.unwrap_or_default();
                return self.at(made.len() + 1, next.from, tick, mishap, cause);
            }
            (_, _, Some(Outcome::Lost(death))) => {
                let (killer, cause) = self.death(death);
                (game, made.len(), Mishap::Dies { death, killer }, cause)
            }
            _ => {
                let mishap = Mishap::Strays { instead_of: next.map(|next| next.from) };
                (game, made.len(), mishap, self.lost_boots().or_else(|| self.wrong_ride()))
            }
        };
        self.at(number, seen.player().cell, seen.tick().earlier_by(1), mishap, cause)
    }

    fn at(
        &self,
        number: usize,
        cell: Cell,
        tick: Tick,
        mishap: Mishap,
        cause: Option<Cause>,
    ) -> Parting {
        let own_tick = number.checked_sub(1).map_or(Tick::ZERO, |index| self.moves[index].tick);
        let moves = self.moves.len();
        Parting { ruleset: B::RULESET, number, moves, cell, own_tick, tick, mishap, cause }
    }

    /// What bars Chip's `next` move in `game`.
    fn obstacle(&self, game: &B, next: &Move) -> (Obstacle, Option<Cause>) {
        let under = ground(game.stack(next.from));
        if under == Tile::TRAP {
            return (Obstacle::Underfoot(under), self.late());
        }
        let holds_back = under.walled_sides().contains(next.direction)
            || under == Tile::FORCE_RANDOM
            || under.arrow() == Some(next.direction.back());
        let ahead = next.from.neighbour(next.direction);
        let Some(ahead) = ahead.filter(|_| !holds_back) else {
            return (Obstacle::Underfoot(under), None);
        };
        let tile = ground(game.stack(ahead));
        if occupant(game, ahead) != Some(ActorKind::Block) {
            if game.effects(Area::spanning(ahead, ahead)).next().is_some() {
                return (Obstacle::Splash, None);
            }
            let lost_key = tile.door().and_then(|key| self.lost(key.tile()));
            return (Obstacle::Ground(tile), lost_key.or_else(|| self.changed(game, ahead)));
        }
        let beyond = ahead.neighbour(next.direction);
        let monster = beyond.and_then(|cell| game.actors(Area::spanning(cell, cell)).next());
        let cause = (monster.and_then(|monster| self.monster(monster, game.tick())))
            .or_else(|| self.changed(game, ahead))
            .or_else(|| self.changed(game, beyond?));
        (Obstacle::Block { against: beyond.map(|cell| thing(game, cell)) }, cause)
    }

    fn death(&self, death: Death) -> (Option<ActorKind>, Option<Cause>) {
        let game = &self.run.game;
        let (cell, tick) = (game.player().cell, game.tick().earlier_by(1));
        let (start, solution) = self.other;
        let mut before = start.clone();
        solution.to_replay().advance(&mut before, tick, &mut ());
        match death {
            Death::OutOfTime => (None, self.late()),
            Death::Collided => {
                let Some(killer) = monsters::killer(&before, game) else {
                    // Only the MS rules have monsters that are mere tiles.
                    let kind = occupant(&before, cell).filter(|kind| kind.is_monster());
                    return (kind, kind.map(|kind| Cause::Unlisted { kind, cell }));
                };
                let cause = self.random_ride().or_else(|| self.monster(killer, tick));
                (Some(killer.kind), cause.or_else(|| self.late()))
            }
            _ => {
                let cause = self.lost_boots().or_else(|| self.random_ride());
                (None, cause.or_else(|| self.changed(&before, cell)).or_else(|| self.wrong_ride()))
            }
        }
    }

    /// Why a monster is where it is on `tick`, when the route does not meet it there.
    fn monster(&self, monster: Actor, tick: Tick) -> Option<Cause> {
        let births = monsters::births(self.level, self.other, tick);
        let &(_, birth) = births.iter().find(|(id, _)| *id == monster.id)?;
        let Birth { kind, cell: home, is_clone, .. } = birth;
        let own_births = monsters::births(self.level, self.own, self.own_time);
        let Some(&(own_id, _)) = own_births.iter().find(|(_, own)| *own == birth) else {
            let (unlisted, extra) =
                (Cause::Unlisted { kind, cell: home }, Cause::ExtraClone { kind, cell: home });
            return if is_clone {
                Some(extra)
            } else {
                (A::RULESET == Ruleset::Ms).then_some(unlisted)
            };
        };
        let own = monsters::trail(self.level, self.own, own_id, self.own_time);
        let other = monsters::trail(self.level, self.other, monster.id, tick);
        let pairs = || own.stops.iter().zip(&other.stops);
        let shared = pairs().take_while(|((_, a), (_, b))| a == b).count();
        let &(_, cell) = other.stops[..shared].last()?;
        if shared < other.stops.len() && (shared < own.stops.len() || own.is_dead) {
            let over = self.disputed_ground(kind, cell, [&own, &other], shared);
            let dies = shared == own.stops.len();
            return Some(Cause::OtherWay { kind, cell, dies, over });
        }

        // It goes the same way in both runs, so either it or Chip is out of time.
        let usual = if B::RULESET == Ruleset::Ms { HEAD_START } else { -HEAD_START };
        let skip = usize::from(!is_clone);
        let mut lags: Vec<_> =
            pairs().skip(skip).map(|(&(a, cell), &(b, _))| (cell, lag(a, b) - usual)).collect();
        let latest = |lags: &[(Cell, i64)]| lags.last().map_or(0, |&(_, ticks)| ticks);
        // On the route it may have moved on by now.
        let overdue = own.stops.get(shared).map(|&(due, _)| lag(due, tick.next()) - usual);
        lags.extend(overdue.filter(|&ticks| ticks > latest(&lags)).map(|ticks| (cell, ticks)));
        let ticks = latest(&lags);
        let chip = self.lags().next_back().unwrap_or(usual) - usual;
        // A monster that is late along with Chip has most likely waited for him.
        if (chip != ticks && chip.abs() >= ticks.abs()) || (chip > STEP && ticks > 0) {
            return Some(self.late().unwrap_or(Cause::HeadStart));
        }
        let drift = lags.iter().rev().take_while(|(_, lag)| lag * ticks.signum() > 0);
        Some(match drift.enumerate().last() {
            _ if chip == ticks => Cause::CloseShave,
            Some((age, _)) if is_clone && age + 1 == lags.len() => {
                Cause::CloneTiming { kind, cell: home }
            }
            Some((_, &(cell, _))) => Cause::OutOfStep { kind, cell, ticks },
            None => Cause::CloseShave,
        })
    }

    /// The ground by `cell` that only one ruleset lets a monster onto, if its trails fork over that.
    fn disputed_ground(
        &self,
        kind: ActorKind,
        cell: Cell,
        [own, other]: [&Trail; 2],
        fork: usize,
    ) -> Option<Tile> {
        let ms = if A::RULESET == Ruleset::Ms { own } else { other };
        let tile = |cell| ground(self.level.stack(cell));
        let around = || Direction::ALL.into_iter().filter_map(|way| cell.neighbour(way)).map(tile);
        // M6.3, M6.6, L6.3
        match ms.stops.get(fork) {
            Some(&(_, next)) => Some(tile(next)).filter(|&tile| tile == Tile::HINT),
            None => around().find(|&tile| tile == Tile::FIRE && kind != ActorKind::Fireball),
        }
    }

    /// By how many ticks each move that was made came after its own tick.
    fn lags(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator {
        self.moves.iter().zip(&self.run.made).map(|(own, made)| lag(own.tick, made.tick))
    }

    /// Where Chip fell behind, if he has not caught up since.
    fn late(&self) -> Option<Cause> {
        let allowed = self.run.shift.max(0);
        let ticks = self.lags().next_back()?;
        let behind = self.lags().enumerate().rev().take_while(|&(_, lag)| lag > allowed);
        let (index, _) = behind.last()?;
        let (cell, delay) = (self.moves[index].from, self.run.made[index].delay);
        Some(Cause::Late { number: index + 1, cell, delay, ticks: ticks.unsigned_abs() })
    }

    fn lost_boots(&self) -> Option<Cause> {
        Boots::ALL.into_iter().find_map(|boots| self.lost(boots.tile()))
    }

    /// Where Chip came to have fewer of an `item` than on the route, if he still has.
    fn lost(&self, item: Tile) -> Option<Cause> {
        let count = |inventory: Inventory| {
            let keys = item.key().map(|key: Key| inventory.keys(key));
            keys.unwrap_or_else(|| item.boots().is_some_and(|boots| inventory.has(boots)).into())
        };
        let pairs = self.moves.iter().zip(&self.run.made).rev();
        let short = pairs.take_while(|(own, made)| count(made.inventory) < count(own.inventory));
        short.last().map(|(own, _)| Cause::Missing { item, cell: own.from })
    }

    /// How `cell` differs in `game` from what the route finds there.
    fn changed(&self, game: &B, cell: Cell) -> Option<Cause> {
        let made = self.run.made.len();
        // A bar is met before the move is made, and a death after.
        let index = if self.run.approach.barred.is_some() { made } else { made.checked_sub(1)? };
        let (start, solution) = self.own;
        let is = thing(game, cell);
        // The last state of the route in which the cell was as it is here, and who changed that.
        let (mut alike, mut clearer) = (None::<A>, None);
        let own = moves::watch(start.clone(), solution, self.moves[index].tick, |own, _| {
            if let Some(before) = alike.take() {
                clearer = tile_play::vanished(&before, own, cell).map(|actor| actor.kind);
            }
            alike = (ground(own.stack(cell)) == is).then(|| own.clone());
        });
        let mut before = start.clone();
        solution.to_replay().advance(&mut before, self.moves[index].tick, &mut ());
        // Monsters act before Chip, even on the tick of his move.
        if let Some(alike) = &alike {
            clearer = tile_play::vanished(alike, &own, cell).map(|actor| actor.kind);
        }
        let was = thing(&before, cell);
        let slap = self.missed_slap(cell);
        match (is, clearer, slap) {
            (Tile::TOGGLE_CLOSED, ..) => Some(self.late().unwrap_or(Cause::Toggled { cell })),
            (Tile::BOMB, Some(kind), _) if kind.is_monster() => {
                Some(Cause::Unexploded { kind, cell })
            }
            _ if was == is => None,
            (.., Some((_, cell))) => Some(Cause::Slap { cell }),
            _ => Some(Cause::Changed { cell, was, is }),
        }
    }

    /// The nearest block to `cell` that only the route has slapped, and how far away it was.
    fn missed_slap(&self, cell: Cell) -> Option<(u8, Cell)> {
        let missed = self.moves.iter().zip(&self.run.made).filter(|(_, made)| !made.is_slap);
        let gap = |block: Cell| cell.x().abs_diff(block.x()) + cell.y().abs_diff(block.y());
        missed.filter_map(|(own, _)| own.slapped).map(|block| (gap(block), block)).min()
    }

    fn random_ride(&self) -> Option<Cause> {
        let ride = self.run.approach.ride.iter();
        ride.copied()
            .find(|&(_, tile)| tile == Tile::FORCE_RANDOM)
            .map(|(cell, ground)| Cause::Carried { cell, ground })
    }

    /// What is likeliest to have sent Chip's ride another way.
    fn wrong_ride(&self) -> Option<Cause> {
        if let Some(cell) = self.run.approach.splash {
            return Some(Cause::Splash { cell });
        }
        // The route's block may lie where he has ended up.
        if let Some((1, cell)) = self.missed_slap(self.run.game.player().cell) {
            return Some(Cause::Slap { cell });
        }
        let ride = || self.run.approach.ride.iter().copied();
        let find = |wanted| ride().find(|&(_, tile)| tile == wanted);
        let suspect = [Tile::FORCE_RANDOM, Tile::TRAP, Tile::TELEPORT].into_iter().find_map(find);
        suspect.or_else(|| ride().next()).map(|(cell, ground)| Cause::Carried { cell, ground })
    }
}

/// By how many ticks `other` is after `own`.
fn lag(own: Tick, other: Tick) -> i64 {
    other.get().cast_signed() - own.get().cast_signed()
}

/// What a cell shows but for Chip, in the same terms under both rulesets.
fn thing(game: &impl TileGame, cell: Cell) -> Tile {
    let stack = game.stack(cell);
    let actor = game.actors(Area::spanning(cell, cell)).next();
    match occupant(game, cell) {
        None | Some(ActorKind::Chip) => ground(stack),
        Some(ActorKind::Block) => Tile::BLOCK,
        Some(_) if kind_of(stack.upper).is_some() => stack.upper,
        Some(kind) => {
            Tile::of_actor(kind, actor.and_then(|it| it.facing).unwrap_or(Direction::North))
        }
    }
}
