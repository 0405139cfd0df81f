//! A session of practice: lines of the repertoire are played until nothing is due.

use std::collections::BTreeSet;

use leptos::prelude::*;

use super::job::Job;
use super::repertoire::MyRepertoire;
use super::schedule::Grade;
use super::searching::Searching;
use crate::app::outcome::Outcome;
use crate::app::words::{percent, share, t};
use crate::go::{Board, Point, Symmetry};
use crate::library::is_searched;
use crate::search::{SearchResult, Step};
use crate::study::repertoire::{Entry, Seat, Situation, Start};

/// So long the user sees their own move before it is answered.
const REPLY_MS: u32 = 350;
/// A move outside the repertoire is a known one with this share of the games' moves, and at least two hits.
const KNOWN: f64 = 0.03;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The other side is about to play.
    Waiting,
    /// The grade is the best that a right move can still get.
    Asking(Grade),
    /// The line has been played to its end.
    Done,
}

#[derive(Clone, PartialEq)]
pub struct Round {
    pub seat: Seat,
    pub board: Board,
    pub last: Option<Step>,
    pub phase: Phase,
    /// What to tell the user of their last move.
    pub verdict: String,
    /// The positions of this line, so that a ko does not keep it going.
    seen: BTreeSet<Situation>,
}

#[derive(Clone, Copy)]
pub struct Practising {
    pub repertoire: MyRepertoire,
    searching: Searching,
    pub round: RwSignal<Option<Round>>,
    /// What is practised although it is not due, and has not been found yet.
    extra: RwSignal<BTreeSet<Situation>>,
    job: Job,
}

/// One of some things, each as likely as its weight makes it.
fn draw<T>(choices: Vec<(T, f64)>) -> Option<T> {
    let mut left = choices.iter().map(|(_, weight)| weight).sum::<f64>() * js_sys::Math::random();
    let is_drawn = |(_, weight): &(T, f64)| {
        left -= weight;
        left < 0.0
    };
    choices.into_iter().find(is_drawn).map(|(choice, _)| choice)
}

impl Round {
    fn situation(&self) -> Situation {
        Situation::of(self.seat, &self.board)
    }

    fn is_same(&self, a: Step, b: Step) -> bool {
        Entry::new(self.seat, &self.board, a) == Entry::new(self.seat, &self.board, b)
    }

    fn play(&mut self, step: Step) {
        self.seen.insert(self.situation());
        self.board.play(step.point, step.color, &mut Vec::new());
        self.last = Some(step);
        self.phase = Phase::Waiting;
    }

    /// The hits of a move and of those that are alike.
    fn count(&self, known: &SearchResult, step: Step) -> u64 {
        let same = known.continuations.iter().filter(|next| self.is_same(step, Step { point: next.point, ..step }));
        same.map(|next| next.by(step.color).count).sum()
    }
}

impl Practising {
    pub(super) fn new(repertoire: MyRepertoire, searching: Searching) -> Practising {
        Practising {
            repertoire,
            searching,
            round: RwSignal::new(None),
            extra: RwSignal::default(),
            job: Job::new(searching.notices),
        }
    }

    /// The positions that this session has yet to ask.
    pub fn left(self) -> BTreeSet<Situation> {
        let extra = self.extra.read();
        let mut left: BTreeSet<_> =
            self.repertoire.moves.read().questions().filter(|situation| extra.contains(situation)).cloned().collect();
        left.extend(self.repertoire.due());
        left
    }

    /// With `ahead`, every position is asked, due or not.
    pub fn begin(self, ahead: bool) {
        self.repertoire.look_at_clock();
        self.extra.set(self.repertoire.moves.read_untracked().questions().filter(|_| ahead).cloned().collect());
        self.next_line();
    }

    pub fn stop(self) {
        self.job.stop();
        self.extra.write().clear();
        self.round.set(None);
    }

    fn worthwhile(self) -> BTreeSet<Situation> {
        self.repertoire.map.read_untracked().leading_to(untrack(|| self.left()))
    }

    /// Starts a line that leads to something due, in any corner.
    pub fn next_line(self) {
        let worthwhile = self.worthwhile();
        let starts = self.repertoire.map.read_untracked().starts.clone();
        let Some(start) = draw(
            starts
                .into_iter()
                .filter(|start| worthwhile.contains(&start.situation()))
                .map(|start| (start, 1.0))
                .collect(),
        ) else {
            return self.stop();
        };
        let turn = draw(Symmetry::all(start.board.size()).map(|turn| (turn, 1.0)).collect());
        let Start { seat, board } = start.turned(turn.unwrap_or_default());
        self.round.set(Some(Round {
            seat,
            board,
            last: None,
            phase: Phase::Waiting,
            verdict: String::new(),
            seen: BTreeSet::new(),
        }));
        self.job.run(self.play_on());
    }

    async fn known(self, round: &Round) -> Outcome<SearchResult> {
        if !is_searched(round.board.size()) {
            return Ok(SearchResult::default());
        }
        self.searching
            .engine
            .link()
            .glance(round.seat.query(&round.board), untrack(|| self.searching.reference()))
            .run()
            .await
    }

    /// The user's moves in the position of a round.
    pub fn answers(self, round: &Round) -> Vec<Step> {
        let mut moves = self.repertoire.moves.read().moves(round.seat, &round.board);
        moves.retain(|step| step.color == round.seat.me);
        moves
    }

    /// Plays the other side, by frequency and towards what is due, until it is the user's turn.
    async fn play_on(self) -> Outcome<()> {
        while let Some(mut round) = self.round.get_untracked().filter(|round| round.phase == Phase::Waiting) {
            let here = round.situation();
            let worthwhile = self.worthwhile();
            let mut moves = self.repertoire.moves.read_untracked().moves(round.seat, &round.board);
            let own = moves.iter().filter(|step| step.color == round.seat.me).count();
            let is_due = untrack(|| self.left()).contains(&here);
            let leads_on = |&step: &Step| {
                let mut next = round.clone();
                next.play(step);
                worthwhile.contains(&next.situation())
            };
            moves.retain(leads_on);
            let known = self.known(&round).await?;
            let next = draw(moves.into_iter().map(|step| (step, 1.0 + round.count(&known, step) as f64)).collect());
            if round.last.is_some() {
                gloo::timers::future::TimeoutFuture::new(REPLY_MS).await;
            }
            match next {
                _ if round.seen.contains(&here) => round.phase = Phase::Done,
                _ if is_due => round.phase = Phase::Asking(Grade::Known),
                Some(step) if step.color == round.seat.me && own == 1 => round.phase = Phase::Asking(Grade::Known),
                // Among several right moves, the user could miss the way to what is due.
                Some(step) => round.play(step),
                None => round.phase = Phase::Done,
            }
            self.round.set(Some(round));
        }
        Ok(())
    }

    fn miss(self, mut round: Round, verdict: String) {
        if round.phase != Phase::Asking(Grade::Missed) {
            self.repertoire.grade(&round.situation(), Grade::Missed);
        }
        round.phase = Phase::Asking(Grade::Missed);
        round.verdict = verdict;
        self.round.set(Some(round));
    }

    pub fn reveal(self) {
        if let Some(round) = self.round.get_untracked().filter(|round| matches!(round.phase, Phase::Asking(_))) {
            self.miss(round, t!("play-marked-move-position").into());
        }
    }

    pub fn answer(self, point: Point) {
        let Some(mut round) = self.round.get_untracked() else { return };
        let Phase::Asking(grade) = round.phase else { return };
        if round.board.get(point).is_some() || !round.seat.area(round.board.size()).contains(point) {
            return;
        }
        let step = Step { color: round.seat.me, point };
        let name = point.name(round.board.size());
        if untrack(|| self.answers(&round)).into_iter().any(|right| round.is_same(right, step)) {
            let here = round.situation();
            // Knowing a move before it is due says little.
            if grade != Grade::Missed && untrack(|| self.repertoire.due_day(&here) <= self.repertoire.today.get()) {
                self.repertoire.grade(&here, grade);
            }
            self.extra.write().remove(&here);
            round.verdict = t!("name-is-right", name = name);
            round.play(step);
            self.round.set(Some(round));
            return self.job.run(self.play_on());
        }
        self.job.run(async move {
            let known = self.known(&round).await?;
            let all: u64 = known.continuations.iter().map(|next| next.by(step.color).count).sum();
            let count = round.count(&known, step);
            if grade == Grade::Missed || count < 2 || share(count, all) < KNOWN {
                self.miss(round, t!("not-play-marked-move", name = name));
                return Ok(());
            }

            round.verdict = t!("known-move-played-n", name = name, times = count, share = percent(share(count, all)));
            round.phase = Phase::Asking(Grade::Hard);
            self.round.set(Some(round));
            Ok(())
        });
    }

    /// Takes the moves that are asked for out of the repertoire.
    pub fn drop_question(self) {
        if let Some(round) = self.round.get_untracked() {
            let moves = untrack(|| self.answers(&round));
            self.repertoire.remove(moves.into_iter().map(|step| Entry::new(round.seat, &round.board, step)).collect());
            self.next_line();
        }
    }
}
