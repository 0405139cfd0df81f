//! Runs the long jobs of `study` in steps, with progress.

use std::rc::Rc;

use super::Outcome;
use super::engine::Engine;
use super::protocol::GameKey;
use super::serve::Task;
use crate::library::Filter;
use crate::record::Game;
use crate::search::{Query, QueryError, Way, Ways};
use crate::study::{Comparison, Departure, Departures, Novelty, Player, TreeBuilder, TreeOptions};

/// Items of a ranked answer that the page shows.
const SHOWN: usize = 30;

fn said(error: QueryError) -> String {
    error.to_string()
}

impl Engine {
    pub async fn compare(self: &Rc<Self>, task: &Task, query: Query, filters: Box<[Filter; 2]>) -> Outcome<Comparison> {
        let [first, second] = *filters;
        Ok(Comparison::new([self.glance(task, query.clone(), first).await?, self.glance(task, query, second).await?]))
    }

    pub async fn ways(self: &Rc<Self>, task: &Task, query: Query, filter: Filter) -> Outcome<Vec<Way>> {
        let ((epoch, selection), mut ways) = (self.select(task, &filter).await?, Ways::new(&query).map_err(said)?);
        let masks = &selection.scope(&self.library(), false).masks;
        for (number, mask) in masks.iter().enumerate() {
            task.breathe(number, masks.len()).await;
            ways.add_segment(&self.library_at(epoch)?.index.segments[number], mask);
        }
        Ok(ways.finish(SHOWN))
    }

    pub async fn grow_tree(
        self: &Rc<Self>,
        task: &Task,
        query: Query,
        filter: Filter,
        options: TreeOptions,
    ) -> Outcome<String> {
        let ((epoch, selection), mut builder) =
            (self.select(task, &filter).await?, TreeBuilder::new(&query, options).map_err(said)?);
        while builder.step(&*self.library_at(epoch)?, &selection).map_err(said)? {
            task.breathe(builder.progress().0, builder.progress().1).await;
        }
        Ok(builder.finish().to_game(&self.library()).to_sgf())
    }

    /// `itself` is the game in the library that this is an edit of.
    pub async fn novelties(
        self: &Rc<Self>,
        task: &Task,
        sgf: String,
        filter: Filter,
        itself: Option<GameKey>,
    ) -> Outcome<Vec<Novelty>> {
        let ((_, selection), library) = (self.select(task, &filter).await?, self.library());
        let copies = itself.and_then(|key| {
            library.without_copies_of(&[library.table.games[library.find(&key)? as usize].summary.identity], &selection)
        });
        library
            .novelties(Game::from_sgf(&sgf).first().ok_or("there is no game")?, copies.as_ref().unwrap_or(&selection))
            .map_err(said)
    }

    pub async fn departures(self: &Rc<Self>, task: &Task, filters: Box<[Filter; 2]>) -> Outcome<Vec<Departure>> {
        let ((epoch, games), (_, reference)) =
            (self.select(task, &filters[0]).await?, self.select(task, &filters[1]).await?);
        let mut job = Departures::new(&*self.library_at(epoch)?, &games);
        while job.step(&*self.library_at(epoch)?, &reference) {
            task.breathe(job.progress().0, job.progress().1).await;
        }
        Ok(job.finish(&self.library(), &reference, SHOWN))
    }

    pub async fn player(&self, _: &Task, name: String) -> Outcome<Option<Player>> {
        self.settled().await;
        Ok(self.library().player(&name))
    }
}
