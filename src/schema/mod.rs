//! What a report can say: the table of fields, and the only code that turns text into their values.

mod band;
mod date;
mod field;
pub mod json_schema;
mod names;
pub mod number;
mod quantity;
mod rate;
mod read;
pub mod reference;
mod run;
pub mod spreadsheet;
mod value;

pub use band::Band;
pub use field::{Field, Kind, Part, fold_key};
pub use quantity::{GB_IN_GIB, Measure, Quantity};
pub use rate::{Rate, Spread};
pub use read::{Statement, is_unknown, read};
pub use run::{Run, Values};
pub use spreadsheet::Column;
pub use value::{Link, Value};
