//! The names of players and events: finding them, and merging spellings.

use foldhash::HashMap;

use super::table::{Heading, TextId};
use super::text::Needle;
use super::{Filter, Library, fold};
use crate::go::ByColor;

impl Library {
    /// Counts the games of `spelling` as those of `name`. Merging a spelling into itself undoes that.
    pub fn merge_players(&mut self, spelling: &str, name: &str) {
        let aliases = &mut self.notes.aliases;
        aliases.remove(spelling);
        let name = aliases.get(name).filter(|main| *main != spelling).map_or(name, String::as_str).to_owned();
        if name != spelling {
            aliases.remove(&name);
            aliases.values_mut().filter(|main| *main == spelling).for_each(|main| main.clone_from(&name));
            aliases.insert(spelling.to_owned(), name);
        }
    }

    /// For each name's id, the id that stands for all spellings of that name.
    pub(crate) fn merged_names(&self) -> Vec<TextId> {
        let (names, mut stand_ins) = (&self.table.names, HashMap::default());
        let mut merged: Vec<TextId> = (0..names.ids() as TextId).collect();
        for (id, name) in self.notes.aliases.iter().filter_map(|(spelling, name)| Some((names.find(spelling)?, name))) {
            merged[id as usize] = *stand_ins.entry(name).or_insert_with(|| names.find(name).unwrap_or(id));
        }
        merged
    }

    /// For each name's id, whether any spelling of it matches.
    pub(crate) fn names_matching(&self, text: &str, filter: &Filter) -> Vec<bool> {
        let (names, merged) = (&self.table.names, self.merged_names());
        let mut matching = names.matching(&Needle::new(text, filter.exact));
        if filter.whole_names {
            let folded = fold(text);
            (0..).zip(&mut matching).for_each(|(id, matches)| *matches &= names.folded(id) == folded);
        }
        let renamed = self
            .notes
            .aliases
            .iter()
            .filter(|(_, name)| *name == text)
            .filter_map(|(spelling, _)| names.find(spelling));
        for id in
            (0..matching.len()).filter(|&id| matching[id]).chain(renamed.map(|id| id as usize)).collect::<Vec<_>>()
        {
            matching[merged[id] as usize] = true;
        }
        merged.iter().map(|&main| matching[main as usize]).collect()
    }

    /// Those of one copy of each game.
    fn counted_headings(&self) -> impl Iterator<Item = &Heading> {
        self.everything().scope(self, false).games.ones().map(|id| &self.table.headings[id])
    }

    /// Players whose name holds `text`, with their numbers of games, the busiest first.
    /// If there are none, those whose name holds each of its parts.
    pub fn players(&self, text: &str) -> Vec<(String, u32)> {
        let (merged, mut matching) = (self.merged_names(), self.names_matching(text, &Filter::default()));
        if !matching.contains(&true) {
            // Lee Se-dol, Lee Se Dol and Sedol Lee are ways of writing Lee Sedol.
            let text = fold(text);
            let words = || text.split([' ', '-', ',']);
            for (id, matches) in (0..).zip(&mut matching).skip(1) {
                let name = self.table.names.folded(id).replace([' ', '-'], "");
                *matches = words().all(|word| name.contains(word));
            }
        }
        let headings = self.counted_headings().map(|heading| heading.players);
        let both = |players: ByColor<TextId>| {
            let [black, white] = [players.black, players.white].map(|name| merged[name as usize]);
            std::iter::once(black).chain((white != black).then_some(white))
        };
        let names = headings.flat_map(both);
        busiest(names, &matching, |id| {
            self.table.names.get(id).map(|name| self.notes.aliases.get(name).map_or(name, String::as_str))
        })
    }

    /// The same for events.
    pub fn events(&self, text: &str) -> Vec<(String, u32)> {
        let matching = self.table.events.matching(&Needle::new(text, false));
        busiest(self.counted_headings().map(|heading| heading.event), &matching, |id| self.table.events.get(id))
    }
}

fn busiest<'a>(
    ids: impl Iterator<Item = u32>,
    wanted: &[bool],
    text: impl Fn(u32) -> Option<&'a str>,
) -> Vec<(String, u32)> {
    let mut counts = vec![0; wanted.len()];
    ids.for_each(|id| counts[id as usize] += 1);
    let counted = (0..).zip(counts).filter(|&(id, count)| count > 0 && wanted[id as usize]);
    let mut found: Vec<_> = counted.filter_map(|(id, count)| Some((text(id)?.to_owned(), count))).collect();
    found.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    found
}
