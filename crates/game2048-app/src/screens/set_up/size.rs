//! Choosing the size of the board that is being set up.

use game2048_assets::say;
use game2048_core::Size;

use crate::{
    Field,
    events::{ScreenEvent, SetUpEvent, SizeEvent},
    model::Model,
    scene::{Body, Button, Part},
    screens::{
        new_game::side_rows,
        screen::{Context, Screen},
    },
};

pub struct SizePage(pub Size);

impl Screen for SizePage {
    fn view(&self, _: &Model) -> Body {
        let columns = Field::Event(|position| SizeEvent::Columns(position).into());
        let rows = Field::Event(|position| SizeEvent::Rows(position).into());
        let sides = Part::rows(side_rows(self.0, [columns, rows]));
        let done = Button::new(say!("label-done"), SizeEvent::Done).main();
        Body::page(say!("label-size"), vec![sides, Part::Buttons(vec![done])])
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Size(event) = event else { return };
        let size = match event {
            SizeEvent::Columns(position) => Size::checked(Size::MIN_SIDE + position, self.0.rows()),
            SizeEvent::Rows(position) => Size::checked(self.0.columns(), Size::MIN_SIDE + position),
            SizeEvent::Done => {
                cx.close();
                return cx.run(SetUpEvent::Resize(self.0));
            }
        };
        self.0 = size.unwrap_or(self.0);
    }
}
