//! The last filter, list and order that the page asked for, each with the snapshot that it holds for.
//! The page asks for the same list again with every scroll.

use std::cell::RefCell;
use std::rc::Rc;

use crate::go::Size;
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::Snapshot;
use crate::library::{Filter, GameId, GameSet, Selection, Sort};
use crate::search::{SearchResult, YearCount};
use crate::worker::protocol::Listing;

struct Last<K, V>(RefCell<Option<(Snapshot, K, Rc<V>)>>);

impl<K, V> Default for Last<K, V> {
    fn default() -> Self {
        Last(RefCell::new(None))
    }
}

impl<K: PartialEq, V> Last<K, V> {
    /// `filter` is the one that the value depends on.
    async fn get(
        &self,
        snapshot: &Snapshot,
        filter: &Filter,
        key: K,
        make: impl Future<Output = Result<V>>,
    ) -> Result<Rc<V>> {
        let holds = |(then, asked, _): &&(Snapshot, K, _)| *asked == key && snapshot.selects_like(then, filter);
        if let Some((.., value)) = self.0.borrow().as_ref().filter(holds) {
            return Ok(value.clone());
        }
        let value = Rc::new(make.await?);
        self.0.replace(Some((snapshot.clone(), key, value.clone())));
        Ok(value)
    }

    /// An old snapshot would keep removed games in memory.
    fn drop_outdated(&self, snapshot: &Snapshot) {
        self.0.borrow_mut().take_if(|(then, ..)| !snapshot.selects_like(then, &Filter::default()));
    }
}

#[derive(Default)]
pub struct Answers {
    selection: Last<Filter, Selection>,
    years: Last<(Filter, Size), Vec<YearCount>>,
    result: Last<Listing, SearchResult>,
    all_sorted: Last<Sort, Vec<GameId>>,
    order: Last<(Listing, Sort), Vec<GameId>>,
}

impl Answers {
    pub fn drop_outdated(&self, snapshot: &Snapshot) {
        self.selection.drop_outdated(snapshot);
        self.years.drop_outdated(snapshot);
        self.result.drop_outdated(snapshot);
        self.all_sorted.drop_outdated(snapshot);
        self.order.drop_outdated(snapshot);
    }

    pub async fn select(&self, snapshot: &Snapshot, host: &dyn Host, filter: &Filter) -> Result<Rc<Selection>> {
        self.selection.get(snapshot, filter, filter.clone(), snapshot.select_for_statistics(host, filter)).await
    }

    pub async fn years(
        &self,
        snapshot: &Snapshot,
        host: &dyn Host,
        filter: &Filter,
        size: Size,
    ) -> Result<Rc<Vec<YearCount>>> {
        let count = async { Ok(snapshot.years(&*self.select(snapshot, host, filter).await?, size)) };
        self.years.get(snapshot, filter, (filter.clone(), size), count).await
    }

    pub async fn result(&self, snapshot: &Snapshot, host: &dyn Host, listing: &Listing) -> Result<Rc<SearchResult>> {
        let search = async {
            let selection = self.select(snapshot, host, &listing.filter).await?;
            snapshot.search(host, &listing.query, &selection, true).await
        };
        self.result.get(snapshot, &listing.filter, listing.clone(), search).await
    }

    pub async fn listed(&self, snapshot: &Snapshot, host: &dyn Host, listing: &Listing) -> Result<GameSet> {
        Ok(match listing.lists_all {
            true => self.select(snapshot, host, &listing.filter).await?.games().clone(),
            false => self.result(snapshot, host, listing).await?.matches.clone(),
        })
    }

    pub async fn ordered(
        &self,
        snapshot: &Snapshot,
        host: &dyn Host,
        listing: &Listing,
        sort: Sort,
    ) -> Result<Rc<Vec<GameId>>> {
        let order = async {
            let listed = self.listed(snapshot, host, listing).await?;
            let sort_all = async { Ok(snapshot.sorted(&snapshot.games().present, sort)) };
            let all = self.all_sorted.get(snapshot, &Filter::default(), sort, sort_all).await?;
            let mut order: Vec<_> = all.iter().copied().filter(|&id| listed.contains(id as usize)).collect();
            if listing.query.differences > 0 {
                self.result(snapshot, host, listing).await?.nearest_first(&mut order);
            }
            Ok(order)
        };
        self.order.get(snapshot, &listing.filter, (listing.clone(), sort), order).await
    }
}
