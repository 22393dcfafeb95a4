//! The `dipzine` command.

fn main() -> std::process::ExitCode {
    dipzine::run(std::env::args_os())
}
