//! The messages between the page and a worker. A request is the name of a task's type, and then the task.
//!
//! Both ends come from one build, which their handshake makes sure of, so the names and the layouts agree.

use std::any::type_name;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Cache, Placement, Work};

/// A message that does not decode, which means that the page and the worker come from different builds.
#[derive(Debug, thiserror::Error)]
#[error("garbled message between page and worker")]
pub struct Garbled;

/// A task on its way to a worker, with what the pool needs to choose one.
pub struct Request {
    /// What [`dispatch`] takes.
    pub bytes: Vec<u8>,
    /// See [`Work::placement`].
    pub placement: Placement,
    /// See [`Work::memory`].
    pub memory: usize,
}

impl Request {
    /// Encodes a task.
    pub fn new<W: Work + Serialize>(task: &W) -> Result<Self, Garbled> {
        let bytes = encode(&(type_name::<W>(), task))?;
        Ok(Self { bytes, placement: task.placement(), memory: task.memory() })
    }
}

/// Answers one type of task. Each engine lists its own.
#[derive(Clone, Copy)]
pub struct Handler {
    name: fn() -> &'static str,
    answer: fn(Vec<u8>, &mut Cache) -> Result<Vec<u8>, Garbled>,
}

impl Handler {
    /// The handler for tasks of type `W`.
    pub const fn of<W: Work + DeserializeOwned>() -> Self {
        Self { name: type_name::<W>, answer: answer_as::<W> }
    }
}

fn answer_as<W: Work + DeserializeOwned>(request: Vec<u8>, cache: &mut Cache) -> Result<Vec<u8>, Garbled> {
    let (_, task): (String, W) = decode(&request)?;
    // A large game's request is tens of megabytes.
    drop(request);
    encode(&task.run(cache))
}

/// All that a worker does: decode a task, run it, and encode its part.
pub fn dispatch(handlers: &[&[Handler]], request: Vec<u8>, cache: &mut Cache) -> Result<Vec<u8>, Garbled> {
    let name: String = decode(&request)?;
    for handler in handlers.iter().copied().flatten() {
        if (handler.name)() == name {
            return (handler.answer)(request, cache);
        }
    }
    Err(Garbled)
}

/// A message as bytes. Their layout is the same only within one build.
pub fn encode(message: &impl Serialize) -> Result<Vec<u8>, Garbled> {
    // Sizing it first saves a large message from being copied as it grows.
    let size = postcard::serialize_with_flavor(message, postcard::ser_flavors::Size::default()).map_err(|_| Garbled)?;
    postcard::to_extend(message, Vec::with_capacity(size)).map_err(|_| Garbled)
}

/// The reverse of [`encode`].
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Garbled> {
    postcard::from_bytes(bytes).map_err(|_| Garbled)
}
