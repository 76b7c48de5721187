//! Whatever is on the clipboard, and the packed contents of a share code.
#![no_main]

use chickens_share::{Pasted, clip_code, paste};
use core_sim::Digest;
use fuzz::files::assert_all_printable;

/// An intact code around any bytes, or nothing past the checksum would be reached.
fn code_around(packed: &[u8]) -> Option<String> {
    const HEAD: &str = "chknl1";
    let mut base32 = data_encoding::Specification::new();
    base32.symbols = "0123456789abcdefghjkmnpqrstvwxyz".into();
    let base32 = base32.encoding().unwrap();
    let checksum = Digest::of_bytes(&[HEAD.as_bytes(), packed].concat()).get().to_le_bytes();
    let body = [packed, &checksum[..4]].concat();
    let length = u16::try_from(body.len()).ok()?.to_be_bytes();
    Some(format!("{HEAD}{}{}", base32.encode(&length), base32.encode(&body)))
}

fn check(text: &str) {
    let level = match paste(text) {
        Ok(Pasted::Levels(mut group)) => group.levels.remove(0),
        Ok(Pasted::Clip(clip)) => clip,
        Ok(other) => panic!("{other:?}"),
        Err(refusal) => return assert_all_printable(&[refusal]),
    };
    if let Ok(code) = clip_code(&level) {
        assert_eq!(paste(&code), Ok(Pasted::Clip(level)));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(&String::from_utf8_lossy(bytes));
    code_around(bytes).as_deref().into_iter().for_each(check);
});
