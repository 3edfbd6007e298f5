//! 2048 in a terminal.

use std::process::ExitCode;

fn main() -> ExitCode {
    game2048_tty::main()
}
