//! Looks for the surroundings of one point in some games at a time, so that the pattern can grow on the way.

use std::ops::Range;
use std::task::{Context, Poll};

use super::search::{Target, load};
use super::selection::Scope;
use super::state::Snapshot;
use crate::go::{Point, Size};
use crate::index::RowView;
use crate::library::host::Host;
use crate::library::message::Result;
use crate::search::{Plan, SearchResult, Site, Totals};

/// Blocks of each row that are fetched ahead, which is about as far as a middle game goes.
const WARM: usize = 4;

/// Lets the other jobs that are run with this one go on.
async fn take_turns() {
    let mut has_waited = false;
    let wait_once = |context: &mut Context| {
        if std::mem::replace(&mut has_waited, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    };
    std::future::poll_fn(wait_once).await;
}

/// Where a pattern occurred, for each shard of a [`Sweep`].
#[derive(Default)]
pub(crate) struct Sites(Vec<Vec<Site>>);

impl Sites {
    pub fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub fn append(&mut self, later: Sites) {
        self.0.resize_with(later.0.len(), Vec::new);
        for (ours, theirs) in self.0.iter_mut().zip(later.0) {
            ours.extend(theirs);
        }
    }
}

/// The games that a search looks at, counted from the last that was added.
pub(crate) struct Sweep<'a> {
    targets: Vec<Target<'a>>,
    centre: Point,
    id_limit: usize,
}

impl<'a> Sweep<'a> {
    pub async fn new(
        snapshot: &'a Snapshot,
        host: &dyn Host,
        scope: &'a Scope,
        size: Size,
        centre: Point,
    ) -> Result<Sweep<'a>> {
        let mut targets = snapshot.targets(scope, size);
        targets.reverse();
        load(host, &targets, None).await?;
        Ok(Sweep { targets, centre, id_limit: snapshot.games().id_limit() })
    }

    pub fn games(&self) -> u32 {
        self.targets.iter().map(|target| target.mask.len()).sum()
    }

    /// Where a pattern occurs in some of the games.
    pub async fn sites(&self, host: &dyn Host, plan: &mut Plan, games: Range<u32>) -> Result<Sites> {
        let mut sites = Sites::default();
        let mut before = 0;
        for target in &self.targets {
            let len = target.mask.len();
            let after = before + len;
            // A mask counts its rows from the first.
            let rows = after.saturating_sub(games.end).min(len)..after.saturating_sub(games.start).min(len);
            let mut found = Vec::new();
            if !rows.is_empty() {
                take_turns().await;
                host.step(0, 0).await?;
                let part = (rows != (0..len)).then(|| target.mask.part(rows));
                found = plan.sites(&target.shard().view(), part.as_ref().unwrap_or(target.mask), self.centre);
                found.reverse();
            }
            sites.0.push(found);
            before = after;
        }
        Ok(sites)
    }

    /// Those of a narrower pattern's sites at which a wider one occurs.
    pub fn narrowed(&self, plan: &Plan, sites: &Sites) -> Sites {
        let of_shard = |(target, sites): (&Target, &Vec<Site>)| {
            let shard = target.shard().view();
            shard.warm(sites.iter().map(|site| site.row.into()), WARM);
            sites.iter().filter_map(|&site| plan.site_at(&shard, target.mask, self.centre, site)).collect()
        };
        Sites(self.targets.iter().zip(&sites.0).map(of_shard).collect())
    }

    /// What a search with its history answers, given all sites of the pattern or of a narrower one.
    pub fn result(&self, plan: &Plan, sites: &Sites) -> SearchResult {
        let mut totals = Totals::new(plan, self.id_limit, true);
        for (target, sites) in self.targets.iter().zip(&sites.0) {
            let shard = target.shard().view();
            shard.warm(sites.iter().map(|site| site.row.into()), WARM);
            totals.add_sites(plan, &shard, target.first, target.mask, self.centre, sites);
        }
        totals.finish()
    }

    /// Each site with the main line of its game.
    pub fn rows(&self, sites: &Sites) -> impl Iterator<Item = (Site, RowView<'a>)> {
        self.targets.iter().zip(&sites.0).flat_map(|(target, sites)| {
            let shard = target.shard().view();
            sites.iter().map(move |&site| (site, shard.row(site.row.into())))
        })
    }
}
