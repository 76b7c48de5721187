//! The sandbox's screen, worked by keys and clicks with no window.

use chickens_logic::Pace;
use core_sim::{Seed, Simulation};
use egui::{Key, Pos2, Ui};
use logic_studio::{Request, Workshop};
use studio_kit::rehearsal::{Rehearsal, Screen};

struct Host(Workshop, Vec<Request>);

impl Screen for Host {
    fn show(&mut self, ui: &mut Ui) {
        self.1.extend(self.0.show(ui));
    }

    fn controls(&self) -> Vec<(&str, Pos2)> {
        self.0.controls().collect()
    }
}

fn adder() -> Rehearsal<Host> {
    let level = &builtin_levels::chickens::machines().levels[0].level;
    let workshop =
        Workshop::new(level, Seed::new(1)).with_choices(vec!["One".into(), "Two".into()], 0);
    Rehearsal::new(Host(workshop, Vec::new()))
}

fn read(host: &Rehearsal<Host>, name: &str) -> u64 {
    let sandbox = host.screen.0.sandbox();
    let (instruments, game) = (sandbox.instruments(), sandbox.game());
    instruments
        .probe(name)
        .map(|it| it.read(game))
        .or(instruments.input(name).map(|it| it.read(game)))
        .expect(name)
}

#[test]
fn inputs_are_set_by_lamp_and_by_number_and_the_probes_show_their_sum() {
    let mut host = adder();
    host.click("Value of a");
    host.write("9");
    host.keys(&[Key::Enter]);
    let b = read(&host, "b") ^ 4;
    host.click("Switch b[2]");
    assert_eq!([read(&host, "a"), read(&host, "b")], [9, b]);
    host.click("Flat out");
    while !host.screen.0.sandbox().is_settled() {
        host.settle();
    }
    assert_eq!(read(&host, "sum"), 9 + b);

    host.keys(&[Key::F, Key::R]);
    assert_eq!(
        (read(&host, "a"), read(&host, "sum"), host.screen.0.sandbox().pace()),
        (9, 0, Pace::NORMAL)
    );
}

#[test]
fn a_pause_is_stepped_by_the_tick_and_the_host_hears_of_a_choice() {
    let mut host = adder();
    host.click("Pause");
    let tick = host.screen.0.sandbox().game().tick();
    host.keys(&[Key::Period, Key::Period]);
    assert_eq!(host.screen.0.sandbox().game().tick(), tick + 2);
    host.click("Circuit");
    host.click("Two");
    host.keys(&[Key::Escape]);
    assert_eq!(host.screen.1, [Request::Choose(1), Request::Leave]);
}
