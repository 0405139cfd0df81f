use std::any::Any;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::library::store::{Table, Write};

/// A map that shares itself and its values with its copies until they are changed.
pub struct Entries<K, V>(Arc<BTreeMap<K, Arc<V>>>);

impl<K, V> Default for Entries<K, V> {
    fn default() -> Self {
        Entries(Arc::default())
    }
}

impl<K, V> Clone for Entries<K, V> {
    fn clone(&self) -> Self {
        Entries(self.0.clone())
    }
}

impl<K, V> Deref for Entries<K, V> {
    type Target = BTreeMap<K, Arc<V>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<K: Ord + Clone, V: Clone> Entries<K, V> {
    /// Whether one is an unchanged copy of the other.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn insert(&mut self, key: K, value: impl Into<Arc<V>>) -> Option<Arc<V>> {
        Arc::make_mut(&mut self.0).insert(key, value.into())
    }

    pub fn remove(&mut self, key: &K) -> Option<Arc<V>> {
        self.contains_key(key).then(|| Arc::make_mut(&mut self.0).remove(key))?
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.contains_key(key).then(|| Arc::make_mut(&mut self.0).get_mut(key).map(Arc::make_mut))?
    }

    pub fn get_or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        Arc::make_mut(Arc::make_mut(&mut self.0).entry(key).or_default())
    }
}

/// [`Entries`] of any types, as a store sees them.
pub(super) trait Stored: Any {
    fn apply(&mut self, key: &str, value: Option<&[u8]>) -> bool;

    /// `old` is of the same type.
    fn writes_since(&self, old: &dyn Stored, prefix: &str, writes: &mut Vec<Write>);
}

impl<K, V> Stored for Entries<K, V>
where
    K: Ord + Clone + Serialize + DeserializeOwned + 'static,
    V: Clone + Serialize + DeserializeOwned + 'static,
{
    fn apply(&mut self, key: &str, value: Option<&[u8]>) -> bool {
        let Ok(key) = serde_json::from_str(key) else { return false };
        self.remove(&key);
        match value.map(serde_json::from_slice::<V>) {
            Some(Ok(value)) => drop(self.insert(key, value)),
            Some(Err(_)) => return false,
            None => {}
        }
        true
    }

    fn writes_since(&self, old: &dyn Stored, prefix: &str, writes: &mut Vec<Write>) {
        let old: &Self = (old as &dyn Any).downcast_ref().expect("kinds are listed in one order");
        if self.is_same(old) {
            return;
        }
        let name = |key: &K| format!("{prefix}{}", serde_json::to_string(key).expect("a key is plain data"));
        for key in old.keys().filter(|key| !self.contains_key(key)) {
            writes.push(Write::Delete(Table::Meta, name(key)));
        }
        for (key, value) in self.iter() {
            if !old.get(key).is_some_and(|old| Arc::ptr_eq(old, value)) {
                let json = serde_json::to_vec(value).expect("a value is plain data");
                writes.push(Write::Put(Table::Meta, name(key), json));
            }
        }
    }
}
