//! Finds the widest surroundings of a point that enough games share.
//!
//! Narrow surroundings have millions of hits, and wide ones none. So the search starts narrow on a few games, and
//! widens whenever their hits show that the library has enough for the next step. It goes through the games once.

use super::MIN_GAMES;
use super::position::Position;
use super::resemblance::Votes;
use crate::go::Point;
use crate::library::Selection;
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::{Scope, Sites, Snapshot, Sweep};
use crate::search::{Around, Plan, Query, SearchResult};

/// The games of the first step, and how many times as many each step has as all before it.
const FIRST_GAMES: u32 = 16;
const GROWTH: u32 = 2;

/// The sites that narrow surroundings must have given before wider ones take over.
const SAMPLE: usize = 300;
/// The most sites of one reach that vote.
const VOTERS: usize = 900;
/// Fewer sites are too few to tell from how many there are in all games.
const TELLING: usize = 8;
/// About a third of the sites are continued by the side to play, and the estimate may be off.
const MARGIN: u64 = 5;

/// The games that are evidence.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub snapshot: &'a Snapshot,
    pub host: &'a dyn Host,
    pub selection: &'a Selection,
    pub scope: &'a Scope,
}

/// What evidence is wanted for.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub position: &'a Position,
    /// With none, only the whole board is tried.
    pub centre: Option<Point>,
    pub min_games: u32,
    /// The first reach to try.
    pub narrowest: u16,
}

/// Some surroundings, and what the games say of them.
pub struct Evidence<'a> {
    pub around: Around,
    pub query: Query,
    /// With its history.
    pub result: SearchResult,
    /// Those of games that are alike in narrower surroundings too.
    pub votes: Votes,
    source: Source<'a>,
    /// All places at which the surroundings occur, if they have been gathered.
    sites: Option<(Sweep<'a>, Sites)>,
}

struct Climb<'a, 'p> {
    source: Source<'a>,
    sweep: Sweep<'a>,
    position: &'p Position,
    min_games: u32,
    around: Around,
    /// All sites of `around` in the games so far.
    sites: Sites,
    /// The next wider surroundings, and their sites.
    wider: Option<(Around, Plan, Sites)>,
    votes: Votes,
}

impl<'a> Climb<'a, '_> {
    /// Finds the surroundings whoever played next.
    fn plan(&self, around: Around) -> Result<Plan> {
        Ok(Plan::new(&Query { next: None, ..self.position.query(around) })?)
    }

    fn result(&self, around: Around, sites: &Sites) -> Result<SearchResult> {
        Ok(self.sweep.result(&Plan::new(&self.position.query(around))?, sites))
    }

    fn look_ahead(&mut self) -> Result<()> {
        self.wider = None;
        if let Some(wider) = self.around.resized(true) {
            let plan = self.plan(wider)?;
            let sites = self.sweep.narrowed(&plan, &self.sites);
            self.wider = Some((wider, plan, sites));
        }
        Ok(())
    }

    /// Goes through the games, and widens up to a reach.
    async fn sweep(&mut self, widest: u16) -> Result<()> {
        let total = self.sweep.games();
        let mut plan = self.plan(self.around)?;
        let mut done = 0;
        self.look_ahead()?;
        while done < total {
            let end = (done * GROWTH).max(FIRST_GAMES).min(total);
            let found = self.sweep.sites(self.source.host, &mut plan, done..end).await?;
            for (site, row) in self.sweep.rows(&found).take(VOTERS.saturating_sub(self.sites.len())) {
                self.votes.add(self.position, site, row);
            }
            if let Some((_, plan, sites)) = &mut self.wider {
                sites.append(self.sweep.narrowed(plan, &found));
            }
            self.sites.append(found);
            done = end;
            let wanted = MARGIN * u64::from(self.min_games) * u64::from(done) / u64::from(total);
            let is_promising = |(wider, _, sites): &mut (Around, Plan, Sites)| {
                wider.reach <= widest && sites.len() >= TELLING.max(wanted as usize)
            };
            while self.sites.len() >= SAMPLE
                && let Some(wider) = self.wider.take_if(is_promising)
            {
                (self.around, plan, self.sites) = wider;
                self.look_ahead()?;
            }
        }
        Ok(())
    }

    /// Widens further while enough games remain, which the sites now tell exactly.
    fn finish(mut self) -> Result<Evidence<'a>> {
        let mut found = None;
        while let Some((wider, _, sites)) =
            self.wider.take().filter(|(.., sites)| sites.len() >= self.min_games as usize)
        {
            let result = self.result(wider, &sites)?;
            if result.games < self.min_games {
                break;
            }
            (self.around, self.sites, found) = (wider, sites, Some(result));
            self.look_ahead()?;
        }
        let result = found.map_or_else(|| self.result(self.around, &self.sites), Ok)?;
        Ok(Evidence {
            around: self.around,
            query: self.position.query(self.around),
            result,
            votes: self.votes,
            source: self.source,
            sites: Some((self.sweep, self.sites)),
        })
    }
}

impl<'a> Evidence<'a> {
    /// For given surroundings. It has no votes.
    pub async fn at(source: Source<'a>, position: &Position, around: Around) -> Result<Evidence<'a>> {
        let query = position.query(around);
        let result = source.snapshot.search(source.host, &query, source.selection, true).await?;
        Ok(Evidence { around, query, result, votes: Votes::new(position, around.centre), source, sites: None })
    }

    /// The widest surroundings in which the side to play was next in enough games, or else the narrowest.
    pub async fn gather(source: Source<'a>, question: Question<'_>) -> Result<Evidence<'a>> {
        let Question { position, centre, min_games, narrowest } = question;
        let whole = Around { centre: centre.unwrap_or_default(), reach: Around::WHOLE };
        // In an opening, this spares gathering the sites of most games.
        let opening = Evidence::at(source, position, whole).await?;
        if opening.result.games >= min_games.max(1) || centre.is_none() {
            return Ok(opening);
        }
        let mut widest = Around::WHOLE - 1;
        loop {
            let mut climb = Climb {
                source,
                sweep: Sweep::new(source.snapshot, source.host, source.scope, position.board.size(), whole.centre)
                    .await?,
                position,
                min_games: min_games.max(1),
                around: Around { reach: narrowest, ..whole },
                sites: Sites::default(),
                wider: None,
                votes: Votes::new(position, whole.centre),
            };
            climb.sweep(widest).await?;
            let found = climb.finish()?;
            if found.result.games >= min_games.max(1) || found.around.reach == narrowest {
                return Ok(found);
            }
            // The first games were not like the others.
            widest = found.around.reach - 1;
        }
    }

    /// Answers a query for the same surroundings, such as one with a sequence.
    pub async fn search(&self, query: &Query) -> Result<SearchResult> {
        let Source { snapshot, host, selection, .. } = self.source;
        match &self.sites {
            None => snapshot.search(host, query, selection, true).await,
            Some((sweep, sites)) => Ok(sweep.result(&Plan::new(query)?, sites)),
        }
    }
}

/// The widest surroundings of a point that enough games share, and what a search for them answers.
/// In a small library, fewer games are enough.
pub async fn widest_around(
    snapshot: &Snapshot,
    host: &dyn Host,
    position: &Position,
    centre: Option<Point>,
    selection: &Selection,
) -> Result<(Around, SearchResult)> {
    let min_games = (snapshot.count_on(selection, position.board.size()) / 50).clamp(3, MIN_GAMES);
    let scope = snapshot.scope(selection, false);
    let question = Question { position, centre, min_games, narrowest: Around::REACHES[0] };
    let found = Evidence::gather(Source { snapshot, host, selection, scope: &scope }, question).await?;
    Ok((found.around, found.result))
}
