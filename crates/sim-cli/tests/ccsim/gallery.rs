use chickens_share::{Pasted, paste};
use chickens_sim::{Group, Lock};

use crate::desk::{Desk, FARM, assert_has};

const HOME: &str = "level Home\n:S-E\nS = supply stock 1\n";

fn page(desk: &Desk) -> String {
    String::from_utf8(desk.get("site/index.html")).unwrap()
}

/// What stands between each `start` and the next `end`.
fn each<'a>(page: &'a str, start: &str, end: char) -> Vec<&'a str> {
    page.split(start).skip(1).filter_map(|rest| rest.split(end).next()).collect()
}

#[test]
fn the_site_has_the_group_and_each_levels_picture_and_code() {
    let (desk, text) = (Desk::new(), format!("chickens 1\ngroup The Farm\n{HOME}level Bare"));
    let group: Group = text.parse().unwrap();
    desk.put("farm.txt", text);
    let ran = desk.run("chickens gallery farm.txt -o site", 0);
    assert_has(&ran.out, "index.html, with 2 levels in 1 group");
    assert_has(&ran.err, "shown as unfinished: level 2");

    let page = page(&desk);
    let pictures = each(&page, "src=\"", '"');
    assert_eq!(pictures, ["logo.png", "the-farm-1.png", "the-farm-2.png"]);
    assert!(pictures.iter().all(|name| desk.get(&format!("site/{name}")).starts_with(b"\x89PNG")));
    assert_has(&page, "href=\"the-farm.coop\" download");
    assert_eq!(Group::from_bytes(&desk.get("site/the-farm.coop")).unwrap(), group);
    let codes = each(&page, "select\">", '<').into_iter().map(|code| paste(code).unwrap());
    assert!(codes.eq(group.levels.into_iter().map(|level| Pasted::Levels(level.into()))));
}

#[test]
fn authors_text_stays_text() {
    let desk = Desk::new();
    let hostile = r#""../</title><script>x</script>\"'&lt;""#;
    let heading = format!("chickens 1\ngroup {hostile}\nauthor {hostile}");
    desk.put("farm.txt", format!("{heading}\nlevel {hostile}\nhint {hostile}"));
    desk.run("chickens gallery farm.txt -o site", 0);
    let page = page(&desk);
    let escaped = "../&lt;/title&gt;&lt;script&gt;x&lt;/script&gt;&quot;&#39;&amp;lt;";
    assert_eq!((page.matches(escaped).count(), page.contains("<script")), (5, false));
    assert!(desk.path("site/title-script-x-script-lt.coop").exists());
}

#[test]
fn a_locked_group_stays_locked_and_its_codes_can_be_left_out() {
    let desk = Desk::new();
    let lock = format!("lock argon2id {} {}", "0".repeat(32), "0".repeat(64));
    desk.put("farm.txt", format!("chickens 1\n{lock}\n{HOME}"));
    assert_has(&desk.run("chickens gallery farm.txt -o site", 0).err, "--no-codes");
    assert_eq!(desk.run("chickens gallery farm.txt -o site --no-codes", 0).err, "");
    assert!(!page(&desk).contains("chknl1") && !desk.path("site/index.html.bak").exists());
    let offered = Group::from_bytes(&desk.get("site/untitled.coop")).unwrap();
    assert!(matches!(offered.lock, Some(Lock::Password { .. })));
}

#[test]
fn somebody_elses_page_is_kept() {
    let desk = Desk::new();
    desk.put("farm.txt", format!("chickens 1\n{HOME}"));
    desk.put("site/index.html", "My home page");
    desk.run("chickens gallery farm.txt -o site", 0);
    assert_eq!(desk.get("site/index.html.bak"), b"My home page");
}

#[test]
fn bad_input_writes_nothing() {
    let desk = Desk::new();
    desk.put("farm.txt", FARM);
    assert_has(&desk.refusal("chickens gallery farm.txt -o site"), "line 10");
    assert!(!desk.path("site").exists());
    assert_has(&desk.refusal("chickens gallery -o farm.txt"), "cannot be made a folder");
}
