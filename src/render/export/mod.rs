//! Data files: the open data, and the compact forms that the interactive pages load.

pub mod explore;
pub mod groups;
mod runs;

use serde::{Serialize, Serializer};

pub use runs::{Row, csv, rows};

/// A number that is written `512`, not `512.0`.
struct Number(f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_u64(self.0 as u64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

/// A JSON array with one item a line, so that it can be read, searched and compared.
pub fn json(items: impl Iterator<Item = impl Serialize>) -> Vec<u8> {
    let mut out = b"[".to_vec();
    for item in items {
        out.extend_from_slice(if out.len() > 1 { b",\n" } else { b"\n" });
        serde_json::to_writer(&mut out, &item).expect("memory takes any JSON");
    }
    out.extend_from_slice(b"\n]\n");
    out
}
