//! The studies of a library in memory, each run to its end.

use super::commentary::{Commentary, commentaries};
use super::compare::{Comparison, compare};
use super::departures::{Departure, Departures, departures};
use super::lines::{MainLine, main_lines};
use super::novelty::{Novelty, novelties};
use super::player::{Player, player};
use super::review::{Habit, Review, ReviewOptions, habits, review};
use super::tree::{Tree, TreeBuilder, TreeOptions, tree};
use crate::library::{Library, Selection};
use crate::record::Game;
use crate::search::{Query, QueryError};

impl Library {
    /// Searches two groups of games, and sets their continuations side by side.
    pub fn compare(&self, query: &Query, groups: [&Selection; 2]) -> Result<Comparison, QueryError> {
        self.answer(compare(self.snapshot(), self.host(), query, groups))
    }

    /// A novelty for each region in which the game has any known position. The game itself does not count.
    pub fn novelties(&self, game: &Game, reference: &Selection) -> Result<Vec<Novelty>, QueryError> {
        self.answer(novelties(self.snapshot(), self.host(), game, reference))
    }

    /// What the games of `reference` did in the place of each move of a game. A copy of it among them counts too.
    pub fn review(&self, game: &Game, options: ReviewOptions, reference: &Selection) -> Result<Review, QueryError> {
        self.answer(review(self.snapshot(), self.host(), game, options, reference))
    }

    /// The rare moves that recur in the games of the player who has those whole names. They are no evidence themselves.
    pub fn habits(&self, names: &[String], reference: &Selection) -> Vec<Habit> {
        self.answer(habits(self.snapshot(), self.host(), names, reference)).unwrap_or_default()
    }

    /// The `most` commonest ways in which `games` leave the play of `reference`.
    pub fn departures(&self, games: &Selection, reference: &Selection, most: usize) -> Vec<Departure> {
        self.answer(departures(self.snapshot(), self.host(), games, reference, most)).unwrap_or_default()
    }

    /// The player of that whole name, or of a spelling that is merged with it.
    pub fn player(&self, name: &str) -> Option<Player> {
        self.answer(player(self.snapshot(), self.host(), name, self.everything())).unwrap_or_default()
    }

    /// Up to ten ways in which games mostly went on from a pattern, those with the most games first.
    pub fn main_lines(&self, query: &Query, selection: &Selection) -> Result<Vec<MainLine>, QueryError> {
        self.answer(main_lines(self.snapshot(), self.host(), query, selection))
    }

    /// Up to four comments on a pattern's position, in any orientation and with either colours.
    pub fn commentaries(&self, query: &Query, selection: &Selection) -> Result<Vec<Commentary>, QueryError> {
        self.answer(commentaries(self.snapshot(), self.host(), query, selection.games()))
    }

    /// Grows a whole tree at once. [`TreeBuilder`] does so in steps.
    pub fn tree(&self, query: &Query, selection: &Selection, options: TreeOptions) -> Result<Tree, QueryError> {
        self.answer(tree(self.snapshot(), self.host(), query, selection, options))
    }
}

impl Departures {
    /// Starts on some games.
    pub fn new(library: &Library, games: &Selection) -> Departures {
        Departures::of(library.snapshot(), games)
    }

    /// Looks at one game. Says whether there was one left.
    pub fn step(&mut self, library: &Library, reference: &Selection) -> bool {
        library.answer(self.advance(library.snapshot(), library.host(), reference)).unwrap_or(true)
    }

    /// The `most` commonest. Among equals, the earlier departure comes first.
    pub fn finish(self, library: &Library, reference: &Selection, most: usize) -> Vec<Departure> {
        library.answer(self.rank(library.snapshot(), library.host(), reference, most)).unwrap_or_default()
    }
}

impl TreeBuilder {
    /// Searches the next few positions. Says whether there were any left.
    pub fn step(&mut self, library: &Library, selection: &Selection) -> Result<bool, QueryError> {
        library.answer(self.advance(library.snapshot(), library.host(), selection))
    }
}

impl Tree {
    /// The tree as a record, with its figures in the comments.
    pub fn to_game(&self, library: &Library) -> Game {
        self.to_record(library.snapshot())
    }
}
