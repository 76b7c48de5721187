//! The gallery's one page. It has no scripts, and its policy forbids them.

use std::fmt::{self, Display, Formatter, Write};

use chickens_sim::{Draft, Goal, Group, Proof};

use super::PICTURE;
use crate::wording::counted;

/// Marks a page as one that may be replaced.
pub(super) const GENERATOR: &str = r#"<meta name="generator" content="ccsim chickens gallery">"#;
const POLICY: &str = "default-src 'none'; img-src 'self' file:; style-src 'unsafe-inline'";
const STYLE: &str = include_str!("style.css");

pub(super) struct Page<'a>(pub(super) Vec<Room<'a>>);

/// A group, and what is shown of it.
pub(super) struct Room<'a> {
    pub(super) group: &'a Group,
    pub(super) file: String,
    pub(super) exhibits: Vec<Exhibit<'a>>,
}

/// A level, and what is shown of it.
pub(super) struct Exhibit<'a> {
    pub(super) number: usize,
    pub(super) level: &'a Draft,
    pub(super) picture: String,
    pub(super) is_finished: bool,
    pub(super) proof: Proof,
    pub(super) code: Option<String>,
}

/// Text that stays text, in an element or in a quoted attribute. All that authors write, and all
/// that is made from it, goes through this.
#[derive(Clone, Copy)]
struct Escaped<'a>(&'a str);

impl<'a> Escaped<'a> {
    fn or(text: &'a str, otherwise: &'a str) -> Self {
        Self(if text.trim().is_empty() { otherwise } else { text })
    }
}

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            _ => f.write_char(character),
        })
    }
}

impl Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let title = match &self.0[..] {
            [only] => only.title(),
            _ => Escaped("Chickens"),
        };
        writeln!(
            f,
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
{GENERATOR}
<title>{title}: a gallery of levels</title>
<style>
{STYLE}</style>
</head>
<body>
<header>
<h1><img src="logo.png" width="600" height="200" alt="Chicken &amp; Chips"></h1>
<p>A gallery of levels for Chickens, the game of glass pipes, eggs and ducks</p>"#
        )?;
        if self.0.len() > 1 {
            write!(f, "<nav>")?;
            for room in &self.0 {
                write!(f, r##"<a href="#{}">{}</a>"##, Escaped(&room.file), room.title())?;
            }
            writeln!(f, "</nav>")?;
        }
        writeln!(f, "</header>\n<main>")?;
        self.0.iter().try_for_each(|room| room.fmt(f))?;
        writeln!(
            f,
            "</main>
<footer>
<p><b>To play a group,</b> download it and open it in Chicken &amp; Chips.</p>
<p><b>To take one level,</b> copy its share code and paste it into the construction set.</p>
<p>Andrei Ellman designed Chickens.</p>
</footer>
</body>
</html>"
        )
    }
}

impl Room<'_> {
    fn title(&self) -> Escaped<'_> {
        Escaped::or(&self.group.title, "Untitled group")
    }
}

impl Display for Room<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (title, file) = (self.title(), Escaped(&self.file));
        writeln!(f, r#"<section id="{file}">"#)?;
        write!(f, r#"<div class="heading"><div><h2><bdi>{title}</bdi></h2><p>"#)?;
        write!(f, "{}", counted(self.exhibits.len(), "level"))?;
        if !self.group.author.is_empty() {
            write!(f, " by <bdi>{}</bdi>", Escaped(&self.group.author))?;
        }
        if self.group.lock.is_some() {
            write!(f, " · locked against editing")?;
        }
        writeln!(f, r#"</p></div><a class="download" href="{file}" download>Download</a></div>"#)?;
        writeln!(f, r#"<div class="levels">"#)?;
        self.exhibits.iter().try_for_each(|exhibit| exhibit.fmt(f))?;
        writeln!(f, "</div>\n</section>")
    }
}

impl Exhibit<'_> {
    fn facts(&self) -> impl Iterator<Item = String> {
        let Draft { grid, goal, target, seconds, players, .. } = self.level;
        let clock = seconds.filter(|_| *goal != Goal::Sandbox);
        let aim = match goal {
            Goal::Target => format!("Get {target} home"),
            Goal::Race => format!("Race to {target}"),
            Goal::MostHome => "Most home wins".into(),
            Goal::LastLeft => "Last left wins".into(),
            Goal::Sandbox => "Sandbox".into(),
            goal => goal.to_string(),
        };
        let facts = [
            Some(aim),
            clock.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60)),
            (*players > 1).then(|| format!("{players} players")),
            Some(format!("{} × {}", grid.size().width(), grid.size().height())),
        ];
        facts.into_iter().flatten()
    }
}

impl Display for Exhibit<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (number, picture, [width, height]) = (self.number, Escaped(&self.picture), PICTURE);
        let title = Escaped::or(&self.level.title, "Untitled");
        writeln!(
            f,
            r#"<article>
<a href="{picture}"><img src="{picture}" width="{width}" height="{height}" loading="lazy" alt="The pipes of level {number}"></a>
<h3><span>{number}</span> <bdi>{title}</bdi></h3>"#
        )?;
        write!(f, "<ul>")?;
        self.facts().try_for_each(|fact| write!(f, "<li>{fact}</li>"))?;
        if !self.is_finished {
            write!(f, r#"<li class="bad">Unfinished</li>"#)?;
        } else if self.proof == Proof::Fresh {
            write!(f, r#"<li class="good">Can be won</li>"#)?;
        }
        writeln!(f, "</ul>")?;
        if !self.level.hint.is_empty() {
            let hint = Escaped(&self.level.hint);
            writeln!(f, r#"<details><summary>Hint</summary><p dir="auto">{hint}</p></details>"#)?;
        }
        if let Some(code) = &self.code {
            let summary = "<summary>Share code</summary>";
            writeln!(
                f,
                r#"<details>{summary}<code title="Click to select">{code}</code></details>"#
            )?;
        }
        writeln!(f, "</article>")
    }
}
