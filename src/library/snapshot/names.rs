//! Finding the names of players and events.

use foldhash::HashMap;

use super::directory::Heading;
use super::selection::Selection;
use super::state::Snapshot;

use crate::library::segment::TextId;
use crate::library::text::{Needle, fold};
use crate::record::split_name;

impl Snapshot {
    /// For each name's id, the id that stands for all spellings of that name.
    pub fn merged_names(&self) -> Vec<TextId> {
        let names = &self.directory().names;
        let mut merged: Vec<_> = names.ids().collect();
        let mut stand_ins = HashMap::default();
        for (spelling, name) in self.notes().aliases.iter() {
            if let Some(id) = names.find(spelling) {
                merged[id.index()] = *stand_ins.entry(name).or_insert_with(|| names.find(name).unwrap_or(id));
            }
        }
        merged
    }

    /// The name that a name's id is shown under.
    pub fn main_name(&self, id: TextId) -> Option<&str> {
        self.directory().names.get(id).map(|name| self.notes().main_name(name))
    }

    /// For each name's id, whether any spelling of it matches.
    pub fn names_matching(&self, text: &str, is_exact: bool, is_whole: bool) -> Vec<bool> {
        // Names are kept without their ranks.
        let (text, _) = split_name(text);
        let names = &self.directory().names;
        let folded = fold(text);
        let holds_text = names.matching(&Needle::new(text, is_exact));
        let matching = names.ids().filter(|&id| holds_text[id.index()] && (!is_whole || names.folded(id) == folded));
        let merged_into_text = self.notes().aliases.iter().filter(|(_, name)| ***name == text);
        let merged = self.merged_names();
        let mut is_wanted = vec![false; merged.len()];
        for id in matching.chain(merged_into_text.filter_map(|(spelling, _)| names.find(spelling))) {
            is_wanted[merged[id.index()].index()] = true;
        }
        merged.iter().map(|main| is_wanted[main.index()]).collect()
    }

    /// Players whose name holds `text`, with their numbers of games, the busiest first.
    /// If there are none, those whose name holds each of its parts.
    pub fn players(&self, text: &str, among: &Selection) -> Vec<(String, u32)> {
        let names = &self.directory().names;
        let mut matching = self.names_matching(text, false, false);
        if !matching.contains(&true) {
            // Lee Se-dol, Lee Se Dol and Sedol Lee are ways of writing Lee Sedol.
            let text = fold(text);
            for id in names.ids().skip(1) {
                let name = names.folded(id).replace([' ', '-'], "");
                matching[id.index()] = text.split([' ', '-', ',']).all(|word| name.contains(word));
            }
        }
        let merged = self.merged_names();
        let players = |heading: &Heading| {
            let black = merged[heading.players.black.index()];
            let white = merged[heading.players.white.index()];
            [black, if white == black { TextId::NONE } else { white }]
        };
        self.busiest(among, players, &matching, |id| self.main_name(id))
    }

    /// The spelling that some game has for a whole name, or the name that others are merged into.
    pub fn known_name(&self, text: &str) -> Option<&str> {
        let names = &self.directory().names;
        let folded = fold(text);
        let id = names.find(text).or_else(|| names.ids().skip(1).find(|&id| names.folded(id) == folded));
        let merged_into = || self.notes().aliases.values().map(|name| name.as_str()).find(|name| *name == text);
        id.and_then(|id| names.get(id)).or_else(merged_into)
    }

    /// Events whose name holds `text`, in the same way.
    pub fn events(&self, text: &str) -> Vec<(String, u32)> {
        let events = &self.directory().events;
        self.busiest(
            self.everything(),
            |heading| [heading.event],
            &events.matching(&Needle::new(text, false)),
            |id| events.get(id),
        )
    }

    /// Counts texts over one copy of each game.
    fn busiest<'a, const N: usize>(
        &self,
        among: &Selection,
        ids_of: impl Fn(&Heading) -> [TextId; N],
        wanted: &[bool],
        text: impl Fn(TextId) -> Option<&'a str>,
    ) -> Vec<(String, u32)> {
        let headings = &self.directory().headings;
        let mut counts = vec![0; wanted.len()];
        for id in self.scope(among, false).games.ones().flat_map(|game| ids_of(&headings[game])) {
            counts[id.index()] += 1;
        }
        let counted = (0..).map(TextId).zip(counts).filter(|&(id, count)| count > 0 && wanted[id.index()]);
        let mut found: Vec<_> = counted.filter_map(|(id, count)| Some((text(id)?.to_owned(), count))).collect();
        found.sort_by_cached_key(|(name, games)| (std::cmp::Reverse(*games), name.to_string()));
        found
    }
}
