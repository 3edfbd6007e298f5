//! Parts one under another.

use super::{Length, PartRenderer, Rect, rect::max};
use crate::scene::{Focus, Part, focus::takes_focus};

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

    /// Pins the buttons that end a page to the bottom of its `view`, if the page is too long for
    /// that. They are drawn between the gaps `over` and `under`, and leave the stack and the view.
    pub fn pin_buttons<R: PartRenderer<Length = L>>(
        &mut self,
        ui: &mut R,
        view: &mut Rect<L>,
        [over, under]: [L; 2],
        focus: Option<Focus>,
    ) {
        let [rest @ .., buttons @ Part::Buttons(_)] = self.parts else { return };
        // Keys scroll by moving the focus, so a page with nothing else to focus on must stay whole.
        if self.height() + under <= view.h || !rest.iter().any(takes_focus) {
            return;
        }
        let place = self.places.remove(rest.len());
        self.parts = rest;
        view.cut_bottom(under);
        let area = Rect { x: view.x + place.x, w: place.w, ..view.cut_bottom(place.h) };
        view.cut_bottom(over);
        R::widget(buttons).draw(ui, area, Focus::item_in(focus, rest.len()));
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
