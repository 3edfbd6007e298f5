//! A file's path, as a player types it or a desktop pastes it.

use std::{env, path::PathBuf};

use percent_encoding::percent_decode_str;

/// No system allows a path of more bytes than this.
const LONGEST: usize = 32 * 1024;

/// The paths that `text` may mean, the most literal first.
pub fn readings(text: &str) -> Vec<PathBuf> {
    let text = text.trim();
    if text.is_empty() || text.len() > LONGEST {
        return Vec::new();
    }
    let mut texts = vec![text.to_owned(), text.trim_matches('"').to_owned()];
    // A file that is dragged onto a terminal is quoted for a shell.
    texts.extend(shlex::split(text).filter(|words| words.len() == 1).into_iter().flatten());
    let address = text.strip_prefix("file://");
    texts.extend(address.map(|path| percent_decode_str(path).decode_utf8_lossy().into_owned()));
    texts.into_iter().map(from_home).collect()
}

/// The path that `text` means, for a file that is yet to be made.
pub fn of_new_file(text: &str) -> PathBuf {
    from_home(text.trim().trim_matches(['"', '\'']).into())
}

/// Expands a leading `~/`.
fn from_home(text: String) -> PathBuf {
    match (text.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_found_under_any_quoting() {
        for text in [
            "/a b/我.2048\n",
            "'/a b/我.2048' ",
            "\"/a b/我.2048\"",
            "/a\\ b/我.2048",
            "file:///a%20b/%E6%88%91.2048\r\n",
        ] {
            assert!(readings(text).contains(&"/a b/我.2048".into()), "{text}");
        }
    }
}
