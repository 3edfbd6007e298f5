//! The `records` file: a line is added each time a game is left, and a game's last line counts.

use std::{
    collections::HashMap,
    fs::File,
    io::{Read, Seek, SeekFrom},
};

use crate::{
    GameId, Home, Problem, Report, Summary,
    disk::{self, Limit},
    sealed::{self, Seal, Unreadable},
};

const FORMAT: &str = "game2048-records";

/// Each line is sealed alone, so that damage costs only the lines that it touches.
fn line(summary: &Summary) -> String {
    Seal::default().write(summary)
}

/// The caller holds the home's lock.
pub(crate) fn append(home: &Home, summary: &Summary) -> Result<(), Problem> {
    let path = home.ledger_file();
    if !path.exists() {
        return disk::replace(&path, (sealed::title(FORMAT) + &line(summary)).as_bytes());
    }
    let (mut head, mut tail) = (Vec::new(), [0]);
    let mut file = File::open(&path).map_err(Problem::io(&path))?;
    file.by_ref().take(64).read_to_end(&mut head).map_err(Problem::io(&path))?;
    if let Err(Unreadable::Newer(_)) = sealed::body(&head, FORMAT) {
        // The game's own file has its tally; `read` tells the player.
        return Ok(());
    }
    let is_torn = file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut tail)).is_err()
        || tail != *b"\n";
    disk::append(&path, format!("{}{}", if is_torn { "\n" } else { "" }, line(summary)).as_bytes())
}

/// Every game's last line. A damaged file is set aside, and written again from its good lines.
pub(crate) fn read(home: &Home, report: &mut Report) -> HashMap<GameId, Summary> {
    let path = home.ledger_file();
    // Without the lock, as in a read-only folder, the file is read but not mended.
    let lock = path.exists().then(|| home.lock().ok()).flatten();
    let bytes =
        disk::read_if_present(&path, Limit::GAME).map_err(|problem| report.warnings.push(problem));
    let Ok(Some(bytes)) = bytes else { return HashMap::new() };
    let mut damaged_line = match sealed::body(&bytes, FORMAT) {
        Err(newer @ Unreadable::Newer(_)) => {
            report.warnings.push(Problem::new(&path, newer));
            return HashMap::new();
        }
        title => title.err().map(|_| 1),
    };
    let mut games = HashMap::new();
    for (number, text) in (1..).zip(bytes.trim_ascii_end().split(|&byte| byte == b'\n')).skip(1) {
        match Seal::default().read::<Summary>(text.trim_ascii()) {
            Some(summary) => _ = games.insert(summary.id, summary),
            None => _ = damaged_line.get_or_insert(number),
        }
    }
    if let Some(number) = damaged_line {
        let mut problem = Problem::at(
            &path,
            number,
            "the file is damaged; its other lines and the saved games are used",
        );
        if let Some(aside) = lock.as_ref().and_then(|_| disk::set_aside(&path, &bytes).ok()) {
            // The lost line may have been any game's last, so those with a file are read afresh.
            games.retain(|&id, _| !home.game_file(id).exists());
            let text = sealed::title(FORMAT) + &games.values().map(line).collect::<String>();
            report.warnings.extend(disk::replace(&path, text.as_bytes()).err());
            problem = problem.so(format!("it is kept as {}", aside.display()));
        }
        report.warnings.push(problem);
    }
    games
}
