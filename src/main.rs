//! The `tokenrate` command.

/// Pages are made of many small, short-lived values, which this serves faster than the system does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    tokenrate::main()
}
