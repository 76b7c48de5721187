//! A trace as JSON, translated line by line so that it too takes bounded memory.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use crate::wording::Printable;

/// Takes the text of traces, and writes `{"lines": [...]}` with an object for each line.
pub(super) struct JsonTrace<'a> {
    out: &'a mut dyn Write,
    line: Vec<u8>,
    separator: &'static str,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Line<'a> {
    Level { number: Option<u64>, ruleset: &'a str },
    Start { items: &'a [&'a str] },
    Tick { tick: Option<u64>, items: &'a [&'a str] },
    End { outcome: &'a str, cause: Option<&'a str>, tick: Option<u64>, time: Option<u64> },
}

impl<'a> Line<'a> {
    fn of(words: &'a [&'a str]) -> Option<Self> {
        let value = |key| words.iter().find_map(|word| word.strip_prefix(key)?.parse().ok());
        Some(match *words {
            [] => return None,
            ["level", number, ruleset] => Self::Level { number: number.parse().ok(), ruleset },
            ["start", ref items @ ..] => Self::Start { items },
            ["end", outcome, ref rest @ ..] => Self::End {
                outcome,
                cause: rest.first().copied().filter(|_| outcome == "lost"),
                tick: value("tick="),
                time: value("time="),
            },
            [tick, ref items @ ..] => Self::Tick { tick: tick.parse().ok(), items },
        })
    }
}

impl<'a> JsonTrace<'a> {
    pub(super) fn begin(out: &'a mut dyn Write) -> io::Result<Self> {
        write!(out, "{{\"lines\":[")?;
        Ok(Self { out, line: Vec::new(), separator: "" })
    }

    pub(super) fn end(self, warnings: &[Printable]) -> io::Result<()> {
        writeln!(self.out, "\n],\"warnings\":{}}}", json!(warnings))
    }

    fn finish_line(&mut self) -> io::Result<()> {
        let text = String::from_utf8_lossy(&self.line);
        let words: Vec<_> = text.split_ascii_whitespace().collect();
        writeln!(self.out, "{}", self.separator)?;
        serde_json::to_writer(&mut *self.out, &Line::of(&words))?;
        self.separator = ",";
        self.line.clear();
        Ok(())
    }
}

impl Write for JsonTrace<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                self.finish_line()?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
