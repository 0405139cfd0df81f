//! Finding the names of players and events.

use super::people::Person;
use super::selection::Selection;
use super::state::Snapshot;
use crate::go::Color;
use crate::library::spellings::{key, table};
use crate::library::text::{Needle, fold};
use crate::record::split_name;

/// The most games first.
fn busiest<'a>(counts: impl Iterator<Item = (Option<&'a str>, u32)>) -> Vec<(String, u32)> {
    let counted = counts.filter(|&(_, games)| games > 0);
    let mut found: Vec<_> = counted.filter_map(|(name, games)| Some((name?.to_owned(), games))).collect();
    found.sort_by_cached_key(|(name, games)| (std::cmp::Reverse(*games), name.to_string()));
    found
}

impl Snapshot {
    /// The name that the player of a spelling is shown under.
    pub fn main_name<'a>(&'a self, spelling: &'a str) -> &'a str {
        let person = self.people().find(spelling, self.notes());
        person.and_then(|person| self.people().name(person)).unwrap_or(spelling)
    }

    /// For each name's id, whether it matches as it is written, and for each person, whether the text means them.
    fn matches(&self, text: &str, is_exact: bool, is_whole: bool) -> (Vec<bool>, Vec<bool>) {
        // Names are kept without their ranks.
        let (text, _) = split_name(text);
        let (names, people) = (&self.directory().names, self.people());
        let folded = fold(text);
        let mut as_written = names.matching(&Needle::new(text, is_exact));
        let is_spelt_so = || table().find(text).is_none_or(|row| table().of(row).any(|spelling| spelling == text));
        let mut meant = Vec::from_iter(people.find(text, self.notes()).filter(|_| !is_exact || is_spelt_so()));
        for id in names.ids() {
            as_written[id.index()] &= !is_whole || names.folded(id) == folded;
            meant.extend(as_written[id.index()].then(|| people.of(id)).filter(|&person| people.has_merges(person)));
        }
        if is_whole && !is_exact {
            meant.extend(
                people.in_teams().filter(|&member| people.name(member).is_some_and(|name| fold(name) == folded)),
            );
        }
        // A few Latin letters stand in too many romanisations to mean anybody.
        if !is_whole && !is_exact && (!text.is_ascii() || !as_written.contains(&true)) {
            meant.extend(table().holding(text).filter_map(|row| people.listed(row)));
        }
        let mut is_meant = vec![false; people.all().len()];
        for person in meant {
            is_meant[person.0] = true;
        }
        (as_written, is_meant)
    }

    /// For each name's id, whether it matches, or is another spelling of a player who is meant, or a team with one.
    pub fn names_matching(&self, text: &str, is_exact: bool, is_whole: bool) -> Vec<bool> {
        let (as_written, is_meant) = self.matches(text, is_exact, is_whole);
        self.people().names_of(&is_meant).into_iter().zip(as_written).map(|(a, b)| a | b).collect()
    }

    /// For each person, whether any spelling matches.
    pub fn people_matching(&self, text: &str, is_whole: bool) -> Vec<bool> {
        let (as_written, mut is_meant) = self.matches(text, false, is_whole);
        for id in self.directory().names.ids().filter(|id| as_written[id.index()]) {
            is_meant[self.people().of(id).0] = true;
        }
        let needle = Needle::new(text, false);
        for member in self.people().in_teams().filter(|_| !is_whole) {
            is_meant[member.0] |= self.people().name(member).is_some_and(|name| needle.is_in(name));
        }
        is_meant
    }

    /// Players whose name holds `text`, with their numbers of games, the busiest first.
    /// If there are none, those whose name holds each of its parts.
    pub fn players(&self, text: &str, among: &Selection) -> Vec<(String, u32)> {
        let people = self.people();
        let mut is_wanted = self.people_matching(text, false);
        if !is_wanted.contains(&true) {
            // Lee Se-dol, Lee Se Dol and Sedol Lee are ways of writing Lee Sedol.
            let words: Vec<_> = text.split([' ', '-', ',']).map(key).filter(|word| !word.is_empty()).collect();
            let holds_all = |name: String| !words.is_empty() && words.iter().all(|word| name.contains(word));
            is_wanted = people.all().map(|person| people.name(person).map(key).is_some_and(holds_all)).collect();
        }
        let mut counts = vec![0; is_wanted.len()];
        let is_named = people.names_of(&is_wanted);
        for game in self.scope(among, false).games.ones() {
            let players = self.directory().headings[game].players;
            let sides = if people.of(players.black) == people.of(players.white) { 1 } else { 2 };
            let names = Color::BOTH.into_iter().take(sides).map(|color| players[color]);
            for person in names.filter(|name| is_named[name.index()]).flat_map(|name| people.behind(name)) {
                counts[person.0] += u32::from(is_wanted[person.0]);
            }
        }
        busiest(people.all().map(|person| people.name(person)).zip(counts))
    }

    /// The same, each in a spelling that holds the text if the table has one.
    pub fn suggested_players(&self, text: &str) -> impl Iterator<Item = (String, u32)> {
        let mut found = self.players(text, self.everything());
        // An input method may be in the middle of the last character.
        let settled =
            text.strip_suffix(|last: char| !last.is_ascii()).filter(|rest| found.is_empty() && !rest.is_empty());
        if let Some(settled) = settled {
            found = self.players(settled, self.everything());
        }
        let part = key(settled.unwrap_or(text));
        found.into_iter().map(move |(name, games)| {
            let row = self.people().find(&name, self.notes()).and_then(|person| self.people().row(person));
            let mut spellings = row.into_iter().filter(|_| !key(&name).contains(&part)).flat_map(|row| table().of(row));
            (spellings.find(|spelling| key(spelling).contains(&part)).map_or(name.clone(), String::from), games)
        })
    }

    /// The other spellings of a person that games have or the user has merged.
    pub fn spellings_of(&self, person: Person) -> Vec<String> {
        let (names, people) = (&self.directory().names, self.people());
        let in_games = names.ids().filter(|&id| people.of(id) == person).filter_map(|id| names.get(id));
        let merged = self.notes().aliases.keys().map(String::as_str);
        let merged =
            merged.filter(|name| names.find(name).is_none() && people.find(name, self.notes()) == Some(person));
        in_games.chain(merged).filter(|&name| Some(name) != people.name(person)).map(String::from).collect()
    }

    /// The spelling that some game has for a whole name, or the text itself if it is another of a player here.
    pub fn known_name<'a>(&'a self, text: &'a str) -> Option<&'a str> {
        let names = &self.directory().names;
        let folded = fold(text);
        let id = names.find(text).or_else(|| names.ids().skip(1).find(|&id| names.folded(id) == folded));
        id.and_then(|id| names.get(id)).or_else(|| self.people().find(text, self.notes()).map(|_| text))
    }

    /// Events whose name holds `text`, with their numbers of games, the busiest first.
    pub fn events(&self, text: &str) -> Vec<(String, u32)> {
        let events = &self.directory().events;
        let is_wanted = events.matching(&Needle::new(text, false));
        let mut counts = vec![0; is_wanted.len()];
        for game in self.scope(self.everything(), false).games.ones() {
            let event = self.directory().headings[game].event.index();
            counts[event] += u32::from(is_wanted[event]);
        }
        busiest(events.ids().map(|id| events.get(id)).zip(counts))
    }
}
