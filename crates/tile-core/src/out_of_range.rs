/// A number that stands for no value of the type it was converted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such {0}")]
pub struct OutOfRange(pub(crate) &'static str);
