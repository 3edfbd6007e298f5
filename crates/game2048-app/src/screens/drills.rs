//! The list of drills.

use game2048_assets::say;

use crate::{
    Command, ScreenName,
    drills::{DrillStart, Formation},
    model::Model,
    scene::{Body, Icon, Leading, Part, Row},
    screens::screen::Screen,
    words::size_name,
};

pub struct DrillsPage;

impl Screen for DrillsPage {
    fn view(&self, model: &Model) -> Body {
        let row = |title: String, start: DrillStart| {
            let open = Command::Open(ScreenName::Drill(start));
            Row::link(Icon::Play, title, open).leading(Leading::Board(model.drill_board(start)))
        };
        let formation = |formation: Formation| {
            row(formation.title(), DrillStart::Formation(formation))
                .detail(size_name(formation.board().size()))
        };
        let own = row(say!("drill-own-position"), DrillStart::OwnGame)
            .detail(say!("label-about-own-drill"));
        let parts = vec![
            Part::text(say!("label-how-drills-work")),
            Part::group(say!("label-formations"), Formation::all().map(formation).collect()),
            Part::rows(vec![own]),
        ];
        Body::page(say!("label-drills"), parts)
    }
}
