//! The choices from which a game is dealt.

use serde::{Deserialize, Serialize};

use super::{Colour, Cpu, CpuError, Name, Persona, Player, Position, Purpose, Record};
use crate::date::Date;
use crate::game::{Game, PositionError, Seat};
use crate::grid::{Size, SizeError};
use crate::jintori::{BoardSize, Jintori, Rating, Rocks, Rules, daily_rocks};
use crate::random::Dice;
use crate::territories::Territories;

/// What kind of game this is, and how it was asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Setup {
    Jintori(JintoriSetup),
    Territories(TerritoriesSetup),
    Daily(DailySetup),
    Challenge(ChallengeSetup),
    Stage(StageSetup),
    /// Another try from a position of a reviewed game.
    Retry(Position, Vec<Player>),
    /// Another game from the start of an earlier one.
    Rematch(Position, Vec<Player>),
    /// From a position of someone's making. As a challenge it has a par: the squares that its mover can end with.
    Custom(Position, Vec<Player>, Option<u8>),
    ByLink(LinkSetup),
    Live(LiveSetup),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct JintoriSetup {
    /// The level that plays Red, or `None` for pass-and-play.
    pub opponent: Option<Cpu>,
    pub rules: Rules,
    pub size: BoardSize,
    pub rocks: Rocks,
    /// `None` leaves it to chance.
    pub first: Option<Seat>,
    pub names: [Name; 2],
    pub head_start: Option<HeadStart>,
    /// The rated opponent, who then plays in the level's place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// A mid-game start, which takes the place of the rules, size, rocks and head start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
}

/// A mid-game start. Blue is to move in `start` and can win by `par`. If Red starts, the sides are swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Opening {
    pub start: Position,
    pub par: u8,
    /// In the second game of a pair, Blue's and Red's squares in the first.
    pub first_game: Option<[u8; 2]>,
}

/// Squares that one side owns from the outset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HeadStart {
    pub seat: Seat,
    pub squares: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TerritoriesSetup {
    pub players: Vec<Player>,
    pub size: u8,
    /// `None` leaves it to chance.
    pub first: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DailySetup {
    pub date: Date,
    pub level: Cpu,
    pub rules: Rules,
    pub size: BoardSize,
}

/// A day's challenge: Blue, who is to move, can win by `par` against perfect defence, and by no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ChallengeSetup {
    pub date: Date,
    pub start: Position,
    pub par: u8,
}

/// A stage of Journey: Blue, who is to move, can win by `par`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StageSetup {
    pub number: u8,
    pub start: Position,
    pub par: u8,
}

/// A game between two people on different devices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LinkSetup {
    /// The same on both devices.
    pub id: u32,
    /// The seat that is played on this device.
    pub seat: Seat,
    pub players: Vec<Player>,
    pub start: Position,
}

/// A game that a server holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LiveSetup {
    /// The server's id for it.
    pub id: String,
    /// The seat that is played on this device, or `None` for someone who watches.
    pub seat: Option<Seat>,
    /// Proves that seat. It is kept with the game, so that a backup carries the game to another device.
    pub secret: String,
    pub players: Vec<Player>,
    pub start: Position,
}

/// Choices that make no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Cpu(#[from] CpuError),
    #[error("a head start is one to four squares, for Blue or Red")]
    HeadStart,
    #[error("the players do not match the game's seats")]
    Seats,
    #[error("two players have the same colour")]
    Colours,
}

impl Setup {
    /// The game before anyone has moved. `seed` places the rocks and settles who starts, where chance does.
    pub(super) fn deal(&self, seed: u32) -> Result<Record, SetupError> {
        let chosen = |first: Option<Seat>, players: usize| {
            first.unwrap_or_else(|| Seat::ALL[Dice::new(seed.into()).below(players.min(Seat::ALL.len()))])
        };
        let start: Position = match self {
            Self::Jintori(setup) => setup.start(chosen(setup.first, 2), seed)?.into(),
            Self::Territories(TerritoriesSetup { players, size, first }) => {
                let size = Size::new((*size).into(), (*size).into())?;
                Territories::start(size, players.len(), chosen(*first, players.len()))?.into()
            }
            &Self::Daily(DailySetup { date, rules, size, .. }) => {
                Jintori::start(size.size(), rules, daily_rocks(date, size), Seat::BLUE).into()
            }
            Self::Challenge(challenge) => challenge.start,
            Self::Stage(stage) => stage.start,
            Self::Retry(start, _) | Self::Rematch(start, _) | Self::Custom(start, ..) => *start,
            Self::ByLink(LinkSetup { start, .. }) | Self::Live(LiveSetup { start, .. }) => *start,
        };
        Ok(Record::new(start))
    }

    /// The seed of the CPU's choices, where everyone must meet the same replies.
    pub(super) fn shared_seed(&self) -> Option<u32> {
        match self {
            Self::Daily(daily) => Some(daily.date.days() as u32),
            Self::Stage(stage) => Some(stage.number.into()),
            _ => None,
        }
    }

    /// Who sits in each seat.
    pub fn players(&self) -> Vec<Player> {
        let against =
            |cpu| vec![Player::unnamed(None, Colour::Blue), Player::unnamed(Some(cpu), Colour::Red)];
        let meeting =
            |persona: Persona| vec![Player::unnamed(None, Colour::Blue), persona.player(Colour::Red)];
        match self {
            Self::Jintori(JintoriSetup { rating: Some(rating), .. }) => meeting(Persona::Rated(*rating)),
            Self::Stage(stage) => meeting(Persona::Host(stage.number)),
            Self::Jintori(JintoriSetup { opponent: Some(level), .. })
            | Self::Daily(DailySetup { level, .. }) => against(*level),
            Self::Challenge(_) => against(Cpu::Perfect),
            Self::Jintori(JintoriSetup { names, .. }) => {
                let seated = names.iter().zip(Colour::ALL);
                seated
                    .map(|(name, colour)| Player { name: name.clone(), ..Player::unnamed(None, colour) })
                    .collect()
            }
            Self::Territories(setup) => setup.players.clone(),
            Self::Retry(_, players) | Self::Rematch(_, players) | Self::Custom(_, players, _) => {
                players.clone()
            }
            Self::ByLink(LinkSetup { players, .. }) | Self::Live(LiveSetup { players, .. }) => {
                players.clone()
            }
        }
    }

    /// A person takes the seat that is to move, against perfect defence where that can play and otherwise Master.
    pub fn challenge_from(start: Position, par: u8) -> Self {
        let defence = if Cpu::Perfect.plays(&start).is_ok() { Cpu::Perfect } else { Cpu::Master };
        let seated =
            |(seat, colour)| Player::unnamed((start.mover() != Some(seat)).then_some(defence), colour);
        Self::Custom(start, start.seats().zip(Colour::ALL).map(seated).collect(), Some(par))
    }

    /// The date of a daily game.
    pub fn date(&self) -> Option<Date> {
        if let Purpose::Daily { date, .. } = self.purpose() { Some(date) } else { None }
    }

    /// Whether this game moves the player's rating, as long as they take no help.
    pub fn is_rated(&self) -> bool {
        matches!(self, Self::Jintori(JintoriSetup { rating: Some(_), .. }))
    }

    /// Whether a finish counts towards something, and so can't be taken back.
    pub fn finish_stands(&self) -> bool {
        self.date().is_some() || self.is_rated() || matches!(self, Self::Stage(_))
    }

    /// Whether games of this kind follow one another in a series, with a running tally.
    pub fn is_series(&self) -> bool {
        matches!(self, Self::Jintori(_) | Self::Territories(_) | Self::Rematch(..))
    }

    pub fn is_live(&self) -> bool {
        matches!(self, Self::Live(_))
    }

    /// Whether a seat is played on another device.
    pub fn is_remote(&self, seat: Seat) -> bool {
        match self {
            Self::ByLink(game) => game.seat != seat,
            Self::Live(game) => game.seat != Some(seat),
            _ => false,
        }
    }

    /// What a link to this kind of game is for.
    pub fn purpose(&self) -> Purpose {
        match self {
            Self::Daily(daily) => Purpose::Daily { date: daily.date, par: None },
            Self::Challenge(challenge) => Purpose::Daily { date: challenge.date, par: Some(challenge.par) },
            Self::ByLink(game) => Purpose::Turn { sender: game.seat },
            _ => Purpose::Replay,
        }
    }

    /// The same choices with `first` to start, or `None` if this kind of game fixes who starts.
    pub fn started_by(&self, first: Seat) -> Option<Self> {
        let first = Some(first);
        match self {
            Self::Jintori(setup) => Some(Self::Jintori(JintoriSetup { first, ..setup.clone() })),
            Self::Territories(setup) => Some(Self::Territories(TerritoriesSetup { first, ..setup.clone() })),
            _ => None,
        }
    }
}

impl JintoriSetup {
    fn start(&self, first: Seat, seed: u32) -> Result<Jintori, SetupError> {
        if first.index() > 1 {
            return Err(SetupError::Seats);
        }
        if let Some(Opening { start, .. }) = self.opening {
            let start =
                start.jintori().filter(|_| start.mover() == Some(Seat::BLUE)).ok_or(SetupError::Seats)?;
            return Ok(if first == Seat::BLUE { *start } else { start.with_sides_swapped() });
        }
        let even =
            |seed| Jintori::start(self.size.size(), self.rules, self.rocks.scatter(self.size, seed), first);
        match self.head_start.filter(|_| self.rating.is_none()) {
            None => Ok(even(seed)),
            Some(HeadStart { seat: seat @ (Seat::BLUE | Seat::RED), squares: squares @ 1..=4 }) => {
                // On a rare board every square beside the home encloses more than was asked for.
                let mut boards = (0..100).map(|next| even(seed.wrapping_add(next)));
                boards.find_map(|board| board.with_head_start(seat, squares)).ok_or(SetupError::HeadStart)
            }
            Some(_) => Err(SetupError::HeadStart),
        }
    }
}
