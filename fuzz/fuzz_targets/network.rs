//! What a host or a guest is sent, in each phase of a match.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| fuzz::network::check(input));
