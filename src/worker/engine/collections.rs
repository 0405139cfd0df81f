//! The calls for whole collections.

use super::state::Engine;
use crate::library::GameRow;
use crate::library::backup::back_up;
use crate::library::database::bin::BinId;
use crate::library::database::collections::{self, CollectionChange};
use crate::library::database::questions::{self, Question};
use crate::library::ids::{CollectionId, SourceId};
use crate::library::message::{Error, FileMessage, Result};
use crate::record::Charset;
use crate::worker::blob::BlobWriter;
use crate::worker::task::Task;

impl Engine {
    pub async fn change_collections(
        &self,
        task: &Task,
        ids: Vec<CollectionId>,
        change: CollectionChange,
    ) -> Result<()> {
        let host = self.host(task).await;
        if let CollectionChange::Enable(_) = change {
            self.platform.is_cautious.set(false);
        }
        collections::change(&self.database, &host, &ids, &change).await
    }

    pub async fn remove_collections(&self, task: &Task, ids: Vec<CollectionId>) -> Result<Vec<BinId>> {
        let host = self.host(task).await;
        self.platform.is_cautious.set(false);
        collections::remove(&self.database, &host, &ids).await
    }

    pub async fn set_encoding(&self, task: &Task, ids: Vec<CollectionId>, encoding: Option<Charset>) -> Result<()> {
        let host = self.host(task).await;
        let homes = self.database.snapshot().catalog().homes();
        let sources: Vec<_> =
            homes.into_iter().filter(|(_, home)| ids.contains(home)).map(|(source, _)| source).collect();
        collections::set_encoding(&self.database, &host, &sources, encoding).await
    }

    pub async fn correct_guess(
        &self,
        task: &Task,
        sources: Vec<SourceId>,
        guessed: Charset,
        right: Charset,
    ) -> Result<usize> {
        collections::correct_guess(&self.database, &self.host(task).await, &sources, guessed, right).await
    }

    pub async fn messages(&self, task: &Task, id: CollectionId) -> Result<Vec<FileMessage>> {
        collections::messages(&self.database, &self.host(task).await, id).await
    }

    pub async fn question_games(
        &self,
        task: &Task,
        source: SourceId,
        question: Question,
        most: usize,
    ) -> Result<Vec<GameRow>> {
        questions::games(&self.database, &self.host(task).await, source, question, most).await
    }

    pub async fn answer(&self, task: &Task, source: SourceId, question: Question, follow: bool) -> Result<Vec<BinId>> {
        questions::answer(&self.database, &self.host(task).await, source, question, follow).await
    }

    pub async fn folder(&self, task: &Task, source: SourceId) -> Result<()> {
        let handle = self.platform.durable().ok_or(Error::NoFolder)?.handle(source).await?;
        handle.map(|handle| task.attach(handle)).ok_or(Error::NoFolder)
    }

    pub async fn back_up(&self, task: &Task) -> Result<Vec<FileMessage>> {
        let host = self.host(task).await;
        loop {
            let mut out = BlobWriter::default();
            match back_up(&self.database, &host, &mut out).await {
                Err(Error::Outdated) => {}
                lost => return lost.and_then(|lost| out.finish().map(|zip| task.attach(zip)).map(|()| lost)),
            }
        }
    }
}
