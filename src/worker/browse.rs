//! Searches, the game list that the last one left, and the games in it.

use std::rc::Rc;

use super::Outcome;
use super::blob::BlobWriter;
use super::engine::Engine;
use super::protocol::{Answer, Opened};
use super::serve::Task;
use crate::go::ByColor;
use crate::library::{
    ChunkId, ExportFormat, Exporter, FileId, Filter, GameId, GameRow, GameSet, Library, Originals, Selection, Sort,
};
use crate::search::{Hit, Query, SearchResult, YearCount};

#[derive(Default)]
pub(super) struct Browsing {
    /// The last filter and its games, with the version of the library that they hold for.
    selected: Option<(Filter, u32, Rc<Selection>)>,
    /// The years of that selection, for a board size.
    years: Option<(Rc<Selection>, crate::go::Size, Vec<YearCount>)>,
    /// All games in the last order asked for, with the version.
    sorted: Option<(Sort, u32, Rc<[GameId]>)>,
    list: Rc<List>,
    /// The list in the last order asked for.
    order: Option<(Sort, Rc<[GameId]>)>,
    /// The last chunk that a game was opened from.
    unpacked: Option<(u32, ChunkId, Rc<Originals>)>,
}

#[derive(Default)]
pub(super) struct List {
    pub epoch: u32,
    pub games: GameSet,
    /// The search whose hits are shown.
    query: Option<Query>,
}

const DAMAGED: &str = "the stored copy of a game file is damaged; drop its folder or archive again to mend it";

impl Engine {
    pub fn list(&self) -> Rc<List> {
        self.browsing.borrow().list.clone()
    }

    /// The files of a chunk. Damage is noted, so that dropping them again replaces them.
    async fn unpack(self: &Rc<Self>, epoch: u32, chunk: ChunkId) -> Outcome<Rc<Originals>> {
        if let Some((.., originals)) =
            self.browsing.borrow().unpacked.as_ref().filter(|last| (last.0, last.1) == (epoch, chunk))
        {
            return Ok(originals.clone());
        }
        let Ok(originals) = self.originals(chunk).await?.map(Rc::new) else {
            let mut change = self.change().await?;
            if change.manifest.chunk(chunk).is_some_and(|chunk| !std::mem::replace(&mut chunk.damaged, true)) {
                change.finish().await?;
            }
            return Err(DAMAGED.into());
        };
        self.browsing.borrow_mut().unpacked = Some((epoch, chunk, originals.clone()));
        Ok(originals)
    }

    async fn each_chunk(
        self: &Rc<Self>,
        task: &Task,
        epoch: u32,
        games: &GameSet,
        mut visit: impl FnMut(&Library, &[FileId], &Originals) -> Outcome<()>,
    ) -> Outcome<()> {
        let chunks = self.library_at(epoch)?.files_by_chunk(games);
        for (done, (chunk, files)) in chunks.iter().enumerate() {
            task.breathe(done, chunks.len()).await;
            let originals = self.unpack(epoch, *chunk).await?;
            visit(&*self.library_at(epoch)?, files, &originals)?;
        }
        Ok(())
    }

    /// The games of a filter, and the epoch of their ids.
    pub async fn select(self: &Rc<Self>, task: &Task, filter: &Filter) -> Outcome<(u32, Rc<Selection>)> {
        let (epoch, version) = (self.settled().await, self.state.borrow().version);
        if let Some((.., selection)) =
            self.browsing.borrow().selected.as_ref().filter(|last| (&last.0, last.1) == (filter, version))
        {
            return Ok((epoch, selection.clone()));
        }
        let mut games = self.library().select_by_info(filter).map_err(|error| error.to_string())?;
        if let Some(needle) = filter.needle() {
            let mut found = GameSet::with_capacity(games.len());
            let find = |library: &Library, files: &[FileId], originals: &Originals| {
                library.find_text(files, originals, &needle, &mut found);
                Ok(())
            };
            self.each_chunk(task, epoch, &games, find).await?;
            games.intersect_with(&found);
        }
        for base in &filter.within {
            let result = self.run_search(task, epoch, &base.query, &Selection::new(games.clone()), false).await?;
            self.library_at(epoch)?.narrow(&mut games, result.matches, base.without);
        }
        let selection = Rc::new(Selection::new(games));
        self.browsing.borrow_mut().selected = Some((filter.clone(), version, selection.clone()));
        Ok((epoch, selection))
    }

    /// With `lists_all` the list is the filter's, whatever the pattern finds.
    pub async fn search(
        self: &Rc<Self>,
        task: &Task,
        query: Query,
        filter: Filter,
        lists_all: bool,
    ) -> Outcome<Answer> {
        let started = super::now();
        let (epoch, selection) = self.select(task, &filter).await?;
        let result = self.run_search(task, epoch, &query, &selection, true).await?;
        let (library, mut browsing) = (self.library_at(epoch)?, self.browsing.borrow_mut());
        let known = browsing.years.take().filter(|(of, size, _)| Rc::ptr_eq(of, &selection) && *size == query.size);
        let years = known.map_or_else(|| library.years(&selection, query.size), |(.., years)| years);
        browsing.years = Some((selection.clone(), query.size, years.clone()));
        let games = if lists_all { selection.games() } else { &result.matches }.clone();
        let moves = result.history.iter().flat_map(|history| history.continuations.iter().chain([&history.pattern]));
        let name = |id: GameId, color| {
            library.table.names.get(library.table.headings[id as usize].players[color]).unwrap_or("?").to_owned()
        };
        let players = moves
            .flat_map(|next| [next.first, next.last])
            .flatten()
            .map(|seen| (seen.game, ByColor::from_fn(|color| name(seen.game, color))))
            .collect();
        let (listed, wins) = (games.count_ones(..), library.wins(&games));
        (browsing.list, browsing.order) = (Rc::new(List { epoch, games, query: (!lists_all).then_some(query) }), None);
        Ok(Answer { result, years, listed, wins, players, engine_ms: super::now() - started })
    }

    /// A search that leaves the list alone.
    pub async fn glance(self: &Rc<Self>, task: &Task, query: Query, filter: Filter) -> Outcome<SearchResult> {
        let (epoch, selection) = self.select(task, &filter).await?;
        self.run_search(task, epoch, &query, &selection, true).await
    }

    pub async fn hits_by_collection(
        self: &Rc<Self>,
        task: &Task,
        query: Query,
        filter: Filter,
    ) -> Outcome<Vec<(String, u64)>> {
        let (epoch, selection) = self.select(task, &filter).await?;
        let (counted, shelves, mut hits) = (
            selection.scope(&self.library(), query.variations).games.clone(),
            self.library().shelves.clone(),
            Vec::new(),
        );
        for shelf in shelves {
            let filter = Filter { collection: Some(shelf.name.clone()), ..Filter::default() };
            let games = &self.library_at(epoch)?.select_by_info(&filter).map_err(|error| error.to_string())? & &counted;
            hits.push((shelf.name, self.run_search(task, epoch, &query, &Selection::new(games), false).await?.hits));
        }
        Ok(hits)
    }

    fn ordered(&self, sort: Sort) -> Outcome<Rc<[GameId]>> {
        let (list, version) = (self.list(), self.state.borrow().version);
        let (library, mut browsing) = (self.library_at(list.epoch)?, self.browsing.borrow_mut());
        if let Some((_, order)) = browsing.order.as_ref().filter(|last| last.0 == sort) {
            return Ok(order.clone());
        }
        let known = browsing.sorted.take().filter(|last| (last.0, last.1) == (sort, version));
        let all = known.map_or_else(|| library.sorted(&library.table.present, sort).into(), |(.., all)| all);
        let order: Rc<[GameId]> = all.iter().copied().filter(|&id| list.games.contains(id as usize)).collect();
        (browsing.sorted, browsing.order) = (Some((sort, version, all)), Some((sort, order.clone())));
        Ok(order)
    }

    pub async fn rows(&self, _: &Task, sort: Sort, start: usize, len: usize) -> Outcome<Vec<(GameRow, Vec<Hit>)>> {
        let ids: Vec<_> = self.ordered(sort)?.iter().copied().skip(start).take(len).collect();
        let library = self.library();
        let hits =
            self.list().query.as_ref().map_or(Ok(vec![Vec::new(); ids.len()]), |query| library.hits(query, &ids));
        Ok(ids.iter().filter_map(|&id| library.row(id)).zip(hits.map_err(|error| error.to_string())?).collect())
    }

    pub async fn hits(&self, _: &Task, query: Query, id: GameId) -> Outcome<Vec<Hit>> {
        Ok(self.library_at(self.list().epoch)?.hits(&query, &[id]).map_err(|error| error.to_string())?.concat())
    }

    pub async fn find_row(&self, _: &Task, sort: Sort, text: String) -> Outcome<usize> {
        Ok(self.library().place_of(&self.ordered(sort)?, sort, &text))
    }

    pub async fn suggest(&self, _: &Task, events: bool, text: String) -> Outcome<Vec<(String, u32)>> {
        self.settled().await;
        let found = if events { self.library().events(&text) } else { self.library().players(&text) };
        Ok(found.into_iter().take(40).collect())
    }

    /// A game as it stands, or as its file has it.
    pub async fn read_game(self: &Rc<Self>, epoch: u32, id: GameId, original: bool) -> Outcome<Opened> {
        let row = self.library_at(epoch)?.row(id).ok_or("that game is no longer there")?;
        let (file, chunk) = (self.library().table.games[id as usize].file, self.library().table.file_of(id).chunk);
        let originals = self.unpack(epoch, chunk).await?;
        let library = self.library_at(epoch)?;
        let game = library
            .reopen(file, &originals)
            .and_then(|file| if original { file.original(id) } else { file.game(id) })
            .ok_or(DAMAGED)?;
        Ok(Opened { row, key: (!self.state.borrow().is_starter).then(|| library.key(id)), sgf: game.to_sgf() })
    }

    /// `id` comes from the current list.
    pub async fn game(self: &Rc<Self>, _: &Task, id: GameId) -> Outcome<Opened> {
        self.read_game(self.list().epoch, id, false).await
    }

    pub async fn export(self: &Rc<Self>, task: &Task, format: ExportFormat) -> Outcome<()> {
        let (list, mut exporter, out) = (self.list(), Exporter::new(format), BlobWriter::default());
        self.each_chunk(task, list.epoch, &list.games, |library, files, originals| {
            out.push(&exporter.write(library, &list.games, files, originals))
        })
        .await?;
        out.finish(&exporter.finish()).map(|blob| task.attach(blob))
    }
}
