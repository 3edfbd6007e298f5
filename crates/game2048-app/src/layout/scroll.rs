//! How far each open page is scrolled, in whatever unit a frontend has.

use std::ops::Range;

use crate::{
    input::focus::takes_focus,
    scene::{Focus, Page, PageId, Part},
};

/// A page follows its focus when that moves, and is otherwise the pointer's to scroll.
#[derive(Debug, Default)]
pub struct Scroll {
    /// The one on screen last.
    pages: Vec<Scrolled>,
}

#[derive(Debug)]
struct Scrolled {
    page: PageId,
    offset: f32,
    /// What had the focus in the last frame, and where that was on the page.
    followed: Option<(Focus, Range<f32>)>,
    /// It shrinks when a phone's keyboard comes up.
    room: f32,
}

impl Scroll {
    /// Moves the page on screen up by `distance`.
    pub fn by(&mut self, distance: f32) {
        if let Some(scrolled) = self.pages.last_mut() {
            scrolled.offset += distance;
        }
    }

    /// How much of `page` lies above a view that is `room` long. `spans` says where each of its
    /// parts lies, and `focus` where the item with the focus does.
    pub fn offset(
        &mut self,
        page: &Page,
        spans: &[Range<f32>],
        focus: Option<(Focus, Range<f32>)>,
        room: f32,
    ) -> f32 {
        // Those that opened later have closed.
        self.pages.retain(|scrolled| scrolled.page <= page.id);
        let known = self.pages.pop_if(|scrolled| scrolled.page == page.id);
        let mut offset = known.as_ref().map_or(0.0, |scrolled| scrolled.offset);
        if known.is_none_or(|scrolled| scrolled.followed != focus || room < scrolled.room)
            && let Some((place, item)) = &focus
        {
            for span in [with_neighbours(&page.parts, spans, *place, item), item.clone()] {
                offset = offset.max(span.end - room).min(span.start);
            }
        }
        let length = spans.iter().map(|span| span.end).fold(0.0, f32::max);
        let offset = offset.min(length - room).max(0.0);
        self.pages.push(Scrolled { page: page.id, offset, followed: focus, room });
        offset
    }
}

/// Keys cannot go to a title or a paragraph, so those come into view with the item beside them.
fn with_neighbours(
    parts: &[Part],
    spans: &[Range<f32>],
    place: Focus,
    item: &Range<f32>,
) -> Range<f32> {
    let (is_first, is_last) = match &parts[place.part] {
        Part::Group(group) => (place.item == 0, place.item + 1 == group.rows.len()),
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
        let parts = vec![Part::text(""), Part::rows(vec![Row::new(""); 8]), Part::text("")];
        let show = |scroll: &mut Scroll, id, item: usize| {
            let page = Page { id: PageId(id), ..Page::new("", parts.clone()) };
            let top = 10.0 + 10.0 * item as f32;
            let focus = (Focus { part: 1, item }, top..top + 10.0);
            scroll.offset(&page, &[0.0..10.0, 10.0..90.0, 90.0..100.0], Some(focus), 30.0)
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
