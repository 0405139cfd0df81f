//! A whole search as the fragment of an address, such as `X=pd&O=qc&area=kasi`.

use crate::go::{Color, Point, Rect, Size};
use crate::library::Filter;
use crate::search::{Around, Cell, Query, QueryError, Sketch, Step};

/// Characters in a fragment.
const MAX_LENGTH: usize = 100_000;
const CELLS: [(&str, Cell); 5] = [
    ("X", Cell::Black),
    ("O", Cell::White),
    ("x", Cell::BlackOrEmpty),
    ("o", Cell::WhiteOrEmpty),
    ("any", Cell::Anything),
];

/// A pattern, its options and the games to look for it in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inquiry {
    /// The pattern and its options.
    pub sketch: Sketch,
    /// The games to search.
    pub filter: Filter,
}

/// Why a link holds no search.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this link is broken: {0}")]
pub struct LinkError(pub(crate) Breakage);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Breakage {
    #[error("it is past the limit of {0} characters")]
    TooLong(usize),
    #[error("its part {0:?} cannot be read")]
    Unreadable(String),
    #[error("its pattern does not fit on a {0} board")]
    OffBoard(Size),
    #[error(transparent)]
    Query(QueryError),
}

impl Inquiry {
    /// Without the `#`. It is empty for an empty board with no options.
    pub fn to_fragment(&self) -> String {
        let (sketch, mut out) = (&self.sketch, form_urlencoded::Serializer::new(String::new()));
        let mut put =
            |key: &str, value: Option<String>| value.into_iter().for_each(|value| _ = out.append_pair(key, &value));
        put(
            "size",
            (sketch.size != Size::STANDARD).then(|| format!("{}x{}", sketch.size.width(), sketch.size.height())),
        );
        for (key, kind) in CELLS {
            let points = sketch.cells.iter().filter(|(_, cell)| **cell == kind).map(|(point, _)| point.to_string());
            put(key, Some(points.collect::<String>()).filter(|points| !points.is_empty()));
        }
        put("area", sketch.rect.map(|rect| format!("{}{}", rect.min, rect.max)));
        put("around", sketch.around.map(|around| format!("{}{}", around.centre, around.reach)));
        put(
            "moves",
            sketch
                .sequence
                .as_ref()
                .map(|steps| steps.iter().map(|step| format!("{}{}", step.color.letter(), step.point)).collect()),
        );
        put("turn", (sketch.to_play == Color::White).then(|| "W".into()));
        put("fixedColor", sketch.fixed_color.map(|fixed| fixed.to_string()));
        put("fixedAnchor", sketch.fixed_anchor.then(|| "true".into()));
        put("next", sketch.next.map(|color| color.letter().into()));
        put("moveLimit", sketch.move_limit.map(|limit| limit.to_string()));
        put("variations", sketch.variations.then(|| "true".into()));
        put("differences", (sketch.differences > 0).then(|| sketch.differences.to_string()));
        if let serde_json::Value::Object(mut fields) = self.filter.to_json() {
            let defaults = Filter::default().to_json();
            fields.retain(|key, value| *value != defaults[key]);
            put("filter", (!fields.is_empty()).then(|| serde_json::Value::Object(fields).to_string()));
        }
        out.finish()
    }

    /// Reads what follows the `#` of a link to the page.
    pub fn from_fragment(fragment: &str) -> Result<Inquiry, LinkError> {
        if fragment.len() > MAX_LENGTH {
            return Err(LinkError(Breakage::TooLong(MAX_LENGTH)));
        }
        let mut inquiry = Inquiry::default();
        for (key, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
            let unreadable = || LinkError(Breakage::Unreadable(key.chars().take(30).collect()));
            inquiry.read_part(&key, &value).ok_or_else(unreadable)?;
        }
        let sketch = &inquiry.sketch;
        let mut points = sketch
            .cells
            .keys()
            .copied()
            .chain(sketch.rect.map(|rect| rect.max))
            .chain(sketch.around.map(|around| around.centre))
            .chain(sketch.sequence.iter().flatten().map(|step| step.point));
        if !points.all(|point| sketch.size.contains(point)) {
            return Err(LinkError(Breakage::OffBoard(sketch.size)));
        }
        drop(points);
        inquiry
            .filter
            .within
            .iter()
            .try_for_each(|base| base.query.board().map(drop))
            .map_err(|error| LinkError(Breakage::Query(error)))?;
        Ok(inquiry)
    }

    fn read_part(&mut self, key: &str, value: &str) -> Option<()> {
        let sketch = &mut self.sketch;
        match key {
            "size" => sketch.size = Size::read(value)?,
            "area" => {
                sketch.rect = Some(
                    <[Point; 2]>::try_from(pieces(value, 2, Point::from_sgf)?)
                        .map(|[from, to]| Rect::spanning(from, to))
                        .ok()?,
                )
            }
            "around" => {
                let (centre, reach) = value.split_at_checked(2)?;
                sketch.around = Some(Around { centre: Point::from_sgf(centre)?, reach: reach.parse().ok()? });
            }
            "differences" => {
                sketch.differences = value.parse().ok().filter(|&wrong| wrong <= Query::MAX_DIFFERENCES)?
            }
            "moves" => {
                let step =
                    |text: &str| Some(Step { color: color(text.get(..1)?)?, point: Point::from_sgf(text.get(1..)?)? });
                sketch.sequence = Some(pieces(value, 3, step).filter(|steps| steps.len() <= Query::MAX_SEQUENCE)?);
            }
            "turn" => sketch.to_play = color(value)?,
            "fixedColor" => sketch.fixed_color = Some(value.parse().ok()?),
            "fixedAnchor" => sketch.fixed_anchor = value.parse().ok()?,
            "next" => sketch.next = Some(color(value)?),
            "moveLimit" => sketch.move_limit = Some(value.parse().ok()?),
            "variations" => sketch.variations = value.parse().ok()?,
            "filter" => self.filter = serde_json::from_str(value).ok()?,
            _ => {
                let (_, cell) = CELLS.into_iter().find(|known| known.0 == key)?;
                sketch.cells.extend(pieces(value, 2, Point::from_sgf)?.into_iter().map(|point| (point, cell)));
            }
        }
        Some(())
    }
}

fn color(letter: &str) -> Option<Color> {
    Color::BOTH.into_iter().find(|color| letter.chars().eq([color.letter()]))
}

fn pieces<T>(text: &str, len: usize, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.as_bytes().chunks(len).map(|piece| read(str::from_utf8(piece).ok()?)).collect()
}
