//! Large values that many tasks read. Each crosses to a worker once, and tasks carry only its id.

use super::{decode, encode};
use crate::{Problem, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::rc::Rc;

pub type SharedId = u32;

/// Names a value of type `T` in a [`Store`].
#[derive(Serialize, Deserialize)]
pub struct Shared<T> {
    pub id: SharedId,
    kind: PhantomData<T>,
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Shared<T> {}

enum Entry {
    /// As it arrived from another worker.
    Encoded(Vec<u8>),
    Value {
        value: Rc<dyn Any>,
        encode: fn(&dyn Any) -> Vec<u8>,
    },
}

impl Entry {
    fn of<T: Serialize + 'static>(value: Rc<T>) -> Self {
        Self::Value {
            value,
            encode: |value| value.downcast_ref::<T>().map(encode).unwrap_or_default(),
        }
    }
}

/// One worker's shared values, for the length of one job.
#[derive(Default)]
pub struct Store {
    entries: RefCell<BTreeMap<SharedId, Entry>>,
    next_id: Cell<SharedId>,
}

impl Store {
    pub fn share<T: Serialize + 'static>(&self, value: Rc<T>) -> Shared<T> {
        let mut entries = self.entries.borrow_mut();
        let id = self.next_id.replace(self.next_id.get() + 1);
        entries.insert(id, Entry::of(value));
        Shared { id, kind: PhantomData }
    }

    pub fn get<T: Serialize + DeserializeOwned + 'static>(
        &self,
        shared: Shared<T>,
    ) -> Result<Rc<T>> {
        let missing = || Problem::internal(format!("no shared value {}", shared.id));
        let mut entries = self.entries.borrow_mut();
        let entry = entries.get_mut(&shared.id).ok_or_else(missing)?;
        match entry {
            Entry::Value { value, .. } => Rc::clone(value).downcast().map_err(|_| missing()),
            Entry::Encoded(bytes) => {
                let value = Rc::new(decode::<T>(bytes)?);
                *entry = Entry::of(Rc::clone(&value));
                Ok(value)
            }
        }
    }

    /// A value in the form that [`Self::receive`] takes in another worker.
    pub fn send(&self, id: SharedId) -> Vec<u8> {
        match self.entries.borrow().get(&id) {
            Some(Entry::Value { value, encode }) => encode(value.as_ref()),
            Some(Entry::Encoded(bytes)) => bytes.clone(),
            None => Vec::new(),
        }
    }

    pub fn has(&self, id: SharedId) -> bool {
        self.entries.borrow().contains_key(&id)
    }

    pub fn forget(&self, id: SharedId) {
        self.entries.borrow_mut().remove(&id);
    }

    pub fn receive(&self, id: SharedId, bytes: Vec<u8>) {
        self.entries.borrow_mut().insert(id, Entry::Encoded(bytes));
    }
}
