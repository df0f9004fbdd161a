//! Tells Cargo about the folders that are compiled into the binary.

fn main() {
    for folder in ["assets", "catalog", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
