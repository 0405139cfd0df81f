//! A player's name, without the rank or the rating that some records put after it.

use super::{Rank, number};

/// Whether a text is a rank and nothing else.
fn is_rank(text: &str) -> bool {
    let (level, unit) = number::integer(text.trim_start_matches(['P', 'p']));
    let unit = unit.trim_matches([' ', '-', '?', '*']).to_ascii_lowercase();
    let units = ["k", "d", "p", "dp", "kyu", "dan", "段", "级", "級", "단", "급", "단p", "段p"];
    level.is_some() && units.contains(&unit.as_str()) && Rank::read(text).is_some()
}

fn is_rating(text: &str) -> bool {
    text.trim_end_matches('?').parse::<u32>().is_ok_and(|rating| (100..5000).contains(&rating))
}

fn is_title(text: &str) -> bool {
    !text.contains(' ') && Rank::of_title(text).is_some()
}

/// A text before and after the start of its rank, rating or title.
fn cut(text: &str) -> Option<(&str, &str)> {
    if let Some(open) = text.strip_suffix([')', ']', '）']) {
        let (name, end) = open.rsplit_once(['(', '[', '（'])?;
        // A number that hangs on the name may tell two accounts or two versions of a program apart.
        let is_rated = |end| is_rating(end) && !name.ends_with(|last: char| last.is_ascii_digit());
        return Some((name, end.trim())).filter(|(_, end)| is_rank(end) || is_rated(end) || is_title(end));
    }
    let is_latin = |text: &str| text.ends_with(|letter: char| letter.is_ascii_alphanumeric());
    let mut starts = text.char_indices().rev().take(8).map(|(at, _)| text.split_at(at));
    let is_end = |&(name, end): &(&str, &str)| match name.chars().next_back() {
        Some(',') => is_rank(end.trim()) || is_title(end.trim()),
        // A Latin title could be a given name.
        Some(' ' | '\u{3000}') => is_rank(end) || !is_latin(end) && Rank::is_great_title(end),
        // Only in East Asian scripts does a rank follow with no space. Such a name may end in a numeral.
        Some(last) => !last.is_ascii() && name.chars().count() >= 2 && !is_latin(end) && is_rank(end),
        None => false,
    };
    starts.find(is_end)
}

/// The name, and the rank if one follows it. A team's names stay as they are.
pub fn split(text: &str) -> (&str, Option<Rank>) {
    let bare = cut(text).map(|(name, end)| (name.trim_end_matches([' ', '\u{3000}', ',']), end.trim()));
    let is_one_player = |name: &str| !name.is_empty() && !name.contains('&') && !name.contains(" and ");
    bare.filter(|(name, _)| is_one_player(name)).map_or((text, None), |(name, end)| (name, Rank::read(end)))
}

/// The names in that of a pair or a team, without their ranks.
pub fn team_members(text: &str) -> Option<Vec<&str>> {
    let has_sign = text.contains(['&', '＆', '、']) || text.contains(" and ");
    let parts = text.split(" and ").flat_map(|part| part.split(['&', '＆', '、', ',', '，', '/', '／', '・']));
    let members: Vec<_> =
        parts.map(str::trim).filter(|part| !part.is_empty() && !is_rank(part)).map(|part| split(part).0).collect();
    // The other signs also stand within one name: `Lee, Sedol` and `マイケル・レドモンド`.
    let is_whole = |name: &&str| name.contains(' ') || name.chars().filter(|&letter| letter >= '一').count() >= 2;
    (members.len() > 1 && (has_sign || members.iter().all(is_whole))).then_some(members)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_team_has_members_and_one_name_has_none() {
        let members = |text| super::team_members(text).unwrap_or_default().join("|");
        assert_eq!(members("Ann, 3p & Bo 9p"), "Ann|Bo");
        assert_eq!(members("Go Seigen, Kitani Minoru and Cho U"), "Go Seigen|Kitani Minoru|Cho U");
        assert_eq!(members("謝依旻・井山裕太"), "謝依旻|井山裕太");
        assert_eq!(members("최정/박정환"), "최정|박정환");
        assert_eq!(["Lee, Sedol", "マイケル・レドモンド", "a/b", "Cho U"].map(members), ["", "", "", ""]);
    }

    #[test]
    fn a_rank_or_a_rating_is_no_part_of_a_name() {
        #[rustfmt::skip]
        let cases = [
            ("吴清源 七段", "吴清源", "7d"), ("吴清源九段", "吴清源", "9d"), ("小林光一九段", "小林光一", "9d"), ("이창호9단", "이창호", "9d"),
            ("井山裕太　名人", "井山裕太", "9p"), ("mossbank (1612)", "mossbank", ""), ("tom [12k?]", "tom", "12k"),
            ("Go Seigen, 9p", "Go Seigen", "9p"), ("Go Seigen 9 dan", "Go Seigen", "9d"), ("Cho U (Meijin)", "Cho U", "9p"),
            ("Ann 15k", "Ann", "15k"), ("张三12级", "张三", "12k"),
        ];
        for (text, name, rank) in cases {
            let (found, found_rank) = super::split(text);
            assert_eq!((found, found_rank.map(|rank| rank.to_string()).unwrap_or_default()), (name, rank.into()));
        }
        let whole = [
            "Li Jie (2)",
            "Wang Lei (b)",
            "esora1",
            "r2d",
            "3k",
            "Kim Kisei",
            "Zen 1612",
            "Ann, 3p & Bo, 9p",
            "小林光一",
        ];
        assert!(whole.iter().all(|&name| super::split(name) == (name, None)));
    }
}
