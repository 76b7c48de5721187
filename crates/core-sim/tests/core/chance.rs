use std::num::NonZeroU32;

use core_sim::{Digest, Pcg, Seed};

#[test]
fn draws_are_the_published_pcg32_sequence() {
    let mut pcg = Pcg::new(Seed::new(42), 54);
    let draws = [(); 4].map(|()| pcg.draw());
    assert_eq!(draws, [0xA15C_02B7, 0x7B47_F409, 0xBA1D_3330, 0x83D2_F293]);
}

#[test]
fn streams_of_one_seed_differ() {
    assert_ne!(Pcg::new(Seed::new(1), 0).draw(), Pcg::new(Seed::new(1), 1).draw());
}

#[test]
fn a_bounded_draw_has_no_bias() {
    // A plain remainder would put half the draws, not a third, in this bound's first third.
    let bound = NonZeroU32::new(3 << 30).unwrap();
    let mut pcg = Pcg::new(Seed::new(7), 0);
    let low = (0..30_000).filter(|_| pcg.below(bound) < 1 << 30).count();
    assert!((9_600..10_400).contains(&low), "{low} of 30,000");
}

#[test]
fn choosing_from_nothing_draws_nothing() {
    let mut pcg = Pcg::new(Seed::new(7), 0);
    assert_eq!(pcg.choose::<u8>(&[]), None);
    assert_eq!(pcg, Pcg::new(Seed::new(7), 0));
    assert_eq!(pcg.choose(&["only"]), Some(&"only"));
}

#[test]
fn a_digest_is_xxh3_of_the_stored_form() {
    assert_eq!(Digest::of_bytes(b"").to_string(), "2d06800538d394c2");
    assert_eq!(Digest::of(&(1u8, 300u64, "a")), Digest::of_bytes(&[1, 251, 44, 1, 1, b'a']));
}
