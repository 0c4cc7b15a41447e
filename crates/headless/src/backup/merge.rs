//! What a backup adds to a device. Nothing that is there is changed, and restoring twice adds nothing more.

use super::Entries;

const SCENARIO_PREFIX: &str = "edgewise.kept.";
/// The record in use, and the one that is set aside for the learner to add to it.
const PRACTICE_KEYS: [&str; 2] = ["edgewise.practice", "edgewise.practice.cleared"];

/// The part of a backup's entries that a device lacks.
#[derive(Debug, Default, PartialEq)]
pub struct Merge {
    /// Under keys that the device does not have.
    pub additions: Entries,
    /// What became of the backup's practice record.
    pub practice: Practice,
}

/// Two records may have a common past, so only the learner can say whether they should be added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Practice {
    /// The device has it, or the backup has none.
    #[default]
    InPlace,
    /// The device has another, and the panel offers to add this one.
    SetAside,
    /// The device has another, and one set aside too.
    LeftOut,
}

impl Merge {
    /// Where the two differ on a choice, such as the language, the device's stands.
    pub fn new(backup: &Entries, device: &Entries) -> Self {
        let mut merge = Self::default();
        for (key, value) in backup {
            if key.starts_with(SCENARIO_PREFIX) {
                // The same scenario may have been edited or renamed since. Then both are kept.
                let twin = format!("{key}-{:08x}", adler2::adler32_slice(value.as_bytes()));
                merge.place(value, &[key, &twin], device);
            } else if let Some(first) = PRACTICE_KEYS.iter().position(|practice| practice == key) {
                let outcome = match merge.place(value, &PRACTICE_KEYS[first..], device) {
                    Some(0) => Practice::InPlace,
                    Some(_) => Practice::SetAside,
                    None => Practice::LeftOut,
                };
                merge.practice = merge.practice.max(outcome);
            } else {
                merge.place(value, &[key], device);
            }
        }
        merge
    }

    /// How many scenarios it adds, named or recent.
    pub fn scenarios(&self) -> usize {
        self.additions.keys().filter(|key| key.starts_with(SCENARIO_PREFIX)).count()
    }

    /// Says which of the keys holds the value, once the first that is free has been given it if none did.
    fn place(&mut self, value: &str, keys: &[&str], device: &Entries) -> Option<usize> {
        let held = |key: &&str| device.get(*key).or(self.additions.get(*key)).map(String::as_str);
        if let Some(holder) = keys.iter().position(|key| held(key) == Some(value)) {
            return Some(holder);
        }
        let free = keys.iter().position(|key| held(key).is_none())?;
        self.additions.insert(keys[free].into(), value.into());
        Some(free)
    }
}
