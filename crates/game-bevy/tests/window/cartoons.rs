//! The cartoons of Chickens, and when they come.

use crate::client::{Client, field, scratch};

#[test]
fn the_opening_plays_once_giving_up_plays_an_exit_and_the_menu_has_both() {
    let folder = scratch("story");
    let mut client = Client::start(&folder, &[]);
    client.click_button("Chickens");
    let opening = story::opening();
    client.wait_for("cartoon", &format!("name={} ", opening.name()));
    client.click_button("Skip");
    client.click_button("Level_1");
    client.wait_for("game", "progress=ready");
    client.tap("g");
    let exit = client.wait_until("cartoon", |it| field(it, "name") != Some(opening.name()));
    let exit = story::Cartoon::named(field(&exit, "name").unwrap()).unwrap();
    client.wait_for("screen", "Levels");
    drop(client);

    let mut client = Client::start(&folder, &[]);
    client.click_button("Chickens");
    client.click_button("Cartoons");
    client.wait_for("dialog", opening.title());
    client.click_button(&exit.title().replace(' ', "_"));
    client.wait_for("cartoon", &format!("name={} ", exit.name()));
}
