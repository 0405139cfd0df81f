//! The fingerprints under which format 1 stored its notes, for the games that it read otherwise.

use super::facts::{FileFacts, GameFacts};
use crate::go::Board;
use crate::index::Encoder;
use crate::library::ids::Digest;
use crate::library::signature::Identity;
use crate::record::{Charset, Decoding, FileText, Game, handicap_moves};

/// It counted the moves that place a handicap, and supplied no stones. `encoder` has just encoded the game.
pub fn fingerprint(game: &Game, encoder: &Encoder) -> Option<Digest> {
    if !game.has_supplied_handicap() {
        let has_handicap_moves = handicap_moves(encoder.moves.iter().copied()) > 0;
        return has_handicap_moves.then(|| Identity::new(&encoder.moves, &encoder.board).fingerprint);
    }
    let mut board = Board::new(game.size());
    for node in game.main_line().skip(usize::from(game.root().played().is_none())) {
        node.apply(&mut board, &mut Vec::new());
    }
    Some(Identity::new(&encoder.moves, &board).fingerprint)
}

/// It read a whole file in the first charset that the file names, and some of those swallow a `]` and the moves after it.
pub fn overruled_charset(file: &FileText, bytes: &[u8]) -> Option<Charset> {
    let stated = (file.charset == Charset::UTF_8 && !bytes.is_ascii()).then(|| file.stated_charset(bytes))?;
    stated.filter(|&stated| stated != Charset::UTF_8 && stated.is_multibyte())
}

pub fn note_fingerprints(path: &str, bytes: &[u8], charset: Charset, games: &mut [GameFacts], encoder: &mut Encoder) {
    let misread = FileFacts::read(path, bytes, Decoding::chosen(Some(charset)), false, encoder);
    for (game, then) in games.iter_mut().zip(misread.games) {
        let former = then.summary.fingerprint_in_format_1();
        game.summary.former_fingerprint = Some(former).filter(|&former| former != game.summary.identity.fingerprint);
    }
}
