//! Spreads searches over the cores.
//!
//! Without shared memory, each helper needs its own copy of the shards that it searches. The
//! engine keeps them all, so a helper that is missing or dead costs only speed.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use futures::FutureExt;
use js_sys::Array;

use super::blob::buffer;
use super::browser::{cores, room_for_games};
use super::link::Link;
use super::wire::encode;
use crate::index::Part;
use crate::library::host::{ShardId, Share};
use crate::library::message::Result;
use crate::library::snapshot::Snapshot;
use crate::library::store::Later;
use crate::search::Totals;

/// A shard with fewer rows is searched faster than it is asked for.
const MIN_ROWS: usize = 1024;

#[derive(Default)]
pub struct Pool {
    helpers: RefCell<Vec<Rc<Link>>>,
    /// For each shard that has been copied, its helper.
    copies: RefCell<HashMap<ShardId, usize>>,
}

impl Pool {
    fn dismiss(&self) {
        self.helpers.take();
        self.copies.take();
    }

    pub fn helper_for(&self, shard: ShardId) -> Option<usize> {
        self.copies.borrow().get(&shard).copied()
    }

    pub fn ask(self: &Rc<Self>, helper: usize, share: Share) -> Later<'static, Option<Totals>> {
        let asked = self.helpers.borrow().get(helper).map(|link| link.search_share(share).send());
        let pool = self.clone();
        async move { asked?.finish(&|_| {}).await.inspect_err(|_| pool.dismiss()).ok().map(|(totals, _)| totals) }
            .boxed_local()
    }

    /// Gives the helpers their part of a snapshot whose index is loaded.
    pub async fn spread(&self, snapshot: &Snapshot) {
        if self.copy_shards(snapshot).await.is_err() {
            self.dismiss();
        }
    }

    async fn copy_shards(&self, snapshot: &Snapshot) -> Result<()> {
        let mut shards = Vec::new();
        for segment in snapshot.games().segments() {
            let large = (0..).zip(&segment.shards).filter(|(_, shard)| shard.games.len() >= MIN_ROWS);
            shards.extend(large.map(|(number, shard)| (ShardId { segment: segment.id, number }, shard)));
        }
        // Copies must not crowd out the library itself.
        let workers =
            if snapshot.games().id_limit() * 2 <= room_for_games() { cores().min(shards.len() / 2) } else { 1 };
        if workers < 2 {
            self.dismiss();
            return Ok(());
        }
        let ids: Vec<_> = shards.iter().map(|&(id, _)| id).collect();
        self.copies.borrow_mut().retain(|id, _| ids.contains(id));
        while self.helpers.borrow().len() < workers - 1 {
            self.helpers.borrow_mut().push(Link::start(|_| {})?);
        }
        let helpers = self.helpers.borrow().clone();
        for (helper, link) in helpers.iter().enumerate() {
            link.keep_shards(ids.clone()).run().await?;
            let held = self.copies.borrow().values().filter(|&&holder| holder == helper).count();
            // Every so many, since neighbours are of one era and would all match or all not.
            let spaced = (0..workers).flat_map(|lap| shards.iter().skip(helper + lap).step_by(workers));
            let free = spaced.filter(|(id, _)| self.helper_for(*id).is_none());
            for (id, shard) in free.take((shards.len() / workers).saturating_sub(held)) {
                let parts: Array = Part::ALL.into_iter().map(|part| buffer(shard.bytes(part))).collect();
                link.hold_shard(*id, encode(shard)).attach(&parts).run().await?;
                if !self.helpers.borrow().get(helper).is_some_and(|now| Rc::ptr_eq(now, link)) {
                    return Ok(());
                }
                self.copies.borrow_mut().insert(*id, helper);
            }
        }
        Ok(())
    }
}
