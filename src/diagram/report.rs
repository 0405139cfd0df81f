//! A search result for a forum or a page of notes.

use super::{Diagram, TextStyle};
use crate::go::{Color, Point};
use crate::library::GameRow;
use crate::phrase::Phrase;
use crate::record::Mark;
use crate::search::{Record, SearchResult, Sketch};

/// A label for each of these continuations, as far as 26 letters go. A point that is labelled
/// already keeps its label, and no other point gets it.
pub fn letter_continuations(points: &[Point], labelled: &[(Point, String)], upper_case: bool) -> Vec<Option<String>> {
    let letters = if upper_case { 'A'..='Z' } else { 'a'..='z' };
    let mut free = letters
        .map(String::from)
        .filter(|letter| labelled.iter().all(|(_, label)| !label.eq_ignore_ascii_case(letter)));
    points
        .iter()
        .map(|point| {
            labelled.iter().find(|(at, _)| at == point).map(|(_, label)| label.clone()).or_else(|| free.next())
        })
        .collect()
}

/// A search's pattern and statistics, to be written out.
pub struct Report<'a> {
    /// The pattern that was searched for.
    pub sketch: &'a Sketch,
    /// With its history, win rates are by game. Without, they are by hit.
    pub result: &'a SearchResult,
    /// The filters that were in force, in words.
    pub filters: &'a str,
    /// The most continuations to show.
    pub continuations: usize,
    /// The hits in each collection.
    pub collections: &'a [(String, u64)],
    /// The game list, if it is wanted.
    pub games: &'a [GameRow],
}

fn percent(part: u64, whole: u64) -> String {
    format!("{:.0}%", part as f64 * 100.0 / whole.max(1) as f64)
}

/// By games where the result has its history, as on the page, and otherwise by hits.
fn won(record: Option<Record>, wins: u64, hits: u64) -> String {
    match record.map(|record| (record.interval(), record.games())) {
        Some((Some(interval), games)) => {
            Phrase::Rate.with(&[("share", &format!("{:.0}%", interval.rate * 100.0)), ("games", &games)])
        }
        Some((None, _)) => Phrase::Undecided.text(),
        None => percent(wins, hits),
    }
}

impl Report<'_> {
    fn labels(&self) -> Vec<(Point, Option<String>)> {
        let points: Vec<_> = self.result.continuations.iter().take(self.continuations).map(|next| next.point).collect();
        points.iter().copied().zip(letter_continuations(&points, &[], false)).collect()
    }

    /// The pattern with its continuations lettered.
    pub fn diagram(&self) -> Diagram {
        let mut diagram =
            Diagram { title: Phrase::Continuations.text(), coordinates: true, ..Diagram::of_sketch(self.sketch) };
        diagram.mark(self.labels().into_iter().filter_map(|(point, label)| Some((point, Mark::Label(label?)))));
        diagram
    }

    /// Everything but the diagrams.
    pub fn lines(&self) -> Vec<String> {
        let result = self.result;
        let history = self.result.history.as_ref();
        let all = |color| won(history.map(|history| history.pattern.records[color]), result.wins[color], result.hits);
        let mut lines = vec![
            Phrase::Hits.with(&[("hits", &result.hits), ("games", &result.games), ("swapped", &result.swapped)]),
            Phrase::BothWon.with(&[("black", &all(Color::Black)), ("white", &all(Color::White))]),
        ];
        lines.splice(..0, (!self.filters.is_empty()).then(|| self.filters.to_owned()));
        for (at, (next, (point, label))) in result.continuations.iter().zip(self.labels()).enumerate() {
            let by = |color: Color| {
                let tally = next.by(color);
                let record = history.map(|history| history.continuations[at].records[color]);
                let won = won(record, tally.wins[color], tally.count);
                let late = percent(tally.tenuki, tally.count);
                (tally.count > 0).then(|| {
                    Phrase::Continuation.with(&[
                        ("color", &Phrase::of_color(color)),
                        ("count", &tally.count),
                        ("won", &won),
                        ("tenuki", &late),
                    ])
                })
            };
            let both: Vec<_> = Color::BOTH.into_iter().filter_map(by).collect();
            lines.push(format!(
                "{} {}: {}",
                label.as_deref().unwrap_or("-"),
                point.name(self.sketch.size),
                both.join("; ")
            ));
        }
        lines.extend(
            self.collections.iter().map(|(name, hits)| Phrase::HitsIn.with(&[("hits", hits), ("collection", name)])),
        );
        lines.extend(self.games.iter().map(GameRow::title));
        lines
    }

    /// The pattern, its lettered continuations, and the statistics.
    pub fn text(&self, style: TextStyle) -> String {
        let pattern = Diagram { title: Phrase::Pattern.text(), ..Diagram::of_sketch(self.sketch) };
        // Brackets would make links or tags of users' text.
        let line = |line: String| match style {
            TextStyle::Ascii => line + "\n",
            _ => format!("* {}\n", line.replace('[', "(").replace(']', ")")),
        };
        format!(
            "{}\n{}\n{}",
            pattern.text(style),
            self.diagram().text(style),
            self.lines().into_iter().map(line).collect::<String>()
        )
    }

    /// The lettered continuations, with the statistics as their caption.
    pub fn svg(&self) -> String {
        self.diagram().svg_with(&self.lines())
    }
}
