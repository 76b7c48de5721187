use std::fmt;

use serde::{Deserialize, Serialize};

/// What a player is called: one short line of visible characters, which is safe to show anywhere.
///
/// ```
/// use netplay::Name;
///
/// assert_eq!(Name::new("  Zoë\n\u{202E}O'Hen\x1B ").as_str(), "Zoë O'Hen");
/// assert_eq!(Name::new("\u{200B}").as_str(), "Player");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const MAX_LEN: usize = 20;

    /// As much of `text` as can be a name. If that is nothing, the name is `Player`.
    pub fn new(text: &str) -> Self {
        let visible: String = text.chars().filter(|&c| c.is_whitespace() || shows(c)).collect();
        let line = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        match start_of(&line, Self::MAX_LEN).trim_end() {
            "" => Self::default(),
            name => Self(name.into()),
        }
    }

    /// The name as a string.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// This name, with a number after it if it `is_taken`.
    pub(crate) fn unlike(self, is_taken: impl Fn(&Self) -> bool) -> Self {
        let stem = start_of(&self.0, Self::MAX_LEN - 2);
        let numbered = (2..=9).map(|number| Self::new(&format!("{stem} {number}")));
        [self.clone()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or(self)
    }
}

fn start_of(text: &str, length: usize) -> String {
    text.chars().take(length).collect()
}

/// The standard library knows Unicode's controls and invisible characters, since it escapes them.
/// It spares a combining mark only after a letter.
fn shows(c: char) -> bool {
    matches!(c, '\'' | '"') || format!("a{c}").escape_debug().nth(1) == Some(c)
}

impl Default for Name {
    fn default() -> Self {
        Self("Player".into())
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
