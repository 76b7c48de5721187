//! The MS engine, tested through its public API.

mod corpus;
