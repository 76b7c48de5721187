//! Share codes: `chkn`, a kind, a version, a length, and the packed text with its checksum.
//!
//! A code is only letters and digits, in either case, so all else can be dropped before it is
//! read. It states its own length, so whatever follows it is left alone.

use std::sync::LazyLock;

use chickens_sim::{Draft, Game, Group};
use core_sim::{Digest, Replay};
use data_encoding::{Encoding, Specification};

use crate::{PasteError, Pasted, packing};

const MARK: &str = "chkn";
const LEVEL: char = 'l';
const CLIP: char = 'c';
const VERSION: u32 = 1;
/// The mark, the kind and the version.
const HEAD_LEN: usize = MARK.len() + 2;
/// Two bytes take four characters.
const LENGTH_LEN: usize = 4;

/// Crockford's base 32, which forgives a code that has been copied by hand.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut base32 = Specification::new();
    base32.symbols = "0123456789abcdefghjkmnpqrstvwxyz".into();
    (base32.translate.from, base32.translate.to) = ("ilo".into(), "110".into());
    base32.encoding().expect("32 different symbols")
});

/// A level or a clip that is too large for a share code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is too large for a share code: share it as a file")]
#[non_exhaustive]
pub struct CodeTooLong;

/// The share code of a level, which may be unfinished, and of its proof if it is given. The code
/// is one word of letters and digits. It carries no lock.
///
/// # Errors
/// If the level packs to over 64 KiB, or its text is over 8 MiB.
pub fn level_code(level: &Draft, proof: Option<&Replay<Game>>) -> Result<String, CodeTooLong> {
    let mut group = Group::from(level.clone());
    group.replays.extend(proof.map(|proof| (0, proof.clone())));
    write(LEVEL, &group.to_string())
}

/// The share code of a clip: a draft whose title is its name, and whose grid is the region.
///
/// # Errors
/// As [`level_code`].
pub fn clip_code(clip: &Draft) -> Result<String, CodeTooLong> {
    write(CLIP, &clip.to_string())
}

fn write(kind: char, text: &str) -> Result<String, CodeTooLong> {
    let head = format!("{MARK}{kind}{VERSION}");
    let mut body = packing::pack(text).ok_or(CodeTooLong)?;
    body.extend(checksum(&head, &body));
    let length = u16::try_from(body.len()).map_err(|_| CodeTooLong)?;
    Ok([head, BASE32.encode(&length.to_be_bytes()), BASE32.encode(&body)].concat())
}

fn checksum(head: &str, packed: &[u8]) -> [u8; 4] {
    let [a, b, c, d, ..] =
        Digest::of_bytes(&[head.as_bytes(), packed].concat()).get().to_le_bytes();
    [a, b, c, d]
}

/// The first intact code in these lines, or else what is wrong with the first that is not.
pub(crate) fn find<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Pasted, PasteError> {
    /// Each try may cost a code's length.
    const MOST_TRIES: usize = 16;
    let letters = lines.flat_map(str::chars).filter(char::is_ascii_alphanumeric);
    let letters: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
    let codes = letters.match_indices(MARK).filter_map(|(start, _)| Code::at(&letters[start..]));
    let mut refusal = None;
    for code in codes.take(MOST_TRIES) {
        match code.packed() {
            Ok(packed) => return code.read(&packed),
            Err(error) => refusal.get_or_insert(error),
        };
    }
    Err(refusal.unwrap_or(PasteError::Nothing))
}

/// What begins as a code does.
struct Code<'a> {
    head: &'a str,
    kind: char,
    version: u32,
    /// All that follows the head, to the end of the text.
    rest: &'a [u8],
}

impl<'a> Code<'a> {
    fn at(letters: &'a str) -> Option<Self> {
        let (head, rest) = letters.split_at_checked(HEAD_LEN)?;
        let mut fields = head.chars().skip(MARK.len());
        let (kind, version) = (fields.next()?, fields.next()?.to_digit(10)?);
        Some(Self { head, kind, version, rest: rest.as_bytes() })
    }

    fn packed(&self) -> Result<Vec<u8>, PasteError> {
        if self.version > VERSION {
            return Err(PasteError::Newer { version: self.version });
        }
        let decode = |letters| BASE32.decode(letters).map_err(|_| PasteError::Damaged);
        let (length, rest) = self.rest.split_at_checked(LENGTH_LEN).ok_or(PasteError::CutShort)?;
        let length = decode(length)?.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
        let mut packed =
            decode(rest.get(..BASE32.encode_len(length)).ok_or(PasteError::CutShort)?)?;
        let stated = packed.split_off(length.saturating_sub(4));
        if stated == checksum(self.head, &packed) { Ok(packed) } else { Err(PasteError::Damaged) }
    }

    fn read(&self, packed: &[u8]) -> Result<Pasted, PasteError> {
        let text = packing::unpack(packed)?;
        let mut group: Group = text
            .parse()
            .map_err(|fault| PasteError::Invalid(format!("in its text, at {fault}")))?;
        if group.levels.len() != 1 || group.lock.is_some() {
            return Err(PasteError::Invalid("it does not hold one level and no lock".into()));
        }
        match self.kind {
            LEVEL => Ok(Pasted::Levels(group)),
            CLIP => Ok(Pasted::Clip(group.levels.remove(0))),
            _ => Err(PasteError::Invalid("it is of no kind that this release knows".into())),
        }
    }
}
