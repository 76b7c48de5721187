//! The syntax of BLIF.

use std::mem;

use crate::{Cause, Error};

/// A name, and the line on which it stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Net<'a> {
    pub(super) name: &'a str,
    pub(super) line: usize,
}

/// A file's one model, not yet checked.
#[derive(Debug, Default)]
pub(super) struct Model<'a> {
    pub(super) name: Option<&'a str>,
    pub(super) inputs: Vec<Net<'a>>,
    pub(super) outputs: Vec<Net<'a>>,
    pub(super) clocks: Vec<Net<'a>>,
    pub(super) tables: Vec<Table<'a>>,
    pub(super) latches: Vec<Latch<'a>>,
}

/// A `.names`.
#[derive(Debug)]
pub(super) struct Table<'a> {
    pub(super) inputs: Vec<Net<'a>>,
    pub(super) output: Net<'a>,
    /// A `0`, `1` or `-` for each input.
    pub(super) rows: Vec<&'a str>,
    /// The output where a row matches. Elsewhere it is the opposite.
    pub(super) value: bool,
}

/// A `.latch`.
#[derive(Debug)]
pub(super) struct Latch<'a> {
    pub(super) input: Net<'a>,
    pub(super) output: Net<'a>,
    pub(super) trigger: Trigger<'a>,
    pub(super) initial: bool,
}

/// When a latch takes its input.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trigger<'a> {
    /// On every cycle of the one clock.
    Cycle,
    /// When the net changes to this value.
    Edge(Net<'a>, bool),
    /// While the net has this value.
    Level(Net<'a>, bool),
}

impl<'a> Model<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self, Error> {
        let mut model = Self::default();
        let (mut is_begun, mut is_ended, mut in_table) = (false, false, false);
        for words in statements(text) {
            let (first, rest) = (words[0], &words[1..]);
            let directive = first.name.to_ascii_lowercase();
            match &*directive {
                ".model" if is_begun => {
                    return Err(unsupported(first, "a second `.model`", FLATTEN));
                }
                _ if is_ended => return Err(syntax("nothing after `.end`", &words)),
                ".model" => model.name = rest.first().map(|word| word.name),
                ".inputs" => model.inputs.extend(rest),
                ".outputs" => model.outputs.extend(rest),
                ".clock" => model.clocks.extend(rest),
                ".names" => {
                    let (&output, inputs) =
                        rest.split_last().ok_or_else(|| syntax("`.names IN… OUT`", &words))?;
                    let inputs = inputs.to_vec();
                    model.tables.push(Table { inputs, output, rows: Vec::new(), value: true });
                }
                ".conn" => {
                    let &[input, output] = rest else {
                        return Err(syntax("`.conn FROM TO`", &words));
                    };
                    let (inputs, rows) = (vec![input], vec!["1"]);
                    model.tables.push(Table { inputs, output, rows, value: true });
                }
                ".latch" => model.latches.push(Latch::read(&words)?),
                ".end" => is_ended = true,
                // Yosys's notes on the cell before.
                ".attr" | ".param" | ".cname" => {}
                _ if directive.starts_with('.') => return Err(unknown(first, rest)),
                _ => match model.tables.last_mut().filter(|_| in_table) {
                    Some(table) => table.read_row(&words)?,
                    None => return Err(syntax("a BLIF directive, such as `.names`", &words)),
                },
            }
            is_begun = true;
            in_table = directive == ".names" || !directive.starts_with('.');
        }
        Ok(model)
    }
}

impl<'a> Table<'a> {
    fn read_row(&mut self, words: &[Net<'a>]) -> Result<(), Error> {
        let count = self.inputs.len();
        let row = match words {
            [value] => Some(("", value.name)),
            [pattern, value] => Some((pattern.name, value.name)),
            _ => None,
        };
        let fits = |pattern: &str| {
            pattern.len() == count && pattern.bytes().all(|it| b"01-".contains(&it))
        };
        let Some((pattern, value @ ("0" | "1"))) = row.filter(|(pattern, _)| fits(pattern)) else {
            let inputs = format!("0, 1 or - for each input of {count}, and then ");
            let inputs = if count == 0 { "" } else { &inputs };
            return Err(syntax(&format!("{inputs}the output, 0 or 1"), words));
        };
        if !self.rows.is_empty() && self.value != (value == "1") {
            let expected = format!("the output {}, as on the row before", u8::from(self.value));
            return Err(syntax(&expected, words));
        }
        self.value = value == "1";
        self.rows.push(pattern);
        Ok(())
    }
}

impl<'a> Latch<'a> {
    fn read(words: &[Net<'a>]) -> Result<Self, Error> {
        let (input, output, control, initial) = match words[1..] {
            [input, output] => (input, output, None, None),
            [input, output, initial] => (input, output, None, Some(initial)),
            [input, output, kind, net] => (input, output, Some((kind, net)), None),
            [input, output, kind, net, initial] => {
                (input, output, Some((kind, net)), Some(initial))
            }
            _ => return Err(syntax("`.latch IN OUT [TYPE CONTROL] [INITIAL]`", words)),
        };
        let trigger = match control {
            None => Trigger::Cycle,
            Some((kind, net)) => match &*kind.name.to_ascii_lowercase() {
                "re" | "fe" | "ah" | "al" if net.name == "NIL" => Trigger::Cycle,
                "re" => Trigger::Edge(net, true),
                "fe" => Trigger::Edge(net, false),
                "ah" => Trigger::Level(net, true),
                "al" => Trigger::Level(net, false),
                "as" => return Err(unsupported(kind, "an asynchronous latch", "give it a clock")),
                _ => return Err(syntax("the type re, fe, ah or al", &[kind])),
            },
        };
        let initial = match initial {
            Some(word) if !matches!(word.name, "0" | "1" | "2" | "3") => {
                return Err(syntax("the initial value 0, 1, 2 or 3", &[word]));
            }
            _ => initial.is_some_and(|word| word.name == "1"),
        };
        Ok(Self { input, output, trigger, initial })
    }
}

/// The words of each line that has any, with those of the lines that continue it.
fn statements(text: &str) -> impl Iterator<Item = Vec<Net<'_>>> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let mut words = Vec::new();
    // The empty line ends a statement that the last has left open.
    (1..).zip(lines.chain([""])).filter_map(move |(line, text)| {
        let code = text.split('#').next().unwrap_or_default().trim_end();
        let continued = code.strip_suffix('\\');
        words.extend(continued.unwrap_or(code).split_whitespace().map(|name| Net { name, line }));
        (continued.is_none() && !words.is_empty()).then(|| mem::take(&mut words))
    })
}

const FLATTEN: &str = "in Yosys, use `synth -flatten -top NAME`";

fn unknown(directive: Net, rest: &[Net]) -> Error {
    let cell = rest.first().map_or("", |word| word.name);
    let (named, advice) = match &*directive.name.to_ascii_lowercase() {
        ".subckt" | ".gate" if cell.starts_with("$_") && cell.contains("DFF") => {
            (cell, "in Yosys, run `async2sync` and `dffunmap` before `write_blif`")
        }
        ".subckt" | ".gate" => (cell, FLATTEN),
        _ => ("", "a circuit is made of `.names` and `.latch`"),
    };
    let construct = format!("{} {named}", directive.name);
    unsupported(directive, &format!("`{}`", shortened(construct.trim_end())), advice)
}

pub(super) fn unsupported(at: Net, construct: &str, advice: &'static str) -> Error {
    Cause::Unsupported { construct: construct.into(), advice }.on(at.line)
}

fn syntax(expected: &str, found: &[Net]) -> Error {
    let words: Vec<_> = found.iter().map(|word| word.name).collect();
    Cause::Syntax { expected: expected.into(), found: shortened(&words.join(" ")) }
        .on(found[0].line)
}

/// A file that is not BLIF may be all one line.
fn shortened(text: &str) -> String {
    text.char_indices().nth(60).map_or(text.into(), |(cut, _)| format!("{}…", &text[..cut]))
}
