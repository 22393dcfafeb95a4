use std::path::Path;
pub fn dpjudge(_: &Path, _: &crate::diag::Log) -> Option<String> {
    None
}
