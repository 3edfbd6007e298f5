//! Scrolling, in whatever unit a frontend measures.

use std::ops::Range;

use super::{Length, PartRenderer, Rect, Stack};
use crate::scene::{Focus, PageId, Part, focus::takes_focus};

/// How far each open page is scrolled. A page follows its focus when that moves; otherwise the
/// pointer scrolls it.
#[derive(Debug, Default)]
pub struct Scroll {
    /// The open pages, with the one on screen last.
    pages: Vec<PageScroll>,
}

#[derive(Debug)]
struct PageScroll {
    page: PageId,
    offset: f32,
    /// What had the focus in the last frame, and where that was on the page.
    followed: Option<(Focus, Range<f32>)>,
    /// The height of the view in the last frame. It shrinks when a phone's keyboard comes up.
    room: f32,
}

/// Where a page's content lies, from its top.
pub struct Spans {
    parts: Vec<Range<f32>>,
    /// The item with the focus, and where it lies.
    focus: Option<(Focus, Range<f32>)>,
}

impl Spans {
    /// Measures `stack`. Each span includes a margin `over` and `under` it, which scrolls into view
    /// with it.
    pub fn new<R: PartRenderer>(
        ui: &R,
        stack: &Stack<R::Length>,
        focus: Option<Focus>,
        [over, under]: [R::Length; 2],
    ) -> Spans {
        let span =
            |place: Rect<R::Length>| (place.y - over).to_f32()..(place.bottom() + under).to_f32();
        // Pinned buttons are always in view, so the page need not follow the focus there.
        let focus = focus.filter(|focus| focus.part < stack.parts.len()).map(|focus| {
            let widget = R::widget(&stack.parts[focus.part]);
            (focus, span(widget.focus_area(ui, stack.places[focus.part], focus.item)))
        });
        Spans { parts: stack.places.iter().copied().map(span).collect(), focus }
    }

    pub fn length(&self) -> f32 {
        self.parts.iter().map(|span| span.end).fold(0.0, f32::max)
    }
}

impl Scroll {
    /// Scrolls the page on screen by `distance`. A positive distance moves its content up.
    pub fn by(&mut self, distance: f32) {
        if let Some(scrolled) = self.pages.last_mut() {
            scrolled.offset += distance;
        }
    }

    /// How much of the page `id` lies above a view that is `room` high.
    pub fn offset(&mut self, id: PageId, parts: &[Part], spans: &Spans, room: f32) -> f32 {
        let focus = spans.focus.clone();
        // A page that opened after this one must have closed.
        self.pages.retain(|scrolled| scrolled.page <= id);
        let known = self.pages.pop_if(|scrolled| scrolled.page == id);
        let mut offset = known.as_ref().map_or(0.0, |scrolled| scrolled.offset);
        if known.is_none_or(|scrolled| scrolled.followed != focus || room < scrolled.room)
            && let Some((place, item)) = &focus
        {
            for span in [with_neighbours(parts, &spans.parts, *place, item), item.clone()] {
                offset = offset.max(span.end - room).min(span.start);
            }
        }
        let offset = offset.min(spans.length() - room).max(0.0);
        self.pages.push(PageScroll { page: id, offset, followed: focus, room });
        offset
    }
}

/// The span of `item`, with any title or paragraphs next to it. Keys cannot go to those, so they
/// come into view with the item.
fn with_neighbours(
    parts: &[Part],
    spans: &[Range<f32>],
    place: Focus,
    item: &Range<f32>,
) -> Range<f32> {
    let (is_first, is_last) = match &parts[place.part] {
        Part::Group(group) => (place.item == 0, place.item + 1 == group.rows.len()),
        Part::List(list) => (place.item == 0, place.item + 1 == list.length),
        _ => (true, true),
    };
    let first = parts[..place.part].iter().rposition(takes_focus).map_or(0, |part| part + 1);
    let later = parts[place.part + 1..].iter().take_while(|part| !takes_focus(part)).count();
    let start = if is_first { spans[first].start } else { item.start };
    let end = if is_last { spans[place.part + later].end } else { item.end };
    start..end
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Row;

    #[test]
    fn a_page_follows_its_focus_yields_to_the_wheel_and_is_found_as_it_was_left() {
        let parts = [Part::text(""), Part::rows(vec![Row::new(""); 8]), Part::text("")];
        let show = |scroll: &mut Scroll, id, item: usize| {
            let top = 10.0 + 10.0 * item as f32;
            let focus = (Focus { part: 1, item }, top..top + 10.0);
            let spans =
                Spans { parts: vec![0.0..10.0, 10.0..90.0, 90.0..100.0], focus: Some(focus) };
            scroll.offset(PageId(id), &parts, &spans, 30.0)
        };
        let mut scroll = Scroll::default();
        assert_eq!(show(&mut scroll, 1, 3), 20.0);
        scroll.by(500.0);
        assert_eq!(show(&mut scroll, 1, 3), 70.0);
        assert_eq!(show(&mut scroll, 2, 0), 0.0);
        assert_eq!(show(&mut scroll, 1, 3), 70.0);
        assert_eq!(show(&mut scroll, 1, 2), 30.0);
        assert_eq!(show(&mut scroll, 1, 0), 0.0, "the text above comes too");
        assert_eq!(show(&mut scroll, 1, 7), 70.0, "and the text below");
    }
}
