//! The layers of `docs/architecture.md`, checked against the `crate::` paths in the sources.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

type Uses = BTreeMap<String, BTreeSet<String>>;

fn sources(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
}

/// The names that follow `prefix` in code under `path`.
fn names_after(prefix: &str, path: &Path) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for file in sources(path) {
        let text = fs::read_to_string(&file).unwrap();
        for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
            for rest in line.split(prefix).skip(1) {
                let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
                match rest.strip_prefix('{') {
                    Some(group) => names.extend(group.split(|letter| !is_name(letter)).map(str::to_owned)),
                    None => _ = names.insert(rest.chars().take_while(|letter| is_name(*letter)).collect()),
                }
            }
        }
    }
    names
}

/// For each module in a folder, which of the others it uses.
fn uses_among(folder: &str, prefix: &str) -> Uses {
    let mut uses = Uses::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        uses.insert(name, names_after(prefix, &path));
    }
    let modules: BTreeSet<_> = uses.keys().cloned().collect();
    for (name, used) in &mut uses {
        used.retain(|other| other != name && modules.contains(other));
    }
    uses
}

/// What is left once every module that uses none of the rest has been taken away, again and again.
fn circular(mut uses: Uses) -> Vec<String> {
    while let Some(bottom) = uses.keys().find(|name| uses[*name].iter().all(|used| !uses.contains_key(used))) {
        uses.remove(&bottom.clone());
    }
    uses.into_keys().collect()
}

#[test]
fn each_layer_of_the_engine_uses_only_those_below() {
    let uses = uses_among("src/engine", "crate::");
    assert!(uses["foundation"].is_empty());
    assert!(uses["contest"].iter().eq(["foundation"]));
    assert!(uses["sheet"].iter().eq(["foundation"]));
    assert!(uses["subjects"].iter().eq(["contest", "foundation", "sheet"]));
}

#[test]
fn nothing_inside_uses_the_released_paths() {
    for layer in ["foundation", "contest", "sheet", "subjects"] {
        let used = names_after("crate::", &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/engine").join(layer));
        let allowed = ["foundation", "contest", "sheet", "subjects", "seeded"];
        assert!(used.iter().all(|name| allowed.contains(&name.as_str())), "{layer} uses {used:?}");
    }
    let used = names_after("edgewise::", &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"));
    assert!(used.iter().eq(["BUILD_ID", "contest", "foundation", "sheet", "subjects"]), "the page uses {used:?}");
}

#[test]
fn no_subject_uses_another() {
    for prefix in ["crate::subjects::", "super::super::"] {
        for (subject, used) in uses_among("src/engine/subjects", prefix) {
            assert!(used.is_empty(), "{subject} uses {used:?}");
        }
    }
}

#[test]
fn no_modules_use_each_other_in_a_circle() {
    for (folder, prefix) in [("src/app", "crate::"), ("src/engine/foundation", "crate::foundation::")] {
        let uses = uses_among(folder, prefix);
        assert!(uses.values().any(|used| !used.is_empty()));
        assert_eq!(circular(uses), [""; 0], "in {folder}");
    }
}

#[test]
fn a_circle_would_be_found() {
    let uses = [("a", "b"), ("b", "a"), ("c", "d")].map(|(name, used)| (name.into(), [used.into()].into()));
    assert_eq!(circular(uses.into()), ["a", "b"]);
}
