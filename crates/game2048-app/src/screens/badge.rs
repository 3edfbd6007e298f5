//! What is special about the game in play: its name on the badge, and a sentence on why.

use game2048_assets::{say, sentences};
use game2048_profile::{Origin, Standing, settings::Warn};

use crate::{
    events::GameEvent,
    model::Model,
    scene::{Badge, Pill},
    words,
};

/// One way in which a game differs from an ordinary one.
struct Peculiarity {
    name: String,
    why: String,
}

/// The badge of the game in play. An ordinary game has none.
pub fn of(model: &Model) -> Option<Badge> {
    let pill = if model.is_saving_broken {
        Pill::alert(say!("label-not-saved"))
    } else {
        let names = Vec::from_iter(peculiarities(model).map(|peculiarity| peculiarity.name));
        Pill::quiet(names.into_iter().reduce(|first, second| format!("{first} · {second}"))?)
    };
    Some(Badge { pill, command: Some(GameEvent::ExplainBadge.into()) })
}

/// Says what the badge means, or that the game is an ordinary one.
pub fn explanation(model: &Model) -> String {
    if model.is_saving_broken {
        return say!("badge-why-not-saved");
    }
    // The last peculiarity decides what the game counts for, which is what the player asks.
    peculiarities(model).last().map_or_else(|| say!("badge-why-none"), |last| last.why)
}

fn peculiarities(model: &Model) -> impl Iterator<Item = Peculiarity> {
    daily(model).into_iter().chain(handicap(model))
}

fn daily(model: &Model) -> Option<Peculiarity> {
    let day = model.saved_game().daily()?;
    if day == model.today {
        return Some(Peculiarity { name: say!("badge-daily"), why: say!("badge-why-daily") });
    }
    let date = words::games::date(day.date(), model.today.date());
    let why = say!("badge-why-earlier-daily", date = date);
    Some(Peculiarity { name: say!("message-daily-of", date = date), why })
}

/// Why the game does not count for every record, if it does not.
fn handicap(model: &Model) -> Option<Peculiarity> {
    let saved = model.saved_game();
    let (name, cause) = match (saved.standing(), saved.origin()) {
        (Standing::Unassisted, _) => return None,
        _ if saved.copy_of().is_some() => {
            (say!("badge-coachs-game"), say!("badge-why-coachs-game"))
        }
        _ if model.is_followed() => (say!("badge-following"), say!("badge-why-following")),
        (Standing::Unranked, Origin::SetUp) => (say!("badge-set-up"), say!("badge-why-set-up")),
        (Standing::Unranked, Origin::Imported) => (say!("badge-opened"), say!("badge-why-opened")),
        (Standing::Unranked, _) => (say!("badge-practice"), say!("badge-why-practice")),
        _ if model.warnings() != Warn::Off => {
            (say!("badge-with-coach"), say!("badge-why-with-coach"))
        }
        (_, origin) if origin.has_known_tiles() || saved.rival().is_some() => {
            (say!("badge-known-tiles"), say!("badge-why-known-tiles"))
        }
        _ => (say!("badge-with-help"), say!("badge-why-with-help")),
    };
    let effect = match saved.standing() {
        Standing::Unranked => say!("badge-so-no-record"),
        _ => say!("badge-so-no-best-time"),
    };
    Some(Peculiarity { name, why: sentences([cause, effect]) })
}
