use serde::{Deserialize, Serialize};

/// A text's number among its [`Texts`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TextId(pub u32);

impl TextId {
    /// Stands for no text.
    pub const NONE: TextId = TextId(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Many texts in one allocation, numbered from 1.
#[derive(Default, Serialize, Deserialize)]
pub struct Texts {
    joined: String,
    ends: Vec<u32>,
}

impl Texts {
    pub fn push(&mut self, text: &str) -> TextId {
        self.joined.push_str(text);
        self.ends.push(self.joined.len() as u32);
        TextId(self.ends.len() as u32)
    }

    pub fn get(&self, id: TextId) -> Option<&str> {
        let at = id.index().checked_sub(1)?;
        let start = at.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.joined.get(start as usize..*self.ends.get(at)? as usize)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (1..).map_while(|id| self.get(TextId(id)))
    }
}
