//! The compressed contents of Chickens group files, and their levels in play.
#![no_main]

use chickens_sim::Group;

libfuzzer_sys::fuzz_target!(|packed: &[u8]| {
    let file = Group::FILE.encode(packed);
    if let Ok(group) = Group::from_bytes(&file) {
        assert_eq!(Group::from_bytes(&group.to_bytes().unwrap()), Ok(group));
    }
    fuzz::files::check("group.coop", &file);
    // Bytes that are not given a header try the envelope itself.
    fuzz::files::check("group.coop", &[&file[..8], packed].concat());
});
