//! Files that name no charset, or name it in another way.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS};
use katachi::Library;
use katachi::library::Filter;
use katachi::record::{self, ReadOptions};

const CHINESE: &str =
    "古力 常昊 柯洁 陈耀烨 江维杰 唐韦星 芈昱廷 连笑 辜梓豪 丁浩 范廷钰 杨鼎新 谢科 孔杰 俞斌 罗洗河 党毅飞 柁嘉熹";
const TAIWANESE: &str = "周俊勳 林君諺 王元均 許皓鋐 蕭正浩 陳詩淵 黑嘉嘉 賴均輔 林立祥 楊博崴";
const KOREAN: &str = "이창호 이세돌 조훈현 박정환 신진서 최정 유창혁 서봉수 김지석 변상일";
const JAPANESE: &str = "井山裕太 一力遼 芝野虎丸 張栩 趙治勲 小林光一 藤沢里菜 山下敬吾 高尾紳路 依田紀基";

/// A file for each name, with that name alone.
fn files(folder: &str, names: &'static str, encoding: &'static Encoding) -> Vec<(String, &'static str, Vec<u8>)> {
    let file = |name| encoding.encode(&format!("(;PB[{name}];B[pd])")).0.into_owned();
    names.split(' ').enumerate().map(|(number, name)| (format!("{folder}/{number}.sgf"), name, file(name))).collect()
}

/// The names that do not come out right.
fn misread(files: &[(String, &'static str, Vec<u8>)]) -> Vec<&'static str> {
    let mut tar = tar::Builder::new(Vec::new());
    for (path, _, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, path, &bytes[..]).unwrap();
    }
    let mut library = Library::new();
    library.add("games.tar", &tar.into_inner().unwrap());
    let rows = library.games(&Filter::default()).unwrap();
    let is_right = |row: &katachi::library::GameRow, name| {
        row.black.as_deref() == Some(name) && library.game(row.id).unwrap().root().get("PB") == Some(name)
    };
    assert_eq!(rows.len(), files.len());
    files.iter().zip(&rows).filter(|((_, name, _), row)| !is_right(row, *name)).map(|((_, name, _), _)| *name).collect()
}

#[test]
fn short_names_are_judged_with_their_neighbours() {
    let folders = [
        files("cn", CHINESE, GBK),
        files("tw", TAIWANESE, BIG5),
        files("kr", KOREAN, EUC_KR),
        files("jp", JAPANESE, SHIFT_JIS),
    ];
    let all = folders.concat();
    let alone: Vec<_> = all.chunks(1).flat_map(misread).collect();
    assert!(alone.len() >= 3, "{alone:?}");
    assert_eq!(misread(&all), [""; 0], "alone: {alone:?}");
}

#[test]
fn a_folder_with_two_charsets_keeps_both() {
    let mixed = [files("a", KOREAN, EUC_KR), files("a", JAPANESE, SHIFT_JIS), files("a", TAIWANESE, BIG5)].concat();
    let alone: Vec<_> = mixed.chunks(1).flat_map(misread).collect();
    assert!(misread(&mixed).iter().all(|name| alone.contains(name)));
}

#[test]
fn code_pages_are_known_by_number() {
    for (page, encoding, name) in
        [("cp932", SHIFT_JIS, "一力遼"), ("CP936", GBK, "柯洁"), ("cp949", EUC_KR, "최정"), ("cp950", BIG5, "許皓鋐")]
    {
        let sgf = format!("(;CA[{page}]PB[{name}])");
        let reading = record::read("a.sgf", &encoding.encode(&sgf).0, &ReadOptions::default()).unwrap();
        assert_eq!(
            (reading.games[0].root().get("PB"), page.parse::<record::Charset>().unwrap().name()),
            (Some(name), encoding.name())
        );
    }
}
