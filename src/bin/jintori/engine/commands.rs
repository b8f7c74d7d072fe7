//! What each command of the protocol does. A command changes the position only once it has succeeded.

use anyhow::{Context, Result, bail, ensure};
use jintori::coach::puzzle;
use jintori::jintori::master::Master;
use jintori::jintori::{BoardSize, Jintori, Rocks, daily_rocks};
use jintori::journey;
use jintori::starts::StartTable;
use jintori::territories::Territories;
use jintori::text::excerpt;
use jintori::{Game, Position, Seat, Size, Square};

use super::options::{Options, number};
use super::{coach, perft, solve};
use crate::player::Player;

pub const COMMANDS: &str =
    "position, new, moves, play, score, perft, go, solve, values, hint, explain, puzzle, start, stage";

#[derive(Default)]
pub struct Engine {
    position: Option<Position>,
    master: Master,
}

impl Engine {
    /// The words of the reply after `ok`.
    pub fn answer(&mut self, line: &str) -> Result<String> {
        let mut words = line.split_whitespace();
        let command = words.next().unwrap_or_default();
        let words: Vec<&str> = words.collect();
        match (command.to_ascii_lowercase().as_str(), &words[..]) {
            ("position", [_, ..]) => Ok(self.set(words.join(" ").parse()?)),
            ("position", []) => bail!("position takes a position as text"),
            ("new", _) => Ok(self.set(new_game(&words)?)),
            ("moves", []) => Ok(spaced(self.position()?.legal().iter())),
            ("score", []) => self.position().map(|game| spaced(game.seats().map(|seat| game.score(seat)))),
            ("hint", []) => coach::hint(&self.position()?),
            (name @ ("moves" | "score" | "hint"), _) => bail!("{name} takes nothing after it"),
            ("play", [square]) => self.play(square.parse()?),
            ("play", _) => bail!("play takes one square, as in 'play b1'"),
            ("perft", [depth]) => {
                Ok(format!("nodes={}", perft::count(&self.position()?, number("the depth", depth)?)?))
            }
            ("perft", _) => bail!("perft takes one depth, as in 'perft 3'"),
            ("go", _) => self.go(&words),
            (name @ ("solve" | "values"), _) => solve::answer(&self.position()?, &words, name == "values"),
            ("explain", [square, rest @ ..]) => coach::explain(&self.position()?, square.parse()?, rest),
            ("explain", []) => bail!("explain takes one square, as in 'explain b1'"),
            ("puzzle", [text]) => Ok(self.set(numbered_puzzle(number("the puzzle's number", text)?)?)),
            ("puzzle", _) => bail!("puzzle takes one number, as in 'puzzle 1'"),
            ("start", [text, rest @ ..]) => {
                Ok(self.set(numbered_start(number("the start's number", text)?, rest)?))
            }
            ("start", _) => bail!("start takes one number, as in 'start 1'"),
            ("stage", [text]) => self.stage(number("the stage's number", text)?),
            ("stage", _) => bail!("stage takes one number, as in 'stage 1'"),
            _ => bail!("unknown command '{}'; the commands are {COMMANDS}", excerpt(command)),
        }
    }

    fn position(&self) -> Result<Position> {
        self.position.context("there is no position yet; send 'new' or 'position' first")
    }

    fn set(&mut self, position: Position) -> String {
        self.position.insert(position).to_string()
    }

    fn play(&mut self, square: Square) -> Result<String> {
        let next = self.position()?.play(square).with_context(|| format!("{square} can't be claimed"))?;
        Ok(self.set(next))
    }

    fn stage(&mut self, number: u32) -> Result<String> {
        let stage = journey::numbered(number as usize, journey::TABLE)
            .with_context(|| format!("the stages are numbered 1 to {}", journey::STAGES))?;
        Ok(format!("{} par={}", self.set(stage.position.into()), stage.par))
    }

    fn go(&mut self, words: &[&str]) -> Result<String> {
        let options = Options::read(words, &["cpu", "seed", "ms", "rating"])?;
        let player = if options.text("cpu").is_some_and(|name| name.eq_ignore_ascii_case("rated")) {
            Player::Rated(options.parsed("rating")?.context("cpu=rated needs rating=N")?)
        } else {
            ensure!(options.text("rating").is_none(), "only cpu=rated takes a rating");
            Player::Named(options.parsed("cpu")?.context("go needs cpu=NAME")?)
        };
        let (position, seed) = (self.position()?, options.number("seed")?.unwrap_or(0));
        Ok(format!("move={}", player.choose(&position, seed, options.number("ms")?, &mut self.master)?))
    }
}

fn spaced(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn numbered_puzzle(number: u32) -> Result<Position> {
    let found = puzzle::numbered(number as usize).map(Position::from);
    found.with_context(|| format!("the puzzles are numbered 1 to {}", puzzle::TABLE.lines().count()))
}

fn numbered_start(number: u32, words: &[&str]) -> Result<Position> {
    let options = Options::read(words, &["rules", "size"])?;
    let size = options.parsed("size")?.unwrap_or(BoardSize::SMALL);
    let table = StartTable::of(options.parsed("rules")?.unwrap_or_default(), size)?;
    let found = table.numbered(number as usize, table.text()).map(|start| start.position.into());
    found.with_context(|| format!("the starts are numbered 1 to {}", table.text().lines().count()))
}

fn new_game(words: &[&str]) -> Result<Position> {
    match words {
        [game, rest @ ..] if game.eq_ignore_ascii_case("jintori") => new_jintori(rest).map(Position::from),
        [game, rest @ ..] if game.eq_ignore_ascii_case("territories") => {
            new_territories(rest).map(Position::from)
        }
        _ => bail!("new is followed by 'jintori' or 'territories'"),
    }
}

fn new_jintori(words: &[&str]) -> Result<Jintori> {
    let options = Options::read(words, &["size", "rules", "first", "rocks", "seed", "daily"])?;
    let size: BoardSize = options.parsed("size")?.context("new jintori needs size=7, 9 or 11")?;
    let first = match options.text("first") {
        None | Some("B" | "b") => Seat::BLUE,
        Some("R" | "r") => Seat::RED,
        Some(other) => bail!("first is B or R, not '{}'", excerpt(other)),
    };
    let amount: Rocks = options.parsed("rocks")?.unwrap_or_default();
    let rocks = match (options.number("seed")?, options.parsed("daily")?) {
        (Some(seed), None) => amount.scatter(size, seed),
        (None, Some(date)) => {
            ensure!(amount == Rocks::Few, "a daily board always has few rocks");
            daily_rocks(date, size)
        }
        _ => bail!("new jintori needs either seed=N or daily=YYYY-MM-DD, but not both"),
    };
    Ok(Jintori::start(size.size(), options.parsed("rules")?.unwrap_or_default(), rocks, first))
}

fn new_territories(words: &[&str]) -> Result<Territories> {
    let options = Options::read(words, &["players", "size"])?;
    let side = options.number("size")?.unwrap_or(10) as usize;
    let players = options.number("players")?.unwrap_or(2) as usize;
    Ok(Territories::start(Size::new(side, side)?, players, Seat::BLUE)?)
}
