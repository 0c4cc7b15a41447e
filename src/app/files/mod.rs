//! Getting a file from the visitor, and keeping it on the device. Nothing here sends anything anywhere.

mod database;
mod intake;
mod library;
mod own_file;
mod store;

pub use intake::intake;
pub use library::{Library, Mishap};
pub use own_file::{OwnFile, Reader};
pub use store::{File, Listed};
