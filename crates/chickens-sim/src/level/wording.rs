//! What authors write: titles, hints and labels.

use alloc::{boxed::Box, string::String};
use core::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

/// One line of at most `MAX` characters. It has no control characters, so it is safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Text<const MAX: usize>(Box<str>);

/// The name of a probe or an interchange, or a password.
pub type Label = Text<40>;
/// The name of a level, a group or an author, or a caption.
pub type Title = Text<100>;
/// A paragraph of advice.
pub type Hint = Text<1000>;

/// Why a string cannot be a [`Text`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// It has more than this many characters.
    #[error("this text is longer than the limit of {0} characters")]
    TooLong(usize),
    /// It has this line break, escape or other control character.
    #[error("text cannot hold the control character {0:?}")]
    Control(char),
}

impl<const MAX: usize> Text<MAX> {
    /// The text as a string.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> FromStr for Text<MAX> {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        if text.chars().nth(MAX).is_some() {
            return Err(TextError::TooLong(MAX));
        }
        match text.chars().find(|character| character.is_control()) {
            Some(control) => Err(TextError::Control(control)),
            None => Ok(Self(text.into())),
        }
    }
}

impl<const MAX: usize> TryFrom<String> for Text<MAX> {
    type Error = TextError;

    fn try_from(text: String) -> Result<Self, TextError> {
        text.parse()
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> fmt::Display for Text<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
