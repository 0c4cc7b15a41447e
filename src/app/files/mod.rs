//! Getting a file from the visitor, and keeping it on the device. Nothing here sends anything anywhere.

mod intake;
mod shelf;
mod vault;

pub use intake::{Arrival, intake};
pub use shelf::{Mishap, OwnFile, Reader, Shelf};
pub use vault::{Kept, Vault, VaultFault};
