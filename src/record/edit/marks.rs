//! Markup and annotations.

use super::Editor;
use crate::go::Point;
use crate::record::play::points;
use crate::record::{Mark, MoveQuality, Standing};

/// Adds a value after the others of its property.
pub(super) fn insert(entries: &mut Vec<(String, String)>, name: &str, value: String) {
    let place = entries.iter().rposition(|entry| entry.0 == name).map_or(entries.len(), |last| last + 1);
    entries.insert(place, (name.to_owned(), value));
}

impl Editor {
    /// The current node's entries, with a point taken out of these properties.
    pub(super) fn entries_without(&self, point: Point, names: &[&str]) -> Vec<(String, String)> {
        let mut entries = Vec::new();
        for (name, value) in self.node().entries() {
            let letters = if name == "LB" { value.split(':').next().unwrap_or(value) } else { value };
            let covered = || points(letters, self.game.size());
            if names.contains(&name) && covered().any(|at| at == point) {
                entries.extend(covered().filter(|&at| at != point).map(|at| (name.to_owned(), at.to_string())));
            } else {
                entries.push((name.to_owned(), value.to_owned()));
            }
        }
        entries
    }

    /// Puts a mark on a point in place of any other, or clears the point.
    pub fn set_mark(&mut self, point: Point, mark: Option<Mark>) {
        let names: Vec<_> = Mark::LISTS.iter().map(|(name, _)| *name).chain(["LB", "L", "M"]).collect();
        let mut entries = self.entries_without(point, &names);
        match mark.filter(|_| self.game.size().contains(point)) {
            Some(Mark::Label(text)) if !text.is_empty() => {
                insert(&mut entries, "LB", format!("{point}:{}", text.replace(['\r', '\n'], " ")))
            }
            mark => {
                if let Some((name, _)) = Mark::LISTS.iter().find(|(_, listed)| Some(listed) == mark.as_ref()) {
                    insert(&mut entries, name, point.to_string());
                }
            }
        }
        self.set_entries(self.cursor.node(), &entries);
    }

    /// Only a node with a move can have a quality.
    pub fn set_quality(&mut self, quality: Option<MoveQuality>) {
        if self.node().played().is_some() {
            self.choose(MoveQuality::ALL, quality);
        }
    }

    /// Replaces the current node's judgement of the position. `None` removes it.
    pub fn set_standing(&mut self, standing: Option<Standing>) {
        self.choose(Standing::ALL, standing);
    }

    fn choose<T: PartialEq>(&mut self, choices: [(&str, T); 4], chosen: Option<T>) {
        let mut entries = self.node().owned_entries();
        entries.retain(|entry| choices.iter().all(|choice| choice.0 != entry.0));
        if let Some((name, _)) = choices.into_iter().find(|choice| Some(&choice.1) == chosen.as_ref()) {
            // These two take no value, and the others a degree.
            insert(&mut entries, name, if matches!(name, "DO" | "IT") { "" } else { "1" }.to_owned());
        }
        self.set_entries(self.cursor.node(), &entries);
    }
}
