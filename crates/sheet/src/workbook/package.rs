//! The archive that an xlsx or ods workbook is, unpacked within the limit.

use std::io::{Cursor, Read, Write};

use encoding_rs::UTF_8;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::damaged;
use crate::{MOST_BYTES, Unopenable};

/// The parts that hold text, by name, in UTF-8.
pub(super) struct Package(Vec<(String, String)>);

impl Package {
    /// The sizes that an archive declares may be lies, so what comes out is counted too.
    pub fn unpack(bytes: &[u8]) -> Result<Self, Unopenable> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut room = MOST_BYTES;
        if archive.decompressed_size().is_some_and(|size| size > room as u128) {
            return Err(Unopenable::TooLarge);
        }
        let mut parts = Vec::new();
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(damaged)?;
            let name = part.name().map_err(damaged)?.into_owned();
            if ![".xml", ".rels", "mimetype"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending)) {
                continue;
            }
            let mut unpacked = Vec::with_capacity(room.min(part.size() as usize));
            part.take(room as u64 + 1).read_to_end(&mut unpacked).map_err(damaged)?;
            room = room.checked_sub(unpacked.len()).ok_or(Unopenable::TooLarge)?;
            parts.push((name, without_declaration(&UTF_8.decode(&unpacked).0).to_owned()));
        }
        Ok(Self(parts))
    }

    /// The first whose name ends so.
    pub fn part(&self, ending: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name.ends_with(ending)).map(|(_, text)| text.as_str())
    }

    /// As an archive for calamine, which reads no part in UTF-16, though the format allows it.
    pub fn repack(&self) -> Result<Cursor<Vec<u8>>, Unopenable> {
        let size = self.0.iter().map(|(name, text)| 2 * name.len() + text.len() + 100).sum();
        let mut writer = ZipWriter::new(Cursor::new(Vec::with_capacity(size)));
        let stored = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        for (name, text) in &self.0 {
            writer.start_file(name, stored).map_err(damaged)?;
            writer.write_all(text.as_bytes()).map_err(damaged)?;
        }
        writer.finish().map_err(damaged)
    }
}

/// It may name the encoding that the part no longer has.
fn without_declaration(xml: &str) -> &str {
    xml.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>")).map_or(xml, |(_, rest)| rest)
}
