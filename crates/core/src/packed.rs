//! Long arrays of numbers in a message, as plain bytes. One copy is far quicker than serde's call for each number.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use bytemuck::Pod;
use serde::de::Visitor;
use serde::{Deserialize, Deserializer, Serializer};

/// For `#[serde(with = "packed")]`.
pub fn serialize<T: Pod, S: Serializer>(numbers: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::cast_slice(numbers))
}

/// The bytes need no alignment, since they are copied.
pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    deserializer.deserialize_bytes(Numbers(PhantomData))
}

struct Numbers<T>(PhantomData<T>);

impl<'de, T: Pod> Visitor<'de> for Numbers<T> {
    type Value = Vec<T>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("bytes")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Vec<T>, E> {
        Ok(bytemuck::pod_collect_to_vec(bytes))
    }
}

/// For bytes that several tasks hold. They are copied once, straight from the message.
pub fn deserialize_shared<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<[u8]>, D::Error> {
    <&[u8]>::deserialize(deserializer).map(Arc::from)
}
