//! Spellings that the library itself gives away: two records of one game name the same two people.

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::people::Person;
use super::state::Snapshot;
use crate::go::Color;
use crate::index::GameId;
use crate::library::spellings::key;
use crate::record::team_members;

/// What records have in place of a name, as its key.
const PLACEHOLDERS: [&str; 12] = ["", "black", "white", "b", "w", "unknown", "黒", "黑", "白", "黑方", "白方", "흑"];

/// A name that is likely another spelling of a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LikelySpelling {
    /// The one to merge.
    pub spelling: String,
    /// The player to merge it into.
    pub name: String,
    /// The games that have one record under each.
    pub games: u32,
    /// Two games bear it out, few speak against it, and neither name looks like an account on a server.
    pub is_clear: bool,
}

/// People's names have no digits or signs, and have two Latin words or up to five East Asian characters.
fn may_be_handle(name: &str) -> bool {
    let has_signs = name.contains(|letter: char| !letter.is_alphabetic() && !" -.'’".contains(letter));
    let is_latin = key(name).contains(|letter: char| letter.is_ascii());
    has_signs || !name.contains(' ') && (is_latin || name.chars().count() > 5)
}

impl Snapshot {
    /// For each two people, the games in whose copies they have the same side.
    fn stand_ins(&self) -> HashMap<(Person, Person), u32> {
        let people = self.people();
        let players =
            |id: GameId| Color::BOTH.map(|color| people.of(self.directory().headings[id as usize].players[color]));
        let mut counts = HashMap::default();
        // Sources often differ in a game's last moves.
        let near = self.near_duplicates().into_iter().map(|pair| pair.games.to_vec());
        for copies in self.duplicates().groups().map(Vec::from_iter).chain(near) {
            let mut copies = copies.into_iter();
            let Some(first) = copies.next().map(players) else { continue };
            // A record with the colours the wrong way round says nothing.
            let others = copies.map(players).filter(|other| other[0] != first[1] && other[1] != first[0]);
            let pairs = others.flat_map(|other| first.into_iter().zip(other)).filter(|(a, b)| a != b);
            for pair in pairs.map(|(a, b)| if a.0 < b.0 { (a, b) } else { (b, a) }).collect::<HashSet<_>>() {
                *counts.entry(pair).or_default() += 1;
            }
        }
        counts
    }

    /// Those with the most evidence first.
    pub fn likely_spellings(&self) -> Vec<LikelySpelling> {
        let (people, counts) = (self.people(), self.stand_ins());
        let mut all_evidence = HashMap::<Person, u32>::default();
        for (person, games) in counts.iter().flat_map(|(&(a, b), &games)| [(a, games), (b, games)]) {
            *all_evidence.entry(person).or_default() += games;
        }
        let name_of = |person| {
            let is_one = |name: &&str| !PLACEHOLDERS.contains(&key(name).as_str()) && team_members(name).is_none();
            people.name(person).filter(is_one).filter(|name| !self.notes().stands_apart(name))
        };
        let is_listed = |person| people.row(person).is_some();
        let offer = |(&(a, b), &games): (&(Person, Person), &u32)| {
            let is_better = !is_listed(a) && (is_listed(b) || may_be_handle(name_of(a)?));
            let (main, other) = if is_better { (b, a) } else { (a, b) };
            let (name, spelling) = (name_of(main)?, name_of(other)?);
            let are_names = !may_be_handle(spelling) && (is_listed(main) || !may_be_handle(name));
            let is_clear = games >= 2 && games * 4 >= all_evidence[&other] * 3 && are_names;
            // The table knows better than a record with a wrong name.
            (!is_listed(other)).then(|| LikelySpelling {
                spelling: spelling.into(),
                name: name.into(),
                games,
                is_clear,
            })
        };
        let mut offers: Vec<_> = counts.iter().filter_map(offer).collect();
        offers.sort_by_cached_key(|offer| {
            (std::cmp::Reverse(offer.games), format!("{}\n{}", offer.name, offer.spelling))
        });
        offers
    }
}
