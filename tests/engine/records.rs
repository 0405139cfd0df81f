//! Reading and writing records: repairs, limits and round trips.

use katachi::go::{Color, Move, Point};
use katachi::record::{
    self, Cause, ConvertOptions, Format, Game, Mark, MoveQuality, NodeKind, Output, ReadOptions, Repair, limits,
};
use proptest::prelude::*;

use crate::random;

fn convert(text: &str, from: Format, to: Output, verbose: bool) -> Result<String, String> {
    record::convert(text.as_bytes(), &ConvertOptions { from, to, verbose, encoding: None, strict: false })
        .map_err(|error| error.to_string())
}

fn cause(bytes: &[u8], options: ReadOptions) -> Cause {
    record::read("game.sgf", bytes, &options).unwrap_err().cause
}

/// Random trees, with awkward text in known and unknown properties.
fn records() -> impl Strategy<Value = String> {
    let text = prop::collection::vec(
        prop_oneof![
            any::<char>(),
            prop::sample::select(&['[', ']', '\\', ':', '\n', '(', ')', ';', '"', ' ', 'B', '#'][..])
        ],
        0..12,
    );
    let escaped =
        text.prop_map(|text| String::from_iter(text).replace('\\', "\\\\").replace(']', "\\]").replace('\r', ""));
    (random::size().prop_flat_map(random::sgf), escaped.clone(), escaped).prop_map(|(sgf, comment, other)| {
        sgf.replacen("RE[", &format!("GC[{comment}]PRIVATE[{other}][]LB[aa:{other}]TR[aa:bb]RE["), 1)
            .replace("C[a comment]", &format!("C[{comment}]"))
    })
}

#[test]
fn what_we_write_comes_back_byte_for_byte_from_every_form() {
    random::check(300, records(), |sgf| {
        let written = convert(&sgf, Format::Sgf, Output::Sgf, false).unwrap();
        let strictly =
            record::read("game.sgf", written.as_bytes(), &ReadOptions { strict: true, ..ReadOptions::default() })
                .unwrap();
        assert_eq!(strictly.games, [random::read(&sgf.replacen("(;", "(;FF[4]CA[UTF-8]", 1))]);
        for (output, format, verbose) in [(Output::Json, Format::Json), (Output::Yaml, Format::Yaml)]
            .into_iter()
            .flat_map(|(to, from)| [(to, from, false), (to, from, true)])
        {
            let data = convert(&written, Format::Sgf, output, verbose).unwrap();
            assert_eq!(convert(&data, format, Output::Sgf, false).unwrap(), written, "{data}");
        }
    });
}

#[test]
fn the_two_forms_of_json() {
    let json = |verbose| {
        serde_json::from_str::<serde_json::Value>(
            &convert(r"(;C[a\]b];B[qd](;W[])(;W[dc]TR[qd]))", Format::Sgf, Output::Json, verbose).unwrap(),
        )
        .unwrap()
    };
    let leaves = [serde_json::json!({"W": [""]}), serde_json::json!({"W": ["dc"], "TR": ["qd"]})]
        .map(|node| serde_json::json!({"nodes": [node], "branches": []}));
    assert_eq!(json(false), serde_json::json!([{"nodes": [{"C": ["a]b"]}, {"B": ["qd"]}], "branches": leaves}]));
    assert_eq!(
        json(true)[0]["branches"][1]["nodes"][0],
        serde_json::json!({"move_number": 2, "color": "white", "move": "D17", "triangles": ["R16"]})
    );
}

#[test]
fn yaml_as_people_write_it_reads_and_a_wrong_move_number_is_an_error() {
    let yaml = "- branches: []\n  nodes:\n  - board_size: 9\n  - move_number: 1\n    color: Black\n    move: c3\n";
    assert_eq!(convert(yaml, Format::Yaml, Output::Sgf, false).unwrap(), "(;FF[4]CA[UTF-8]SZ[9];B[cg])\n");
    assert_eq!(
        convert(&yaml.replace("r: 1", "r: 2"), Format::Yaml, Output::Sgf, false).unwrap_err(),
        "line 4: the move number is 2, but this is move 1"
    );
}

#[test]
fn repairs_have_a_file_a_line_and_a_cause_and_strict_reading_refuses_them() {
    let sgf = b"(;SZ[9]\n;B[aa]\n---\n;W[bb]";
    let warnings = record::read("game.sgf", sgf, &ReadOptions::default()).unwrap().warnings;
    assert_eq!(
        warnings.iter().map(|warning| (warning.line, &warning.repair)).collect::<Vec<_>>(),
        [(3, &Repair::StrayCharacters), (4, &Repair::MissingClosing)]
    );
    assert_eq!(warnings[1].to_string(), "game.sgf, line 4: a closing parenthesis is missing");
    assert_eq!(
        cause(sgf, ReadOptions { strict: true, ..ReadOptions::default() }),
        Cause::Strict(Repair::StrayCharacters)
    );
}

#[test]
fn damaged_structure_is_mended() {
    let moves = |sgf: &str| Game::from_sgf(sgf).iter().map(|game| game.moves().count()).collect::<Vec<_>>();
    assert_eq!(moves("(;GM[1];B[aa]\n(;GM[1];B[bb];W[cc])"), [1, 2]);
    assert_eq!(moves("(;GM[1];B[aa]);W[bb];B[cc])"), [3]);
    assert_eq!(moves("(;B[aa](;W[bb]);W[cc];B[dd])"), [3]);
    assert_eq!(moves("(;B[aa]W[bb]B[cc])"), [3]);
    assert_eq!(moves("see you (;-) and for(;;) x[1]"), [0; 0]);
}

#[test]
fn a_binary_file_holds_no_game() {
    let noise: Vec<u8> =
        (0..2_000_000u64).map(|at| (at.wrapping_mul(at + 7).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8).collect();
    assert_eq!(cause(&noise, ReadOptions::default()), Cause::NoGame);
}

#[test]
fn deep_trees_read_write_and_drop() {
    let nested = format!("(;{}{}", "(;B[]".repeat(100_000), ")".repeat(100_001));
    assert_eq!(random::read(&nested).moves().count(), 100_000);
    let comb = format!("(;{}{})", "(;B[aa])(;W[]".repeat(50_000), ")".repeat(50_000));
    let json = convert(&comb, Format::Sgf, Output::Json, true).unwrap();
    assert_eq!(convert(&json, Format::Json, Output::Sgf, false), convert(&comb, Format::Sgf, Output::Sgf, false));
    assert!(convert(&comb, Format::Sgf, Output::Yaml, false).unwrap_err().contains("nesting limit"));
    assert_eq!(katachi::Library::new().add("comb.sgf", comb.as_bytes()).added, 1);
}

#[test]
fn limits_are_named() {
    let options = ReadOptions::default();
    assert_eq!(cause("(;".repeat(limits::NESTING + 2).as_bytes(), options), Cause::TooDeep(limits::NESTING));
    assert_eq!(cause(format!("({})", ";".repeat(limits::NODES + 1)).as_bytes(), options), Cause::TooManyNodes);
    assert_eq!(cause(&vec![0; limits::FILE_BYTES + 1], options), Cause::TooLarge);
}

#[test]
fn nodes_and_markup_are_typed() {
    let game = random::read("(;AB[aa:ab];W[cc]BM[1]LB[dd:long: label]SQ[aa];C[plain])");
    let nodes: Vec<_> = game.main_line().collect();
    let played = Move { color: Color::White, point: Some(Point::new(2, 2)) };
    assert_eq!(
        nodes.iter().map(|node| node.kind()).collect::<Vec<_>>(),
        [NodeKind::Setup, NodeKind::Move(played), NodeKind::Plain]
    );
    assert_eq!(nodes[1].quality(), Some(MoveQuality::Bad));
    assert_eq!(
        nodes[1].marks(),
        [(Point::new(0, 0), Mark::Square), (Point::new(3, 3), Mark::Label("long: label".into()))]
    );
}

#[test]
fn each_branch_keeps_its_game_info() {
    let game = random::read("(;EV[Match];B[pd](;W[dd]PB[First])(;W[dp]PB[Second]))");
    let info = game.nodes().last().unwrap().info();
    assert_eq!(
        [game.info().players.black, info.players.black, info.event].map(Option::unwrap),
        ["First", "Second", "Match"]
    );
}

#[test]
fn an_unclosed_game_ends_where_the_next_starts() {
    let text = "(;GM[1];B[aa];W[bb]\n(;DT[2001]PB[a];B[cc];W[dd])(;GM[1](;PB[a];B[aa])(;PB[b];B[bb]))";
    let nodes: Vec<_> = Game::from_sgf(text).iter().map(|game| game.nodes().count()).collect();
    assert_eq!(nodes, [3, 3, 5]);
}

#[test]
fn a_stray_carriage_return_in_a_name_is_a_space() {
    let text = "\\HS\n\\[GAMEBLACKNAME=a\rb (2K)\\]\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n";
    assert!(convert(text, Format::Gib, Output::Sgf, false).unwrap().contains("PB[a b]"));
}

#[test]
fn a_move_keeps_all_its_values() {
    assert_eq!(Game::from_sgf("(;;B[pd][dp])")[0].to_sgf().trim_end().rsplit(';').next(), Some("B[pd][dp])"));
}

#[test]
fn a_game_opens_as_it_was_read_among_its_neighbours() {
    let text = "(;PB[Ann]PW[7.5]^[dp])\n(;PB[Bo]PW[7.5];B[pd];W[dp])";
    let mut library = katachi::Library::new();
    let opened: Vec<_> =
        (0..library.add("a.sgf", text.as_bytes()).added).map(|id| library.game(id as u32).unwrap().to_sgf()).collect();
    assert_eq!(opened, Game::from_sgf(text).iter().map(Game::to_sgf).collect::<Vec<_>>());
}

#[test]
fn spaces_in_a_point_go_in_json_as_in_sgf() {
    let json = r#"[{"nodes": [{}, {"B": ["p d"]}]}]"#;
    assert!(convert(json, Format::Json, Output::Sgf, false).unwrap().contains(";B[pd]"));
}

#[test]
fn a_review_in_ugi_has_its_variations_and_comments() {
    let ugi = "[Header]\nSize=19\n[Data]\nQD,B1,1,0\nDC,W1,2,0\n[ReviewNode]\nNODE,1,0,0,0\nNODE,2,1,17,16\n  VARIATION,\n    \
        NODE,4,2,3,3\n  VARIATIONEND,\nNODE,3,2,4,17\n[ReviewComment]\n.Comment,2\nann [ 2k?]: Hi\n[sic] two\n.Comment,4\nOr here\n";
    let reading = katachi::record::read("a.ugi", ugi.as_bytes(), &Default::default()).unwrap();
    let sgf = reading.games[0].to_sgf().replace('\n', "");
    assert!(sgf.ends_with(";B[qp]C[ann [ 2k?\\]: Hi[sic\\] two](;W[dq])(;W[cc]C[Or here]))"), "{sgf}");
    let figure =
        katachi::record::read("a.ugf", b"[Header]\n[Data]\nQD,B1,1,0\n[Figure]\n.Text,1\nGood\n", &Default::default());
    assert!(figure.unwrap().warnings[0].to_string().contains("commentary is not read"));
}
