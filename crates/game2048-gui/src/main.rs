//! 2048 in a window.

use std::process::ExitCode;

fn main() -> ExitCode {
    game2048_gui::main()
}
