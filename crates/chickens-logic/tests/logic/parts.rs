//! Every part through its whole truth table or state sequence, in all eight orientations.

use std::sync::LazyLock;

use chickens_logic::{Instruments, Part, settle, watch_until, workbench};
use chickens_sim::{Draft, Game, Happening, Level, Size, Transform};
use core_sim::{Seed, Simulation};

static BENCHES: LazyLock<Vec<Draft>> = LazyLock::new(workbench);

struct Rig {
    instruments: Instruments,
    game: Game,
    /// The most objects that there have been between two settings.
    crowd: u64,
}

impl Rig {
    fn new(draft: Draft) -> Self {
        let level = Level::new(draft).unwrap();
        let game = Game::start(&level, Seed::new(1));
        Self { instruments: Instruments::of(&level), game, crowd: 0 }
    }

    fn switch(&mut self, inputs: &[(&str, u64)]) {
        let set = |&(name, value)| self.instruments.input(name).unwrap().set(&self.game, value);
        let input = inputs.iter().flat_map(set).collect();
        self.game.step(&input, &mut ());
    }

    fn set(&mut self, inputs: &[(&str, u64)]) -> &Self {
        self.switch(inputs);
        settle(&mut self.game, &self.instruments).unwrap();
        self.wait(0)
    }

    fn wait(&mut self, ticks: u64) -> &Self {
        self.game.wait_until(self.game.tick() + ticks, &mut ());
        self.crowd = self.crowd.max(self.game.population());
        self
    }

    fn read(&self, probe: &str) -> u64 {
        self.instruments.probe(probe).unwrap().read(&self.game)
    }

    /// The ticks within the next so many on which a probe is lit, and those on which one goes out.
    fn edges(&mut self, ticks: u64) -> [Vec<u64>; 2] {
        let (mut edges, until) = ([vec![], vec![]], self.game.tick() + ticks);
        watch_until(&mut self.game, until, |tick, event| {
            if let Happening::Probed { lit, .. } = event.what {
                edges[usize::from(!lit)].push(tick.get());
            }
        });
        self.wait(0);
        edges
    }
}

fn bench(title: &str) -> Draft {
    BENCHES.iter().find(|draft| draft.title.as_str() == title).unwrap().clone()
}

/// Also checks that the part's object limit is twice its population or more (C7), and that a level
/// with the default limit has that much room in the squares that it covers.
fn in_every_orientation(title: &str, test: impl Fn(&mut Rig)) {
    let part = Part::all().into_iter().find(|part| part.draft().title.as_str() == title).unwrap();
    let (limit, size) = (part.draft().object_limit.unwrap(), part.draft().grid.size());
    assert!(limit <= 4 * size.area());
    assert!(size.width() <= Size::SCREEN.width() && size.height() <= Size::SCREEN.height());
    let (mut draft, turns) = (bench(title), [Transform::TurnClockwise; 3]);
    let mirror = [Transform::MirrorLeftRight];
    for transform in [&turns[..], &mirror, &turns, &mirror].concat() {
        draft.grid = draft.grid.transformed(transform);
        let mut rig = Rig::new(draft.clone());
        test(&mut rig);
        assert!(2 * rig.crowd <= limit.into(), "{title} holds {} eggs", rig.crowd);
    }
}

/// Goes from every row of the table to every other.
fn has_table(title: &str, inputs: &[&str], outputs: &[&str], table: &[u64]) {
    assert_eq!(table.len(), 1 << inputs.len());
    in_every_orientation(title, |rig| {
        let rows = 0..table.len();
        for row in rows.clone().flat_map(|from| rows.clone().flat_map(move |to| [from, to])) {
            let bits = inputs.iter().rev().enumerate();
            let bits: Vec<_> = bits.map(|(bit, &name)| (name, row as u64 >> bit & 1)).collect();
            rig.set(&bits);
            let found = outputs.iter().fold(0, |number, output| 2 * number + rig.read(output));
            assert_eq!(found, table[row], "{title}: {bits:?}");
        }
    });
}

#[test]
fn the_gates_have_their_truth_tables() {
    has_table("NOT", &["a"], &["out"], &[1, 0]);
    has_table("AND", &["a", "b"], &["out"], &[0, 0, 0, 1]);
    has_table("OR", &["a", "b"], &["out"], &[0, 1, 1, 1]);
    has_table("XOR", &["a", "b"], &["out"], &[0, 1, 1, 0]);
    has_table("Multiplexer", &["select", "a", "b"], &["out"], &[0, 0, 1, 1, 0, 1, 0, 1]);
    has_table("Full adder", &["a", "b", "c"], &["carry", "sum"], &[0, 1, 1, 2, 1, 2, 2, 3]);
}

/// Which of so many inputs to flip next. The tests check that it is long enough to try everything.
fn walk(inputs: u32) -> impl Iterator<Item = usize> {
    let mut chance = core_sim::Pcg::new(Seed::new(3), 0);
    (0..600).map(move |_| chance.below(inputs.try_into().unwrap()) as usize)
}

#[test]
fn the_latch_holds_and_set_overrules_reset() {
    in_every_orientation("Latch", |rig| {
        let (mut inputs, mut q, mut seen) = ([0, 0], 0, std::collections::BTreeSet::new());
        for flipped in walk(2) {
            seen.insert((inputs, q, flipped));
            inputs[flipped] ^= 1;
            let [set, reset] = inputs;
            q = set | (q & !reset);
            assert_eq!(rig.set(&[("set", set), ("reset", reset)]).read("q"), q);
        }
        assert_eq!(seen.len(), 5 * 2, "every way out of every state");
    });
}

#[test]
fn the_flip_flop_changes_only_as_the_clock_rises_or_on_a_reset() {
    in_every_orientation("Flip-flop", |rig| {
        let (mut inputs, mut q, mut seen) = ([0, 0, 0], 0, std::collections::BTreeSet::new());
        for flipped in walk(3) {
            seen.insert((inputs, q, flipped));
            inputs[flipped] ^= 1;
            let [d, clock, reset] = inputs;
            q = if flipped == 1 && clock == 1 { d } else { q } & !reset;
            assert_eq!(rig.set(&[("d", d), ("clock", clock), ("reset", reset)]).read("q"), q);
        }
        assert_eq!(seen.len(), 12 * 3, "every way out of every state");
    });
}

#[test]
fn the_clock_beats_evenly_while_it_runs() {
    in_every_orientation("Clock", |rig| {
        assert_eq!(rig.set(&[]).read("clock"), 0);
        rig.switch(&[("run", 1)]);
        let [rises, falls] = rig.edges(20_000);
        assert!(rises.len() > 10);
        assert!(rises.windows(2).all(|pair| pair[1] - pair[0] == 21 * 60), "{rises:?}");
        assert!(rises.iter().zip(falls).all(|(rise, fall)| fall - rise == 11 * 60));
        assert_eq!(rig.set(&[("run", 0)]).read("clock"), 0);
    });
}

#[test]
fn the_counter_counts_round_and_is_reset_from_every_count() {
    in_every_orientation("Counter", |rig| {
        for pulses in 5..9 {
            for count in 0..pulses {
                assert_eq!(rig.set(&[("clock", 1)]).read("q"), count % 4);
                assert_eq!(rig.set(&[("clock", 0)]).read("q"), (count + 1) % 4);
            }
            rig.set(&[("reset", 1)]);
            assert_eq!(rig.set(&[("reset", 0)]).read("q"), 0);
        }
    });
}

#[test]
fn four_full_adders_add_every_pair_of_numbers() {
    let mut rig = Rig::new(bench("Four full adders"));
    for (a, b, carry) in (0..512).map(|n| (n & 15, n >> 4 & 15, n >> 8)) {
        assert_eq!(rig.set(&[("a", a), ("b", b), ("carry in", carry)]).read("sum"), a + b + carry);
    }
}

#[test]
fn the_clock_drives_two_counters_from_0_to_15_and_round() {
    for beats in 1..=17 {
        let mut rig = Rig::new(bench("Four-bit counter"));
        rig.switch(&[("run", 1)]);
        // The clock is stopped between two beats, so that none is cut short.
        rig.wait(21 * 60 * beats - 400);
        assert_eq!(rig.set(&[("run", 0)]).read("count"), beats % 16);
    }
}

#[test]
fn a_part_s_only_open_ends_are_its_ports_and_a_bench_has_none() {
    let open_ends = |draft: &Draft| {
        let exits =
            draft.grid.blocks().flat_map(|(at, it)| it.exits().iter().map(move |to| (at, to)));
        exits.filter(|&(at, exit)| draft.grid.meeting(at, exit).is_none()).count()
    };
    for part in Part::all() {
        assert_eq!(open_ends(part.draft()), part.inputs().count() + part.outputs().count());
        assert!(!part.draft().hint.is_empty());
    }
    assert_eq!(BENCHES.iter().map(open_ends).collect::<Vec<_>>(), [0; 12]);
}
