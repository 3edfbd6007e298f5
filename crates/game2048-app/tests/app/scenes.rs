//! Every screen's scene, as text. After a wanted change: `INSTA_UPDATE=always cargo test --test app`.

use game2048_app::{
    Platform,
    scene::{
        Body, Button, Choice, Control, Focus, GameView, Part, Played, Row, Scene, Slider, Tick,
    },
};
use game2048_testkit::gallery;

fn joined<T>(items: &[T], separator: &str, describe: impl Fn(&T) -> String) -> String {
    items.iter().map(describe).collect::<Vec<_>>().join(separator)
}

/// A disabled button is in round brackets.
fn button(button: &Button) -> String {
    match button.command {
        Some(_) => format!("[{}]", button.label),
        None => format!("({})", button.label),
    }
}

fn choice(choice: &Choice) -> String {
    format!("{}, chosen {}", choice.options.join("|"), choice.options[choice.chosen])
}

fn slider(slider: &Slider) -> String {
    let marks = joined(&slider.marks, "", |mark| format!(" @{}", mark.position));
    format!("slider {}/{}{marks}", slider.position, slider.last)
}

fn row(row: &Row) -> String {
    let control = match &row.control {
        Control::None => String::new(),
        Control::Link(_) => "→".into(),
        Control::Switch(_, state) => state.to_string(),
        Control::Choice(options) => choice(options),
        Control::Slider(track) => slider(track),
        Control::Text(field) => {
            format!("[{}|{}] or {}", field.before, field.after, field.placeholder)
        }
        Control::Progress(percent) => percent.to_string(),
    };
    let mut texts = vec![
        row.label.clone(),
        row.details.join(" · "),
        row.value.clone(),
        row.keys.join(" "),
        control,
    ];
    texts.retain(|text| !text.is_empty());
    format!("  {}", texts.join("; "))
}

fn part(part: &Part) -> String {
    let ticks = |ticks: &[Tick]| joined(ticks, "|", |tick| tick.label.clone());
    match part {
        Part::Calendar(calendar) => {
            let played = calendar.days.iter().filter(|day| day.played != Played::Not);
            let played = played.map(|day| format!("{} {:?}", day.label, day.played));
            format!("{}: {}", calendar.title, played.collect::<Vec<_>>().join(", "))
        }
        Part::Code(code) => format!("a code of {}", code.text.len()),
        Part::Text(paragraph) => paragraph.text.clone(),
        Part::Group(group) => format!("{}:\n{}", group.title, joined(&group.rows, "\n", row)),
        Part::List(list) => {
            joined(&Vec::from_iter(0..list.length), "\n", |&index| row(&list.row(index)))
        }
        Part::Splits(lines) => joined(lines, "\n", |line| {
            let gap = line.gap.as_ref().map_or("", |gap| &gap.text);
            format!("{} {}; {}; {gap}", line.tile, line.time, line.best_in_words())
        }),
        Part::Cards(cards) => {
            let all = joined(&cards.options, "|", |card| format!("{} {}", card.title, card.note));
            format!("{all}, chosen {}", cards.options[cards.chosen].title)
        }
        Part::Choice(options) => choice(options),
        Part::Slider(track) => slider(track),
        Part::Figures(all) => {
            joined(all, "|", |figure| format!("{} {}", figure.value, figure.label))
        }
        Part::Odds(odds) => {
            format!("{}: {}", odds.title, joined(&odds.brief(), "|", |pill| pill.text.clone()))
        }
        Part::Tabs(tabs) => {
            format!(
                "{}, chosen {}",
                joined(&tabs.options, "|", |tab| format!("{}: {}", tab.title, tab.note)),
                tabs.chosen
            )
        }
        Part::Comparison(comparison) => {
            let boards = joined(&comparison.boards, "\n", |exhibit| {
                format!("  {}: {}", exhibit.caption, exhibit.board)
            });
            format!("{} {}\n{boards}", comparison.headline, comparison.text)
        }
        Part::TilePicker(tiles) => format!("palette of {}", tiles.len()),
        Part::Chart(chart) => {
            let counts = [chart.bars.len(), chart.line.len(), chart.alerts.len()];
            let axes = format!("up {}, across {}", ticks(&chart.up), ticks(&chart.across));
            format!("{}: {axes}; bars, points and alerts {counts:?}", chart.title)
        }
        Part::Buttons(all) => joined(all, " ", button),
    }
}

fn game(view: &GameView) -> Vec<String> {
    let badge = view.badge.as_ref().map_or("", |badge| &badge.pill.text);
    let mut lines = vec![
        joined(&view.scores, "|", |score| format!("{} {}", score.label, score.value)),
        format!("{} {}; {badge}", view.progress.label, view.progress.value),
    ];
    lines.extend(view.clock.iter().map(|clock| format!("clock {}, {}", clock.time, clock.pace)));
    lines.extend(
        view.edges.iter().map(|edge| format!("edge {} {}", edge.direction, edge.pill.text)),
    );
    if let Some(sheet) = &view.sheet {
        lines.push(format!("sheet {:?} {:?}", sheet.title, sheet.phrases()));
        lines.extend(sheet.parts.iter().map(part));
    }
    lines.push(format!("toolbar {}", joined(&view.toolbar, " ", button)));
    lines.extend(view.side_parts.iter().map(part));
    lines
}

fn describe(scene: &Scene) -> String {
    let mut lines = match &scene.body {
        Body::Game(view) => game(view),
        Body::Page(page) => {
            let heading = [page.title.clone()].into_iter().chain(page.remarks.clone());
            heading.chain(page.parts.iter().map(part)).collect()
        }
    };
    lines.extend(scene.focus.map(|Focus { part, item }| format!("focus {part}.{item}")));
    lines.extend(scene.notice.iter().map(|notice| format!("notice {notice:?}")));
    lines.push(format!("keys {}", scene.key_help.join(" · ")));
    lines.join("\n").replace(&format!("home{}", std::path::MAIN_SEPARATOR), "")
}

#[test]
fn every_screen_says_what_it_did() {
    let mut shots = gallery::shots(Platform::WINDOW);
    shots.retain(|shot| {
        ["first", "3x3", "4x4", "learn", "drill", "menu", "shared", "daily", "race"]
            .iter()
            .any(|series| shot.name.starts_with(series))
    });
    let text = joined(&shots, "\n\n", |shot| format!("# {}\n{}", shot.name, describe(&shot.scene)));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("screens", text);
    });
}
