//! The showpieces.

use chickens_sim::Draft;
use chickens_synth::machines::{FIBONACCI, adder, computer, counter};

use crate::rig::Rig;

#[test]
fn the_adder_adds_every_pair_and_shows_the_sum() {
    let mut rig = Rig::new(adder());
    assert_eq!(rig.settle().display(), "14");
    for (a, b) in (0..256).map(|pair| (pair / 16, pair % 16)) {
        assert_eq!(rig.set("a", a).set("b", b).settle().read("sum"), a + b);
        assert_eq!(rig.display(), format!("{:2}", a + b));
    }
}

#[test]
fn the_counter_counts_up_and_down_and_stops() {
    let mut rig = Rig::new(counter());
    let expect = |rig: &mut Rig, counts: &[u64]| {
        for &count in counts {
            assert_eq!((rig.next_cycle().read("count"), rig.display()), (count, count.to_string()));
        }
    };
    expect(&mut rig, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1]);
    // The egg that is on its way finishes its cycle.
    rig.set("run", 0).settle().set("down", 1).settle();
    assert!(rig.changes(50_000).is_empty());
    expect(rig.set("run", 1), &[2, 1, 0, 9, 8, 7, 6, 5, 4, 3]);
}

#[test]
fn every_machine_is_an_ordinary_level_that_reads_back_from_its_text() {
    for machine in [adder(), counter(), computer(&FIBONACCI)] {
        assert!(machine.draft.to_string().parse::<Draft>().unwrap() == machine.draft);
    }
}
