//! Spreads searches over the cores.
//!
//! Without shared memory, each helper needs its own copy of the segments that it searches. The
//! page's worker keeps them all, so a helper that is missing or dead costs only speed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use foldhash::HashMap;
use gloo::timers::callback::Timeout;

use super::engine::Engine;
use super::link::Link;
use super::loading::memory_budget;
use super::serve::Task;
use super::{Outcome, navigator};
use crate::index::{Mask, Outline, Segment};
use crate::library::Selection;
use crate::search::{Plan, Query, SearchResult, Totals};

/// Milliseconds of quiet before segments are copied.
const CALM: u32 = 600;

pub(super) fn cores() -> usize {
    (navigator("hardwareConcurrency").as_f64().unwrap_or(1.0) as usize).clamp(1, 8)
}

#[derive(Default)]
pub(super) struct Pool {
    helpers: RefCell<Vec<Rc<Link>>>,
    /// For each segment that has been copied, its helper. It holds for one epoch.
    copies: RefCell<HashMap<usize, usize>>,
    epoch: Cell<u32>,
    timer: RefCell<Option<Timeout>>,
    is_copying: Cell<bool>,
    /// In a helper, its segments.
    held: RefCell<HashMap<usize, Segment>>,
}

impl Pool {
    pub fn dismiss(&self) {
        self.helpers.take();
        self.copies.take();
    }
}

impl Engine {
    pub fn spread_soon(self: &Rc<Self>) {
        if self.pool.epoch.replace(self.state.borrow().epoch) != self.state.borrow().epoch {
            self.pool.dismiss();
        }
        let engine = self.clone();
        let spread = async move {
            if engine.import.borrow().as_ref().is_none_or(|session| session.is_over())
                && !engine.pool.is_copying.replace(true)
            {
                engine.spread().await.unwrap_or_else(|_| engine.pool.dismiss());
                engine.pool.is_copying.set(false);
            }
        };
        self.pool.timer.replace(Some(Timeout::new(CALM, || wasm_bindgen_futures::spawn_local(spread))));
    }

    async fn spread(&self) -> Outcome<()> {
        let (epoch, pool) = (self.settled().await, &self.pool);
        let (segments, bytes) = (self.library().index.segments.len(), self.library().index_bytes());
        // Copies must not crowd out the library itself.
        let workers = if bytes * 2 <= memory_budget() { cores().min(segments / 2) } else { 1 };
        for number in (0..segments).filter(|_| workers > 1) {
            let helper = number % workers;
            if helper + 1 == workers || pool.copies.borrow().contains_key(&number) {
                continue;
            }
            let Some(outline) = Some(&self.library_at(epoch)?.index.segments[number])
                .filter(|segment| segment.is_full())
                .map(Segment::outline)
            else {
                continue;
            };
            while pool.helpers.borrow().len() <= helper {
                pool.helpers.borrow_mut().push(Link::start(|_| {})?);
            }
            let link = pool.helpers.borrow()[helper].clone();
            link.hold_segment(number, outline).run().await?;
            if pool.epoch.get() != epoch || !pool.helpers.borrow().get(helper).is_some_and(|now| Rc::ptr_eq(now, &link))
            {
                return Err("the helpers were dismissed".into());
            }
            pool.copies.borrow_mut().insert(number, helper);
        }
        Ok(())
    }

    /// A search that shows progress and can be cancelled.
    pub async fn run_search(
        &self,
        task: &Task,
        epoch: u32,
        query: &Query,
        selection: &Selection,
        with_history: bool,
    ) -> Outcome<SearchResult> {
        let mut plan = Plan::new(query).map_err(|error| error.to_string())?;
        let games = self.library_at(epoch)?.table.games.len();
        let masks = &selection.scope(&self.library(), query.variations).masks;
        let helpers = if self.pool.epoch.get() == epoch { self.pool.helpers.borrow().clone() } else { Vec::new() };
        let (mut own, mut shares) = (Vec::new(), vec![Vec::new(); helpers.len()]);
        for number in
            (0..masks.len()).filter(|&number| plan.concerns(&self.library().index.segments[number], &masks[number]))
        {
            self.pool
                .copies
                .borrow()
                .get(&number)
                .and_then(|&helper| shares.get_mut(helper))
                .unwrap_or(&mut own)
                .push(number);
        }
        let ask = |(helper, share): (&Rc<Link>, Vec<usize>)| {
            let masks = share.iter().map(|&number| (number, masks[number].clone())).collect();
            (helper.scan(query.clone(), masks, games, with_history).send(), share)
        };
        let mut asked: Vec<_> = helpers.iter().zip(shares).filter(|(_, share)| !share.is_empty()).map(ask).collect();
        let mut totals = Totals::new(&plan, games, with_history);
        loop {
            for (done, &number) in own.iter().enumerate() {
                task.breathe(done, own.len()).await;
                totals.add_segment(&mut plan, &self.library_at(epoch)?.index.segments[number], &masks[number]);
            }
            let Some((running, share)) = asked.pop() else { return Ok(totals.finish()) };
            own = match running.finish(&|_| {}).await {
                Ok((theirs, _)) => {
                    totals.merge(theirs);
                    Vec::new()
                }
                Err(_) => {
                    self.pool.dismiss();
                    share
                }
            };
        }
    }

    pub async fn hold_segment(&self, _: &Task, number: usize, outline: Outline) -> Outcome<()> {
        self.pool.held.borrow_mut().insert(number, outline.into());
        Ok(())
    }

    pub async fn scan(
        &self,
        task: &Task,
        query: Query,
        masks: Vec<(usize, Mask)>,
        games: usize,
        with_history: bool,
    ) -> Outcome<Totals> {
        let mut plan = Plan::new(&query).map_err(|error| error.to_string())?;
        let mut totals = Totals::new(&plan, games, with_history);
        for (done, (number, mask)) in masks.iter().enumerate() {
            task.breathe(done, masks.len()).await;
            totals.add_segment(&mut plan, self.pool.held.borrow().get(number).ok_or("a helper lacks a segment")?, mask);
        }
        Ok(totals)
    }
}
