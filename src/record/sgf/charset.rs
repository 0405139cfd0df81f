//! What an SGF file says about its charset, before it is decoded.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use crate::record::Charset;

static CA: LazyLock<Finder> = LazyLock::new(|| Finder::new("CA"));
static FOX: LazyLock<[Finder; 2]> = LazyLock::new(|| ["TC", "TT"].map(Finder::new));

/// The first short value of a property, told from text by what stands around its name.
fn value<'a>(bytes: &'a [u8], name: &Finder) -> Option<&'a [u8]> {
    name.find_iter(bytes).find_map(|at| {
        let rest = bytes[at + 2..].trim_ascii_start().strip_prefix(b"[")?;
        matches!(bytes[..at].trim_ascii_end().last()?, b']' | b';' | b'(').then_some(())?;
        Some(&rest[..rest.iter().take(64).position(|&byte| byte == b']')?])
    })
}

pub fn is_from_fox(bytes: &[u8]) -> bool {
    FOX.iter().all(|name| value(bytes, name).is_some())
}

/// The charset in `CA`. Fox writes UTF-8 without saying so, and in UTF-16 the opening parenthesis says it.
pub fn stated_charset(bytes: &[u8]) -> Option<Charset> {
    match bytes {
        [b'(', 0, ..] => return Some(Charset(encoding_rs::UTF_16LE)),
        [0, b'(', ..] => return Some(Charset(encoding_rs::UTF_16BE)),
        _ => {}
    }
    value(bytes, &CA).and_then(Charset::stated).or_else(|| is_from_fox(bytes).then_some(Charset::UTF_8))
}
