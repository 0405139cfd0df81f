//! Calls that change the user's notes: tags, edits, names, references and duplicates.

use std::rc::Rc;

use super::Outcome;
use super::engine::Engine;
use super::protocol::{Decision, GameKey, Review};
use super::serve::Task;
use crate::library::{GameId, Library};

fn find(library: &Library, key: &GameKey) -> Outcome<GameId> {
    library.find(key).ok_or_else(|| "that game is not in the library, or its collection is switched off".into())
}

impl Engine {
    async fn annotate(self: &Rc<Self>, work: impl FnOnce(&mut Library, u32) -> Outcome<()>) -> Outcome<()> {
        let mut change = self.change().await?;
        {
            let state = &mut *self.state.borrow_mut();
            work(&mut state.library, state.epoch)?;
        }
        change.notes = true;
        change.finish().await
    }

    pub async fn tag(self: &Rc<Self>, _: &Task, game: Option<GameKey>, tag: String, on: bool) -> Outcome<()> {
        let list = self.list();
        if self.state.borrow().is_starter {
            return Err("the starter games cannot be tagged; add games of your own".into());
        }
        self.annotate(|library, epoch| {
            match game {
                Some(key) => library.set_tag(find(library, &key)?, &tag, on),
                None if epoch == list.epoch => list.games.ones().for_each(|id| library.set_tag(id as GameId, &tag, on)),
                None => return Err("the library changed meanwhile; try again".into()),
            }
            Ok(())
        })
        .await
    }

    pub async fn original_game(self: &Rc<Self>, _: &Task, key: GameKey) -> Outcome<String> {
        let epoch = self.settled().await;
        let id = find(&self.library(), &key)?;
        Ok(self.read_game(epoch, id, true).await?.sgf)
    }

    pub async fn game_by_key(self: &Rc<Self>, _: &Task, key: GameKey) -> Outcome<super::protocol::Opened> {
        let epoch = self.settled().await;
        let id = find(&self.library(), &key)?;
        self.read_game(epoch, id, false).await
    }

    pub async fn edit_game(self: &Rc<Self>, task: &Task, key: GameKey, sgf: String) -> Outcome<()> {
        let is_original = self.original_game(task, key.clone()).await.is_ok_and(|original| original == sgf);
        self.annotate(|library, _| {
            library
                .edit(find(library, &key)?, sgf, is_original)
                .then_some(())
                .ok_or_else(|| "the edited game cannot be read".into())
        })
        .await
    }

    pub async fn merge_players(self: &Rc<Self>, _: &Task, spelling: String, name: String) -> Outcome<()> {
        self.annotate(|library, _| {
            library.merge_players(&spelling, &name);
            Ok(())
        })
        .await
    }

    pub async fn reference_sources(&self, _: &Task) -> Outcome<Vec<(String, bool)>> {
        self.settled().await;
        Ok(self.library().reference_sources())
    }

    pub async fn show_source(self: &Rc<Self>, _: &Task, source: String, shown: bool) -> Outcome<()> {
        self.annotate(|library, _| {
            library.show_source(&source, shown);
            Ok(())
        })
        .await
    }

    pub async fn set_reference(self: &Rc<Self>, _: &Task, signature: String, source: String, on: bool) -> Outcome<()> {
        self.annotate(|library, _| match library.set_reference(&signature, &source, on) {
            Ok(false) if !on => {
                Err("this reference comes with Katachi; hide its source under Collections › Published commentaries"
                    .into())
            }
            set => set.map(drop).map_err(|error| error.to_string()),
        })
        .await
    }

    pub async fn review(self: &Rc<Self>, _: &Task, place: usize) -> Outcome<Review> {
        let epoch = self.settled().await;
        // Nothing can be decided about the starter games.
        let pairs = if self.state.borrow().is_starter { Vec::new() } else { self.library().near_duplicates() };
        let decided = self.library().notes.verdicts.len();
        let mut review = Review {
            pairs: pairs.len(),
            same_ending: pairs.iter().filter(|pair| pair.same_final_position).count(),
            decided,
            shown: None,
        };
        if let Some(place) = place.checked_rem(pairs.len()) {
            let [first, second] = pairs[place].games;
            review.shown = Some((
                place,
                Box::new([self.read_game(epoch, first, false).await?, self.read_game(epoch, second, false).await?]),
            ));
        }
        Ok(review)
    }

    pub async fn decide(self: &Rc<Self>, _: &Task, decision: Decision) -> Outcome<()> {
        self.annotate(|library, _| {
            match decision {
                Decision::One { games, same } => {
                    library.decide([find(library, &games[0])?, find(library, &games[1])?], same)
                }
                Decision::All { same, strictly } => {
                    let pairs =
                        library.near_duplicates().into_iter().filter(|pair| pair.same_final_position || !strictly);
                    pairs.for_each(|pair| library.decide(pair.games, same));
                }
                Decision::KeepFirst(decisions) => library.keep_first_decisions(decisions),
            }
            Ok(())
        })
        .await
    }
}
