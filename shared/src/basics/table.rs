//! Tables of content, and the list of what is wrong with them.

use super::is_slug;
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use std::ops::{Deref, DerefMut, Index, IndexMut, RangeInclusive};
use std::sync::OnceLock;

/// A row of a content table.
pub trait Row {
    type Id: AsRef<str> + PartialEq;

    fn id(&self) -> &Self::Id;
}

/// Up to so many rows are simply read through.
const FEW_ROWS: usize = 32;

/// Rows in the order of their file, found by id.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Table<T> {
    rows: Vec<T>,
    /// The [key](key_of) and the place of each row, sorted. It is made at the first search after a change.
    #[serde(skip)]
    index: OnceLock<Vec<(u32, usize)>>,
}

/// Numbers are quicker to compare than ids. Two ids may share one.
fn key_of(id: &str) -> u32 {
    id.bytes().fold(0, |key, byte| key.rotate_left(5) ^ u32::from(byte))
}

fn index_of(ids: &mut dyn Iterator<Item = &str>) -> Vec<(u32, usize)> {
    let mut index: Vec<_> = ids.map(key_of).zip(0..).collect();
    index.sort_unstable();
    index
}

impl<T: Row> Table<T> {
    /// Finds a row by an id that came from outside.
    pub fn get(&self, id: &T::Id) -> Option<&T> {
        if self.rows.len() <= FEW_ROWS {
            return self.rows.iter().find(|row| row.id() == id);
        }
        let (index, wanted) = (self.index.get_or_init(|| index_of(&mut self.ids())), key_of(id.as_ref()));
        let alike = index[index.partition_point(|&(key, _)| key < wanted)..].iter().take_while(|it| it.0 == wanted);
        alike.map(|&(_, place)| &self.rows[place]).find(|row| row.id() == id)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row.id().as_ref())
    }
}

/// Finds a row by an id that has been checked against this table. Ids are permanent, so it is still there.
impl<T: Row> Index<&T::Id> for Table<T> {
    type Output = T;

    fn index(&self, id: &T::Id) -> &T {
        self.get(id).unwrap_or_else(|| panic!("the content has no row {:?}", id.as_ref()))
    }
}

impl<T> Index<usize> for Table<T> {
    type Output = T;

    fn index(&self, place: usize) -> &T {
        &self.rows[place]
    }
}

impl<T> IndexMut<usize> for Table<T> {
    fn index_mut(&mut self, place: usize) -> &mut T {
        &mut self.deref_mut()[place]
    }
}

impl<T> Deref for Table<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.rows
    }
}

impl<T> DerefMut for Table<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        self.index.take();
        &mut self.rows
    }
}

impl<T> From<Vec<T>> for Table<T> {
    fn from(rows: Vec<T>) -> Self {
        Self { rows, index: OnceLock::new() }
    }
}

impl<T: PartialEq> PartialEq for Table<T> {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl<T: Eq> Eq for Table<T> {}

/// Collects every fault in some rule data, so that one reading shows them all.
#[derive(Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct Faults(pub Vec<String>);

impl Faults {
    pub fn require(&mut self, holds: bool, fault: impl Display) {
        if !holds {
            self.0.push(fault.to_string());
        }
    }

    pub fn within(&mut self, what: impl Display, value: u32, range: RangeInclusive<u32>) {
        let (low, high) = (range.start(), range.end());
        self.require(range.contains(&value), format_args!("{what} is {value}, but must be from {low} to {high}"));
    }

    /// Requires ids that are slugs and differ from each other.
    pub fn distinct_slugs<'a>(&mut self, what: &str, ids: impl Iterator<Item = &'a str>) {
        let mut seen = std::collections::BTreeSet::new();
        for id in ids {
            self.require(is_slug(id), format_args!("{what}: the id {id:?} is not a lower-case slug"));
            self.require(seen.insert(id), format_args!("{what}: the id {id:?} is used twice"));
        }
    }

    /// Requires that `table` has the row that `who` names.
    pub fn known<T: Row>(&mut self, who: impl Display, table: &Table<T>, id: &T::Id) {
        self.require(table.get(id).is_some(), format_args!("{who} names {:?}, which does not exist", id.as_ref()));
    }

    pub fn into_result(self) -> Result<(), Self> {
        if self.0.is_empty() { Ok(()) } else { Err(self) }
    }
}

/// Implements [`Row`] for a struct with an `id` field.
macro_rules! row {
    ($row:ty, $id:ty) => {
        impl $crate::basics::Row for $row {
            type Id = $id;

            fn id(&self) -> &$id {
                &self.id
            }
        }
    };
}
