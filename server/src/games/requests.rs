//! What each request would add to a game. One that has already been met adds nothing, so any can be sent again.

use jintori::online::Reaction;
use jintori::play::Name;
use jintori::{Game, Position, Seat, Square};
use serde::Deserialize;

use super::HostedGame;
use super::event::{Creation, Event, Holder};
use crate::id::SecretHash;
use crate::refusal::{Refusal, Reply};

/// A game with this many events takes no more reactions or takebacks. It can still be played to its end.
const MOST_EVENTS: u32 = 1000;
const OVER: Refusal = Refusal::Conflict("the game is over");

pub(super) type Decision = Reply<Option<Event>>;

#[derive(Deserialize)]
pub(super) struct NewGame {
    start: Position,
    seat: Seat,
    name: Name,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Move {
    ply: usize,
    square: Square,
    /// How many the sender knows of. It keeps a delayed request from replaying a square that was taken back.
    takebacks: Option<u32>,
}

impl NewGame {
    pub(super) fn created_by(self, secret: SecretHash) -> Reply<Creation> {
        let Self { start, seat, name } = self;
        if start.players() < 2 {
            return Err(Refusal::Invalid("a live game has two to four players"));
        }
        start.mover().ok_or(Refusal::Invalid("the game is over in that position"))?;
        let mut seats = vec![None; start.players()];
        *seats.get_mut(seat.index()).ok_or(Refusal::Invalid("the game has no such seat"))? =
            Some(Holder { name, secret });
        Ok(Creation { start, seats, tally: vec![0; start.players()] })
    }
}

impl HostedGame {
    fn player(&self, secret: &SecretHash) -> Reply<Seat> {
        self.seat_of(secret).ok_or(Refusal::Forbidden("this secret has no seat in the game"))
    }

    fn check_room(&self) -> Reply<()> {
        let full = Refusal::Conflict("the game has had as many reactions and takebacks as it takes");
        if self.public.version < MOST_EVENTS { Ok(()) } else { Err(full) }
    }

    pub(super) fn take_seat(&self, holder: &Holder) -> Decision {
        if self.seat_of(&holder.secret).is_some() {
            return Ok(None);
        }
        match self.position.seats().find(|&seat| self.holder(seat).is_none()) {
            None => Err(Refusal::Conflict("every seat is taken")),
            Some(_) if self.public.play.over => Err(OVER),
            Some(seat) => Ok(Some(Event::Seated(seat, holder.clone()))),
        }
    }

    pub(super) fn claim(&self, secret: &SecretHash, Move { ply, square, takebacks }: Move) -> Decision {
        const NOT_MOVER: Refusal = Refusal::Forbidden("that ply belongs to another seat");
        let (seat, play) = (self.player(secret)?, &self.public.play);
        if takebacks.is_some_and(|known| known != play.takebacks) {
            return Err(Refusal::Conflict("a square has been taken back since"));
        }
        match play.squares.get(ply) {
            Some(&played) if played != square => {
                Err(Refusal::Conflict("that ply already has another square"))
            }
            Some(_) if self.record().claimer(ply) != seat => Err(NOT_MOVER),
            Some(_) => Ok(None),
            None if play.over => Err(OVER),
            None if ply > play.squares.len() => Err(Refusal::Conflict("that ply is still to come")),
            None if self.position.mover() != Some(seat) => Err(NOT_MOVER),
            None => match self.position.play(square) {
                Ok(_) => Ok(Some(Event::Claimed(square))),
                Err(reason) => Err(Refusal::Illegal(square, reason)),
            },
        }
    }

    pub(super) fn resign(&self, secret: &SecretHash) -> Decision {
        let (seat, play) = (self.player(secret)?, &self.public.play);
        match play.over {
            true if play.resigned == Some(seat) => Ok(None),
            true => Err(OVER),
            false => Ok(Some(Event::Resigned(seat))),
        }
    }

    pub(super) fn want_takeback(&self, secret: &SecretHash, ply: usize) -> Decision {
        let seat = self.player(secret)?;
        match &self.public.takeback {
            _ if self.public.play.over => return Err(OVER),
            Some(asked) if asked.ply != ply => {
                return Err(Refusal::Conflict("another takeback is being asked for"));
            }
            Some(asked) if asked.seats.contains(&seat) => return Ok(None),
            Some(_) => {}
            None if self.record().last_claim_of(seat) == Some(ply) => self.check_room()?,
            None => return Err(Refusal::Conflict("that ply is not this seat's latest square")),
        }
        Ok(Some(Event::TakebackWanted(seat, ply)))
    }

    pub(super) fn refuse_takeback(&self, secret: &SecretHash) -> Decision {
        self.player(secret)?;
        Ok(self.public.takeback.as_ref().map(|_| Event::TakebackRefused))
    }

    pub(super) fn react(&self, secret: &SecretHash, reaction: Reaction) -> Decision {
        let seat = self.player(secret)?;
        self.check_room().map(|()| Some(Event::Reacted(seat, reaction)))
    }

    /// The same start, with everyone moved on by a seat.
    pub(super) fn next_game(&self, secret: &SecretHash) -> Reply<Creation> {
        self.player(secret)?;
        let play = &self.public.play;
        if !play.over {
            return Err(Refusal::Conflict("the game is not over"));
        }
        if play.seats.contains(&None) {
            return Err(Refusal::Conflict("the game ended before every seat was taken"));
        }
        let mut seats: Vec<_> = self.position.seats().map(|seat| self.holder(seat)).collect();
        let mut tally = play.session(None).expect("the server holds only sound games").tally();
        seats.rotate_left(1);
        tally.rotate_left(1);
        Ok(Creation { start: play.start, seats, tally })
    }

    pub(super) fn note_rematch(&self, secret: &SecretHash) -> Decision {
        let seat = self.player(secret)?;
        Ok(self.public.rematch.is_none().then_some(Event::Rematched(seat)))
    }
}
