//! Netlists in BLIF, and the levels that they become.
#![no_main]

use chickens_sim::{FaultKind, Goal};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(circuit) = chickens_synth::synthesise(&game_files::decode_text(bytes)) {
        // A sandbox would excuse open ends and lone warps.
        let mut draft = circuit.draft;
        draft.goal = Goal::Target;
        for fault in draft.faults() {
            assert!(matches!(fault.kind, FaultKind::NoStart(_) | FaultKind::NoExit(_)), "{fault}");
        }
    }
});
