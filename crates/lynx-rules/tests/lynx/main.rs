//! The Lynx rules, through the public API.

mod corpus;
