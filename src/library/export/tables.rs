//! A table of games or of moves, as CSV or JSON Lines.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use crate::go::{Board, Color, Point, Size};
use crate::index::GameId;
use crate::library::snapshot::GameRow;
use crate::record::{Date, Game, Rank, Winner};

/// Without the byte order mark, Excel reads names in the system's code page.
pub const GAME_COLUMNS: &str = "\u{feff}game,collection,file,black,white,black_rank,white_rank,event,date,year,winner,result,komi,handicap,width,height,moves,signature,duplicate,tags\n";
pub const MOVE_COLUMNS: &str = "game,move,color,point,sgf,x,y,captured\n";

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

enum Out<'a> {
    Csv(Box<csv::Writer<&'a mut dyn Write>>),
    Jsonl(BufWriter<&'a mut dyn Write>),
}

pub struct TableOut<'a> {
    out: Out<'a>,
    /// For each point, its name and its SGF letters, on the board of the last game.
    names: (Size, Vec<(String, String)>),
}

impl Out<'_> {
    fn line(&mut self, line: impl Serialize) -> io::Result<()> {
        match self {
            Out::Csv(csv) => Ok(csv.serialize(line)?),
            Out::Jsonl(out) => {
                serde_json::to_writer(&mut *out, &line)?;
                out.write_all(b"\n")
            }
        }
    }
}

impl<'a> TableOut<'a> {
    pub fn csv(out: &'a mut dyn Write, columns: &str) -> io::Result<TableOut<'a>> {
        out.write_all(columns.as_bytes())?;
        let csv = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        Ok(TableOut { out: Out::Csv(Box::new(csv)), names: Default::default() })
    }

    pub fn jsonl(out: &'a mut dyn Write) -> TableOut<'a> {
        TableOut { out: Out::Jsonl(BufWriter::new(out)), names: Default::default() }
    }

    pub fn add_game(&mut self, row: GameRow) -> io::Result<()> {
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
        })
    }

    pub fn add_moves(&mut self, id: GameId, game: &Game) -> io::Result<()> {
        let size = game.size();
        if self.names.0 != size || self.names.1.is_empty() {
            self.names = (size, size.points().map(|point| (point.name(size), point.to_string())).collect());
        }
        let mut board = Board::new(size);
        let mut changes = Vec::new();
        let mut number = 0;
        for node in game.main_line() {
            node.set_up(&mut board, &mut changes);
            let Some(played) = node.played() else { continue };
            changes.clear();
            if let Some(point) = played.point {
                board.play(point, played.color, &mut changes);
            }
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
            })?;
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        match self.out {
            Out::Csv(mut csv) => csv.flush(),
            Out::Jsonl(mut out) => out.flush(),
        }
    }
}
