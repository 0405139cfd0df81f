//! The words that the engine puts into diagrams, records and names. They are English until the page rewords them.

use std::fmt::Display;
use std::sync::Mutex;

use crate::go::Color;

macro_rules! phrases {
    ($($name:ident $id:literal $english:literal,)*) => {
        #[derive(Clone, Copy)]
        pub enum Phrase {
            $($name,)*
        }

        /// For each phrase, its id in the page's catalogues, and its English with the arguments in braces.
        pub const PHRASES: &[(&str, &str)] = &[$(($id, $english),)*];
    };
}

phrases! {
    Black "phrase-black" "Black",
    White "phrase-white" "White",
    WholeBoard "phrase-whole-board" "Whole board",
    UpperLeft "phrase-upper-left" "Upper left",
    UpperRight "phrase-upper-right" "Upper right",
    LowerLeft "phrase-lower-left" "Lower left",
    LowerRight "phrase-lower-right" "Lower right",
    Figure "phrase-figure" "Figure {number}",
    Diagram "phrase-diagram" "Diagram {number}",
    Variation "phrase-variation" "Variation {number}, from move {move}",
    Continued "phrase-continued" "{title}, continued",
    Plays "phrase-plays" "{color} plays {number}",
    Pass "phrase-pass" "{number} pass",
    Elsewhere "phrase-elsewhere" "{number} elsewhere",
    At "phrase-at" "{number} at {place}",
    Pattern "phrase-pattern" "Pattern",
    Continuations "phrase-continuations" "Continuations",
    Hits "phrase-hits" "{hits} hits in {games} games, {swapped} of them with colours swapped",
    HitsIn "phrase-hits-in" "{hits} hits in {collection}",
    Rate "phrase-rate" "{share} of {games}",
    Undecided "phrase-undecided" "no decided game",
    BothWon "phrase-both-won" "Black won {black}, White won {white}",
    Continuation "phrase-continuation" "{color} {count} (won {won}, tenuki {tenuki})",
    Tree "phrase-tree" "Tree of continuations",
    Played "phrase-played" "Played {count} times.",
    Won "phrase-won" "{color} won {rate}% of {games} games ({low}% to {high}%).",
    Reached "phrase-reached" "{games} games reach this position.",
    Transposes "phrase-transposes" "Transposes to {moves}.",
    TransposesToStart "phrase-transposes-to-start" "Transposes to the start.",
    Example "phrase-example" "Example: {game} ({file})",
    TreeLimit "phrase-tree-limit" "The tree stops at the limit of {limit} positions.",
    Repertoire "phrase-repertoire" "Repertoire as {color}",
    Match "phrase-match" "Match",
    Round "phrase-round" "Round {number}",
    StarterGames "phrase-starter-games" "Starter games",
    RecoveredGames "phrase-recovered-games" "Recovered games",
}

static WORDING: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Replaces the English of [`PHRASES`].
#[cfg(feature = "browser")]
pub fn reword(wording: Vec<String>) {
    if let Ok(mut held) = WORDING.lock() {
        *held = wording;
    }
}

impl Phrase {
    pub fn of_color(color: Color) -> String {
        [Phrase::Black, Phrase::White][color as usize].text()
    }

    pub fn text(self) -> String {
        let reworded = WORDING.lock().ok().and_then(|wording| wording.get(self as usize).cloned());
        reworded.unwrap_or_else(|| PHRASES[self as usize].1.to_owned())
    }

    pub fn with(self, arguments: &[(&str, &dyn Display)]) -> String {
        let fill = |(place, part): (usize, &str)| {
            let argument = arguments.iter().find(|(name, _)| place % 2 == 1 && *name == part);
            argument.map_or_else(|| part.to_owned(), |(_, value)| value.to_string())
        };
        self.text().split(['{', '}']).enumerate().map(fill).collect()
    }
}
