//! Stars, rating and record. Each game says what it counts for in a few tags, so the archive's index can answer for
//! years of games without reading them. See `docs/progress.md`.

pub mod handicap;
pub mod puzzles;
pub mod rating;
mod step_up;

pub use step_up::step_up;

use super::{Branch, GameResult, KeptGame};
use crate::game::{Game, Seat};
use crate::play::{Cpu, HelpCost, Persona, Session, Setup};

/// Followed by the stage's number, a full stop, and which of its stars this is.
pub const STAR_TAG: &str = "star.";
/// Followed by a [`rating::RatedGame`].
pub const RATED_TAG: &str = "rated.";

/// Followed by the date on which a mistake is due as a puzzle, a full stop, and the id of its game.
pub const MISTAKE_TAG: &str = "mistake.";

/// Whom a record is kept against: a level, or with `None` the rated opponent.
pub type Level = Option<Cpu>;

/// The tag of the games against a level that had this result.
pub fn record_tag(level: Level, result: GameResult) -> String {
    format!("record.{}.{}", level.map_or("rated", Cpu::name), result.code())
}

/// One for winning a stage, two for reaching par, and three for giving nothing away without help.
pub fn stars(game: &KeptGame, branch: &Branch) -> u8 {
    let Branch { session, .. } = branch;
    match session.setup() {
        Setup::Stage(stage) if GameResult::of(session) == Some(GameResult::Won) => {
            let at_par = session.position().lead(Seat::BLUE) >= stage.par.into();
            let flawless = !session.aids().any() && game.given_away(branch) == Some(Some(0));
            1 + u8::from(at_par) + u8::from(at_par && flawless)
        }
        _ => 0,
    }
}

/// Stars and rated results outlast a game's deletion.
pub fn tags(game: &KeptGame, branches: &[Branch]) -> Vec<String> {
    let mut tags = Vec::from_iter(rated_tag(game, branches));
    for branch in branches {
        if let Setup::Stage(stage) = &game.setup {
            tags.extend((0..stars(game, branch)).map(|star| format!("{STAR_TAG}{}.{star}", stage.number)));
        }
        if let Some(due) = game.mistake(branch).filter(|_| !branch.deleted).and_then(|_| game.mistake_due()) {
            tags.push(format!("{MISTAKE_TAG}{due}.{}", branch.id));
        }
        if let (Some(level), Some(result), false) =
            (level_met(&branch.session), GameResult::of(&branch.session), branch.deleted)
        {
            tags.push(record_tag(level, result));
        }
    }
    tags
}

/// The level of a whole game of Jintori against the CPU.
fn level_met(session: &Session) -> Option<Level> {
    let opponent = session.players().into_iter().find(|player| player.cpu.is_some())?;
    match (session.setup(), opponent.persona) {
        (Setup::Retry(..) | Setup::Custom(..), _) | (_, Some(Persona::Host(_))) => None,
        (_, Some(Persona::Rated(_))) => Some(None),
        _ => opponent.cpu.filter(|cpu| cpu.is_level()).map(Some),
    }
}

/// The first finish counts. A game that is deleted unfinished, or left when it is clearly lost, is a loss.
fn rated_tag(game: &KeptGame, branches: &[Branch]) -> Option<String> {
    let Setup::Jintori(setup) = &game.setup else { return None };
    let opponent = setup.rating.filter(|_| game.is_begun() && !game.aids.any())?;
    let branch = branches.iter().min_by_key(|branch| (!branch.is_over(), branch.time))?;
    let is_given_up = branch.deleted || branch.session.help_cost() == Some(HelpCost::Loss);
    let rated = rating::RatedGame {
        time: branch.time,
        id: game.id.clone(),
        opponent,
        start: handicap::Start::new(setup, branch.session.history().start().mover() == Some(Seat::BLUE)),
        result: GameResult::of(&branch.session).or(is_given_up.then_some(GameResult::Lost)),
    };
    Some(format!("{RATED_TAG}{rated}"))
}
