/// How the things of Chickens are told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Mainly by colour.
    #[default]
    Colours,
    /// By pattern and brightness too, so that no colour need be seen.
    Patterns,
}
