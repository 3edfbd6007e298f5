//! A game: a column in a narrow window, and a side panel in a wide one.

use game2048_app::{
    fit,
    scene::{Focus, GameView, Part, Scene, Sheet},
};

use super::{
    DESIGN_SIZE, Rect,
    board::Grid,
    brush::Brush,
    header::HEADER,
    measures::{APART, CLOSE, MARGIN, PADDING, TIGHT, WIDE},
    parts::TOOLBAR,
    text::Align,
};

/// The room under the board. It holds any usual sheet, so the board never moves for one.
const FOOT: f32 = 128.0;
const COLUMN: f32 = DESIGN_SIZE[0] - 2.0 * MARGIN;
/// Over a narrower board, the header is wider than it.
const NARROWEST_COLUMN: f32 = 380.0;
const SIDE_PANEL: f32 = 380.0;
const LOWEST_SIDE_PANEL: f32 = 520.0;

/// A sheet's words, as they fit.
struct SheetWords {
    title: Vec<String>,
    notes: Vec<String>,
    /// Whether the notes stand on the title's line.
    is_one_line: bool,
    height: f32,
}

impl Brush<'_> {
    pub fn game(&mut self, view: &GameView, scene: &Scene) {
        let mut column = self.window.inset(self.side_margin(), 0.0);
        column.cut_top(self.px(PADDING));
        column.cut_bottom(self.px(CLOSE));
        let surroundings = self.px(HEADER + CLOSE + APART + FOOT);
        let in_column =
            Grid::fitting(view.board.size(), Rect { h: column.h - surroundings, ..column });

        let is_low = self.window.h < self.px(LOWEST_SIDE_PANEL);
        let [across, down] = if is_low { [PADDING, PADDING] } else { [WIDE, MARGIN] };
        let whole = self.window.inset(self.px(across), self.px(down));
        let beside = Rect { w: whole.w - self.px(SIDE_PANEL + WIDE), ..whole };
        match Grid::fitting(view.board.size(), beside) {
            grid if grid.tile > in_column.tile => self.with_side_panel(view, scene, grid, whole),
            _ => self.in_column(view, scene, in_column, column),
        }
    }

    fn in_column(&mut self, view: &GameView, scene: &Scene, usual: Grid, area: Rect) {
        let is_wide_enough = usual.width >= self.px(NARROWEST_COLUMN).min(0.95 * area.w);
        let width = if is_wide_enough { usual.width } else { self.px(COLUMN).min(area.w) };
        // A notice stands where a sheet would. If one does, it takes the header's place.
        let notice = scene.notice.as_deref().map(|text| (text, self.notice_height(text, width)));
        let (notice_above, notice_below) =
            if view.sheet.is_some() { (notice, None) } else { (None, notice) };
        let height_of = |notice: Option<(&str, f32)>| notice.map_or(0.0, |(_, height)| height);
        let sheet = view.sheet.as_ref().map_or(0.0, |sheet| self.sheet_height(sheet, width));
        let toolbar = if view.toolbar.is_empty() { 0.0 } else { self.px(TOOLBAR) };
        let head = self.px(HEADER).max(height_of(notice_above));
        let foot = self.px(FOOT).max(sheet + height_of(notice_below) + toolbar);

        let surroundings = head + self.px(CLOSE) + self.px(APART) + foot;
        let grid = Grid::fitting(view.board.size(), Rect { h: area.h - surroundings, ..area });
        let mut column = area.centred(width, surroundings + grid.height);
        let head = column.cut_top(head);
        column.cut_top(self.px(CLOSE));
        let board = column.cut_top(grid.height).centred(grid.width, grid.height);
        column.cut_top(self.px(APART));

        match notice_above {
            Some((text, height)) => self.notice(text, head.centred(width, height)),
            None => {
                self.backdrop(head.inset(-self.px(CLOSE), -self.px(TIGHT)));
                self.header(view, head);
            }
        }
        let tools = column.cut_bottom(toolbar);
        let sheet = column.centred(width, sheet);
        if view.sheet.is_some() {
            let both = Rect { h: tools.bottom() - sheet.y, ..sheet };
            self.backdrop(both.inset(-self.px(CLOSE), -self.px(TIGHT)));
        } else {
            self.backdrop(tools);
        }
        self.toolbar(&view.toolbar, tools);
        if let Some(shown) = &view.sheet {
            self.sheet(shown, sheet, scene.focus);
        }
        if let Some((text, height)) = notice_below {
            self.notice(text, column.centred(width, height));
        }
        self.board_with_edges(view, grid, board);
    }

    fn with_side_panel(&mut self, view: &GameView, scene: &Scene, grid: Grid, area: Rect) {
        let height = grid.height.max(self.px(LOWEST_SIDE_PANEL).min(area.h));
        let mut both = area.centred(grid.width + self.px(WIDE + SIDE_PANEL), height);
        let board = both.cut_left(grid.width).centred(grid.width, grid.height);
        let mut panel = both.cut_right(self.px(SIDE_PANEL));
        self.backdrop(panel.inset(-self.px(APART), -self.px(APART)));

        let head = panel.cut_top(self.px(HEADER));
        if !view.toolbar.is_empty() {
            self.toolbar(&view.toolbar, panel.cut_bottom(self.px(TOOLBAR)));
        }
        let gap = self.px(APART);
        let fits = |sheet: &&Sheet| gap + self.sheet_card_height(sheet, panel.w) <= panel.h;
        match (view.sheet_beside().filter(fits), &view.sheet) {
            (Some(sheet), _) => {
                panel.cut_top(gap);
                let card = panel.cut_top(self.sheet_card_height(sheet, panel.w));
                self.sheet_on_card(sheet, card, scene.focus);
            }
            (None, Some(sheet)) => {
                panel.cut_top(self.px(CLOSE));
                self.sheet(sheet, panel.cut_top(self.sheet_height(sheet, panel.w)), scene.focus);
            }
            (None, None) => {}
        }
        // A notice with no room of its own takes the header's place.
        match scene.notice.as_deref().map(|text| (text, self.notice_height(text, panel.w))) {
            Some((text, height)) if height + self.px(CLOSE) > panel.h => {
                self.notice(text, head.centred(head.w, height));
            }
            Some((text, height)) => {
                self.header(view, head);
                panel.cut_bottom(self.px(CLOSE));
                self.notice(text, panel.cut_bottom(height));
            }
            None => self.header(view, head),
        }
        for part in &view.aside {
            panel.cut_top(gap);
            let Some(part) =
                part.shortened(|part| self.part_height(part, panel.w) <= panel.h - gap)
            else {
                break;
            };
            self.part(&part, panel.cut_top(self.part_height(&part, panel.w)), None);
        }
        self.board_with_edges(view, grid, board);
    }

    fn sheet_card_height(&self, sheet: &Sheet, width: f32) -> f32 {
        let padding = 2.0 * self.px(PADDING);
        self.sheet_height(sheet, width - padding) + padding
    }

    fn sheet_on_card(&mut self, sheet: &Sheet, card: Rect, focus: Option<Focus>) {
        self.faded(sheet.arrival, |brush| brush.card(card, brush.colors.card.fill));
        let page = std::mem::replace(&mut self.colors.page, self.colors.card);
        self.sheet(sheet, card.inset(self.px(PADDING), self.px(PADDING)), focus);
        self.colors.page = page;
    }

    fn board_with_edges(&mut self, view: &GameView, grid: Grid, area: Rect) {
        self.board(&view.board, grid, area);
        for edge in &view.edges {
            self.edge(edge, view.board.size(), grid, area);
        }
    }

    fn sheet_words(&self, sheet: &Sheet, width: f32) -> SheetWords {
        let large = self.large(self.colors.page.strong);
        let small = self.small(self.colors.page.text);
        let title = self.wrap(&sheet.title, large, width);
        let notes = fit::wrap_phrases(&sheet.notes, |line| self.width(line, small) <= width);
        let together = self.width(&sheet.title, large) + self.px(PADDING);
        let is_one_line = match (&title[..], &notes[..]) {
            ([_], [note]) => together + self.width(note, small) <= width,
            _ => false,
        };
        let note_lines = if is_one_line { 0 } else { notes.len() };
        let height = title.len() as f32 * large.line() + note_lines as f32 * small.line();
        SheetWords { title, notes, is_one_line, height }
    }

    /// Over one of a sheet's parts. Buttons need room for the ring of the focus.
    fn sheet_gap(&self, words: &SheetWords, index: usize, part: &Part) -> f32 {
        match part {
            Part::Buttons(_) => self.px(APART),
            _ if index > 0 => self.px(CLOSE),
            _ if words.height == 0.0 => 0.0,
            _ => self.px(TIGHT),
        }
    }

    fn sheet_height(&self, sheet: &Sheet, width: f32) -> f32 {
        let words = self.sheet_words(sheet, width);
        let height =
            |(index, part)| self.sheet_gap(&words, index, part) + self.part_height(part, width);
        words.height + sheet.parts.iter().enumerate().map(height).sum::<f32>()
    }

    fn sheet(&mut self, sheet: &Sheet, mut area: Rect, focus: Option<Focus>) {
        let large = self.large(self.colors.page.strong);
        let small = self.small(self.colors.page.text);
        let words = self.sheet_words(sheet, area.w);
        self.faded(sheet.arrival, |brush| {
            let mut lines = area.cut_top(words.height);
            if words.is_one_line {
                // Lower, so that it shares the title's baseline.
                let note = lines.cut_right(brush.width(&words.notes[0], small));
                let note = Rect { y: note.y + brush.px(3.0), ..note };
                brush.text(&words.notes[0], small, note, Align::Right);
                brush.lines(&words.title, large, &mut lines, Align::Left);
            } else {
                brush.lines(&words.title, large, &mut lines, Align::Left);
                brush.lines(&words.notes, small, &mut lines, Align::Left);
            }
            for (index, part) in sheet.parts.iter().enumerate() {
                area.cut_top(brush.sheet_gap(&words, index, part));
                let place = area.cut_top(brush.part_height(part, area.w));
                brush.part(part, place, Focus::item_in(focus, index));
            }
        });
    }
}
