//! One move against the evidence: what others chose there, and whether it is unusual.

use serde::{Deserialize, Serialize};

use super::evidence::{Evidence, Question, Source};
use super::position::Position;
use crate::go::Point;

use crate::library::message::Result;

use crate::search::{Around, Plan, Query, Step};

/// Narrower surroundings say too little to call a move unusual.
pub(super) const TELLING_REACH: u16 = 5;
/// An unusual move has less than this share of the hits around the last move, and than the other around itself.
pub(super) const RARE: f32 = 0.02;
const PASSED_OVER: f32 = 0.005;

/// Beyond this reach the surroundings themselves say more than the votes, which see less.
const VOTING_REACH: u16 = 25;
/// What the share of the hits counts beside the share of the votes.
const SHARE_WEIGHT: f32 = 0.1;

/// The most moves of a usual sequel, and the fewest games that it is followed in.
const SEQUEL_MOVES: usize = 7;
const SEQUEL_GAMES: u64 = 4;

/// A move that games played in some surroundings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    /// Of points that the surroundings make alike, the one that was played if it is among them.
    pub point: Point,
    /// The hits that the mover continued there.
    pub count: u64,
    /// The games that have those hits.
    pub games: u32,
}

/// A move or a pass, and what other games did in its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewedMove {
    /// From 1, passes included.
    pub move_number: u32,
    /// `None` for a pass.
    pub played: Option<Step>,
    /// The evidence: a search that the position before the move matches where it stands. `None` if no game has any.
    pub query: Option<Query>,
    /// The surroundings that it searches.
    pub around: Option<Around>,
    /// The games that it finds.
    pub games: u32,
    /// The moves of those games that could be played here, the likeliest first.
    pub choices: Vec<Choice>,
    /// Enough games share its surroundings, and hardly any played it.
    pub unusual: bool,
    /// How much an unusual move has to teach, from 1 to 100. It is 0 for any other.
    pub weight: u8,
    /// For an unusual move, the first choice and how it usually went on.
    pub sequel: Vec<Step>,
}

impl ReviewedMove {
    pub(super) fn without_evidence(position: &Position, played: Option<Point>) -> ReviewedMove {
        ReviewedMove {
            move_number: position.move_number + 1,
            played: played.map(|point| Step { color: position.to_play, point }),
            query: None,
            around: None,
            games: 0,
            choices: Vec::new(),
            unusual: false,
            weight: 0,
            sequel: Vec::new(),
        }
    }

    /// The choice that was played, if any game made it.
    pub fn own_choice(&self) -> Option<&Choice> {
        self.choices.iter().find(|choice| Some(choice.point) == self.played.map(|step| step.point))
    }
}

fn choices(evidence: &Evidence, position: &Position, played: Option<Point>) -> Result<Vec<Choice>> {
    let plan = Plan::new(&evidence.query)?;
    let result = &evidence.result;
    let histories = result.history.iter().flat_map(|history| &history.continuations);
    let votes = evidence.votes.shares();
    let mut candidates = Vec::new();
    for (next, history) in result.continuations.iter().zip(histories) {
        let mut alike = plan.equivalents(next.point);

        alike.retain(|&point| position.allows(point));
        let Some(&shown) = alike.first() else { continue };
        let point = played.filter(|point| alike.contains(point)).unwrap_or(shown);
        let tally = next.by(position.to_play);
        let share = tally.count as f32 / result.hits as f32;
        let likelihood = match evidence.around.reach <= VOTING_REACH {
            true => {
                alike.iter().map(|&point| votes(point)).sum::<f32>()
                    + SHARE_WEIGHT * (tally.count - tally.tenuki) as f32 / result.hits as f32
            }
            false => share,
        };
        candidates.push((likelihood, Choice { point, count: tally.count, games: history.games }));
    }
    // The bits of a number that is not negative sort as it does.
    candidates.sort_by_cached_key(|(likelihood, _): &(f32, _)| std::cmp::Reverse(likelihood.to_bits()));
    Ok(candidates.into_iter().map(|(_, choice)| choice).collect())
}

/// A move, and each time the commonest next one while that is played at once and can be played here.
pub(super) async fn sequel(evidence: &Evidence<'_>, position: &Position, first: Point) -> Result<Vec<Step>> {
    let mut position = position.clone();
    let mut query = Query { next: None, ..evidence.query.clone() };
    let mut next = Some(Step { color: position.to_play, point: first });
    while let Some(step) = next.filter(|step| step.color == position.to_play && position.allows(step.point)) {
        query.sequence.push(step);
        position.play(Some(step.point));
        if query.sequence.len() == SEQUEL_MOVES {
            break;
        }
        let result = evidence.search(&query).await?;
        let commonest = result.moves().into_iter().next();
        let is_usual = |at_once: u64| at_once >= SEQUEL_GAMES && at_once * 4 >= result.hits;
        next = commonest.filter(|(_, tally)| is_usual(tally.count - tally.tenuki)).map(|(step, _)| step);
    }
    Ok(query.sequence)
}

/// The evidence as a reviewed move that is not yet judged.
pub(super) fn report(evidence: &Evidence, position: &Position, played: Option<Point>) -> Result<ReviewedMove> {
    let blank = ReviewedMove::without_evidence(position, played);
    if evidence.result.games == 0 {
        return Ok(blank);
    }
    Ok(ReviewedMove {
        query: Some(evidence.query.clone()),
        around: Some(evidence.around),
        games: evidence.result.games,
        choices: choices(evidence, position, played)?,
        ..blank
    })
}

/// Whether enough games have wide enough surroundings, and less than a share of them played on a point.
pub(super) fn is_rare(evidence: &Evidence, point: Point, min_games: u32, share: f32) -> Result<bool> {
    let Evidence { around, query, result, .. } = evidence;
    if result.games < min_games || around.reach < TELLING_REACH || !query.rect()?.contains(point) {
        return Ok(false);
    }
    let alike = Plan::new(query)?.equivalents(point);
    let count = result.continuations.iter().find(|next| alike.contains(&next.point)).map_or(0, |next| next.count());
    Ok((count as f32) < share * result.hits as f32)
}

/// More for wide surroundings, many games, and agreement among them.
fn weight(reviewed: &ReviewedMove, around: Around) -> u8 {
    let agreement = reviewed.choices[0].games as f32 / reviewed.games as f32;
    let width = (f32::from(around.reach.min(36)) / 36.0).sqrt().sqrt();
    let certainty = reviewed.games as f32 / (reviewed.games as f32 + 15.0);
    (1.0 + 99.0 * agreement * width * certainty) as u8
}

/// Reviews the move that was played in a position, where `None` is a pass. For an unusual move, it also gives the
/// surroundings of that move itself in which others passed it over.
pub(super) async fn review_move(
    source: Source<'_>,
    question: Question<'_>,
    played: Option<Point>,
) -> Result<(ReviewedMove, Option<Around>)> {
    let Question { position, min_games, .. } = question;
    let evidence = Evidence::gather(source, question).await?;
    let mut reviewed = report(&evidence, position, played)?;
    let Some(point) = played.filter(|_| !reviewed.choices.is_empty()) else { return Ok((reviewed, None)) };
    if !is_rare(&evidence, point, min_games, RARE)? {
        return Ok((reviewed, None));
    }
    // A good move may be a rare answer to the last one, for a reason that lies on its own side.
    let min_games = min_games.saturating_mul(2);
    let there =
        Evidence::gather(source, Question { centre: Some(point), min_games, narrowest: TELLING_REACH, ..question })
            .await?;
    if !is_rare(&there, point, min_games, PASSED_OVER)? {
        return Ok((reviewed, None));
    }
    reviewed.unusual = true;
    reviewed.weight = weight(&reviewed, evidence.around);
    reviewed.sequel = sequel(&evidence, position, reviewed.choices[0].point).await?;
    Ok((reviewed, Some(there.around)))
}
