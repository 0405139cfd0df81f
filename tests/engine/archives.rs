//! Archives that are damaged, or that tools write in unusual ways.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use katachi::Library;
use katachi::library::{Filter, Report};
use zip::write::SimpleFileOptions;

const STARTER: &[u8] = include_bytes!("../fixtures/games.tgz");

fn texts(report: &Report) -> String {
    report.messages.iter().map(|message| format!("{}: {}\n", message.file, message.text)).collect()
}

fn zip(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored)).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn no_flipped_bit_leaves_an_altered_game_unmarked() {
    for at in (20..STARTER.len()).step_by(STARTER.len() / 40).chain(STARTER.len() - 8..STARTER.len()) {
        let mut damaged = STARTER.to_vec();
        damaged[at] ^= 4;
        let mut library = Library::new();
        library.add("first.sgf", b"(;PB[First];B[aa])");
        let report = library.add("games.tgz", &damaged);
        library.add("last.sgf", b"(;PB[Last];B[bb])");
        let rows = library.games(&Filter::default()).unwrap();
        assert_eq!(
            rows.iter().map(|row| (row.id, row.file.as_str())).collect::<Vec<_>>(),
            [(0, "first.sgf"), (1, "last.sgf")],
            "{at}"
        );
        assert!(report.added == 0 && texts(&report).contains("damaged"), "{at}: {}", texts(&report));
    }
}

#[test]
fn a_damaged_archive_takes_only_its_own_games_along() {
    let mut damaged = STARTER.to_vec();
    damaged[STARTER.len() - 6] ^= 1;
    let padded = [STARTER, &[0; 512]].concat();
    let report = Library::new().add("all.zip", &zip([("good.tgz".into(), padded), ("bad.tgz".into(), damaged)]));
    assert_eq!((report.added, report.messages.len(), report.messages[0].file.as_str()), (200, 1, "bad.tgz"));
}

#[test]
fn a_zip_whose_count_has_overflowed_is_read_whole() {
    let mut bytes = zip((0..65_540).map(|number| (format!("{number}.sgf"), b"(;B[aa])".to_vec())));
    // macOS writes no zip64 records, and the count modulo 65,536.
    let mut end = bytes.split_off(bytes.len() - 22);
    bytes.truncate(bytes.len() - 56 - 20);
    end[8..12].copy_from_slice(&[4, 0, 4, 0]);
    assert_eq!(Library::new().add("mac.zip", &[bytes, end].concat()).added, 65_540);
}

#[test]
fn refusals_name_their_cause() {
    let mut locked = zip([("a.sgf".into(), b"(;B[aa])".to_vec())]);
    let directory = locked.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
    locked[directory + 8] |= 1;
    assert!(texts(&Library::new().add("locked.zip", &locked)).contains("password"));
    assert!(texts(&Library::new().add("kifu.sgf", b"%PDF-1.4\n1 0 obj")).contains("PDF"));

    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    let mut header = tar::Header::new_gnu();
    header.set_size(0);
    header.set_entry_type(tar::EntryType::Link);
    tar.append_link(&mut header, "copy.sgf", "game.txt").unwrap();
    let report = Library::new().add("links.tgz", &tar.into_inner().unwrap().finish().unwrap());
    assert_eq!(texts(&report), "copy.sgf: it is only a link to game.txt\n");
}

#[test]
fn only_a_repeated_property_that_matters_gets_a_message() {
    assert_eq!(texts(&Library::new().add("fox.sgf", b"(;AP[GNU Go]RE[B+R]AP[foxwq]AB[aa]AW[bb]AB[cc];W[dd])")), "");
    assert!(
        texts(&Library::new().add("a.sgf", b"(;RE[B+R]PB[Ann]RE[W+R];B[dd])")).contains("two different values for RE")
    );
}
