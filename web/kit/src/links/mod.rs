//! The screens' addresses: making them, reading the current one, and going from one to another.

mod addresses;
mod current;
mod going;

pub use addresses::*;
pub use current::*;
pub use going::*;
