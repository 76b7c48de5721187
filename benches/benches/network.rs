//! Eight players far apart, on a simulated clock: how much they are frozen, how long their commands
//! take, and how much they send. The figures are the same on any machine.

use chickens_sim::{Draft, Level, Players, TICKS_PER_SECOND};
use core_sim::Tick;
use netplay::{Name, Options};
use testkit::network::{Conditions, Figures, HOST, Network};
use workloads::Sandbox;

fn main() {
    let (eggs, seconds, seeds): (&[u32], u64, u64) =
        if benches::is_measuring() { (&[100, 100_000], 120, 5) } else { (&[100, 1_000], 60, 1) };
    println!("   Eggs  Frozen  Input delay  Click to effect      Sent  Received");
    for &eggs in eggs {
        let sandbox = Sandbox::circulation(eggs);
        let level = for_eight(&sandbox);
        let trial = |seed| {
            let mut options = Options::new(Name::default());
            options.until = Tick::new(seconds * u64::from(TICKS_PER_SECOND));
            let mut network = Network::full(&level, options, Conditions::FAR, seed);
            let figures = network.measure();
            assert_eq!(network[HOST].game().unwrap().population(), sandbox.population);
            figures
        };
        let worst = (0..seeds).map(trial).fold(Figures::default(), Figures::worst);
        println!(
            "{eggs:7}  {:5.2}%  {:8} ms  {:12} ms  {:4.0} B/s  {:4.0} B/s",
            100.0 * worst.frozen,
            worst.input_delay.as_millis(),
            worst.click_to_effect.as_millis(),
            worst.sent,
            worst.received,
        );
        worst.assert_promises();
    }
}

/// The sandbox with eight players, who share every switch.
fn for_eight(sandbox: &Sandbox) -> Level {
    let shared = format!("players 8\ns = switch to w for {}", Players::first(8));
    let draft: Draft = sandbox.text.replace("s = switch to w", &shared).parse().unwrap();
    Level::new(draft).unwrap()
}
