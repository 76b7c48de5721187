use chickens_logic::{Recorder, Stretch, watch_until};
use core_sim::{Simulation, Tick};

use crate::support::{CLOCK, start};

fn ticks(from: u64, to: u64) -> std::ops::Range<Tick> {
    Tick::new(from)..Tick::new(to)
}

#[test]
fn a_plot_agrees_with_reading_the_probe_on_every_tick_at_every_zoom() {
    let (instruments, mut game) = start(CLOCK);
    let (probe, mut stepped) = (&instruments.probes()[0], game.clone());
    let mut recorder = Recorder::new(&instruments, &game);
    watch_until(&mut game, Tick::new(3000), |tick, event| recorder.record(tick, event));
    let mut read = |_| {
        stepped.wait_until(stepped.tick().next(), &mut ());
        probe.read(&stepped)
    };
    let readings: Vec<_> = (0..3000).map(&mut read).collect();
    assert_eq!(game, stepped);
    for width in [1, 3, 50, 200, 3000] {
        let plot = recorder.plot(probe, ticks(0, 3000), 3000 / width);
        let found = plot.iter().flat_map(|stretch| stretch.columns.clone().map(|_| stretch.value));
        let steady = |column: &[u64]| Some(column[0]).filter(|it| column.iter().all(|to| to == it));
        assert!(found.eq(readings.chunks(width as usize).map(steady)), "{width}");
    }
    let magnified = recorder.plot(probe, ticks(39, 41), 10);
    let halves = [(0..5, Some(0)), (5..10, Some(1))];
    assert_eq!(magnified, halves.map(|(columns, value)| Stretch { columns, value }));
    assert_eq!(recorder.plot(probe, ticks(0, 9), 0), []);
}

#[test]
fn a_long_history_is_bounded_exact_of_late_and_never_wrong() {
    const END: u64 = 220 * 5000;
    let (instruments, mut game) = start(CLOCK);
    let probe = &instruments.probes()[0];
    let mut recorder = Recorder::new(&instruments, &game);
    watch_until(&mut game, Tick::new(END), |tick, event| recorder.record(tick, event));
    assert!(recorder.footprint() <= 32 << 10);
    let mut forgotten = 0;
    for tick in (0..END).step_by(37) {
        let truth = u64::from((40..200).contains(&(tick % 220)));
        match recorder.steady(probe, ticks(tick, tick + 1)) {
            Some(value) => assert_eq!(value, truth, "{tick}"),
            None => forgotten = tick,
        }
    }
    assert!((1..END - 220 * 500).contains(&forgotten), "{forgotten}");
}
