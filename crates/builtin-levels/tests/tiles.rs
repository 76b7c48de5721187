//! The built-in tile levels are whole and fair, and their solutions win.

use std::collections::BTreeSet;

use builtin_levels::tiles::packs;
use tile_core::{
    ActorKind, Cell, Command, Death, Direction, Input, Level, Outcome, Ruleset, Start,
    TICKS_PER_SECOND, Tile, TileGame, Verdict,
};

/// How many levels at the start of the first pack are lessons.
const LESSONS: usize = 10;

fn levels() -> impl Iterator<Item = Level> {
    packs().into_iter().flat_map(|pack| pack.levels)
}

fn cells_of(level: &Level, tile: Tile) -> Vec<Cell> {
    Cell::all().filter(|&cell| level.upper[cell] == tile || level.lower[cell] == tile).collect()
}

/// The same tile for an actor whichever way it faces.
fn facing_north(tile: Tile) -> Tile {
    tile.actor().map_or(tile, |(kind, _)| Tile::of_actor(kind, Direction::North))
}

fn tiles_of(level: &Level) -> impl Iterator<Item = Tile> {
    level.upper.tiles().iter().chain(level.lower.tiles()).copied().map(facing_north)
}

/// Pictures that only play should draw, and codes that mean nothing.
fn is_oddity(tile: Tile) -> bool {
    let dead_or_gone =
        [Tile::DROWNED_CHIP, Tile::BURNED_CHIP, Tile::BOMBED_CHIP, Tile::EXITED_CHIP];
    dead_or_gone.contains(&tile)
        || [Tile::EXIT_FRAME_1, Tile::EXIT_FRAME_2, Tile::UNUSED, Tile::VOID].contains(&tile)
        || tile.normalised() != tile
        || matches!(tile.actor(), Some((ActorKind::Swimmer, _)))
}

fn assert_solutions_win<G: TileGame>() {
    let mut wins = 0;
    for pack in packs() {
        for (index, level) in pack.levels.iter().enumerate() {
            let solution = pack.solution(index, G::RULESET).expect(&level.title);
            let verdict = solution.verify::<G>(level).expect(&level.title);
            assert_eq!(verdict, Verdict::Valid { time: solution.time }, "{}", level.title);
            wins += 1;
        }
        assert_eq!(pack.solution(pack.levels.len(), G::RULESET), None);
    }
    assert_eq!(wins, 34 + 39);
}

#[test]
fn every_level_is_won_under_the_ms_rules() {
    assert_solutions_win::<ms_rules::Game>();
}

#[test]
fn every_level_is_won_under_the_lynx_rules() {
    assert_solutions_win::<lynx_rules::Game>();
}

fn assert_standing_still_only_runs_out_the_clock<G: TileGame>() {
    const UNTIMED_SECONDS: u16 = 100;
    for level in levels() {
        let mut game = G::new(&level, &Start::default()).expect(&level.title);
        for _ in 0..=u64::from(level.time_limit.max(UNTIMED_SECONDS)) * TICKS_PER_SECOND {
            game.step(&Input::Keep, &mut ());
        }
        let expected = (level.time_limit > 0).then_some(Outcome::Lost(Death::OutOfTime));
        assert_eq!(game.status().outcome(), expected, "{}", level.title);
    }
}

#[test]
fn standing_still_wins_nothing_and_is_safe() {
    assert_standing_still_only_runs_out_the_clock::<ms_rules::Game>();
    assert_standing_still_only_runs_out_the_clock::<lynx_rules::Game>();
}

#[test]
fn solutions_need_one_key_at_a_time_and_a_fifth_of_the_time_limit() {
    for pack in packs() {
        for (index, level) in pack.levels.iter().enumerate() {
            for ruleset in Ruleset::ALL {
                let solution = pack.solution(index, ruleset).expect(&level.title);
                let is_one_key =
                    |command| matches!(command, Command::Go(way) if way.single().is_some());
                assert!(
                    solution.moves.iter().all(|step| is_one_key(step.command)),
                    "{}",
                    level.title
                );
                let limit = u64::from(level.time_limit) * TICKS_PER_SECOND;
                assert!(limit == 0 || 5 * solution.time.get() <= limit, "{}", level.title);
            }
        }
    }
}

#[test]
fn the_lessons_hold_every_tile_and_creature() {
    let taught: BTreeSet<_> = packs()[0].levels[..LESSONS].iter().flat_map(tiles_of).collect();
    let sound: BTreeSet<_> =
        Tile::all().filter(|&tile| !is_oddity(tile)).map(facing_north).collect();
    assert_eq!(taught, sound);
}

#[test]
fn puzzles_leave_nothing_to_chance_and_hide_no_walls() {
    let [walker, blob] =
        [ActorKind::Walker, ActorKind::Blob].map(|kind| Tile::of_actor(kind, Direction::North));
    let unfair = [walker, blob, Tile::FORCE_RANDOM, Tile::INVISIBLE_WALL, Tile::APPEARING_WALL];
    for level in &packs()[0].levels[LESSONS..] {
        assert_eq!(tiles_of(level).find(|tile| unfair.contains(tile)), None, "{}", level.title);
    }
}

#[test]
fn levels_are_numbered_in_order_and_have_their_own_titles_and_passwords() {
    for pack in packs() {
        assert!(pack.levels.iter().zip(1..).all(|(level, number)| level.number == number));
        let titles: BTreeSet<_> = pack.levels.iter().map(|level| &level.title).collect();
        let passwords: BTreeSet<_> = pack.levels.iter().map(|level| level.password).collect();
        assert_eq!([titles.len(), passwords.len()], [pack.levels.len(); 2]);
    }
}

#[test]
fn a_word_of_encouragement_follows_every_tenth_level_and_the_last() {
    for pack in packs() {
        let set = pack.set();
        let story = set.metadata.as_ref().expect(pack.name);
        for (position, entry) in set.entries.iter().enumerate() {
            let pages = story.levels.get(&entry.number).map_or(&[][..], |notes| &notes.epilogue);
            let is_due = entry.number % 10 == 0 || set.is_final(position);
            assert_eq!(pages.iter().any(|page| !page.text.is_empty()), is_due, "{}", entry.title);
            assert_eq!(set.author(entry), Some("Chicken & Chips"));
        }
        assert_eq!(set.entries.len(), pack.levels.len());
    }
}

#[test]
fn every_level_has_a_hint_and_needs_all_its_chips() {
    for level in levels() {
        // A DAT field holds 255 bytes, the closing zero included (F1.4).
        assert!((1..255).contains(&level.hint.len()), "{}", level.title);
        assert!(!cells_of(&level, Tile::HINT).is_empty(), "{}", level.title);
        let chips = cells_of(&level, Tile::COMPUTER_CHIP).len();
        assert_eq!(chips, usize::from(level.chips_needed), "{}", level.title);
    }
}

#[test]
fn the_first_pack_has_one_hint_tile_to_a_level() {
    for level in &packs()[0].levels {
        assert_eq!(cells_of(level, Tile::HINT).len(), 1, "{}", level.title);
    }
}

/// The client's end-to-end test plays it by real keys, at whatever pace the machine allows.
#[test]
fn the_first_level_is_a_short_walk_that_begins_on_the_hint() {
    let pack = &packs()[0];
    let level = &pack.levels[0];
    assert!(level.time_limit >= 100);
    let mut actors = Cell::all().filter_map(|cell| Some((cell, level.upper[cell].actor()?.0)));
    let Some((start, ActorKind::Chip)) = actors.next() else { panic!("Chip should be first") };
    assert_eq!(actors.next(), None);
    assert!(!level.upper.tiles().iter().any(|tile| tile.is_ice() || tile.is_force_floor()));
    for ruleset in Ruleset::ALL {
        let moves = pack.solution(0, ruleset).unwrap().moves;
        assert!(moves.len() < 40);
        let Command::Go(way) = moves[0].command else { panic!("it should begin with a key") };
        assert_eq!(level.upper[start.neighbour(way.single().unwrap()).unwrap()], Tile::HINT);
    }
}
