//! A shared value of any type.

use std::any::Any;
use std::sync::Arc;

use wasm_bindgen::UnwrapThrowExt;

/// Only typed handles, such as [`super::Derived`], hold one, so it is always asked for the type that it has.
#[derive(Clone)]
pub struct Erased {
    value: Arc<dyn Any + Send + Sync>,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl Erased {
    pub fn new<T: Any + Send + Sync + PartialEq>(value: T) -> Self {
        Self { value: Arc::new(value), equals: |one, other| one.downcast_ref::<T>() == other.downcast_ref() }
    }

    /// It is equal to nothing.
    pub fn unique<T: Any + Send + Sync>(value: T) -> Self {
        Self { value: Arc::new(value), equals: |_, _| false }
    }

    /// Whether the two are one and the same, and not merely equal.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.value, &other.value)
    }

    pub fn typed<T: Any>(&self) -> &T {
        self.value.downcast_ref().unwrap_throw()
    }

    pub fn into_typed<T: Any + Send + Sync>(self) -> Arc<T> {
        self.value.downcast().ok().unwrap_throw()
    }
}

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(&*self.value, &*other.value)
    }
}
