//! A circuit under test.

use std::collections::BTreeSet;

use chickens_logic::{Instruments, settle, watch_until};
use chickens_sim::{
    Block, Command, Control, Draft, FaultKind, Game, Goal, Happening, Level, Pos, Rect,
};
use chickens_synth::{Clock, Synthesis, synthesise};
use core_sim::{Seed, Simulation};

pub(crate) struct Rig {
    pub(crate) game: Game,
    pub(crate) instruments: Instruments,
    clock: Option<Clock>,
}

impl Rig {
    pub(crate) fn of_blif(blif: &str) -> Self {
        Self::new(synthesise(blif).unwrap_or_else(|error| panic!("{error}\n{blif}")))
    }

    pub(crate) fn new(Synthesis { draft, period, .. }: Synthesis) -> Self {
        assert_sealed(&draft);
        let level = Level::new(draft).unwrap();
        let instruments = Instruments::of(&level);
        let clock = Clock::find(&level, &instruments);
        assert_eq!(clock.is_some(), period.is_some());
        Self { game: Game::start(&level, Seed::new(0)), instruments, clock }
    }

    pub(crate) fn set(&mut self, name: &str, value: u64) -> &mut Self {
        let input = self.instruments.input(name).unwrap_or_else(|| panic!("no input {name}"));
        self.game.step(&input.set(&self.game, value).collect(), &mut ());
        self
    }

    pub(crate) fn read(&self, name: &str) -> u64 {
        self.instruments.probe(name).unwrap_or_else(|| panic!("no probe {name}")).read(&self.game)
    }

    pub(crate) fn settle(&mut self) -> &mut Self {
        settle(&mut self.game, &self.instruments).unwrap();
        self.with_room()
    }

    pub(crate) fn next_cycle(&mut self) -> &mut Self {
        assert!(self.clock.as_ref().unwrap().next_cycle(&mut self.game), "the clock has stopped");
        self.with_room()
    }

    /// Stops or starts the clock, by the one switch that has no label.
    pub(crate) fn switch_clock(&mut self) -> &mut Self {
        let mut blocks = self.game.level().draft().grid.blocks();
        let found = blocks.find(|(_, block)| match block {
            Block::Interchange(it) => {
                matches!(it.control, Control::Player(_)) && it.label.is_none()
            }
            _ => false,
        });
        let command = Command::Switch(found.unwrap().0);
        drop(blocks);
        self.game.step(&command.into(), &mut ());
        self
    }

    /// C7 asks for a limit of twice the population.
    fn with_room(&mut self) -> &mut Self {
        assert!(2 * self.game.population() <= self.game.level().object_limit().into());
        self
    }

    /// The probes that change in so many ticks.
    pub(crate) fn changes(&mut self, ticks: u64) -> BTreeSet<Pos> {
        let (mut changed, until) = (BTreeSet::new(), self.game.tick() + ticks);
        watch_until(&mut self.game, until, |_, event| {
            changed.extend(matches!(event.what, Happening::Probed { .. }).then_some(event.at));
        });
        changed
    }

    /// Reads the display as an eye would, by which of its pipes are full of eggs.
    pub(crate) fn display(&self) -> String {
        const GLYPHS: [(&str, char); 11] = [
            ("       ", ' '),
            ("-|| ||-", '0'),
            ("  |  | ", '1'),
            ("- |-| -", '2'),
            ("- |- |-", '3'),
            (" ||- | ", '4'),
            ("-| - |-", '5'),
            ("-| -||-", '6'),
            ("- |  | ", '7'),
            ("-||-||-", '8'),
            ("-||- |-", '9'),
        ];
        // The middle of each segment, in reading order.
        const SEGMENTS: [(u16, u16); 7] =
            [(5, 0), (0, 5), (9, 5), (5, 9), (0, 14), (9, 14), (5, 18)];
        let is_dark =
            |block: &Block| matches!(block, Block::Pipes(it) if it[0].colour.number() == 2);
        let blocks = self.game.level().draft().grid.blocks();
        let pipes: Vec<_> =
            blocks.filter(|(_, block)| is_dark(block)).map(|(pos, _)| pos).collect();
        let columns = || pipes.iter().map(|pos| pos.x);
        let digits = (columns().min().unwrap()..columns().max().unwrap()).step_by(15).map(|left| {
            let seen = SEGMENTS.map(|(x, y)| {
                let pos = Pos::new(left + x, pipes[0].y + y);
                assert!(pipes.contains(&pos));
                match self.game.objects(Rect::new(pos, 1, 1)).count() {
                    0 => ' ',
                    1 => '?',
                    _ if x == 5 => '-',
                    _ => '|',
                }
            });
            let seen = String::from_iter(seen);
            GLYPHS.iter().find(|(glyph, _)| *glyph == seen).map_or('?', |(_, digit)| *digit)
        });
        digits.collect()
    }
}

/// A sandbox may have open ends and lone warps, but these have none.
pub(crate) fn assert_sealed(draft: &Draft) {
    assert_eq!(draft.goal, Goal::Sandbox);
    let mut strict = draft.clone();
    strict.goal = Goal::Target;
    let mut faults = strict.faults();
    faults.retain(|fault| !matches!(fault.kind, FaultKind::NoStart(_) | FaultKind::NoExit(_)));
    assert_eq!(faults, []);
}
