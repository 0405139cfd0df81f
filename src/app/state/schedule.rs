//! When a position is asked again, by FSRS. Time is counted in the user's own days.

use fsrs::{FSRS, MemoryState};
use serde::{Deserialize, Serialize};

/// The chance of still knowing a move at which it is asked again.
const RETENTION: f32 = 0.9;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Missed,
    /// Found after another move that games play.
    Hard,
    Known,
}

/// It is stored as JSON, which every later release must read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    stability: f32,
    difficulty: f32,
    /// In days since 1970.
    asked: u32,
    pub due: u32,
}

pub fn today() -> u32 {
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / 1440.0) as u32
}

impl Card {
    /// A position that has no card yet is new. One that is missed stays due.
    pub fn after(card: Option<Card>, grade: Grade, today: u32) -> Option<Card> {
        let memory = card.map(|Card { stability, difficulty, .. }| MemoryState { stability, difficulty });
        let elapsed = card.map_or(0, |card| today.saturating_sub(card.asked));
        let states = FSRS::default().next_states(memory, RETENTION, elapsed).ok()?;
        let next = match grade {
            Grade::Missed => states.again,
            Grade::Hard => states.hard,
            Grade::Known => states.good,
        };
        let days = if grade == Grade::Missed { 0 } else { next.interval.round().max(1.0) as u32 };
        Some(Card {
            stability: next.memory.stability,
            difficulty: next.memory.difficulty,
            asked: today,
            due: today + days,
        })
    }
}
