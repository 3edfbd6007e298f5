//! Parts one under another.

use super::{Length, PartRenderer, Rect, rect::max};
use crate::scene::{Focus, Part};

/// Parts that have been measured and placed.
pub struct Stack<'a, L> {
    pub parts: &'a [Part],
    /// Each part's place, measured from the stack's top left corner.
    pub places: Vec<Rect<L>>,
}

impl<'a, L: Length> Stack<'a, L> {
    /// Places the parts of a page in one column.
    pub fn page<R: PartRenderer<Length = L>>(ui: &R, parts: &'a [Part], width: L) -> Self {
        Stack::new(ui, parts, width, |above, part| ui.page_gap(above, part))
    }

    /// Places `parts` in one column. `gap` gives the gap over a part, from the part above and the
    /// part itself.
    pub(super) fn new<R: PartRenderer<Length = L>>(
        ui: &R,
        parts: &'a [Part],
        width: L,
        gap: impl Fn(Option<&Part>, &Part) -> L,
    ) -> Self {
        let mut rest = Rect::new(L::ZERO, L::ZERO, width, L::ZERO);
        let mut places = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            rest.cut_top(gap(parts[..index].last(), part));
            places.push(rest.cut_top(R::widget(part).height(ui, width)));
        }
        Stack { parts, places }
    }

    /// Moves the parts from the index `first` on into a second column, whose left edge is at `x`.
    pub fn split(&mut self, first: usize, x: L) {
        let down = self.places[0].y - self.places[first].y;
        for place in &mut self.places[first..] {
            *place = place.moved(x, down);
        }
    }

    pub fn height(&self) -> L {
        self.places.iter().map(|place| place.bottom()).fold(L::ZERO, max)
    }

    /// Draws the parts that are in view, with the stack's top left corner at that of `area`.
    pub fn draw<R: PartRenderer<Length = L>>(
        &self,
        ui: &mut R,
        area: Rect<L>,
        focus: Option<Focus>,
    ) {
        for (index, (part, place)) in self.parts.iter().zip(&self.places).enumerate() {
            let place = place.moved(area.x, area.y);
            if ui.is_visible(place) {
                R::widget(part).draw(ui, place, Focus::item_in(focus, index));
            }
        }
    }
}
