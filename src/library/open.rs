//! The game that a tab has open. Every action is saved as it happens.

use super::clock::{HOUR, Millis};
use super::move_tree::Line;
use super::{Branch, Deal, Entry, KeptGame, Library, Moment, key};
use crate::date::Date;
use crate::play::{Action, HelpCost, Refusal, Session};

/// A first move counts for the date of the deal if it comes within this time.
const FIRST_MOVE_GRACE: Millis = HOUR;

pub(super) struct OpenGame {
    game: KeptGame,
    line: Line,
    session: Session,
    /// What local storage held when this tab last looked.
    seen: Option<String>,
    /// When it was dealt, while nobody has moved and so nothing is kept.
    unstarted: Option<Millis>,
}

impl Library {
    /// Opens a new game. With `begun`, it counts as begun on that date.
    pub fn open_deal(&mut self, deal: Deal, begun: Option<Date>, now: Moment) -> Option<&Session> {
        let dealt = self.next_moment(now);
        let mut game = KeptGame::new(deal.id, &deal.session, deal.seed, dealt);
        game.begun = begun.map_or(now.date, |date| date.min(now.date));
        self.open = game.is_sound().then(|| OpenGame {
            game,
            line: Line::new(),
            session: deal.session,
            seen: None,
            unstarted: Some(now.millis),
        });
        self.session()
    }

    /// Opens a kept game, from local storage and the archive's copy if there is one.
    pub fn open(&mut self, id: &str, archived: Option<KeptGame>) -> Option<&Session> {
        let game = self.game(KeptGame::id_in(id), archived)?;
        let Branch { line, session, .. } = game.branch(id);
        let seen = self.store.stored_text(&self.player.game_key(&game.id));
        self.open = Some(OpenGame { game, line, session, seen, unstarted: None });
        self.session()
    }

    /// Runs `look`, and then goes back to the game that was open before.
    pub fn peek<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let open = self.open.take();
        let seen = look(self);
        self.open = open;
        seen
    }

    /// A game of this player's, with all that either copy holds.
    pub fn game(&mut self, id: &str, archived: Option<KeptGame>) -> Option<KeptGame> {
        let Some(Entry::Game(mut game)) = self.store.read(&self.player.game_key(id)) else { return archived };
        archived.map(|archived| game.merge(archived));
        Some(game)
    }

    pub fn session(&self) -> Option<&Session> {
        self.open.as_ref().map(|open| &open.session)
    }

    /// The open game's id, once it is kept. It changes if the game parts from another copy, or turns into practice.
    pub fn open_id(&self) -> Option<String> {
        self.open.as_ref().filter(|open| open.unstarted.is_none()).map(|open| open.game.id_at(&open.line))
    }

    /// The open game as it is kept, and the branch that is open.
    pub fn open_branch(&self) -> Option<(&KeptGame, Branch)> {
        self.open.as_ref().map(|open| (&open.game, open.game.branch_at(open.line.clone())))
    }

    /// Takes over what another tab has saved of the open game, and says whether that changed the board.
    pub fn catch_up(&mut self, archived: Option<KeptGame>) -> bool {
        let Some(mut open) = self.open.take() else { return false };
        let stored = self.store.stored_text(&self.player.game_key(&open.game.id));
        let mut moved = false;
        if (stored != open.seen || archived.is_some())
            && let Some(newer) = self.game(&open.game.id, archived)
        {
            let before = open.game.clone();
            open.game.merge(newer);
            open.unstarted = None;
            if open.game != before {
                let Branch { line, session, .. } = open.game.nearest(&open.line);
                moved =
                    session.position() != open.session.position() || session.mover() != open.session.mover();
                (open.line, open.session) = (line, session);
            }
        }
        open.seen = stored;
        self.open = Some(open);
        moved
    }

    /// Acts on the open game and saves it. An action meant for a board that is out of date is refused.
    pub fn act(&mut self, action: Action, now: Moment) -> Result<(), Refusal> {
        if self.catch_up(None) {
            return Err(Refusal::CaughtUp);
        }
        let session = self.session().ok_or(Refusal::Moot)?;
        let is_help = match action {
            Action::Undo => session.can_undo(),
            _ => matches!(action, Action::NoteHint | Action::NoteOverlay),
        };
        if is_help && session.help_cost() == Some(HelpCost::Loss) {
            self.act(Action::Resign, now)?;
            self.act(Action::Undo, now)?;
        }
        let at = self.next_moment(now);
        let open = self.open.as_mut().ok_or(Refusal::Moot)?;
        let was_over = open.session.mover().is_none();
        let starts = match action {
            Action::Answer(..) => open.session.players().iter().all(|player| player.cpu.is_some()),
            _ => matches!(action, Action::Claim(_) | Action::Finish | Action::Resign),
        };
        open.session.act(action)?;
        if was_over && open.session.mover().is_some() && open.session.setup().finish_stands() {
            // Whatever follows the undo is a game of its own.
            let id = KeptGame::id_for(open.session.setup(), &format!("{} {}", open.game.id, at.millis));
            open.game = KeptGame::new(id, &open.session, open.game.seed, at);
            open.line.clear();
        }
        open.line = open.game.follow(&open.line, &open.session, at);
        match open.unstarted {
            Some(_) if !starts => return Ok(()),
            Some(dealt) if now.millis > dealt + FIRST_MOVE_GRACE => open.game.begun = now.date,
            _ => {}
        }
        self.save_open(now);
        Ok(())
    }

    /// Deletes the open game, or brings it back.
    pub fn set_deleted(&mut self, deleted: bool, now: Moment) {
        let time = self.next_time(now.millis);
        if let Some(open) = &mut self.open {
            open.line = open.game.set_deleted(&open.line, deleted, time);
            self.save_open(now);
        }
    }

    /// Brings the open game to where `session` stands, whatever that takes back.
    pub fn replace_open(&mut self, session: &Session, now: Moment) {
        let at = self.next_moment(now);
        if let Some(open) = &mut self.open {
            open.line = open.game.follow(&open.line, session, at);
            open.session = open.game.branch_at(open.line.clone()).session;
            self.save_open(now);
        }
    }

    /// Keeps the open game, even if nobody has moved in it.
    pub fn save_open(&mut self, now: Moment) {
        self.tick(now.millis);
        let Some(open) = &mut self.open else { return };
        let key = self.player.game_key(&open.game.id);
        if self.store.stored_text(&key) == open.seen && self.store.is_saved(&key) {
            // The open game already holds all that is stored.
            self.store.write(&key, Entry::Game(open.game.clone()));
            open.seen = self.store.stored_text(&key);
        } else {
            self.store.merge(&key, Entry::Game(open.game.clone()));
        }
        open.unstarted = None;
    }

    pub fn has_local_games(&self) -> bool {
        !self.store.keys(&self.player.key(key::GAME)).is_empty()
    }

    /// This player's games in local storage that have not been deleted, the latest played first.
    pub fn local_branches(&mut self) -> Vec<(KeptGame, Branch)> {
        let mut all: Vec<(KeptGame, Branch)> = Vec::new();
        for key in self.store.keys(&self.player.key(key::GAME)) {
            let Some(Entry::Game(game)) = self.store.read(&key) else { continue };
            for branch in game.branches().into_iter().filter(|branch| !branch.deleted) {
                all.insert(
                    all.partition_point(|(_, later)| later.time > branch.time),
                    (game.clone(), branch),
                );
            }
        }
        all
    }
}
