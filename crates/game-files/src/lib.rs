//! Opens the files that players have, and keeps what they achieve.
