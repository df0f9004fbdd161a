//! The `tokenrate` command.

fn main() -> std::process::ExitCode {
    tokenrate::main()
}
