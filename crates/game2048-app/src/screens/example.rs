//! The smallest screen, for CONTRIBUTING.md's recipe. Only the tests compile it: copy it to begin.

use game2048_assets::say;

use crate::{
    Command,
    model::Model,
    scene::{Body, Button, Part, Row},
    screens::screen::Screen,
};

pub struct ExamplePage;

impl Screen for ExamplePage {
    fn view(&self, model: &Model) -> Body {
        let moves = Row::new(say!("label-moves")).value(model.game().move_count());
        let back = Button::new(say!("label-back"), Command::Back).main();
        Body::page(
            say!("label-this-game"),
            vec![Part::rows(vec![moves]), Part::Buttons(vec![back])],
        )
    }
}
