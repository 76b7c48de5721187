//! The map: squares on the even rows and columns, and the links between them on the odd ones.

use alloc::{format, string::ToString, vec::Vec};

use super::{ParseError, words::printable};
use crate::{Corner, Direction, Exits, Pos, Size};

/// Starts each row of the map.
pub(super) const MARGIN: char = ':';
/// Stands for a block that an `at` line describes.
pub(super) const ELSEWHERE: char = '@';
const TAB_STOP: usize = 8;
const MAX_SIDE: usize = 2 * Size::MAX_SIDE as usize;

/// The glyph of a link that runs this way and crosses none.
pub(super) const fn link_glyph(exit: Direction) -> char {
    ['|', '/', '-', '\\'][exit as usize % 4]
}

/// Where the link that leaves the square at `pos` by `exit` is, as a column and a row of the map.
pub(super) fn link_place(pos: Pos, exit: Direction) -> Option<(usize, usize)> {
    let across = pos.neighbour(exit)?;
    Some((usize::from(pos.x) + usize::from(across.x), usize::from(pos.y) + usize::from(across.y)))
}

struct Row {
    line: usize,
    /// The column of its first glyph in the text.
    column: usize,
    glyphs: Vec<char>,
}

#[derive(Default)]
pub(super) struct Picture {
    rows: Vec<Row>,
}

impl Picture {
    /// Adds the row that follows the margin, which comes after `indent`.
    pub(super) fn push(
        &mut self,
        line: usize,
        indent: &str,
        drawn: &str,
    ) -> Result<(), ParseError> {
        let column = indent.chars().count() + 2;
        let next_stop = |width: usize| (width + 1).next_multiple_of(TAB_STOP);
        let margin = 1 + indent
            .chars()
            .fold(0, |width, c| if c == '\t' { next_stop(width) } else { width + 1 });
        let mut glyphs = Vec::new();
        for glyph in drawn.split('#').next().unwrap_or("").trim_end().chars() {
            match glyph {
                '\t' => glyphs.resize(next_stop(margin + glyphs.len()) - margin, ' '),
                _ if glyph == '.' || glyph.is_whitespace() => glyphs.push(' '),
                _ => glyphs.push(glyph),
            }
            if glyphs.len() > MAX_SIDE {
                return Err(ParseError::new(
                    line,
                    column + MAX_SIDE,
                    "the map is over 1024 squares wide",
                ));
            }
        }
        if self.rows.len() == MAX_SIDE {
            return Err(ParseError::new(line, column, "the map is over 1024 squares high"));
        }
        self.rows.push(Row { line, column, glyphs });
        Ok(())
    }

    /// The squares that have something drawn on them, in reading order.
    pub(super) fn squares(&self) -> impl Iterator<Item = (Pos, char)> {
        (0..).zip(self.rows.iter().step_by(2)).flat_map(|(y, row)| {
            let glyphs = (0..).zip(row.glyphs.iter().step_by(2));
            glyphs
                .filter(|(_, glyph)| **glyph != ' ')
                .map(move |(x, &glyph)| (Pos::new(x, y), glyph))
        })
    }

    /// The exits of the square at `pos` that a link is drawn to.
    pub(super) fn exits(&self, pos: Pos) -> Exits {
        let is_linked = |&exit: &Direction| {
            let glyph = link_place(pos, exit).map_or(' ', |(x, y)| self.glyph(x, y));
            glyph == link_glyph(exit) || matches!(glyph, 'X' | '%')
        };
        Direction::ALL.iter().copied().filter(is_linked).collect()
    }

    /// The corners that are drawn with the rising diagonal on top.
    pub(super) fn rising_corners(&self) -> impl Iterator<Item = Corner> {
        (0..).zip(self.rows.iter().skip(1).step_by(2)).flat_map(|(y, row)| {
            let glyphs = (0..).zip(row.glyphs.iter().skip(1).step_by(2));
            let rising = glyphs.filter(|(_, glyph)| **glyph == '%');
            rising.map(move |(x, _)| Corner { south_east_of: Pos::new(x, y) })
        })
    }

    /// Checks that all between the squares is a link that runs the right way from some block.
    pub(super) fn check_links(&self) -> Result<(), ParseError> {
        for (y, row) in self.rows.iter().enumerate() {
            for (x, &glyph) in row.glyphs.iter().enumerate().filter(|(_, glyph)| **glyph != ' ') {
                let (allowed, ends): (&str, &[_]) = match (x % 2, y % 2, glyph) {
                    (0, 0, _) => continue,
                    (1, 0, _) => ("-", &[(x - 1, y), (x + 1, y)]),
                    (0, _, _) => ("|", &[(x, y - 1), (x, y + 1)]),
                    (_, _, '/') => ("/", &[(x + 1, y - 1), (x - 1, y + 1)]),
                    _ => ("/\\X%", &[(x - 1, y - 1), (x + 1, y + 1)]),
                };
                let cause = if !allowed.contains(glyph) {
                    format!(
                        "`{}` is between two squares, where only one of `{allowed}` can be; \
                         squares are on every other row and column, starting right after the `:`",
                        printable(&glyph.to_string())
                    )
                } else if ends.iter().all(|&(x, y)| self.glyph(x, y) == ' ') {
                    format!("this `{glyph}` joins nothing")
                } else {
                    continue;
                };
                return Err(ParseError::new(row.line, row.column + x, cause));
            }
        }
        Ok(())
    }

    /// An error at the square `pos`, which must be in the map.
    pub(super) fn error(&self, pos: Pos, cause: &str) -> ParseError {
        let row = &self.rows[2 * usize::from(pos.y)];
        ParseError::new(
            row.line,
            row.column + 2 * usize::from(pos.x),
            format_args!("at {pos}: {cause}"),
        )
    }

    fn glyph(&self, x: usize, y: usize) -> char {
        self.rows.get(y).and_then(|row| row.glyphs.get(x)).copied().unwrap_or(' ')
    }
}
