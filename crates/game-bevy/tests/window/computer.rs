//! The computer, from the title screen.

use crate::client::{Client, number, scratch};

#[test]
fn the_computer_opens_with_its_tour_counts_and_gives_way_to_its_parts() {
    let mut client = Client::start(&scratch("computer"), &[]);
    client.click_button("Computer");
    client.wait_for("controls", "Tour=");
    client.tap("space");
    client.wait_until("probes", |probes| number(probes, "out") >= 2);
    client.click_control("Circuit");
    client.click_control("Four-bit_adder");
    client.click_control("Flat_out");
    let before = client.wait_for("probes", "sum=");
    client.wait_for("sandbox", "settled=true");
    client.click_control("Switch_a[0]");
    client.wait_until("probes", |probes| probes != before);
    client.tap("Escape");
    client.wait_for("screen", "Title");
}
