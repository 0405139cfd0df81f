//! What the benchmarks work on: fresh queries, a million games, and a large dictionary.

use std::io::Read;

use katachi::Library;
use katachi::go::{Point, Rect, Size};
use katachi::record::{Editor, Game, Jump};
use katachi::search::{Cell, Query};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

struct Dice(TestRng);

impl Dice {
    fn new(seed: u64) -> Dice {
        Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4)))
    }

    fn roll(&mut self, range: std::ops::RangeInclusive<u32>) -> u32 {
        range.start() + self.0.next_u32() % (range.end() - range.start() + 1)
    }
}

/// The paths and texts in a tgz.
pub fn files(archive: &[u8]) -> Vec<(String, String)> {
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(archive));
    let entries = archive.entries().unwrap().map(Result::unwrap).filter(|entry| entry.header().entry_type().is_file());
    let read = |mut entry: tar::Entry<_>| {
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        (entry.path().unwrap().display().to_string(), String::from_utf8_lossy(&bytes).into_owned())
    };
    entries.map(read).collect()
}

/// A class of queries: its name, the moves and sides to draw from, the edges that it touches, and its numbers of stones.
type Class = (&'static str, [u32; 2], [u32; 2], u8, [usize; 2]);

const CLASSES: [Class; 9] = [
    ("opening", [1, 16], [19, 19], 2, [1, 16]),
    ("whole-board", [40, 150], [19, 19], 2, [30, 361]),
    ("half-board", [4, 30], [7, 10], 3, [2, 12]),
    ("joseki", [4, 40], [7, 10], 2, [2, 10]),
    ("corner", [60, 200], [4, 6], 2, [4, 20]),
    ("side", [20, 120], [4, 8], 1, [2, 10]),
    ("centre", [60, 200], [4, 6], 0, [6, 14]),
    ("shape", [60, 200], [2, 4], 0, [3, 8]),
    ("wildcards", [40, 160], [4, 6], 0, [3, 12]),
];

/// Six patterns of each class, cut from random positions.
pub fn draw_queries(archive: &[u8], seed: u64) {
    let (mut library, mut dice) = (Library::new(), Dice::new(seed));
    library.add("games.tgz", archive);
    for (class, moves, sides, edges, stones) in CLASSES {
        let draw = || {
            let game = library.game(dice.roll(0..=library.len() as u32 - 1)).unwrap();
            let board = game.root().jump(Jump::MoveNumber(dice.roll(moves[0]..=moves[1]))).board();
            let [width, height] =
                [if edges == 3 { 19 } else { dice.roll(sides[0]..=sides[1]) }, dice.roll(sides[0]..=sides[1])];
            let mut start = |len: u32, on_edge: bool| if on_edge { (19 - len) * dice.roll(0..=1) } else { dice.roll(1..=18 - len) } as u8;
            let min = Point::new(start(width, edges >= 2), start(height, edges >= 1));
            let rect = Rect::spanning(min, Point::new(min.x + width as u8 - 1, min.y + height as u8 - 1));
            let blurred: Vec<_> = rect.points().filter(|_| class == "wildcards" && dice.roll(0..=3) == 0).collect();
            let cell = |point| if blurred.contains(&point) { Cell::Anything } else { board.get(point).into() };
            let query =
                Query { fixed_color: rect == Size::STANDARD.rect(), ..Query::from_cells(Size::STANDARD, rect, cell) };
            (stones[0]..=stones[1]).contains(&query.rows.concat().matches(['X', 'O']).count()).then_some(query)
        };
        for (number, query) in (1..=6).zip(std::iter::repeat_with(draw).flatten()) {
            let mut line = serde_json::json!(query);
            (line["name"], line["class"]) = (format!("{class}-{number}").into(), class.into());
            println!("{line}");
        }
    }
}

/// Writes a tgz of that many games. Each copy of a game has two of White's moves exchanged and ends in other passes.
pub fn vary(archive: &[u8], games: usize, out: &str) {
    let files = files(archive);
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(
        std::fs::File::create(out).unwrap(),
        flate2::Compression::new(2),
    ));
    for (copy, (path, text)) in (0..).flat_map(|copy| files.iter().map(move |file| (copy, file))).take(games) {
        let (mut bytes, points) = (
            text.trim_end().trim_end_matches(')').as_bytes().to_vec(),
            text.match_indices(";W[").map(|(at, _)| at + 3),
        );
        if let [first, .., second] =
            points.filter(|&at| bytes.get(at + 2) == Some(&b']')).skip(9).take(copy + 1).collect::<Vec<_>>()[..]
        {
            (0..2).for_each(|letter| bytes.swap(first + letter, second + letter));
        }
        bytes.extend(";B[]".repeat(copy).bytes().chain(*b")\n"));
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        tar.append_data(&mut header, format!("{copy}/{path}"), &bytes[..]).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap();
}

/// A tree of legal moves in one corner, which forks every few moves.
pub fn dictionary(nodes: u64) -> String {
    let (mut editor, mut dice) = (Editor::new(Game::new(Size::STANDARD)), Dice::new(1));
    while editor.version() + 1 < nodes {
        if editor.cursor().move_number() >= dice.roll(15..=45) {
            editor.jump(Jump::Back(if dice.roll(0..=50) == 0 { 45 } else { dice.roll(2..=12) }));
        }
        _ = editor.play(Some(Point::new(dice.roll(10..=18) as u8, dice.roll(0..=8) as u8)));
    }
    editor.game().to_sgf()
}
