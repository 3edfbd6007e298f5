//! The layout that pixels and character cells share.
//!
//! A frontend has a *renderer*, which draws one frame and measures in its own [`Length`]: `f32`
//! pixels in the window and on the web page, `i32` cells in a terminal. For each type of part it
//! implements [`Widget`], which says how high the part is at a given width, and draws it. With
//! those leaves and the few measures of [`Renderer`], this module arranges the rest:
//!
//! | Module | Arranges |
//! | --- | --- |
//! | `stack` | Parts one under another, in a page, a sheet or a side panel |
//! | `scroll` | The parts of a page, scrolled to follow the focus |
//! | `game` | The header, board, sheet and toolbar, in a column or with a side panel |
//! | `group` | The rows of a group or a list |
//! | [`fit`] | Text that must fit a width |
//!
//! To add a type of part, give it a variant of [`Part`], add it to the dispatch at the end of this
//! file and to the screen reader's `outline`, and implement [`Widget`] for it in each renderer. A
//! part that takes the keyboard's focus also needs an arm in `scene/focus.rs`.

pub mod fit;
mod game;
mod group;
mod rect;
mod scroll;
mod stack;

use crate::scene::{
    Button, Calendar, Card, Chart, Choice, Code, Comparison, Figure, Group, List, Odds, Paragraph,
    Part, Sheet, Slider, SplitLine, Tab, TileButton,
};
pub use game::{GameAreas, GameSizes, SheetLayout, draw_extras};
pub use group::{GroupRenderer, RowLayout};
pub use rect::{Length, Point, Rect};
pub use scroll::{Scroll, Spans};
pub use stack::Stack;

/// What the shared layout asks of a frontend, besides its [`Widget`]s.
pub trait Renderer: Sized {
    type Length: Length;

    /// The gap over `part` on a page, given the part `above` it.
    fn page_gap(&self, above: Option<&Part>, part: &Part) -> Self::Length;

    /// The gap over `part` in `sheet`, given the part `above` it.
    fn sheet_gap(&self, sheet: &Sheet, above: Option<&Part>, part: &Part) -> Self::Length;

    /// The height of a sheet's title, notes and figures together.
    fn sheet_heading_height(&self, sheet: &Sheet, width: Self::Length) -> Self::Length;

    fn draw_sheet_heading(&mut self, sheet: &Sheet, area: Rect<Self::Length>);

    /// The area outside which nothing is drawn.
    fn clip(&self) -> Rect<Self::Length>;

    /// Whether any of `area` is in view. Parts and rows that are not in view are skipped.
    fn is_visible(&self, area: Rect<Self::Length>) -> bool {
        area.overlap(self.clip()).is_some()
    }
}

/// How the renderer `R` measures and draws one type of part.
pub trait Widget<R: Renderer> {
    fn height(&self, ui: &R, width: R::Length) -> R::Length;

    /// Draws the part in `area`. `focus` is the index of its item that has the focus, if any has.
    fn draw(&self, ui: &mut R, area: Rect<R::Length>, focus: Option<usize>);

    /// What must be in view when `item` has the focus, if the part is at `area`.
    fn focus_area(&self, _ui: &R, area: Rect<R::Length>, _item: usize) -> Rect<R::Length> {
        area
    }
}

/// A renderer that has a [`Widget`] for every type of part.
pub trait PartRenderer: Renderer {
    fn widget(part: &Part) -> &dyn Widget<Self>;
}

impl<R: Renderer> PartRenderer for R
where
    Paragraph: Widget<R>,
    Code: Widget<R>,
    Group: Widget<R>,
    List: Widget<R>,
    Vec<SplitLine>: Widget<R>,
    Choice: Widget<R>,
    Choice<Tab>: Widget<R>,
    Choice<Card>: Widget<R>,
    Slider: Widget<R>,
    Vec<Figure>: Widget<R>,
    Odds: Widget<R>,
    Comparison: Widget<R>,
    Vec<TileButton>: Widget<R>,
    Chart: Widget<R>,
    Calendar: Widget<R>,
    Vec<Button>: Widget<R>,
{
    fn widget(part: &Part) -> &dyn Widget<R> {
        match part {
            Part::Text(paragraph) => paragraph,
            Part::Code(code) => code,
            Part::Group(group) => group,
            Part::List(list) => list,
            Part::Splits(lines) => lines,
            Part::Choice(choice) => choice,
            Part::Tabs(tabs) => tabs,
            Part::Cards(cards) => cards,
            Part::Slider(slider) => slider,
            Part::Figures(figures) => figures,
            Part::Odds(odds) => odds,
            Part::Comparison(comparison) => &**comparison,
            Part::TilePicker(tiles) => tiles,
            Part::Chart(chart) => chart,
            Part::Calendar(calendar) => calendar,
            Part::Buttons(buttons) => buttons,
        }
    }
}
