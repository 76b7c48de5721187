//! A set's story and metadata, from its CCX file (F3).
//!
//! Text is as it is in the file: see [`printable`](crate::printable).

use std::collections::BTreeMap;

use roxmltree::Node;
use tile_core::Ruleset;

use crate::{Cause, Error, Kind, decode_text, source::Source, xml};

/// The contents of a CCX file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Metadata {
    /// What the set is called, or what it is.
    pub description: Option<String>,
    /// Its copyright notice.
    pub copyright: Option<String>,
    /// Who made the levels that name nobody else.
    pub author: Option<String>,
    /// The rules that levels work under, unless they say otherwise.
    pub compatibility: Compatibility,
    /// The CSS for pages in HTML.
    pub style: Option<String>,
    /// What it says of single levels, by their numbers.
    pub levels: BTreeMap<u16, LevelNotes>,
}

/// What a CCX file says of one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelNotes {
    /// Who made it, if that is not [the set's author](Metadata::author).
    pub author: Option<String>,
    /// The rules that it works under, with what it inherits from the set.
    pub compatibility: Compatibility,
    /// The pages to show before it.
    pub prologue: Vec<Page>,
    /// The pages to show once it is solved.
    pub epilogue: Vec<Page>,
}

/// Whether a level works under each kind of rules, where that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Compatibility {
    /// Under the MS rules.
    pub ms: Option<bool>,
    /// Under the Lynx rules.
    pub lynx: Option<bool>,
    /// Under the Lynx rules in pedantic mode.
    pub pedantic: Option<bool>,
}

/// One screen of a story, with what it inherits from the set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// What it says.
    pub text: String,
    /// Whether the text is HTML.
    pub is_html: bool,
    /// Where the text stands from left to right.
    pub align: Align,
    /// Where it stands from top to bottom.
    pub vertical_align: Align,
    /// The text's colour as `#RRGGBB`, `#RGB` or a name, if not white.
    pub colour: Option<String>,
    /// The background's colour, if not black.
    pub background: Option<String>,
}

/// Where text stands along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// At the left, or the top.
    #[default]
    Start,
    /// In the middle.
    Centre,
    /// At the right, or the bottom.
    End,
}

impl Metadata {
    /// Who made the level with this number.
    pub fn author_of(&self, number: u16) -> Option<&str> {
        let own = self.levels.get(&number).and_then(|level| level.author.as_deref());
        own.or(self.author.as_deref())
    }

    /// Whether the level with this number works under these rules, if that is known (F3.2).
    pub fn works_under(&self, number: u16, ruleset: Ruleset, pedantic: bool) -> Option<bool> {
        let known =
            self.levels.get(&number).map_or(self.compatibility, |level| level.compatibility);
        match ruleset {
            Ruleset::Ms => known.ms,
            Ruleset::Lynx if pedantic => known.pedantic,
            Ruleset::Lynx => known.lynx,
        }
    }

    pub(crate) fn parse(source: &Source<'_>) -> Result<Self, Error> {
        if source.kind != Kind::Ccx {
            return Err(source.is_not("a CCX file"));
        }
        let text = xml::prepared(&decode_text(&source.bytes));
        let document = xml::parse(&text).map_err(|cause| source.error(cause))?;
        let root = document.root_element();
        if !is(root, "levelset") {
            return Err(source.error(Cause::Malformed("its root is not <levelset>".into())));
        }
        let compatibility = Compatibility::default().overridden_by(root);
        let page = Page::default().overridden_by(root);
        let levels = root.descendants().filter(|&node| is(node, "level")).filter_map(|node| {
            let number = attribute(node, "number")?.parse().ok().filter(|&number| number > 0)?;
            let notes = LevelNotes {
                author: attribute(node, "author").map(str::to_owned),
                compatibility: compatibility.overridden_by(node),
                prologue: pages(node, "prologue", &page),
                epilogue: pages(node, "epilogue", &page),
            };
            Some((number, notes))
        });
        let style = root.descendants().find(|&node| is(node, "style"));
        Ok(Self {
            description: attribute(root, "description").map(str::to_owned),
            copyright: attribute(root, "copyright").map(str::to_owned),
            author: attribute(root, "author").map(str::to_owned),
            compatibility,
            style: style.filter(|style| style.parent() == Some(root)).map(text_of),
            levels: levels.collect(),
        })
    }
}

impl Compatibility {
    fn overridden_by(self, node: Node<'_, '_>) -> Self {
        let read = |name, inherited| {
            choice(node, name, &[("yes", Some(true)), ("no", Some(false))]).unwrap_or(inherited)
        };
        Self {
            ms: read("ms", self.ms),
            lynx: read("lynx", self.lynx),
            pedantic: read("pedantic", self.pedantic),
        }
    }
}

impl Page {
    fn overridden_by(&self, node: Node<'_, '_>) -> Self {
        /// No colour's name is longer, and every page gets a copy of the set's.
        const LONGEST_COLOUR: usize = 32;
        let colour = |name, inherited: &Option<String>| {
            let own = attribute(node, name).filter(|colour| colour.len() <= LONGEST_COLOUR);
            own.or(inherited.as_deref()).map(str::to_owned)
        };
        let across = [("center", Align::Centre), ("right", Align::End)];
        let down = [("middle", Align::Centre), ("bottom", Align::End)];
        Self {
            text: String::new(),
            is_html: choice(node, "format", &[("html", true)]).unwrap_or(self.is_html),
            align: choice(node, "align", &across).unwrap_or(self.align),
            vertical_align: choice(node, "valign", &down).unwrap_or(self.vertical_align),
            colour: colour("color", &self.colour),
            background: colour("bgcolor", &self.background),
        }
    }
}

fn pages(level: Node<'_, '_>, part: &str, inherited: &Page) -> Vec<Page> {
    let part = level.children().find(|&node| is(node, part));
    let pages = part.iter().flat_map(Node::children).filter(|&node| is(node, "page"));
    pages.map(|node| Page { text: text_of(node), ..inherited.overridden_by(node) }).collect()
}

fn is(node: Node<'_, '_>, name: &str) -> bool {
    node.is_element() && node.tag_name().name().eq_ignore_ascii_case(name)
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let found = node.attributes().find(|attribute| attribute.name().eq_ignore_ascii_case(name));
    found.map(|attribute| attribute.value().trim())
}

/// What an attribute's value stands for, if it is there. An unknown one stands for the default.
fn choice<T: Copy + Default>(node: Node<'_, '_>, name: &str, values: &[(&str, T)]) -> Option<T> {
    let value = attribute(node, name)?;
    let known = values.iter().find(|(word, _)| word.eq_ignore_ascii_case(value));
    Some(known.map(|&(_, meaning)| meaning).unwrap_or_default())
}

fn text_of(node: Node<'_, '_>) -> String {
    let parts = node.descendants().filter(Node::is_text).filter_map(|part| part.text());
    parts.collect::<String>().trim().to_owned()
}
