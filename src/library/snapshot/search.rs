//! Pattern search over a snapshot's shards, which are read from the store as far as a search needs them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use foldhash::HashMap;
use futures::{StreamExt, TryStreamExt};

use super::games::GameRef;
use super::selection::{MaskedShard, Scope, Selection};
use super::state::Snapshot;
use crate::go::Size;
use crate::index::{GameId, GameSet, Mask, Packed, Part, Shard};
use crate::library::host::{Host, ShardId, Share};
use crate::library::message::{Error, Result};
use crate::library::segment::{Segment, load_parts};
use crate::search::{Hit, Plan, Query, SearchResult, Totals, Way, Ways, YearCount};

/// Shards that are being read from the store at once.
const READ_AHEAD: usize = 8;

/// A shard to look at.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    segment: &'a Segment,
    number: usize,
    /// The id of the segment's first game.
    pub first: GameId,
    pub mask: &'a Mask,
}

impl<'a> Target<'a> {
    pub fn shard(self) -> &'a Shard {
        &self.segment.shards[self.number]
    }

    fn id(self) -> ShardId {
        ShardId { segment: self.segment.id, number: self.number as u32 }
    }

    fn add_to(self, totals: &mut Totals, plan: &mut Plan) {
        totals.add_shard(plan, &self.shard().view(), self.first, self.mask);
    }

    /// Loads what a plan reads, or without one, everything.
    async fn load(self, host: &dyn Host, plan: Option<&RefCell<&mut Plan>>) -> Result<()> {
        let load = async |parts: &[Part]| load_parts(host, self.segment, self.number, parts).await;
        let Some(plan) = plan.filter(|plan| !plan.borrow().needs_times()) else { return load(&Part::ALL).await };
        let reads_bitmaps = plan.borrow().reads_bitmaps();
        load(if reads_bitmaps { &[Part::Heads, Part::Bitmaps] } else { &[Part::Heads] }).await?;
        let shard = self.shard();
        if !shard.has(Part::Tails) && plan.borrow_mut().reads_tails(&shard.view(), self.mask) {
            load(&[Part::Tails]).await?;
        }
        Ok(())
    }
}

pub(super) async fn load(host: &dyn Host, targets: &[Target<'_>], plan: Option<&mut Plan>) -> Result<()> {
    let missing: Vec<_> = targets.iter().filter(|target| !target.shard().is_loaded()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let plan = plan.map(RefCell::new);
    let loads = futures::stream::iter(&missing).map(|target| target.load(host, plan.as_ref()));
    let mut loads = loads.buffer_unordered(READ_AHEAD);
    let mut done = 0;
    while loads.try_next().await?.is_some() {
        done += 1;
        host.step(done, missing.len()).await?;
    }
    Ok(())
}

#[cfg(feature = "parallel")]
fn on_all_cores(targets: &[Target], query: &Query, games: usize, with_history: bool) -> Result<Totals> {
    use rayon::prelude::*;

    let add_up = |targets: &[Target]| {
        let mut plan = Plan::new(query)?;
        let mut totals = Totals::new(&plan, games, with_history);
        targets.iter().for_each(|target| target.add_to(&mut totals, &mut plan));
        Ok(totals)
    };
    let merged = |mut ours: Totals, theirs| {
        ours.merge(theirs);
        Ok(ours)
    };
    let each = targets.len().div_ceil(rayon::current_num_threads()).max(1);
    targets.par_chunks(each).map(add_up).try_reduce_with(merged).unwrap_or_else(|| add_up(&[]))
}

/// What a helper does with its share of a search, on its copies of the shards.
pub async fn do_share<S: AsRef<Shard>>(
    host: &dyn Host,
    share: Share,
    copy_of: impl Fn(ShardId) -> Option<S>,
) -> Result<Totals> {
    let mut plan = Plan::new(&share.query)?;
    let mut totals = Totals::new(&plan, share.games, share.with_history);
    for (done, (id, first, mask)) in share.shards.iter().enumerate() {
        host.step(done, share.shards.len()).await?;
        totals.add_shard(&mut plan, &copy_of(*id).ok_or(Error::Outdated)?.as_ref().view(), *first, mask);
    }
    Ok(totals)
}

impl Snapshot {
    pub(super) fn targets<'a>(&'a self, scope: &'a Scope, size: Size) -> Vec<Target<'a>> {
        let target = |masked: &'a MaskedShard| {
            let placed = &self.games().placed[masked.placed];
            Target { segment: &placed.segment, number: masked.number, first: placed.first, mask: &masked.mask }
        };
        scope.shards.iter().map(target).filter(|target| target.shard().size == size).collect()
    }

    /// Reads all of the index that no search has needed yet.
    pub async fn load_index(&self, host: &dyn Host) -> Result<()> {
        for segment in self.games().segments() {
            for number in 0..segment.shards.len() {
                host.step(0, 1).await?;
                load_parts(host, segment, number, &Part::ALL).await?;
            }
        }
        Ok(())
    }

    pub async fn search(
        &self,
        host: &dyn Host,
        query: &Query,
        selection: &Selection,
        with_history: bool,
    ) -> Result<SearchResult> {
        let mut plan = Plan::new(query)?;
        let games = self.games().id_limit();
        let scope = self.scope(selection, query.variations);
        let mut own = self.targets(&scope, query.size);
        let mut shares = BTreeMap::<usize, Vec<Target>>::new();
        own.retain(|&target| {
            let helper = host.helper_for(target.id());
            helper.inspect(|&helper| shares.entry(helper).or_default().push(target)).is_none()
        });
        let ask = |(helper, targets): (usize, Vec<_>)| {
            let shards =
                targets.iter().map(|target: &Target| (target.id(), target.first, target.mask.clone())).collect();
            (host.ask_helper(helper, Share { query: query.clone(), with_history, games, shards }), targets)
        };
        let mut asked: Vec<_> = shares.into_iter().map(ask).collect();
        let mut totals = Totals::new(&plan, games, with_history);
        loop {
            load(host, &own, Some(&mut plan)).await?;
            #[cfg(feature = "parallel")]
            if plan.is_heavy() {
                totals.merge(on_all_cores(&std::mem::take(&mut own), query, games, with_history)?);
            }
            for (done, target) in own.iter().enumerate() {
                host.step(done, own.len()).await?;
                target.add_to(&mut totals, &mut plan);
            }
            let Some((answer, targets)) = asked.pop() else { return Ok(totals.finish()) };
            own = targets;
            if let Some(theirs) = answer.await {
                totals.merge(theirs);
                own.clear();
            }
        }
    }

    /// Searches with their histories for queries that share a board size and their choice of variations. All run on
    /// one shard before the next, while its columns are in the processor's cache.
    pub async fn search_together(
        &self,
        host: &dyn Host,
        queries: &[&Query],
        selection: &Selection,
    ) -> Result<Vec<SearchResult>> {
        let Some(any) = queries.first() else { return Ok(Vec::new()) };
        let mut searches = Vec::with_capacity(queries.len());
        for query in queries {
            let plan = Plan::new(query)?;
            searches.push((Totals::new(&plan, self.games().id_limit(), true), plan));
        }
        let scope = self.scope(selection, any.variations);
        let targets = self.targets(&scope, any.size);
        load(host, &targets, None).await?;
        for target in targets {
            for (totals, plan) in &mut searches {
                target.add_to(totals, plan);
            }
        }
        Ok(searches.into_iter().map(|(totals, _)| totals.finish()).collect())
    }

    /// Whether at least so many games have a hit. It stops at the shard that settles that.
    pub async fn occurs(&self, host: &dyn Host, query: &Query, selection: &Selection, least: usize) -> Result<bool> {
        let mut plan = Plan::new(query)?;
        let scope = self.scope(selection, query.variations);
        let targets = self.targets(&scope, query.size);
        load(host, &targets, None).await?;
        let mut games = 0;
        Ok(targets.iter().rev().any(|target| {
            games += plan.count_rows(&target.shard().view(), target.mask);
            games >= least
        }))
    }

    /// The hits in each of some games, the nearest first and then by move number. `among` says whose continuations count.
    pub async fn hits(
        &self,
        host: &dyn Host,
        query: &Query,
        ids: &[GameId],
        among: &Selection,
    ) -> Result<Vec<Vec<Hit>>> {
        let mut plan = Plan::new(query)?;
        let wanted: GameSet = ids.iter().map(|&id| id as usize).filter(|&id| id < self.games().id_limit()).collect();
        let scope = Scope::new(self.games(), wanted, among.movers.clone(), query.variations);
        let targets = self.targets(&scope, query.size);
        load(host, &targets, Some(&mut plan)).await?;
        let mut hits = HashMap::<GameId, Vec<Hit>>::default();
        for target in targets {
            let shard = target.shard().view();
            plan.hits(&shard, target.mask, |row, hit| {
                hits.entry(target.first + shard.games[row].id).or_default().push(hit)
            });
        }
        for hits in hits.values_mut() {
            hits.sort_by_cached_key(|hit| (hit.differences() as u32, hit.move_number));
        }
        Ok(ids.iter().map(|id| hits.get(id).cloned().unwrap_or_default()).collect())
    }

    /// The `most` commonest orders of moves by which main lines reached a pattern.
    pub async fn ways(&self, host: &dyn Host, query: &Query, selection: &Selection, most: usize) -> Result<Vec<Way>> {
        let mut ways = Ways::new(query)?;
        let scope = self.scope(selection, false);
        let targets = self.targets(&scope, query.size);
        load(host, &targets, None).await?;
        for (done, target) in targets.iter().enumerate() {
            host.step(done, targets.len()).await?;
            ways.add_shard(&target.shard().view(), target.mask);
        }
        Ok(ways.finish(most))
    }

    /// The changes of a game's main line, unless its board is too large to be searched.
    pub(crate) async fn main_line<'a>(
        &self,
        host: &dyn Host,
        game: GameRef<'a>,
    ) -> Result<Option<impl Iterator<Item = Packed> + use<'a>>> {
        let segment = game.segment();
        for (number, shard) in segment.shards.iter().enumerate().filter(|(_, shard)| !shard.holds_trees) {
            if let Ok(row) = shard.games.binary_search_by_key(&game.local(), |row| row.id) {
                load_parts(host, segment, number, &[Part::Heads, Part::Tails]).await?;
                return Ok(Some(shard.view().row(row).changes()));
            }
        }
        Ok(None)
    }

    /// How many games on a board a search looks at.
    pub fn count_on(&self, selection: &Selection, size: Size) -> u32 {
        self.targets(&self.scope(selection, false), size).iter().map(|target| target.mask.len()).sum()
    }

    /// The same by year.
    pub fn years(&self, selection: &Selection, size: Size) -> Vec<YearCount> {
        let mut counts = vec![0; 3000];
        for target in self.targets(&self.scope(selection, false), size) {
            for (row, game) in target.shard().games.iter().enumerate() {
                if let Some(date) = game.date {
                    counts[usize::from(date.year())] += u32::from(target.mask.contains(row));
                }
            }
        }
        (0..).zip(counts).filter(|&(_, games)| games > 0).map(|(year, games)| YearCount { year, games }).collect()
    }
}
