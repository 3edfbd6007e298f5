//! Every screen, reached by playing: for the screenshots, and for the tests of both layouts.

mod coaching;
mod games;
mod racing;
mod sharing;

use game2048_app::{
    CoachReply, Command, Field, GameAction, Input, Platform, ScreenName,
    events::{GameEvent, MyGamesEvent, ReplayEvent, RuleControl},
    outline,
    scene::{Body, Scene},
};
use game2048_assets::{LANGUAGES, Language, in_english, say};
use game2048_core::{Direction, Game, Rules, Size};

use crate::{Driver, Memory};

pub use games::{WON_SEED, play, play_to_the_end, won_moves};

/// Each window's name, its size in pixels, and its screen's scale.
pub const WINDOWS: [(&str, [f32; 2], f32); 5] = [
    ("smallest", [340.0, 480.0], 1.0),
    ("default", [480.0, 728.0], 1.0),
    // What a browser's own bars leave of a phone's screen.
    ("phone", [390.0, 664.0], 1.0),
    ("wide", [1000.0, 620.0], 1.0),
    ("4k", [3840.0, 2160.0], 2.0),
];
/// Each terminal's columns and rows.
pub const TERMINALS: [[u16; 2]; 3] = [[40, 16], [80, 24], [200, 60]];

/// The milliseconds to wait for a screen to rest: longer than any motion, and shorter than any notice.
const REST: u64 = 1500;

/// One screen at one instant.
pub struct Shot {
    /// Such as `4x4-win`.
    pub name: String,
    /// The language of the scene. A frontend adds a few words of its own, so it should draw in this one.
    pub language: Language,
    /// The size of the game in play.
    pub size: Size,
    pub scene: Scene,
}

struct Gallery {
    platform: Platform,
    /// The text of the player's own `en.ftl`, if they have one.
    own_english: Option<String>,
    shots: Vec<Shot>,
    /// What the next shots' names start with.
    series: String,
}

/// Whether `command` puts another game in the place of the one on screen, or leaves it.
pub fn replaces_the_game(command: Command) -> bool {
    use Command::{Daily, NewGame, OwnGame, Quit, Saved};
    match command {
        Saved(_, action) => {
            matches!(action, GameAction::Resume | GameAction::Beat | GameAction::Delete)
        }
        _ => {
            matches!(command, NewGame | Daily | OwnGame | Quit)
                || command == ReplayEvent::PlayOn.into()
        }
    }
}

/// Every screen, as `platform` has it, in each language.
pub fn shots(platform: Platform) -> Vec<Shot> {
    Language::all_built_in().iter().flat_map(|language| shots_in(language, platform)).collect()
}

/// Every screen, as `platform` has it, in one language.
pub fn shots_in(language: &Language, platform: Platform) -> Vec<Shot> {
    language.speaking(|| Gallery::take_all(platform, None))
}

/// Every screen, with a player's own English whose messages are wider than a narrow screen.
pub fn wordy_shots(platform: Platform) -> Vec<Shot> {
    const PADDING: &str = "and then a good many more words besides";
    let (_, english) = LANGUAGES.iter().find(|(tag, _)| *tag == "en").unwrap();
    let mut wordy = String::new();
    for line in english.lines() {
        // A choice, such as that of a plural form, has its texts on the lines that follow.
        let is_variant = line.trim_start().starts_with(['[', '*']);
        let has_text = is_variant || (line.contains(" = ") && !line.ends_with("->"));
        wordy += &if has_text { format!("{line} {PADDING}\n") } else { format!("{line}\n") };
    }
    let (_, flaws) = Language::from_file(Language::english().tag().clone(), &wordy);
    assert!(flaws.is_empty(), "{flaws:?}");
    let shots = in_english(|| Gallery::take_all(platform, Some(wordy)));
    assert!(shots[0].language.speaking(|| say!("label-menu")).ends_with(PADDING));
    shots
}

impl Gallery {
    fn take_all(platform: Platform, own_english: Option<String>) -> Vec<Shot> {
        let mut gallery =
            Gallery { platform, own_english, shots: Vec::new(), series: String::new() };
        gallery.first_start();
        gallery.classic_game();
        gallery.warning();
        gallery.learning();
        gallery.drills();
        gallery.set_up();
        for (size, goal) in [("2x2", 4), ("8x3", 17), ("8x8", 29)] {
            gallery.other_board(size, goal);
        }
        gallery.sharing();
        gallery.daily();
        gallery.racing();
        gallery.other_menu_pages();
        gallery.shots
    }

    fn start(&mut self, series: &str, memory: &Memory, game: Game) -> Driver {
        self.series = series.into();
        if let Some(text) = &self.own_english {
            memory.set("home/languages/en.ftl", text);
        }
        let mut driver = games::start(self.platform, memory, game);
        driver.program.date = games::TODAY;
        driver
    }

    fn take_now(&mut self, name: &str, driver: &Driver) {
        self.shots.push(Shot {
            name: format!("{}-{name}", self.series),
            language: Language::spoken(),
            size: driver.app().game().rules().size(),
            scene: driver.app().scene(),
        });
    }

    fn take(&mut self, name: &str, driver: &mut Driver) {
        driver.wait(REST);
        self.take_now(name, driver);
    }

    /// Opens a page, takes it, and closes it.
    fn visit(&mut self, name: &str, screen: ScreenName, driver: &mut Driver) {
        driver.run(Command::Open(screen));
        self.take(name, driver);
        driver.run(Command::Back);
    }

    /// Takes each page of the menu that has no shot yet, so that a new page needs no line here.
    fn other_menu_pages(&mut self) {
        let title =
            |body: &Body| if let Body::Page(page) = body { Some(page.title.clone()) } else { None };
        let driver = &mut self.start("menu", &Memory::default(), Game::new(Rules::default(), 1));
        driver.run(Command::Open(ScreenName::Menu));
        for item in outline::of(&driver.app().scene(), &[]) {
            let Some(command @ Command::Open(name)) = item.command else { continue };
            driver.run(command);
            let opened = title(&driver.app().scene().body);
            if !self.shots.iter().any(|shot| title(&shot.scene.body) == opened) {
                self.take(&format!("{name:?}").to_lowercase(), driver);
            }
            while driver.app().depth() > 1 {
                driver.run(Command::Back);
            }
        }
    }

    fn first_start(&mut self) {
        let memory = Memory::default();
        memory.set("home/data.ini", "[game]\nSize=9\n[dispaly]\n");
        let driver = &mut self.start("first", &memory, Game::new(Rules::default(), 1));
        self.take("problems", driver);
        driver.run(Command::Back);
        self.take("start", driver);
        self.visit("menu", ScreenName::Menu, driver);
        self.visit("help", ScreenName::Help, driver);
        self.visit("my-games", ScreenName::MyGames, driver);
        self.visit("statistics", ScreenName::Statistics, driver);
        driver.keys("sdn");
        self.take("notice", driver);

        driver.run(Command::Open(ScreenName::Settings));
        self.take("settings", driver);
        driver.choose(&[say!("label-keys")]);
        self.take("keys", driver);
        driver.choose(&[say!("label-undo")]);
        driver.choose(&["U"]);
        self.take("press-key", driver);
        driver.keys("n");
        self.take("swapped-keys", driver);
    }

    fn classic_game(&mut self) {
        let memory = games::history(self.platform);
        let driver = &mut self.start("4x4", &memory, Game::new(Rules::default(), WON_SEED));
        let moves = won_moves();
        let (early, late) = moves.split_at(moves.len() * 2 / 3);
        play(driver, early.iter().copied());
        self.take("play", driver);
        self.visit("this-game", ScreenName::ThisGame, driver);
        self.hint_and_autoplay(driver);
        play(driver, late.iter().copied().take(1));
        driver.run(GameEvent::ExplainBadge);
        self.take("badge", driver);
        self.new_game(driver);
        play(driver, late.iter().copied().skip(1));
        self.win(driver);
        let next = driver.app().game().legal_moves().iter().next();
        driver.run(Command::Move(next.unwrap()));
        driver.wait(400);
        self.take_now("after-win", driver);
        self.end_and_after(driver);

        driver.run(Command::Open(ScreenName::MyGames));
        driver.run(MyGamesEvent::Choose(0));
        self.take("saved-game", driver);
        driver.run(Command::Back);
        driver.run(MyGamesEvent::StartSelecting);
        for row in [1, 2, 4] {
            driver.run(MyGamesEvent::Choose(row));
        }
        self.take("selecting", driver);
        driver.run(MyGamesEvent::AskToDelete);
        self.take("delete", driver);
    }

    /// Visits the screens on a board of another size, whose target has the exponent `goal`.
    fn other_board(&mut self, size: &str, goal: u8) {
        let memory = Memory::default();
        let driver = &mut self.start(size, &memory, games::nearly_won(size, goal));
        play(driver, [Direction::Left]);
        self.win(driver);

        let driver = &mut self.start(size, &memory, games::crowded(size, goal));
        play(driver, [Direction::Left]);
        self.take("play", driver);
        self.hint_and_autoplay(driver);
        self.visit("new-game", ScreenName::NewGame, driver);
        self.end_and_after(driver);
        if size == "2x2" {
            self.solve();
        }
    }

    fn hint_and_autoplay(&mut self, driver: &mut Driver) {
        driver.run(Command::Autoplay);
        let legal = driver.app().game().legal_moves().iter().take(1).collect();
        driver.coach(CoachReply::Moves(legal));
        self.take("autoplay", driver);
        driver.run(Command::OwnGame);
        driver.run(Command::Hint);
        driver.think();
        self.take("hint", driver);
    }

    fn new_game(&mut self, driver: &mut Driver) {
        driver.run(Command::Open(ScreenName::NewGame));
        self.take("new-game", driver);
        for (control, position) in
            [(RuleControl::Size, 5), (RuleControl::Goal, 3), (RuleControl::Chance, 3)]
        {
            driver.run(Command::Set(Field::Rule(control), position));
        }
        driver.send(Input::Paste(u64::MAX.to_string()));
        driver.run(Command::Keypad);
        self.take("new-game-other", driver);
        driver.run(Command::Back);
    }

    fn win(&mut self, driver: &mut Driver) {
        driver.wait(380);
        self.take_now("win", driver);
    }

    fn end_and_after(&mut self, driver: &mut Driver) {
        play_to_the_end(driver);
        self.take("end", driver);
        self.visit("menu", ScreenName::Menu, driver);
        self.review(driver);
        driver.run(Command::Open(ScreenName::Statistics));
        driver.think_through();
        self.take("statistics", driver);
        driver.run(Command::Back);
        self.visit("my-games", ScreenName::MyGames, driver);
    }
}
