//! Which language the command answers in.

use game2048_testkit::{Home, Run};

use crate::GAME2048;

fn show(home: &Home, locale: &str, flags: &[&str]) -> Run {
    let mut command = home.command(GAME2048);
    Run::of(command.args(["show", "-"]).args(flags).env("LANG", locale), "2 2/0 4")
}

#[test]
fn the_flag_is_over_the_setting_and_that_over_the_system() {
    let home = Home::new();
    assert!(show(&home, "zh_CN.UTF-8", &[]).ok().contains("得分"));
    assert!(show(&home, "fr_FR.UTF-8", &[]).ok().contains("Score"));
    home.write("home/data.ini", "[display]\nLanguage=en\n");
    assert!(show(&home, "zh_CN.UTF-8", &[]).ok().contains("Score"));
    assert!(show(&home, "C", &["--language", "zh-CN"]).ok().contains("得分"));
    show(&home, "C", &["--language", "xx"]).refused("zh-CN");
}

#[test]
#[cfg(unix)]
fn a_terminal_that_is_not_utf8_gets_english() {
    let home = Home::new();
    assert!(show(&home, "zh_CN", &[]).ok().contains("Score"));
    let mut command = home.command(GAME2048);
    command.args(["show", "-"]).env("LANG", "zh_CN.UTF-8").env("LC_CTYPE", "zh_CN.GBK");
    assert!(Run::of(&mut command, "2 2/0 4").ok().contains("Score"));
}

#[test]
fn json_never_changes_and_errors_do() {
    let home = Home::new();
    for command in [&["show", "-"][..], &["hint", "2 2/0 4"], &["share", "-"], &["config"]] {
        let json = |locale| {
            Run::of(
                home.command(GAME2048).args(command).arg("--json").env("LANG", locale),
                "2 2/0 4",
            )
        };
        assert_eq!(json("zh_CN.UTF-8").ok(), json("en_US.UTF-8").ok());
    }
    home.run(GAME2048, &["--language", "zh-CN", "show", "2048.A0"], "").refused("分享码不完整");
}

#[test]
fn a_translators_file_is_tried_without_building_and_checked_by_config() {
    let home = Home::new();
    home.write("home/languages/de.ftl", "\u{feff}label-score = Punkte\rlabel-moves\r\n");
    let answer = show(&home, "de_DE.UTF-8", &[]).ok();
    assert!(answer.contains("Punkte") && answer.contains("Moves"), "{answer}");
    let report = home.run(GAME2048, &["config", "--language", "de"], "").stderr;
    assert!(report.contains("de.ftl, line 2"), "{report}");
}

#[test]
fn a_translation_that_cannot_be_read_is_refused_once_with_its_own_cause() {
    let home = Home::new();
    home.write("home/languages/de.ftl", "#\n".repeat(1 << 20));
    show(&home, "C", &["--language", "de"]).refused("de.ftl: the file is too large");
    home.write("home/languages/de.ftl", b"label-score = Punkte\nlabel-moves = Z\xfcge\n");
    home.write("home/data.ini", "[display]\nLanguage=de\n");
    home.run(GAME2048, &["config"], "").refused("de.ftl, line 2: this is not in UTF-8");
}
