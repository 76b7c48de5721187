use tile_core::Ruleset::Lynx;
use tile_library::{
    Chapter::{Epilogue, Prologue},
    Hit, Pack,
};

use crate::support::{Home, dat, library, open};

fn with_ccx(home: &Home, levels: &str) -> Pack {
    home.put("Tale 1.ccx", format!("<levelset author='Zoë'>{levels}</levelset>"));
    open(&home.put("Tale 1.dat", dat(12)))
}

fn prologue(page: &str) -> Vec<String> {
    let level = format!("<level number='1'><prologue>{page}</prologue></level>");
    with_ccx(&Home::new(), &level).story(0, Prologue)
}

#[test]
fn a_search_takes_every_word_in_any_case_and_begins_with_the_pack_in_hand() {
    let (home, mut library) = (Home::new(), library(2));
    library.open(with_ccx(&home, ""));
    let found = |words| -> Vec<_> {
        library.search(words).iter().map(|&Hit { pack, level }| (pack, level + 1)).collect()
    };
    assert_eq!(found("ROOM 2"), [(1, 2), (1, 12), (0, 2)]);
    assert_eq!(found("zoe 1"), [(1, 1), (1, 10), (1, 11), (1, 12)]);
    assert_eq!(found("aaad"), [(1, 3)]);
    assert_eq!((found("cellar"), found(" ")), (vec![], vec![]));
}

#[test]
fn html_becomes_paragraphs_of_plain_text() {
    let html = "<p>\n  One <i>fine</i>\n day &amp; night.\n</p>\n<p>Two<br>lines\u{202E}</p>";
    let page = format!("<page format='html'><![CDATA[{html}]]></page><page>a\n&lt;b&gt;</page>");
    assert_eq!(prologue(&page), ["One fine day & night.\n\nTwo\nlines\u{FFFD}", "a\n<b>"]);
}

#[test]
fn a_long_page_is_cut_up_and_loses_no_word() {
    for text in ["egg ".repeat(2000), "egg\n".repeat(100), "é".repeat(4000)] {
        let pages = prologue(&format!("<page>{text}</page>"));
        assert!(pages.len() > 2);
        assert!(pages.iter().all(|page| page.lines().count() <= 18 && page.chars().count() < 1600));
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        assert_eq!(squeezed(&pages.concat()), squeezed(&text));
    }
}

#[test]
fn f3_2_a_level_warns_of_rules_that_it_was_not_made_for() {
    let mut pack = with_ccx(&Home::new(), "<level number='2' lynx='no'/>");
    assert_eq!(pack.warning(1, false), None);
    pack.set_ruleset(Lynx);
    assert_eq!(pack.warning(1, false).unwrap(), "This level was not made for the Lynx rules.");
    assert_eq!((pack.warning(1, true), pack.warning(0, false)), (None, None));
}

#[test]
fn the_public_stories_have_no_markup_left() {
    let Some(folder) = testkit::corpus::public_dir("the public stories") else { return };
    for name in ["CCLP1.dat", "CCLP3.dat"] {
        let pack = open(&folder.join(name));
        let chapters =
            (0..149).flat_map(|place| [Prologue, Epilogue].map(|it| pack.story(place, it)));
        let pages: Vec<String> = chapters.flatten().collect();
        assert!(pages.len() > 10, "{name}");
        assert_eq!(pages.iter().find(|page| page.contains(['<', '\r']) || page.is_empty()), None);
    }
}
