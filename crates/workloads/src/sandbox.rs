//! Chickens levels that fill up and then stay busy, with nobody playing.

use std::ops::RangeInclusive;

use chickens_sim::{Draft, Game, Level, Size};
use core_sim::{Pcg, Seed, Simulation, Tick};

/// The blocks from one supply to the other, in a row of [`Sandbox::circulation`].
const SEGMENT: usize = 32;

/// A Chickens level whose population is steady once it has filled up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sandbox {
    /// The level as text.
    pub text: String,
    /// The tick by which it has filled up.
    pub full_at: Tick,
    /// The objects that it has then, and after every [`PERIOD`](Self::PERIOD).
    pub population: u64,
}

impl Sandbox {
    /// The seed that they are all played with.
    pub const SEED: Seed = Seed::new(1);
    /// The ticks after which the population of each is the same again.
    pub const PERIOD: u64 = 130;

    /// One screen, on which hens lay, eggs hatch and chicks go home.
    pub fn one_screen() -> Self {
        let legend = "c = supply stock 4000000000 red every 130\nf = separator fowl e eggs s";
        let strip = ":c---f-----L-----E\n:    |\n:. . +-R-------E\n:\n";
        // Each strip has 3 hens and 7 of their young in play.
        Self::new(legend, &strip.repeat(6), 1900, 6 * 10)
    }

    /// A closed network with about an egg to a block, and a junction about every ten: fixed
    /// interchanges, switches, toggles and splitters, in equal shares. A million eggs, which is the
    /// most, take 1024 x 1024.
    pub fn circulation(eggs: u32) -> Self {
        const MOST: usize = 1_000_000;
        let eggs = (eggs as usize).clamp(SEGMENT, MOST);
        let width = eggs.isqrt().next_multiple_of(SEGMENT);
        let area = eggs as u64 * u64::from(Size::MAX_SIDE).pow(2) / MOST as u64;
        // The supplies dry up at three quarters of the limit. Their intervals are prime to the 20
        // ticks that an egg takes for a block, so that some eggs arrive on every tick.
        let legend = format!(
            "limit {}\na = egg-supply every 19\nb = egg-supply every 21\n\
             f = fixed to e\ns = switch to w\nt = toggle to e",
            eggs * 4 / 3
        );
        let map = network(width, area.div_ceil(width as u64));
        Self::new(&legend, &map, 1200, eggs as u64)
    }

    /// Up to 1,024 pipes in each of which two columns meet head on, with a fowl to every unit of
    /// its length. So each pipe has 800 fowl, and a fight on every tick.
    pub fn crowded_fights(pipes: u16) -> Self {
        let pipes = pipes.clamp(1, Size::MAX_SIDE);
        let legend = "limit 999999\n\
            c = supply stock 4000000000 every 1\nd = supply wild-duck stock 4000000000 every 1";
        let pipe = format!(":c{}-d\n:\n", "--".repeat(19));
        Self::new(legend, &pipe.repeat(pipes.into()), 500, 800 * u64::from(pipes))
    }

    fn new(legend: &str, map: &str, full_at: u64, population: u64) -> Self {
        let text = format!("chickens 1\nlevel\ngoal sandbox\n{legend}\n{map}");
        Self { text, full_at: Tick::new(full_at), population }
    }

    /// Reads and compiles the level.
    ///
    /// # Panics
    /// If the [`text`](Self::text) has been changed to one that cannot be played.
    pub fn level(&self) -> Level {
        let draft: Draft = self.text.parse().expect("the tests read every sandbox");
        Level::new(draft).expect("the tests play every sandbox")
    }

    /// A game that has been played until it is full.
    pub fn filled(&self) -> Game {
        let mut game = Game::start(&self.level(), Self::SEED);
        game.wait_until(self.full_at, &mut ());
        game
    }
}

/// Rows of pipe with a supply at each end of each segment, which also turns back what reaches it.
/// Each segment has three junctions, which link it to the rows above and below.
fn network(width: usize, height: u64) -> String {
    const LINKS: [&[RangeInclusive<usize>]; 2] = [&[3..=10, 21..=28], &[12..=19]];
    let mut chance = Pcg::new(Sandbox::SEED, 0);
    let mut map = String::new();
    let mut above = vec![false; width];
    for (y, links) in (1..=height).zip(LINKS.iter().cycle()) {
        let mut below = vec![false; width];
        for segment in below.chunks_mut(SEGMENT).filter(|_| y < height) {
            for columns in *links {
                let choices = columns.end() - columns.start() + 1;
                segment[columns.start() + chance.draw() as usize % choices] = true;
            }
        }
        map.push(':');
        for x in 0..width {
            map += match x % SEGMENT {
                0 => "a-",
                end if end == SEGMENT - 1 => "b ",
                _ if above[x] || below[x] => ["f-", "s-", "t-", "?-"][chance.draw() as usize % 4],
                _ => "--",
            };
        }
        map += "\n:";
        map.extend(below.iter().map(|&is_linked| if is_linked { "| " } else { "  " }));
        map.push('\n');
        above = below;
    }
    map
}
