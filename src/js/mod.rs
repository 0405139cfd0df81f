//! The WebAssembly side of the JavaScript library. `js/index.js` wraps it, and values cross as JSON,
//! which engines parse faster than objects can be built field by field.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::library::{ExportFormat, Filter, GameId, GameRow, ImportOptions, Selection};
use crate::record::{self, ReadOptions};
use crate::search::{Hit, Query, YearCount};
use crate::study::{Share, shares};

type Json = Result<String, JsError>;

/// Reads an argument. An error names the argument and the field.
fn read<T: DeserializeOwned>(what: &str, json: &str) -> Result<T, JsError> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| {
        let (field, cause) = (error.path().to_string(), error.inner().to_string());
        let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
        JsError::new(&if field == "." { format!("{what}: {cause}") } else { format!("{what}.{field}: {cause}") })
    })
}

fn write(value: &impl Serialize) -> Json {
    Ok(serde_json::to_string(value)?)
}

/// A row without its keys, which in a long list would take most of the time.
#[rustfmt::skip]
fn values(row: GameRow) -> impl Serialize {
    let GameRow {
        id, file, collection, black, white, black_rank, white_rank, event, date, winner, result, komi,
        handicap, size, moves, stones, signature, variations, commented, duplicate, edited, references, tags,
    } = row;
    (
        (id, file, collection, black, white, black_rank, white_rank, event, date, winner, result, komi),
        (handicap, size, moves, stones, signature, variations, commented, duplicate, edited, references, tags),
    )
}

#[wasm_bindgen]
pub fn convert(bytes: &[u8], options: &str) -> Result<String, JsError> {
    Ok(record::convert(bytes, &read("options", options)?)?)
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    library: crate::Library,
    /// The games of the last search.
    matches: Vec<GameId>,
}

impl Engine {
    /// Runs `work` on the games that a filter selects. An empty text selects all.
    fn among<T>(&self, filter: &str, work: impl FnOnce(&Selection) -> Result<T, JsError>) -> Result<T, JsError> {
        if filter.is_empty() {
            work(self.library.everything())
        } else {
            work(&self.library.select(&read::<Filter>("filter", filter)?)?)
        }
    }

    fn id(&self, json: &str) -> Result<GameId, JsError> {
        let id = read("id", json)?;
        self.library.row(id).map(|_| id).ok_or_else(|| JsError::new(&format!("id: there is no game {id}")))
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    pub fn add(&mut self, name: &str, bytes: &[u8], options: &str) -> Json {
        write(&self.library.add_with(name, bytes, &read::<ImportOptions>("options", options)?))
    }

    pub fn search(&mut self, query: &str, filter: &str) -> Json {
        let query: Query = read("query", query)?;
        let result = self.among(filter, |games| Ok(self.library.search_in(&query, games)?))?;
        self.matches = result.matches.ones().map(|id| id as GameId).collect();
        write(&result)
    }

    pub fn take_matches(&mut self) -> Vec<GameId> {
        std::mem::take(&mut self.matches)
    }

    pub fn games(&self, filter: &str) -> Json {
        self.among(filter, |games| {
            write(&games.games().ones().filter_map(|id| self.library.row(id as GameId)).map(values).collect::<Vec<_>>())
        })
    }

    pub fn select(&self, filter: &str) -> Result<Vec<GameId>, JsError> {
        self.among(filter, |games| Ok(games.games().ones().map(|id| id as GameId).collect()))
    }

    pub fn row(&self, id: &str) -> Json {
        write(&self.library.row(self.id(id)?))
    }

    pub fn sgf(&self, id: &str) -> Result<String, JsError> {
        Ok(self.library.game(self.id(id)?).ok_or_else(|| JsError::new("the game could not be read again"))?.to_sgf())
    }

    pub fn hits(&self, query: &str, id: &str) -> Json {
        let hits = self.library.hits(&read("query", query)?, &[self.id(id)?])?.concat();
        let shown = |Hit { move_number, swapped, rect, continuation, .. }| serde_json::json!({ "moveNumber": move_number, "swapped": swapped, "rect": rect, "continuation": continuation });
        write(&hits.into_iter().map(shown).collect::<Vec<_>>())
    }

    pub fn index_bytes(&self) -> usize {
        self.library.index_bytes()
    }

    pub fn export(&self, format: &str, filter: &str) -> Result<Vec<u8>, JsError> {
        let (format, mut bytes): (ExportFormat, _) = (read("format", format)?, Vec::new());
        self.among(filter, |games| Ok(self.library.export(games.games(), format, &mut bytes)?))?;
        Ok(bytes)
    }

    pub fn history(&self, query: &str, filter: &str) -> Json {
        let query: Query = read("query", query)?;
        self.among(filter, |games| {
            let history = self.library.search_with_history(&query, games)?.history.unwrap_or_default();
            let described = |moves: &crate::search::MoveHistory, whole: &[YearCount]| {
                let (mut json, years): (_, Vec<Share>) = (serde_json::json!(moves), shares(&moves.years, whole));
                json["years"] = serde_json::json!(years);
                json["winRates"] = serde_json::json!({ "black": moves.records.black.interval(), "white": moves.records.white.interval() });
                json
            };
            let continuations: Vec<_> = history.continuations.iter().map(|next| described(next, &history.pattern.years)).collect();
            write(&serde_json::json!({ "pattern": described(&history.pattern, &self.library.years(games, query.size)), "continuations": continuations }))
        })
    }

    pub fn compare(&self, query: &str, first: &str, second: &str) -> Json {
        self.among(first, |first| {
            self.among(second, |second| write(&self.library.compare(&read("query", query)?, [first, second])?))
        })
    }

    pub fn ways(&self, query: &str, filter: &str) -> Json {
        self.among(filter, |games| write(&self.library.ways(&read("query", query)?, games, 100)?))
    }

    pub fn tree(&self, query: &str, options: &str, filter: &str) -> Json {
        let tree = self.among(filter, |games| {
            Ok(self.library.tree(&read("query", query)?, games, read("options", options)?)?)
        })?;
        write(&GrownTree { sgf: tree.to_game(&self.library).to_sgf(), tree })
    }

    pub fn novelties(&self, sgf: &[u8], filter: &str) -> Json {
        let reading = record::read("game", sgf, &ReadOptions::default())?;
        self.among(filter, |games| write(&self.library.novelties(&reading.games[0], games)?))
    }

    pub fn departures(&self, games: &str, reference: &str) -> Json {
        self.among(games, |games| {
            self.among(reference, |reference| write(&self.library.departures(games, reference, 100)))
        })
    }

    pub fn player(&self, name: &str) -> Json {
        write(&self.library.player(name))
    }

    pub fn set_tag(&mut self, id: &str, tag: &str, on: bool) -> Result<(), JsError> {
        self.library.set_tag(self.id(id)?, tag, on);
        Ok(())
    }

    pub fn merge_players(&mut self, spelling: &str, name: &str) {
        self.library.merge_players(spelling, name);
    }
}

#[derive(serde::Serialize)]
struct GrownTree {
    sgf: String,
    #[serde(flatten)]
    tree: crate::study::Tree,
}
