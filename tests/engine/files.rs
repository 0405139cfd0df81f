//! Files as people saved them, against their right values.

use std::path::Path;

use katachi::Library;
use katachi::library::{Filter, ImportOptions, Report};
use serde_json::{Value, json};

fn import(name: &str, bytes: &[u8], encoding: Option<&str>) -> (Report, Vec<Value>) {
    let mut library = Library::new();
    let options = ImportOptions { encoding: encoding.map(|name| name.parse().unwrap()), ..ImportOptions::default() };
    let report = library.add_with(name, bytes, &options);
    let rows = library.games(&Filter::default()).unwrap();
    assert!(rows.iter().all(|row| library.game(row.id).unwrap().moves().count() == row.moves as usize), "{name}");
    (report, rows.iter().map(|row| json!(row)).collect())
}

fn difference(rows: &[Value], expected: &[Value]) -> Option<String> {
    if rows.len() != expected.len() {
        return Some(format!("{} games, not {}", rows.len(), expected.len()));
    }
    let mut fields = rows
        .iter()
        .zip(expected)
        .flat_map(|(row, game)| game.as_object().unwrap().iter().map(move |field| (row, field)));
    let differs =
        |found: &Value, right: &Value| found != right && (found.as_f64().is_none() || found.as_f64() != right.as_f64());
    fields
        .find(|(row, (key, right))| differs(&row[key], right))
        .map(|(row, (key, right))| format!("{key} is {}, not {right}", row[key]))
}

fn fault(folder: &Path, case: &Value) -> Option<String> {
    let name = case["file"].as_str().unwrap();
    let bytes = std::fs::read(folder.join(name)).unwrap();
    let (report, rows) = import(name, &bytes, None);
    let fault = match (case["games"].as_array(), case["mislabelled"].as_str()) {
        (Some(games), Some(encoding)) => {
            let is_explained = report.messages.iter().any(|message| message.text.contains("charset"));
            difference(&rows, games)
                .filter(|_| !is_explained)
                .or(difference(&import(name, &bytes, Some(encoding)).1, games))
        }
        (Some(games), None) if games.is_empty() && report.messages.is_empty() => Some("no message".into()),
        (Some(games), None) => difference(&rows, games),
        (None, _) => (case["salvage"] == true && (rows.is_empty() || report.messages.is_empty()))
            .then(|| "not salvaged with a message".into()),
    };
    fault.map(|fault| format!("{name}: {fault}"))
}

fn check(folder: &Path) {
    let expected = std::fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let faults: Vec<_> =
        expected.lines().filter_map(|line| fault(folder, &serde_json::from_str(line).unwrap())).collect();
    assert!(expected.lines().count() >= 40 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn small_cases() {
    check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"));
}

#[test]
#[ignore = "it needs ../shared"]
fn real_files() {
    check(&crate::shared::path("files/real"));
}
