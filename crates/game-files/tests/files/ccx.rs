use game_files::{
    Contents, Error,
    ccx::{Align, Metadata},
    open_set, parse,
};
use tile_core::Ruleset::{Lynx, Ms};

use crate::samples::{self, Folder, assert_says};

fn metadata(xml: &str) -> Result<Metadata, Error> {
    parse("a.ccx", xml.as_bytes()).map(|contents| match contents {
        Contents::Metadata(metadata) => metadata,
        other => panic!("{other:?}"),
    })
}

#[test]
fn levels_and_pages_inherit_from_the_root() {
    let metadata = metadata(
        r##"<!DOCTYPE levelset><levelset copyright="C" ms="yes" lynx="no" format="html" align="center" color="red">
        <style>p {}</style><style>ignored</style><unknown/>
        <group><level number="1" lynx="yes" ms="maybe" pedantic="no">
          <prologue><page><![CDATA[<p>One</p>]]></page>
            <page format="text" align="x" valign="bottom" bgcolor="#123">Two &amp; more</page></prologue>
          <prologue><page>Ignored</page></prologue><epilogue><page>End</page></epilogue>
        </level></group>
        <level/><level number="0"/><level number="x"/></levelset>"##,
    )
    .unwrap();
    assert_eq!(
        (metadata.copyright.as_deref(), metadata.style.as_deref()),
        (Some("C"), Some("p {}"))
    );
    let works =
        |n| [(Ms, true), (Lynx, false), (Lynx, true)].map(|(r, p)| metadata.works_under(n, r, p));
    assert_eq!(
        [works(1), works(2)],
        [[None, Some(true), Some(false)], [Some(true), Some(false), None]]
    );
    assert_eq!(metadata.levels.len(), 1);
    let [one, two] = &metadata.levels[&1].prologue[..] else { panic!("two pages") };
    assert_eq!((&*one.text, one.is_html, one.align), ("<p>One</p>", true, Align::Centre));
    assert_eq!((&*two.text, two.is_html, two.align), ("Two & more", false, Align::Start));
    assert_eq!((one.vertical_align, two.vertical_align), (Align::Start, Align::End));
    assert_eq!((two.colour.as_deref(), two.background.as_deref()), (Some("red"), Some("#123")));
    assert_eq!(metadata.levels[&1].epilogue[0].text, "End");
}

#[test]
fn it_is_found_by_the_level_file_and_gives_way_to_its_authors() {
    let folder = Folder::new();
    folder.put("data/Pack.dat", samples::dat());
    folder.put("data/PACK.CCX", samples::CCX);
    let set = open_set(folder.put("sets/Other.dac", samples::DAC)).unwrap();
    let authors: Vec<_> = set.entries.iter().filter_map(|entry| set.author(entry)).collect();
    assert_eq!(authors, ["All", "Two", "Own"]);
}

#[test]
fn a_malformed_one_costs_only_the_metadata() {
    let folder = Folder::new();
    folder.put("Pack.ccx", "<levelset>\n<level></levelset>");
    let set = open_set(folder.put("Pack.dat", samples::dat())).unwrap();
    assert_eq!((set.entries.len(), set.metadata), (3, None));
    assert_says(&set.warnings[0], "Pack.ccx: it is not valid XML");
    assert_says(&set.warnings[0], "at 2:8");
}

#[test]
fn a_set_can_be_opened_without_it() {
    let folder = Folder::new();
    folder.put("Pack.dat", samples::dat());
    folder.put("Pack.ccx", samples::CCX);
    let dac = folder.put("Pack.dac", samples::DAC);
    let mut whole = open_set(&dac).unwrap();
    assert!(whole.metadata.take().is_some());
    assert_eq!(game_files::open_set_without_ccx(&dac, None).unwrap(), whole);
}

#[test]
fn shapes_that_would_stall_the_parser_are_refused() {
    let refusal = |xml: String| metadata(&xml).unwrap_err();
    assert_says(&refusal(format!("<levelset>{}", "<a b='/>'>".repeat(100_000))), "nested deeper");
    assert_says(&refusal(format!("<levelset {}/>", "a='' ".repeat(100))), "64 attributes");
    assert_says(&refusal("<!DOCTYPE a [<!ENTITY b 'c'>]><levelset/>".into()), "declares entities");
    let story = format!(
        "<levelset><!--{0}--><![CDATA[{0}]]>{1}</levelset>",
        "<p>".repeat(99),
        "<a/>".repeat(99)
    );
    assert_eq!(metadata(&story), Ok(Metadata::default()));
}
