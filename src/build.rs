//! Hashes the sources into the build id that the page and its workers compare.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

fn hash_tree(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        fs::read(path)?.hash(hasher);
        return Ok(());
    }
    let mut children = Vec::new();
    for entry in fs::read_dir(path)? {
        children.push(entry?.path());
    }
    children.sort();
    for child in children {
        hash_tree(&child, hasher)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    // The page's own sources stay out, so that editing them rebuilds neither the engine nor a worker.
    for source in ["crates", "src/job.rs", "src/worker", "assets/worker-loader.js", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={source}");
        hash_tree(Path::new(source), &mut hasher)?;
    }
    println!("cargo::rustc-env=EDGEWISE_BUILD_ID={:016x}", hasher.finish());
    Ok(())
}
