//! Getting a file from the visitor, and keeping it on the device. Nothing here sends anything anywhere.

pub mod archive;
mod database;
mod intake;
mod library;
mod own_file;
mod store;

pub use self::intake::intake;
pub use self::library::{Library, Mishap};
pub use self::own_file::{OwnFile, Reader};
pub use self::store::{File, Listed};
