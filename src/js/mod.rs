//! The WebAssembly side of the JavaScript library. `js/index.js` wraps it, and `typescript.rs` declares its types.

mod pieces;
mod rows;
mod values;
mod views;

use std::io::Write;

use js_sys::{Array, Function, Uint32Array};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::go::ByColor;
use crate::library::{ExportFormat, Filter, GameId, GameSet, ImportOptions, Selection};
use crate::record::{self, Mark, ReadOptions};
use crate::search::{Hit, MoveHistory, Query, YearCount};
use crate::study::{Commentary, shares};
use pieces::Pieces;
use values::{read, write};

type Answer = Result<JsValue, JsError>;

/// How many of the commonest ways or departures are given.
const COMMONEST: usize = 100;

#[wasm_bindgen]
pub fn convert(bytes: &[u8], options: JsValue, repairs: &Array) -> Result<String, JsError> {
    let conversion = record::convert_with_warnings(bytes, &read("options", options)?)?;
    for warning in conversion.warnings {
        repairs.push(&format!("line {}: {}", warning.line, warning.repair).into());
    }
    Ok(conversion.text)
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    library: crate::Library,
}

impl Engine {
    /// Runs `work` on the games that a filter selects. `undefined` selects all.
    fn among<T>(&self, filter: JsValue, work: impl FnOnce(&Selection) -> Result<T, JsError>) -> Result<T, JsError> {
        if filter.is_undefined() {
            work(self.library.everything())
        } else {
            work(&self.library.select(&read::<Filter>("filter", filter)?)?)
        }
    }

    fn id(&self, id: JsValue) -> Result<GameId, JsError> {
        let id = read("id", id)?;
        if self.library.contains(id) { Ok(id) } else { Err(no_game(id)) }
    }
}

fn no_game(id: GameId) -> JsError {
    JsError::new(&format!("id: there is no game {id}"))
}

fn ids(games: &GameSet) -> Vec<GameId> {
    games.ones().map(|id| id as GameId).collect()
}

/// `whole` has the games that each year's share is out of.
fn with_shares(moves: &MoveHistory, whole: &[YearCount]) -> views::MoveHistory {
    views::MoveHistory {
        point: moves.point,
        games: moves.games,
        records: moves.records,
        win_rates: ByColor::from_fn(|color| moves.records[color].interval()),
        years: shares(&moves.years, whole),
        first: moves.first,
        last: moves.last,
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    pub fn add(&mut self, name: &str, bytes: &[u8], options: JsValue) -> Answer {
        write(&self.library.add_with(name, bytes, &read::<ImportOptions>("options", options)?))
    }

    /// The statistics, and the ids of the matching games, which can be a million and so cross as one typed array.
    pub fn search(&self, query: JsValue, filter: JsValue) -> Result<Array, JsError> {
        let query: Query = read("query", query)?;
        let result = self.among(filter, |games| Ok(self.library.search_in(&query, games)?))?;
        let matches = Uint32Array::from(ids(&result.matches).as_slice());
        let mut nearest = if query.differences > 0 { ids(&result.matches) } else { Vec::new() };
        result.nearest_first(&mut nearest);
        Ok(Array::of3(&write(&result)?, &matches, &Uint32Array::from(nearest.as_slice())))
    }

    pub fn games(&self, filter: JsValue) -> Result<String, JsError> {
        Ok(rows::to_json(self.select(filter)?.into_iter().filter_map(|id| self.library.row(id)))?)
    }

    pub fn select(&self, filter: JsValue) -> Result<Vec<GameId>, JsError> {
        self.among(filter, |games| Ok(ids(games.games())))
    }

    pub fn row(&self, id: JsValue) -> Answer {
        let id = read("id", id)?;
        write(&self.library.row(id).ok_or_else(|| no_game(id))?)
    }

    pub fn sgf(&self, id: JsValue) -> Result<String, JsError> {
        Ok(self.library.game(self.id(id)?).ok_or_else(|| JsError::new("the game could not be read again"))?.to_sgf())
    }

    pub fn hits(&self, query: JsValue, id: JsValue) -> Answer {
        let hits = self.library.hits(&read("query", query)?, &[self.id(id)?])?.concat();
        let view = |hit: Hit| views::Hit {
            move_number: hit.move_number,
            swapped: hit.swapped,
            rect: hit.rect,
            continuation: hit.continuation,
            differences: hit.differences(),
            differing: hit.differing().collect(),
        };
        write(&hits.into_iter().map(view).collect::<Vec<_>>())
    }

    pub fn index_bytes(&self) -> usize {
        self.library.index_bytes()
    }

    /// Calls `take` with each piece. What that throws ends the export, and is thrown again.
    pub fn export(&self, format: JsValue, take: &Function, filter: JsValue) -> Result<(), JsValue> {
        let format: ExportFormat = read("format", format)?;
        let mut pieces = Pieces::new(take);
        let written = self.among(filter, |games| {
            self.library.export(games.games(), format, &mut pieces)?;
            Ok(pieces.flush()?)
        });
        match pieces.thrown {
            Some(thrown) => Err(thrown),
            None => Ok(written?),
        }
    }

    pub fn history(&self, query: JsValue, filter: JsValue) -> Answer {
        let query: Query = read("query", query)?;
        self.among(filter, |games| {
            let history = self.library.search_with_history(&query, games)?.history.unwrap_or_default();
            write(&views::History {
                pattern: with_shares(&history.pattern, &self.library.years(games, query.size)),
                continuations: history
                    .continuations
                    .iter()
                    .map(|next| with_shares(next, &history.pattern.years))
                    .collect(),
            })
        })
    }

    pub fn compare(&self, query: JsValue, first: JsValue, second: JsValue) -> Answer {
        self.among(first, |first| {
            self.among(second, |second| write(&self.library.compare(&read("query", query)?, [first, second])?))
        })
    }

    pub fn ways(&self, query: JsValue, filter: JsValue) -> Answer {
        self.among(filter, |games| write(&self.library.ways(&read("query", query)?, games, COMMONEST)?))
    }

    pub fn main_lines(&self, query: JsValue, filter: JsValue) -> Answer {
        self.among(filter, |games| write(&self.library.main_lines(&read("query", query)?, games)?))
    }

    pub fn commentaries(&self, query: JsValue, filter: JsValue) -> Answer {
        let view = |Commentary { game, hit, text, marks }| {
            let label =
                |(point, mark)| if let Mark::Label(text) = mark { Some(views::Label { point, text }) } else { None };
            views::Commentary {
                game,
                move_number: hit.move_number,
                swapped: hit.swapped,
                text,
                labels: marks.into_iter().filter_map(label).collect(),
            }
        };
        self.among(filter, |games| {
            write(&self.library.commentaries(&read("query", query)?, games)?.into_iter().map(view).collect::<Vec<_>>())
        })
    }

    pub fn tree(&self, query: JsValue, options: JsValue, filter: JsValue) -> Answer {
        let tree = self.among(filter, |games| {
            Ok(self.library.tree(&read("query", query)?, games, read("options", options)?)?)
        })?;
        let sgf = tree.to_game(&self.library).to_sgf();
        write(&views::Tree { sgf, nodes: tree.nodes, truncated: tree.truncated })
    }

    pub fn novelties(&self, sgf: &[u8], filter: JsValue) -> Answer {
        let reading = record::read("game", sgf, &ReadOptions::default())?;
        self.among(filter, |games| write(&self.library.novelties(&reading.games[0], games)?))
    }

    pub fn review(&self, sgf: &[u8], options: JsValue, filter: JsValue) -> Answer {
        let reading = record::read("game", sgf, &ReadOptions::default())?;
        self.among(filter, |games| write(&self.library.review(&reading.games[0], read("options", options)?, games)?))
    }

    pub fn habits(&self, names: JsValue, filter: JsValue) -> Answer {
        let names: Vec<String> = read("names", names)?;
        self.among(filter, |games| write(&self.library.habits(&names, games)))
    }

    pub fn departures(&self, games: JsValue, reference: JsValue) -> Answer {
        self.among(games, |games| {
            self.among(reference, |reference| write(&self.library.departures(games, reference, COMMONEST)))
        })
    }

    pub fn player(&self, name: &str) -> Answer {
        write(&self.library.player(name))
    }

    pub fn set_tag(&mut self, id: JsValue, tag: &str, on: bool) -> Result<(), JsError> {
        self.library.set_tag(self.id(id)?, tag, on);
        Ok(())
    }

    pub fn likely_spellings(&self) -> Answer {
        write(&self.library.likely_spellings())
    }

    pub fn merge_players(&mut self, spelling: &str, name: &str) {
        self.library.merge_players(spelling, name);
    }
}
