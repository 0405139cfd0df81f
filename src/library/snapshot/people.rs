//! Who is behind each name: spellings that the table or the user has joined, and the members of teams.

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;

use super::directory::Dictionary;
use crate::library::records::Notes;
use crate::library::segment::TextId;
use crate::library::spellings::{Row, table};
use crate::record::team_members;

/// A player, or a team as a whole.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Person(pub usize);

impl Person {
    /// Stands for a missing name.
    pub const NONE: Person = Person(0);
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Identity {
    Listed(Row),
    Named(String),
}

impl Identity {
    fn of(name: &str, notes: &Notes) -> Identity {
        let main = notes.main_name(name);
        let row = table().find(main).filter(|_| !notes.stands_apart(main));
        row.map_or_else(|| Identity::Named(main.to_owned()), Identity::Listed)
    }
}

pub struct People {
    /// Each with the name that it is shown under.
    all: IndexMap<Identity, String, foldhash::fast::RandomState>,
    by_name: Vec<Person>,
    /// For the names of teams.
    members: HashMap<TextId, Vec<Person>>,
    /// Those into whom the user has merged a spelling.
    merged: HashSet<Person>,
}

impl People {
    pub fn new(names: &Dictionary, notes: &Notes) -> People {
        let mut all = IndexMap::<_, String, _>::default();
        let mut add = |name: &str| {
            let identity = Identity::of(name, notes);
            let main = notes.main_name(name);
            let is_usual = matches!(identity, Identity::Listed(row) if table().of(row).next() == Some(main));
            let entry = all.entry(identity);
            let person = Person(entry.index());
            let shown = entry.or_default();
            if shown.is_empty() || is_usual {
                main.clone_into(shown);
            }
            person
        };
        let by_name = names.ids().map(|id| add(names.get(id).unwrap_or_default())).collect();
        let teams = names.ids().filter_map(|id| Some((id, team_members(names.get(id)?)?)));
        let members = teams.map(|(id, members)| (id, members.into_iter().map(&mut add).collect())).collect();
        let merged =
            notes.aliases.keys().filter_map(|name| all.get_index_of(&Identity::of(name, notes))).map(Person).collect();
        People { all, by_name, members, merged }
    }

    pub fn has_merges(&self, person: Person) -> bool {
        self.merged.contains(&person)
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = Person> + use<> {
        (0..self.all.len()).map(Person)
    }

    pub fn of(&self, name: TextId) -> Person {
        self.by_name[name.index()]
    }

    /// The person of a name, and each member if it is a team's.
    pub fn behind(&self, name: TextId) -> impl Iterator<Item = Person> {
        std::iter::once(self.of(name)).chain(self.members.get(&name).into_iter().flatten().copied())
    }

    /// Who is meant by a whole name, which no game need have in that spelling.
    pub fn find(&self, name: &str, notes: &Notes) -> Option<Person> {
        self.all.get_index_of(&Identity::of(name, notes)).map(Person).filter(|&person| person != Person::NONE)
    }

    /// Each member of each team.
    pub fn in_teams(&self) -> impl Iterator<Item = Person> {
        self.members.values().flatten().copied()
    }

    pub fn listed(&self, row: Row) -> Option<Person> {
        self.all.get_index_of(&Identity::Listed(row)).map(Person)
    }

    /// Where the table has a person.
    pub fn row(&self, person: Person) -> Option<Row> {
        match self.all.get_index(person.0)?.0 {
            Identity::Listed(row) => Some(*row),
            Identity::Named(_) => None,
        }
    }

    pub fn name(&self, person: Person) -> Option<&str> {
        Some(self.all[person.0].as_str()).filter(|name| !name.is_empty())
    }

    /// For each name's id, whether one of these people is behind it.
    pub fn names_of(&self, is_wanted: &[bool]) -> Vec<bool> {
        let mut names: Vec<_> = self.by_name.iter().map(|person| is_wanted[person.0]).collect();
        for (id, members) in &self.members {
            names[id.index()] |= members.iter().any(|member| is_wanted[member.0]);
        }
        names
    }
}
