//! The parts of an event's name, as in "41st Meijin Title" or "第41期名人戦".

/// What may follow the name of a tournament, in lower case.
#[rustfmt::skip]
const STAGES: [&str; 28] = [
    "title match", "title", "league", "finals", "final", "semifinal", "preliminary", "preliminaries", "playoff", "challenger",
    "challenger final", "main tournament", "挑戦手合", "挑战赛", "挑戰賽", "决赛", "決賽", "決勝", "予選", "预选赛", "預選", "本戦", "本赛",
    "リーグ", "결승", "도전기", "예선", "본선",
];
const ORDINALS: [&str; 11] = ["st ", "nd ", "rd ", "th ", "期", "届", "屆", "回", "기", "회", "年"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventName<'a> {
    pub series: &'a str,
    /// Its number or its year.
    pub edition: Option<u32>,
    /// The name without its stage.
    pub title: &'a str,
    pub stage: &'a str,
}

fn year(word: &str) -> Option<u32> {
    word.parse().ok().filter(|year| (1500..2200).contains(year))
}

/// The edition that a name starts or ends with, and the rest.
fn edition(title: &str) -> Option<(u32, &str)> {
    let numbered = title.trim_start_matches(['第', '제', ' ']);
    let (digits, rest) = numbered.split_at(numbered.find(|letter: char| !letter.is_ascii_digit())?);
    let by_ordinal = || Some((digits.parse().ok()?, ORDINALS.iter().find_map(|ordinal| rest.strip_prefix(ordinal))?));
    let by_last_word = || title.rsplit_once(' ').and_then(|(rest, last)| Some((year(last)?, rest)));
    by_ordinal().or_else(|| Some((year(digits)?, rest.strip_prefix(' ')?))).or_else(by_last_word)
}

impl EventName<'_> {
    pub fn new(text: &str) -> EventName<'_> {
        let text = text.trim();
        let without = |stage: &&str| {
            let (title, end) = text.split_at_checked(text.len().checked_sub(stage.len())?)?;
            let is_word = !stage.is_ascii() || title.ends_with(' ');
            let title = title.trim_end_matches([' ', ',']);
            // "Chinese League" has no stage.
            (end.eq_ignore_ascii_case(stage)
                && is_word
                && edition(title).is_some_and(|(_, rest)| !rest.trim().is_empty()))
            .then_some((title, end))
        };
        let (title, stage) =
            STAGES.iter().filter_map(without).min_by_key(|(title, _)| title.len()).unwrap_or((text, ""));
        let found = edition(title).filter(|(_, series)| !series.trim().is_empty());
        EventName {
            series: found.map_or(title, |(_, series)| series.trim()),
            edition: found.map(|(edition, _)| edition),
            title,
            stage,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_in_four_languages() {
        #[rustfmt::skip]
        let cases = [
            ("41st Meijin Title", "Meijin", Some(41), "Title"), ("Oteai 1960", "Oteai", Some(1960), ""),
            ("第41期名人戦挑戦手合", "名人戦", Some(41), "挑戦手合"), ("제5기 국수전 결승", "국수전", Some(5), "결승"),
            ("2019 Chinese A Team", "Chinese A Team", Some(2019), ""), ("Chinese League", "Chinese League", None, ""),
            ("3rd League", "League", Some(3), ""), ("10 game match", "10 game match", None, ""), ("", "", None, ""),
        ];
        for (text, series, edition, stage) in cases {
            let name = super::EventName::new(text);
            assert_eq!((name.series, name.edition, name.stage), (series, edition, stage));
        }
    }
}
