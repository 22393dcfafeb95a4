//! Rebuilds the binary when a file is added to an embedded folder.

fn main() {
    for folder in ["fonts", "maps", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
