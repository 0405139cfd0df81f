//! All that a user reads, in the reader's language. The messages are in `assets/languages`.

mod catalogue;
mod games;
mod numbers;
mod troubles;

pub(super) use catalogue::t;
pub use catalogue::{LANGUAGES, Message, Words, alternatives, choose, chosen, compare, say, text, wording};
pub use games::{bundled, player, result, set_apart, written_rank};
pub use numbers::{ago, bytes, number, percent, share};

/// With a capital and a full stop.
pub fn sentence(text: &str) -> String {
    // A file's name keeps its case.
    let keeps_case = text.split(' ').next().is_some_and(|word| word.contains('.') || !word.is_ascii());
    let first = text.chars().take(1).map(|letter| if keeps_case { letter } else { letter.to_ascii_uppercase() });
    let stop = if text.ends_with(['.', '?', '…', '。', '？']) { "" } else { t!("full-stop") };
    first.chain(text.chars().skip(1)).chain(stop.chars()).collect()
}

pub fn sentences(both: [String; 2]) -> String {
    both.join(t!("between-sentences"))
}
