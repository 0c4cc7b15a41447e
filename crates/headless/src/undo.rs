//! A panel's earlier links.

use edgewise_core::link::{Link, READING_KEYS};

const MOST_STEPS: usize = 100;
/// Edits of the same keys that follow each other this closely are one drag.
const DRAG_MILLISECONDS: f64 = 500.0;

/// The last hundred links of one panel, with each drag as one step.
#[derive(Default)]
pub struct Undo {
    earlier: Vec<Link>,
    last_edit: Option<Edit>,
}

struct Edit {
    keys: Vec<String>,
    at: f64,
}

impl Undo {
    /// Notes a change by a control. `now` is in milliseconds, on any one clock.
    pub fn note_edit(&mut self, before: Link, after: &Link, now: f64) {
        let keys = changed_keys(&before, after);
        if keys.is_empty() {
            return;
        }
        // Something that is taken out of a list is never part of a drag.
        let is_shorter = takes_away(&before, after);
        let last = self.last_edit.as_ref();
        let goes_on = last.is_some_and(|last| last.keys == keys && now - last.at < DRAG_MILLISECONDS);
        if is_shorter || !goes_on {
            self.keep(before);
        }
        self.last_edit = Some(Edit { keys, at: now });
    }

    /// Notes a jump, such as to an example, which is always a step of its own.
    pub fn note_visit(&mut self, before: Link, after: &Link) {
        if differ(&before, after) {
            self.keep(before);
            self.last_edit = None;
        }
    }

    /// Whether there is a link to go back to.
    pub fn has_any(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Steps back, and gives the link to show.
    pub fn take(&mut self) -> Option<Link> {
        self.last_edit = None;
        self.earlier.pop()
    }

    /// Drops the links that must not come back, such as those to a removed file.
    pub fn forget(&mut self, is_gone: impl Fn(&Link) -> bool) {
        self.earlier.retain(|link| !is_gone(link));
    }

    fn keep(&mut self, link: Link) {
        if self.earlier.len() == MOST_STEPS {
            self.earlier.remove(0);
        }
        self.earlier.push(link);
    }
}

/// Whether a key or an item of a list has gone.
pub fn takes_away(before: &Link, after: &Link) -> bool {
    changed_keys(before, after).iter().any(|key| items(after, key) < items(before, key))
}

/// A key may be repeated, and each of its values may be a list.
fn items(link: &Link, key: &str) -> usize {
    link.all(key).iter().map(|value| value.split(',').count()).sum()
}

/// Opening a section, or making a guess, is no change of settings.
pub fn differ(one: &Link, other: &Link) -> bool {
    !changed_keys(one, other).is_empty()
}

fn changed_keys(one: &Link, other: &Link) -> Vec<String> {
    let mut keys = one.keys_unlike(other);
    keys.retain(|key| !READING_KEYS.contains(&key.as_str()));
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What Undo steps back through, after these queries at these times.
    fn undone(edits: &[(&str, f64)]) -> Vec<String> {
        let mut undo = Undo::default();
        for pair in edits.windows(2) {
            let [before, after] = [pair[0].0, pair[1].0].map(|query| Link::parse(&format!("?{query}")));
            undo.note_edit(before, &after, pair[1].1);
        }
        std::iter::from_fn(|| undo.take()).map(|link| link.to_string().replace("#/?", "")).collect()
    }

    #[test]
    fn a_drag_is_one_step_and_a_pause_or_another_key_starts_the_next() {
        let edits = [("a=1", 0.0), ("a=2", 0.0), ("a=3", 400.0), ("a=4", 800.0), ("a=5", 2000.0), ("a=5&b=1", 2001.0)];
        assert_eq!(undone(&edits), ["a=5", "a=4", "a=1"]);
    }

    #[test]
    fn each_removal_is_a_step_however_quick() {
        assert_eq!(undone(&[("s=1&s=2&s=3", 0.0), ("s=1&s=2", 1.0), ("s=1", 2.0)]), ["s=1&s=2", "s=1&s=2&s=3"]);
        assert_eq!(undone(&[("m=1,2", 0.0), ("m=1,3", 1.0), ("m=1", 2.0)]), ["m=1,3", "m=1,2"]);
    }

    #[test]
    fn opening_a_section_is_no_step() {
        assert!(undone(&[("a=1", 0.0), ("a=1&show=method", 1000.0)]).is_empty());
    }
}
