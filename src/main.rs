//! The `hardpoint` program.

fn main() -> std::process::ExitCode {
    hardpoint::run_command_line()
}
