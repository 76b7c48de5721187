//! A CCX file's story, as plain text cut to fit a page (F3.2).

use game_files::{ccx::Page, printable};

use crate::Pack;

/// About what a page holds.
const LINES: usize = 18;
const COLUMNS: usize = 84;

/// A part of a level's story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Chapter {
    /// What comes before it.
    Prologue,
    /// What follows a win.
    Epilogue,
}

impl Pack {
    /// The pages of a chapter, if the level at this place has one. Markup is left out.
    pub fn story(&self, place: usize, chapter: Chapter) -> Vec<String> {
        let metadata = self.set().metadata.as_ref();
        let Some(notes) = metadata.and_then(|it| it.levels.get(&self.entry(place).number)) else {
            return Vec::new();
        };
        let pages = match chapter {
            Chapter::Prologue => &notes.prologue,
            Chapter::Epilogue => &notes.epilogue,
        };
        pages.iter().flat_map(|page| cut_to_fit(&lines(page))).collect()
    }
}

/// Each is a paragraph, or is empty to stand between two.
fn lines(page: &Page) -> Vec<String> {
    let words =
        |text: &str| printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")).into();
    let text = if page.is_html {
        let flowed: String = words(&page.text);
        nanohtml2text::html2text(&flowed)
    } else {
        page.text.clone()
    };
    let mut lines: Vec<String> = text.lines().map(words).collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    lines
}

/// Pages break between paragraphs, unless one is longer than a page.
fn cut_to_fit(paragraphs: &[String]) -> Vec<String> {
    let (mut pages, mut room) = (Vec::<String>::new(), 0);
    for part in paragraphs.iter().flat_map(|paragraph| at_most_a_page(paragraph)) {
        let height = part.chars().count().div_ceil(COLUMNS).max(1);
        match pages.last_mut() {
            Some(page) if height <= room => page.extend(["\n", part]),
            _ if part.is_empty() => continue,
            _ => {
                pages.push(part.into());
                room = LINES;
            }
        }
        room = room.saturating_sub(height);
    }
    pages.iter().map(|page| page.trim_end().into()).collect()
}

fn at_most_a_page(mut paragraph: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some((end, _)) = paragraph.char_indices().nth(LINES * COLUMNS) {
        let (part, rest) = paragraph.split_at(paragraph[..end].rfind(' ').unwrap_or(end));
        parts.push(part);
        paragraph = rest.trim_start();
    }
    parts.push(paragraph);
    parts
}
