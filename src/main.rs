//! The `dipzine` command.

/// Typst allocates a great deal, and is much quicker with this than with the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    dipzine::run(std::env::args_os())
}
