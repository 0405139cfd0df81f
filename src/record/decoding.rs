//! From a file's bytes to its text.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::servers::ugf;
use super::{Charset, Format, Repair, sgf};

/// What is known about a file's charset from outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decoding {
    /// The user's choice, which overrules the file.
    pub encoding: Option<Charset>,
    /// Stands in for the detector, if the file needs one.
    pub guess: Option<Charset>,
}

impl Decoding {
    /// With no guess.
    pub fn chosen(encoding: Option<Charset>) -> Decoding {
        Decoding { encoding, guess: None }
    }

    /// Whether a file's charset has to be guessed.
    pub(crate) fn needs_guess(self, format: Format, bytes: &[u8]) -> bool {
        self.known(format, bytes).is_none()
    }

    fn known(self, format: Format, bytes: &[u8]) -> Option<Charset> {
        if let Some(overruling) = Charset::marked(bytes).or(self.encoding) {
            return Some(overruling);
        }
        let is_utf8 = str::from_utf8(bytes).is_ok();
        // ISO-2022-JP and UTF-16 can pass for ASCII.
        let stated = if is_utf8 && !bytes.is_ascii() { None } else { stated(format, bytes) };
        stated.or(is_utf8.then_some(Charset::UTF_8))
    }
}

pub(super) fn stated(format: Format, bytes: &[u8]) -> Option<Charset> {
    match format {
        Format::Sgf => sgf::stated_charset(bytes),
        Format::Ugf => ugf::stated_charset(bytes),
        Format::Json | Format::Yaml => Some(Charset::UTF_8),
        Format::Gib | Format::Ngf => None,
    }
}

pub(super) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The one that was guessed, or else that of its first game.
    pub charset: Charset,
    pub is_guessed: bool,
    pub doubt: Option<Repair>,
}

impl<'a> Decoded<'a> {
    pub fn new(format: Format, bytes: &'a [u8], decoding: Decoding) -> Decoded<'a> {
        let is_by_game = format == Format::Sgf && decoding.encoding.is_none() && str::from_utf8(bytes).is_err();
        let is_utf16 = || decoding.known(format, bytes).is_some_and(|charset| charset.name().starts_with("UTF-16"));
        let games = if is_by_game && !is_utf16() { sgf::games(bytes) } else { Vec::new() };
        let known: Vec<_> = games.iter().map(|game| decoding.known(format, game)).collect();
        if known.iter().all(|charset| *charset == known[0]) {
            return Decoded::in_one_charset(format, bytes, decoding.known(format, bytes), decoding.guess);
        }
        // A game that names none has the charset of the others if that fits, since they mostly have one source.
        let usual = known.iter().flatten().copied().find(|&charset| charset != Charset::UTF_8);
        let unnamed = games.iter().zip(&known).filter(|(_, known)| known.is_none()).map(|(game, _)| *game);
        let guess = std::cell::LazyCell::new(|| decoding.guess.unwrap_or_else(|| Charset::detect(unnamed)));
        let mut parts = games.iter().zip(&known).map(|(game, &known)| {
            let known = known.or(usual.filter(|usual| !usual.decode(game).1));
            Decoded::in_one_charset(format, game, known, known.is_none().then(|| *guess))
        });
        let mut whole = parts.next().expect("two games differ");
        for part in parts {
            whole.text.to_mut().push_str(&part.text);
            whole.doubt = whole.doubt.or(part.doubt);
            if part.is_guessed {
                whole.charset = part.charset;
                whole.is_guessed = true;
            }
        }
        whole
    }

    fn in_one_charset(format: Format, bytes: &'a [u8], known: Option<Charset>, guess: Option<Charset>) -> Decoded<'a> {
        let charset = known.or(guess).unwrap_or_else(|| Charset::detect([bytes]));
        let mended =
            if format == Format::Sgf { sgf::without_escaped_trail_bytes(bytes, charset) } else { bytes.into() };
        let (text, invalid) = match &mended {
            Cow::Borrowed(bytes) => charset.decode(bytes),
            Cow::Owned(bytes) => {
                let (text, invalid) = charset.decode(bytes);
                (text.into_owned().into(), invalid)
            }
        };
        let doubt = match known {
            // Fox cuts long names in mid-character, which says nothing about the charset.
            _ if invalid && charset == Charset::UTF_8 && sgf::is_from_fox(bytes) => None,
            None if !invalid => {
                // One damaged byte rules an East Asian charset out, while those of one byte take anything.
                let has_long_run = || bytes.windows(4).any(|run| run.iter().all(|byte| !byte.is_ascii()));
                (!charset.is_multibyte() && has_long_run()).then_some(Repair::DoubtfulCharset(charset.name()))
            }
            _ => charset.doubt(&mended, invalid),
        };
        Decoded { text, charset, is_guessed: known.is_none(), doubt }
    }
}
