//! Buttons and pills, which flow on to further lines where they must.

use game2048_ai::Grade;
use game2048_app::scene::{Button, Icon, Pill, Role, Tone};

use super::sign;
use crate::{
    canvas::{Area, Color, Look, width},
    draw::Pen,
};

/// The place of each of `widths` in `area`, with a cell between them and each line centred.
pub fn flow(widths: &[i32], area: Area) -> Vec<Area> {
    let mut places = Vec::new();
    let mut rest = widths;
    let mut y = area.y;
    while !rest.is_empty() {
        let total = |count: usize| rest[..count].iter().sum::<i32>() + count as i32 - 1;
        let most = (1..=rest.len()).rfind(|&count| total(count) <= area.w).unwrap_or(1);
        // Lines of about one length look better than one that is full and one that is bare.
        let count = rest.len().div_ceil(rest.len().div_ceil(most));
        let mut line = Area { y, h: 1, ..area }.centred(total(count).min(area.w), 1);
        for &width in &rest[..count] {
            places.push(line.cut_left(width.min(line.w)));
            line.cut_left(1);
        }
        rest = &rest[count..];
        y += 1;
    }
    places
}

pub fn flow_height(widths: &[i32], columns: i32) -> i32 {
    flow(widths, Area { x: 0, y: 0, w: columns, h: 0 }).last().map_or(0, |place| place.y + 1)
}

/// The fullest labels that keep the buttons on one line, or else the shortest.
fn labels(buttons: &[Button], columns: i32) -> Vec<String> {
    let with_key = |button: &Button| match &button.key {
        Some(key) => format!("{} ({key})", button.label),
        None => button.label.clone(),
    };
    let plain = |button: &Button| button.label.clone();
    let short = |button: &Button| match button.icon {
        Some(icon @ (Icon::Back | Icon::Forward | Icon::Play | Icon::Pause | Icon::Erase)) => {
            sign(icon).into()
        }
        _ => button.label.clone(),
    };
    let forms: [&dyn Fn(&Button) -> String; 3] = [&with_key, &plain, &short];
    let all = forms.map(|form| buttons.iter().map(form).collect::<Vec<_>>());
    let fitting = all.iter().find(|labels| flow_height(&button_widths(labels), columns) <= 1);
    fitting.unwrap_or(&all[2]).clone()
}

fn button_widths(labels: &[String]) -> Vec<i32> {
    labels.iter().map(|label| width(label) + 2).collect()
}

fn pill_text(pill: &Pill) -> String {
    match pill.icon {
        Some(icon) if pill.text.is_empty() => format!(" {} ", sign(icon)),
        Some(icon) => format!(" {} {} ", sign(icon), pill.text),
        None => pill.text.clone(),
    }
}

pub fn pill_width(pill: &Pill) -> i32 {
    width(&pill_text(pill))
}

impl Pen<'_> {
    pub fn buttons_height(&self, buttons: &[Button], columns: i32) -> i32 {
        flow_height(&button_widths(&labels(buttons, columns)), columns)
    }

    pub fn buttons(&mut self, buttons: &[Button], area: Area, focus: Option<usize>) {
        let labels = labels(buttons, area.w);
        let places = flow(&button_widths(&labels), area);
        for (index, (button, label)) in buttons.iter().zip(labels).enumerate() {
            let has_focus = focus == Some(index);
            let look = match (button.command, button.role) {
                (None, _) => self.disabled(),
                _ if has_focus => self.accent().bold(),
                (_, Role::Main) if focus.is_none() => self.accent(),
                _ => self.panel(),
            };
            // Brackets mark a button that its colour does not.
            let text = match look.fill {
                _ if has_focus => format!("›{label} "),
                Color::Default if button.command.is_some() => format!("[{label}]"),
                _ => format!(" {label} "),
            };
            self.left(&text, places[index], look);
            self.canvas.clickable(places[index], button.command);
        }
    }

    pub fn pill(&mut self, pill: &Pill, area: Area) {
        let look = match (self.theme.pill(pill.tone), pill.tone) {
            (None, _) => Look::PLAIN,
            // Where colours are few, the moves that need no attention step back.
            (Some(fill), Tone::Graded(Grade::Fine)) => self.on(fill, Look::PLAIN),
            (Some(fill), _) => self.on(fill, Look::REVERSE).bold(),
        };
        self.canvas.fill(Area { h: 1, ..area }, look);
        self.left(&pill_text(pill), area, look);
    }
}
