//! XML that is safe to parse in linear time and little stack.

use roxmltree::{Document, ParsingOptions};

use crate::{Cause, encoding::without_leading_comments};

const DEEPEST: usize = 32;
const MOST_ATTRIBUTES: usize = 64;
const MOST_NODES: u32 = 1_000_000;

/// A file's text as the parser needs it, with its lines where they were.
///
/// The declaration is taken out: it must come first of all, and it may name an encoding that the
/// text is no longer in.
pub(crate) fn prepared(text: &str) -> String {
    let text = without_leading_comments(text);
    let rest = text.trim_start();
    let declaration = rest.get(..5).filter(|start| start.eq_ignore_ascii_case("<?xml"));
    let length = declaration.and_then(|_| rest.find("?>")).map_or(0, |end| end + "?>".len());
    let (before, after) = text.split_at(text.len() - rest.len() + length);
    "\n".repeat(before.matches('\n').count()) + after
}

pub(crate) fn parse(text: &str) -> Result<Document<'_>, Cause> {
    check_shape(text).map_err(Cause::Malformed)?;
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..Default::default() };
    Document::parse_with_options(text, options)
        .map_err(|error| Cause::Malformed(format!("it is not valid XML: {error}")))
}

/// The parser recurses into elements, compares all of a tag's attributes, and expands entities.
fn check_shape(mut text: &str) -> Result<(), String> {
    const SKIPPED: [(&str, &str); 3] = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
    let mut depth = 0usize;
    while let Some((_, tag)) = text.split_once('<') {
        if let Some((start, end)) = SKIPPED.iter().find(|(start, _)| tag.starts_with(start)) {
            text = tag[start.len()..].split_once(end).unwrap_or_default().1;
            continue;
        }
        let (inside, attributes, rest) = split_tag(tag);
        text = rest;
        match inside.chars().next() {
            Some('!') if inside.contains('[') => {
                return Err("it declares entities or elements".into());
            }
            Some('!') => {}
            Some('/') => depth = depth.saturating_sub(1),
            _ => depth += usize::from(!inside.ends_with('/')),
        }
        if depth > DEEPEST {
            return Err(format!("its elements are nested deeper than the limit of {DEEPEST}"));
        }
        if attributes > MOST_ATTRIBUTES {
            return Err(format!("a tag has more than the limit of {MOST_ATTRIBUTES} attributes"));
        }
    }
    Ok(())
}

/// What is before a tag's `>`, how many quoted values that has, and what is after it.
fn split_tag(tag: &str) -> (&str, usize, &str) {
    let (mut quote, mut values) = (None, 0);
    for (place, c) in tag.char_indices() {
        match (quote, c) {
            (None, '>') => return (&tag[..place], values, &tag[place + 1..]),
            (None, '"' | '\'') => (quote, values) = (Some(c), values + 1),
            (Some(open), _) if open == c => quote = None,
            _ => {}
        }
    }
    (tag, values, "")
}
