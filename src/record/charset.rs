use std::borrow::Cow;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};

use super::Repair;

/// A text encoding, by any of its usual names: `"GBK".parse::<Charset>()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct Charset(pub(super) &'static Encoding);

/// A name that stands for no [`Charset`].
#[derive(Debug, thiserror::Error)]
#[error("unknown encoding {0:?}; use a name such as UTF-8, GBK, Big5, Shift_JIS, EUC-KR or windows-1252")]
pub struct UnknownCharset(String);

impl Charset {
    /// What Katachi writes.
    pub const UTF_8: Charset = Charset(UTF_8);

    /// Its name in the WHATWG Encoding Standard, such as `Shift_JIS`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// The charset that a file names in ASCII, which therefore cannot be UTF-16.
    pub(super) fn stated(label: &[u8]) -> Option<Charset> {
        Charset::named(label).map(|charset| Charset(charset.0.output_encoding()))
    }

    /// The Encoding Standard has Windows' code pages for East Asia under other names only.
    fn named(label: &[u8]) -> Option<Charset> {
        let label = label.trim_ascii().to_ascii_lowercase();
        let page = [&b"cp"[..], b"ms", b"windows-"].iter().find_map(|prefix| label.strip_prefix(*prefix));
        let known: &[u8] = match page {
            Some(b"932") => b"shift_jis",
            Some(b"936") => b"gbk",
            Some(b"949") => b"euc-kr",
            Some(b"950") => b"big5",
            _ => &label,
        };
        Encoding::for_label_no_replacement(known).map(Charset)
    }

    /// Whether a character can take several bytes.
    pub(crate) fn is_multibyte(self) -> bool {
        !self.0.is_single_byte()
    }

    /// The charset of a byte order mark.
    pub(super) fn marked(bytes: &[u8]) -> Option<Charset> {
        Encoding::for_bom(bytes).map(|(encoding, _)| Charset(encoding))
    }

    /// The charset that some texts suggest, taken together.
    pub(crate) fn detect<'a>(texts: impl IntoIterator<Item = &'a [u8]>) -> Charset {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        for text in texts {
            detector.feed(text, false);
            detector.feed(b"\n", false);
        }
        Charset(detector.guess(None, Utf8Detection::Allow))
    }

    /// The text, and whether any bytes were invalid. A byte order mark overrules the charset.
    pub(crate) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        let (text, _, invalid) = self.0.decode(bytes);
        (text, invalid)
    }

    /// A warning if the bytes speak against this charset.
    pub(super) fn doubt(self, bytes: &[u8], invalid: bool) -> Option<Repair> {
        if !invalid && (self.0.output_encoding() == UTF_8 || bytes.is_ascii() || Charset::marked(bytes).is_some()) {
            return None;
        }
        let likely = Charset::detect([bytes]);
        // Legacy charsets accept most bytes without complaint, so only a clear difference counts.
        let differs = invalid || likely == Charset::UTF_8 || self.0.is_single_byte() && !likely.0.is_single_byte();
        if likely != self && differs {
            return Some(Repair::WrongCharset { used: self.name(), likely: likely.name() });
        }
        invalid.then_some(Repair::InvalidBytes(self.name()))
    }
}

impl FromStr for Charset {
    type Err = UnknownCharset;

    fn from_str(name: &str) -> Result<Charset, UnknownCharset> {
        Charset::named(name.as_bytes()).ok_or_else(|| UnknownCharset(name.to_owned()))
    }
}

impl TryFrom<String> for Charset {
    type Error = UnknownCharset;

    fn try_from(name: String) -> Result<Charset, UnknownCharset> {
        name.parse()
    }
}

impl From<Charset> for String {
    fn from(charset: Charset) -> String {
        charset.name().to_owned()
    }
}
