//! A worker that searches copies of some shards.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use js_sys::Array;
use serde_bytes::ByteBuf;
use wasm_bindgen::JsCast;

use super::blob::bytes;
use super::task::Task;
use super::wire::decode;
use crate::index::{Part, Shard};
use crate::library::host::{ShardId, Share};
use crate::library::message::{Error, Result};
use crate::library::snapshot::do_share;
use crate::search::Totals;

#[derive(Default)]
pub struct Helper {
    shards: RefCell<HashMap<ShardId, Rc<Shard>>>,
}

impl Helper {
    /// The shard's parts are attached.
    pub async fn hold_shard(&self, task: &Task, id: ShardId, shard: ByteBuf) -> Result<()> {
        let shard: Shard = decode(&shard)?;
        for (part, buffer) in Part::ALL.into_iter().zip(task.attachment.unchecked_ref::<Array>().iter()) {
            shard.load(part, &bytes(buffer));
        }
        if !shard.is_loaded() {
            return Err(Error::Outdated);
        }
        self.shards.borrow_mut().insert(id, shard.into());
        Ok(())
    }

    pub async fn keep_shards(&self, _: &Task, ids: Vec<ShardId>) -> Result<()> {
        let ids: HashSet<_> = ids.into_iter().collect();
        self.shards.borrow_mut().retain(|id, _| ids.contains(id));
        Ok(())
    }

    pub async fn search_share(&self, task: &Task, share: Share) -> Result<Totals> {
        do_share(task, share, |id| self.shards.borrow().get(&id).cloned()).await
    }
}
