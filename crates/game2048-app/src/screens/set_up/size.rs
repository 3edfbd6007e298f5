//! Choosing the size of the board that is being set up.

use game2048_assets::say;
use game2048_core::Size;

use crate::{
    Command, Field,
    context::Context,
    scene::{Body, Button, Choice, Control, Page, Part, Row},
    screens::{Event, Next, Screen},
};

pub struct SizePage(pub Size);

impl Screen for SizePage {
    fn body(&self, _: &Context) -> Body {
        let row = |label, field, length: usize| {
            let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
            Row::new(label).control(Control::Choice(Choice::new(
                field,
                sides,
                length - Size::MIN_SIDE,
            )))
        };
        let rows = vec![
            row(say!("label-columns"), Field::Columns, self.0.columns()),
            row(say!("label-rows"), Field::Rows, self.0.rows()),
        ];
        let done = Button::new(say!("label-done"), Command::Confirm).main();
        let parts = vec![Part::rows(rows), Part::Buttons(vec![done])];
        Body::Page(Page { main: Some(Command::Confirm), ..Page::new(say!("label-size"), parts) })
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        let size = match event {
            Event::Command(Command::Set(Field::Columns, position)) => {
                Size::checked(Size::MIN_SIDE + position, self.0.rows())
            }
            Event::Command(Command::Set(Field::Rows, position)) => {
                Size::checked(self.0.columns(), Size::MIN_SIDE + position)
            }
            Event::Command(Command::Confirm) => {
                return vec![Next::Pop, Next::Run(Command::Resize(self.0))];
            }
            _ => None,
        };
        self.0 = size.unwrap_or(self.0);
        Vec::new()
    }
}
