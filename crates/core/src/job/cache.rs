//! The costly state that a worker keeps between tasks.

use std::any::{Any, type_name};
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;

/// A worker keeps this many states, and drops the one that it has not used for longest.
pub const MOST_KEPT: usize = 4;

/// Names a state by its type and by all that it is made from. It is no hash, so two states never share a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    state: &'static str,
    source: Vec<u8>,
}

impl Key {
    /// The key of the `State` that is made from `source`.
    pub fn of<State>(source: &impl Serialize) -> Self {
        // Plain data always encodes.
        Self { state: type_name::<State>(), source: super::encode(source).unwrap_or_default() }
    }
}

type Kept = Box<dyn Any + Send + Sync + UnwindSafe + RefUnwindSafe>;

/// What a worker keeps between tasks. It saves time, and never changes a result.
#[derive(Default)]
pub struct Cache {
    /// The most recently used is last.
    kept: Vec<(Key, Kept)>,
}

impl Cache {
    /// Takes a state out, if it is kept. [`Self::keep`] puts it back.
    pub fn take<State: Any>(&mut self, key: &Key) -> Option<State> {
        let place = self.kept.iter().position(|(kept, _)| kept == key)?;
        let state: Box<dyn Any> = self.kept.remove(place).1;
        state.downcast().ok().map(|state| *state)
    }

    /// Keeps a state as the most recently used.
    pub fn keep(&mut self, key: Key, state: impl Any + Send + Sync + UnwindSafe + RefUnwindSafe) {
        self.kept.retain(|(kept, _)| *kept != key);
        if self.kept.len() == MOST_KEPT {
            self.kept.remove(0);
        }
        self.kept.push((key, Box::new(state)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_is_found_only_under_its_own_type_and_source() {
        let mut cache = Cache::default();
        cache.keep(Key::of::<u8>(&"one"), 1u8);
        assert_eq!(cache.take::<u8>(&Key::of::<u8>(&"two")), None);
        assert_eq!(cache.take::<u16>(&Key::of::<u16>(&"one")), None);
        assert_eq!(cache.take::<u8>(&Key::of::<u8>(&"one")), Some(1));
    }

    #[test]
    fn the_longest_unused_state_makes_room() {
        let key = |number: usize| Key::of::<usize>(&number);
        let mut cache = Cache::default();
        for number in (0..MOST_KEPT).chain([0, MOST_KEPT]) {
            cache.keep(key(number), number);
        }
        assert_eq!(cache.take::<usize>(&key(1)), None);
        assert_eq!(cache.take::<usize>(&key(0)), Some(0));
    }
}
