//! The verbose form of a node: readable keys, and points by the names that players use.

use crate::go::{Color, Point, Size};
use crate::record::Node;
use crate::record::problem::excerpt;
use crate::record::property::{Holds, MAX_NAME, READABLE, holds, map_points};

/// Keeps apart the two ways that SGF has of writing a pass.
const OLD_PASS: &str = "pass (tt)";

pub enum Value {
    Number(u32),
    Text(String),
    List(Vec<String>),
}

/// `moves` is the number of this node's move.
pub fn write<'a>(node: Node<'a>, moves: u32) -> Vec<(&'a str, Value)> {
    let size = node.game.size;
    let named =
        |letters: &str| Point::from_sgf(letters).filter(|&point| size.contains(point)).map(|point| point.name(size));
    let mut fields = Vec::new();
    for (name, values) in node.properties() {
        let mut values: Vec<_> = values.map(|value| map_points(name, value, named)).collect();
        let mut key = READABLE.iter().find(|known| known.0 == name).map_or(name, |known| known.1);
        if holds(name) == Holds::Move {
            let color = if name == "B" { "black" } else { "white" };
            fields.extend([("move_number", Value::Number(moves)), ("color", Value::Text(color.into()))]);
            key = "move";
            match values[0].as_str() {
                "" => values[0] = "pass".into(),
                "tt" => values[0] = OLD_PASS.into(),
                _ => {}
            }
        }
        let is_list = values.len() > 1 || matches!(holds(name), Holds::Points | Holds::Label);
        fields.push((key, if is_list { Value::List(values) } else { Value::Text(values.remove(0)) }));
    }
    fields
}

/// SGF's properties for a node in either form. `moves` counts the moves of its line.
pub fn read(fields: Vec<(String, String)>, size: Size, moves: &mut u32) -> Result<Vec<(String, String)>, String> {
    let field = |key: &str| fields.iter().find(|field| field.0 == key).map(|field| field.1.to_ascii_lowercase());
    let number = field("move_number");
    let color = field("color");
    let color = Color::BOTH
        .into_iter()
        .find(|known| color.as_ref().is_some_and(|color| known.name().eq_ignore_ascii_case(color)));
    let lettered = |name: &str| Point::from_name(name, size).map(|point| point.to_string());
    let mut properties = indexmap::IndexMap::<String, Vec<String>>::new();
    for (key, value) in fields {
        let (name, value) = match key.as_str() {
            "move_number" | "color" => continue,
            "move" => {
                let color = color.ok_or("a move needs the \"color\" black or white")?;
                let value = match value.as_str() {
                    "pass" => String::new(),
                    OLD_PASS => "tt".into(),
                    _ => lettered(&value).unwrap_or(value),
                };
                (color.letter().into(), value)
            }
            _ if (1..=MAX_NAME).contains(&key.len()) && key.bytes().all(|letter| letter.is_ascii_uppercase()) => {
                (key, value)
            }
            _ => {
                let known = READABLE.iter().find(|known| known.1 == key);
                let (name, _) = known.ok_or_else(|| {
                    format!("{:?} is neither an SGF property in capitals nor a known key", excerpt(&key))
                })?;
                (name.to_string(), map_points(name, &value, lettered))
            }
        };
        properties.entry(name).or_default().push(value);
    }
    let played = ["B", "W"].into_iter().filter(|&name| properties.contains_key(name)).count();
    if played > 1 {
        return Err("a node holds a move by each colour".into());
    }
    *moves += played as u32;
    if let Some(number) = number.filter(|number| number.parse() != Ok(*moves)) {
        return Err(format!("the move number is {}, but this is move {moves}", excerpt(&number)));
    }
    Ok(properties
        .into_iter()
        .flat_map(|(name, values)| values.into_iter().map(move |value| (name.clone(), value)))
        .collect())
}
