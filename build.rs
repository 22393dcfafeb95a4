//! Rebuilds the binary when a file is added to an embedded folder.

fn main() {
    for folder in ["fonts", "maps", "schemas", "src/cli/starter", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
