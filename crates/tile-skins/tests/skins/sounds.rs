use tile_core::Ruleset;
use tile_skins::{Error, Skin, limits};

pub(crate) fn wave(encoding: u16, channels: u16, rate: u32, bits: u16, data: &[u8]) -> Vec<u8> {
    let length = u32::try_from(data.len()).unwrap().to_le_bytes();
    let format = [&encoding.to_le_bytes()[..], &channels.to_le_bytes(), &rate.to_le_bytes()];
    let start = b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0";
    [start, &format.concat()[..], &[0; 6], &bits.to_le_bytes(), b"data", &length, data].concat()
}

pub(crate) fn read(bytes: &[u8]) -> Result<(u32, Vec<[i16; 2]>), Error> {
    let skin = Skin::parse("rc", b"BombSound=a.wav", &[("a.wav", bytes)])?;
    let (_, rate, frames) = skin.sounds(Ruleset::Ms).next().unwrap();
    Ok((rate, frames.to_vec()))
}

#[test]
fn every_kind_of_pcm_is_read_at_its_own_rate() {
    for (bytes, expected) in [
        (wave(1, 1, 11_025, 8, &[0, 128, 192]), (11_025, vec![[-32_768; 2], [0; 2], [16_384; 2]])),
        (wave(1, 2, 7_418, 8, &[127, 129]), (7_418, vec![[-256, 256]])),
        (wave(1, 1, 22_050, 16, &[1, 2]), (22_050, vec![[513; 2]])),
        (wave(1, 2, 96_000, 16, &[1, 0, 255, 255]), (96_000, vec![[1, -1]])),
        (wave(1, 1, 48_000, 24, &[9, 1, 2]), (48_000, vec![[513; 2]])),
        (wave(3, 1, 48_000, 32, &0.5_f32.to_le_bytes()), (48_000, vec![[16_384; 2]])),
        (wave(1, 1, 8_000, 8, &[]), (8_000, vec![[0; 2]])),
    ] {
        assert_eq!(read(&bytes), Ok(expected));
    }
}

#[test]
fn odd_chunks_are_skipped_and_a_cut_file_keeps_its_whole_frames() {
    let bytes = wave(1, 1, 8_000, 16, &[1, 0, 2, 0, 3, 0]);
    for note in [&b"LIST\x01\0\0\0x\0"[..], b"LIST\x01\0\0\0x"] {
        let bytes = [&bytes[..36], note, &bytes[36..bytes.len() - 1]].concat();
        assert_eq!(read(&bytes), Ok((8_000, vec![[1; 2], [2; 2]])));
    }
}

#[test]
fn a_bad_sound_is_refused_with_its_place_and_cause() {
    let endless = vec![0; limits::SOUND_FRAMES + 1];
    for (bytes, place, cause) in [
        (b"OggS".to_vec(), 0, "does not begin with RIFF"),
        (wave(2, 1, 8_000, 4, &[0]), 12, "encoding 2 with 4 bits"),
        (wave(1, 0, 8_000, 8, &[0]), 12, "no channels"),
        (wave(1, 1, 0, 8, &[0]), 12, "sample rate"),
        (wave(1, 1, 8_000, 8, &[0])[..38].to_vec(), 38, "no data chunk"),
        (wave(1, 1, 8_000, 8, &endless), 36, "longer than the limit"),
    ] {
        let refusal = read(&bytes).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("a.wav: byte {place}: ")), "{refusal}");
        assert!(refusal.contains(cause), "{refusal}");
    }
}
