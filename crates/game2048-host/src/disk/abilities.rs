//! Syncing and locking on file systems that cannot do all of it. A home on a network share must
//! still be saved to.

use std::{env::consts::OS, fs::File, io};

/// Waits until `file` would survive a power cut, as far as its file system can promise that.
pub fn sync(file: &File) -> io::Result<()> {
    strongest_sync(OS, || file.sync_data(), || plain_sync(file))
}

/// Turns "this file system cannot do that" into success, and keeps any other error.
pub fn if_able(result: io::Result<()>) -> io::Result<()> {
    or_if_unable(OS, result, || Ok(()))
}

/// Tries a `full` sync, then a `plain` one. On macOS, the standard library's sync is `F_FULLFSYNC`,
/// which network shares refuse.
fn strongest_sync(
    system: &str,
    full: impl FnOnce() -> io::Result<()>,
    plain: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    or_if_unable(system, full(), || or_if_unable(system, plain(), || Ok(())))
}

#[cfg(unix)]
fn plain_sync(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(file)?)
}

#[cfg(not(unix))]
fn plain_sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Runs `otherwise` if `result` says that the file system lacks the ability.
fn or_if_unable(
    system: &str,
    result: io::Result<()>,
    otherwise: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    // The standard library calls only some of these `Unsupported`.
    let refusals: &[i32] = match system {
        // EINVAL, ENOTTY, ENOTSUP, ENOLCK, EOPNOTSUPP
        "macos" => &[22, 25, 45, 77, 102],
        // EINVAL, ENOLCK
        "linux" => &[22, 37],
        // ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED
        "windows" => &[1, 50],
        _ => &[],
    };
    let is_refusal = |error: &io::Error| {
        error.kind() == io::ErrorKind::Unsupported
            || error.raw_os_error().is_some_and(|code| refusals.contains(&code))
    };
    if result.as_ref().is_err_and(is_refusal) { otherwise() } else { result }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENOTSUP_ON_MACOS: i32 = 45;
    const ENOSPC: i32 = 28;

    fn failure(code: i32) -> io::Result<()> {
        Err(io::Error::from_raw_os_error(code))
    }

    #[test]
    fn a_macs_network_share_gets_a_plain_sync() {
        let mut is_synced = false;
        let plain = || {
            is_synced = true;
            Ok(())
        };
        assert!(strongest_sync("macos", || failure(ENOTSUP_ON_MACOS), plain).is_ok());
        assert!(is_synced);
    }

    #[test]
    fn a_share_with_no_sync_at_all_is_saved_to() {
        let refuse = || failure(ENOTSUP_ON_MACOS);
        assert!(strongest_sync("macos", refuse, refuse).is_ok());
    }

    #[test]
    fn a_full_disk_is_never_taken_for_a_refusal() {
        assert!(strongest_sync("macos", || failure(ENOSPC), || Ok(())).is_err());
        assert!(strongest_sync("macos", || failure(ENOTSUP_ON_MACOS), || failure(ENOSPC)).is_err());
    }

    #[test]
    fn a_share_with_no_locks_is_used_without() {
        for (system, no_locks) in [("macos", ENOTSUP_ON_MACOS), ("linux", 37), ("windows", 1)] {
            assert!(or_if_unable(system, failure(no_locks), || Ok(())).is_ok(), "{system}");
        }
        // On Linux, that number is "operation not permitted".
        assert!(or_if_unable("linux", failure(1), || Ok(())).is_err());
    }
}
