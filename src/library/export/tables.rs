//! A table of games or of moves, as CSV or JSON Lines.

use serde::Serialize;

use super::ExportFormat;
use crate::go::{Board, Color, Point};
use crate::library::sources::Reopened;
use crate::library::{GameId, GameRow, Library};
use crate::record::{Date, Game, Rank, Winner};

const GAME_COLUMNS: &str = "game,collection,file,black,white,black_rank,white_rank,event,date,year,winner,result,komi,handicap,width,height,moves,signature,duplicate,tags\n";
const MOVE_COLUMNS: &str = "game,move,color,point,sgf,x,y,captured\n";

#[derive(Serialize)]
struct GameLine {
    game: GameId,
    collection: String,
    file: String,
    black: Option<String>,
    white: Option<String>,
    black_rank: Option<Rank>,
    white_rank: Option<Rank>,
    event: Option<String>,
    date: Option<Date>,
    year: Option<u16>,
    winner: Option<Winner>,
    result: Option<String>,
    komi: Option<f32>,
    handicap: u8,
    width: u8,
    height: u8,
    moves: u32,
    signature: String,
    duplicate: bool,
    tags: String,
}

#[derive(Serialize)]
struct MoveLine<'a> {
    game: GameId,
    r#move: u32,
    color: Color,
    point: &'a str,
    sgf: Option<&'a str>,
    x: Option<u8>,
    y: Option<u8>,
    captured: usize,
}

enum Out {
    Csv(Box<csv::Writer<Vec<u8>>>),
    Jsonl(Vec<u8>),
}

pub struct Tables {
    out: Out,
    of_moves: bool,
    /// For each point, its name and its SGF letters, on the board of the last game.
    names: (crate::go::Size, Vec<(String, String)>),
}

fn csv_after(bytes: Vec<u8>) -> Out {
    Out::Csv(Box::new(csv::WriterBuilder::new().has_headers(false).from_writer(bytes)))
}

impl Out {
    fn line(&mut self, line: impl Serialize) {
        match self {
            Out::Csv(csv) => csv.serialize(line).expect("a flat row can be written to memory"),
            Out::Jsonl(bytes) => {
                serde_json::to_writer(&mut *bytes, &line).expect("a flat row can be written to memory");
                bytes.push(b'\n');
            }
        }
    }
}

impl Tables {
    pub fn new(format: ExportFormat) -> Tables {
        let out = match format {
            ExportFormat::GamesCsv => csv_after(GAME_COLUMNS.into()),
            ExportFormat::MovesCsv => csv_after(MOVE_COLUMNS.into()),
            _ => Out::Jsonl(Vec::new()),
        };
        Tables {
            out,
            of_moves: matches!(format, ExportFormat::MovesCsv | ExportFormat::MovesJsonl),
            names: Default::default(),
        }
    }

    pub fn add(&mut self, library: &Library, file: &Reopened, id: GameId) {
        match self.of_moves {
            true => file.game(id).into_iter().for_each(|game| self.add_moves(id, &game)),
            false => library.row(id).into_iter().for_each(|row| self.add_game(row)),
        }
    }

    fn add_game(&mut self, row: GameRow) {
        let is_csv = matches!(self.out, Out::Csv(_));
        // A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe comes first.
        let cell = |text: String| {
            if is_csv && (text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r'])) {
                format!("'{text}")
            } else {
                text
            }
        };
        self.out.line(GameLine {
            game: row.id,
            collection: cell(row.collection),
            file: cell(row.file),
            black: row.black.map(cell),
            white: row.white.map(cell),
            black_rank: row.black_rank,
            white_rank: row.white_rank,
            event: row.event.map(cell),
            date: row.date,
            year: row.date.map(Date::year),
            winner: row.winner,
            result: row.result.map(cell),
            komi: row.komi,
            handicap: row.handicap,
            width: row.size.width(),
            height: row.size.height(),
            moves: row.moves,
            signature: row.signature,
            duplicate: row.duplicate,
            tags: cell(row.tags.join("|")),
        });
    }

    fn add_moves(&mut self, id: GameId, game: &Game) {
        let size = game.size();
        if self.names.0 != size || self.names.1.is_empty() {
            self.names = (size, size.points().map(|point| (point.name(size), point.to_string())).collect());
        }
        let (mut board, mut changes, mut number) = (Board::new(size), Vec::new(), 0);
        for node in game.main_line() {
            node.set_up(&mut board, &mut changes);
            let Some(played) = node.played() else { continue };
            changes.clear();
            played.point.into_iter().for_each(|point| board.play(point, played.color, &mut changes));
            number += 1;
            let names = played.point.map(|point| &self.names.1[size.offset(point)]);
            self.out.line(MoveLine {
                game: id,
                r#move: number,
                color: played.color,
                point: names.map_or("pass", |names| &names.0),
                sgf: names.map(|names| names.1.as_str()),
                x: played.point.map(|point: Point| point.x),
                y: played.point.map(|point| point.y),
                captured: changes.iter().filter(|change| !change.added && change.color != played.color).count(),
            });
        }
    }

    /// The bytes written since the last call.
    pub fn take(&mut self) -> Vec<u8> {
        let fresh = if matches!(self.out, Out::Csv(_)) { csv_after(Vec::new()) } else { Out::Jsonl(Vec::new()) };
        match std::mem::replace(&mut self.out, fresh) {
            Out::Csv(csv) => csv.into_inner().unwrap_or_default(),
            Out::Jsonl(bytes) => bytes,
        }
    }
}
