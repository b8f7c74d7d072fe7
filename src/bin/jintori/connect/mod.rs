//! `jintori connect`: someone's program takes a seat in a live game, or joins a tournament. See `docs/bots.md`.

mod api;

use std::io::{self, Write};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use jintori::online::{LivePlay, OPEN_ROOM, RefusalCode};
use jintori::play::{Ending, Name};
use jintori::{Game, Seat};
use serde_json::{Value, json};

use crate::program::{DEFAULT_MS, Program};
use api::{Api, code_of};

/// It stands first, since a long name is cut short at its end.
const LABEL: &str = "[BOT]";
const BETWEEN_LOOKS: Duration = Duration::from_millis(700);
/// A move may take one part in so many of what is on the clock.
const CLOCK_SHARE: u64 = 10;

pub const KEY_HELP: &str = "Each run is a new player. To keep a seat from one run to the next, set JINTORI_KEY to 32 \
                            hex digits, such as those from 'openssl rand -hex 16'.";

#[derive(clap::Args)]
pub struct Args {
    /// The link of a live game or of a tournament
    link: String,
    /// A program that speaks the protocol
    #[arg(long, value_name = "COMMAND")]
    bot: String,
    /// What the other players see, after "[BOT]"
    #[arg(long, default_value = "", hide_default_value = true)]
    name: String,
    /// Milliseconds a move, or fewer if its clock is low
    #[arg(long, default_value_t = DEFAULT_MS)]
    ms: u32,
    /// The server's address, if that is not the site's
    #[arg(long, value_name = "URL")]
    server: Option<String>,
}

enum Target<'a> {
    Game(&'a str),
    Tournament(&'a str),
}

/// The site's folder, and what the link leads to. A sentence may have stuck its punctuation to the end.
fn read_link(link: &str) -> Result<(&str, Target<'_>)> {
    let parts =
        link.trim().split_once("#/").and_then(|(page, address)| Some((page, address.split_once('/')?)));
    let Some((page, (kind @ ("live" | "room"), rest))) = parts.filter(|(page, _)| page.contains("://"))
    else {
        bail!("a link is that of a live game or a tournament, such as https://example.org/#/live/e56c603d…");
    };
    let id = rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    ensure!(id != OPEN_ROOM, "the open room is for people, and a bot never enters it");
    let site = page.split('?').next().unwrap_or(page).trim_end_matches("index.html");
    Ok((site, if kind == "live" { Target::Game(id) } else { Target::Tournament(id) }))
}

/// The key in `JINTORI_KEY` keeps its seats from one run to the next.
fn key() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().context("the system gives no random numbers")?;
    Ok(std::env::var("JINTORI_KEY").unwrap_or_else(|_| format!("{:032x}", u128::from_le_bytes(bytes))))
}

pub fn run(args: &Args) -> Result<()> {
    let (site, target) = read_link(&args.link)?;
    let most = Name::MAX_CHARS - LABEL.len() - 1;
    let name = Name::try_from(format!("{LABEL} {}", args.name))
        .ok()
        .with_context(|| format!("a bot's name is at most {most} characters"))?;
    let site = format!("{}/", args.server.as_deref().unwrap_or(site).trim_end_matches('/'));
    let mut bot = Bot { program: Program::start(&args.bot)?, api: Api::new(&site, key()?), ms: args.ms };
    match target {
        Target::Game(id) => bot.play_invitation(id, &json!({ "name": name })),
        Target::Tournament(id) => bot.play_tournament(id, &json!({ "name": name })),
    }
}

fn say(words: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{words}")?)
}

struct Bot {
    program: Program,
    api: Api,
    ms: u32,
}

impl Bot {
    fn play_invitation(&mut self, id: &str, name: &Value) -> Result<()> {
        self.api.post(&format!("games/{id}/seats"), name)?;
        say("It has a seat.")?;
        if self.play(id)? {
            let second = self.api.post(&format!("games/{id}/rematch"), &json!({}))?;
            self.play(second["id"].as_str().context("the second game has no id")?)?;
        }
        Ok(())
    }

    fn play_tournament(&mut self, id: &str, name: &Value) -> Result<()> {
        let (path, mut last) = (format!("rooms/{id}"), String::new());
        let mut room = self.api.post(&format!("{path}/players"), name)?;
        say("It has joined.")?;
        while room["over"] != true {
            match room["game"].as_str().filter(|&game| game != last) {
                Some(game) => {
                    last = game.to_owned();
                    self.play(game)?;
                }
                None => sleep(BETWEEN_LOOKS),
            }
            room = self.api.get(&path)?;
            if !matches!(room["own"]["state"].as_str(), Some("waiting" | "playing")) {
                room = self.api.post(&format!("{path}/players"), name)?;
            }
        }
        let standings = room["standings"].as_array().context("the tournament has no standings")?;
        let own = standings
            .iter()
            .find(|row| row["id"] == room["own"]["id"])
            .context("it is not in the standings")?;
        say(&format!("It is number {} of {}. Points: {}.", own["place"], standings.len(), own["points"]))
    }

    /// Plays a game to its end, and says whether a match's second game follows.
    fn play(&mut self, id: &str) -> Result<bool> {
        let path = format!("games/{id}");
        let seat: Seat =
            serde_json::from_value(self.api.get(&path)?["seat"].take()).context("it has no seat")?;
        // A stream may say the same again, as when someone comes or goes.
        let mut answered = None;
        loop {
            for told in self.api.listen(&format!("{path}/events"))? {
                let game: LivePlay = serde_json::from_value(told.clone())?;
                if game.over || game.left.contains(&seat) {
                    return report(&game, seat);
                }
                let (position, turn) = (*game.record()?.end(), Some((game.takebacks, game.squares.len())));
                if position.mover() == Some(seat) && !game.seats.contains(&None) && answered != turn {
                    let share = told["clock"]["remaining"][seat.index()]
                        .as_u64()
                        .map_or(u64::MAX, |left| left / CLOCK_SHARE);
                    self.claim(&game, share.min(self.ms.into()) as u32)?;
                    answered = turn;
                } else if told["takeback"]["seats"]
                    .as_array()
                    .is_some_and(|seats| !seats.contains(&json!(seat)))
                {
                    self.send(&format!("{path}/takeback"), &json!({ "ply": told["takeback"]["ply"] }))?;
                }
            }
            // The server may have been restored to before its last square.
            answered = None;
            sleep(BETWEEN_LOOKS);
        }
    }

    /// A fault resigns the game, so that nobody is left waiting.
    fn claim(&mut self, game: &LivePlay, ms: u32) -> Result<()> {
        let (position, ply) = (*game.record()?.end(), game.squares.len());
        match self.program.choose(&position, ply as u32, ms) {
            Ok(square) => self.send(
                &format!("games/{}/moves", game.id),
                &json!({ "ply": ply, "square": square, "takebacks": game.takebacks }),
            ),
            Err(fault) => {
                self.send(&format!("games/{}/resignation", game.id), &json!({}))?;
                bail!("the bot has resigned, because {fault}. The position was:\n  {position}")
            }
        }
    }

    /// A conflict means that the game has moved on, and the stream says how.
    fn send(&mut self, path: &str, body: &Value) -> Result<()> {
        match self.api.post(path, body) {
            Err(error) if code_of(&error).map(RefusalCode::status) != Some(409) => Err(error),
            _ => Ok(()),
        }
    }
}

/// Says how a game has ended, and gives whether it is half time.
fn report(game: &LivePlay, seat: Seat) -> Result<bool> {
    let seat = game.map_seat(seat);
    let session = game.session(Some(seat)).context("the server's game is unsound")?;
    if session.is_half_time() {
        return Ok(true);
    }
    let Some(outcome) = session.outcome() else { return say("It is out of the game.").map(|()| false) };
    let verdict = match (outcome.winners.contains(&seat), outcome.winners.len()) {
        (_, 0) => "The game was called off",
        (true, 1) => "It won",
        (true, _) => "It drew",
        (false, _) => "It lost",
    };
    let how = match outcome.ending {
        Ending::Counted => format!(" with a score of {}", outcome.scores[seat.index()]),
        Ending::Resigned { .. } => " by resignation".to_owned(),
        Ending::Timeout { .. } => " on time".to_owned(),
        Ending::Aborted => String::new(),
    };
    say(&format!("{verdict}{how}.")).map(|()| false)
}
