//! Measures the real program on loopback, for `./run bench server`. It prints a figure a line.
//!
//! With `TEST_POSTGRES` set it uses that database, and otherwise a new SQLite file.

use std::io::{BufRead, BufReader as LineReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Executor};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

const STREAMS: usize = 10_000;
/// How many requests, or bare inserts, are under way at once.
const CLIENTS: usize = 32;
/// Squares and bare inserts take turns, so that both meet the same disk and the same neighbours.
const ROUNDS: usize = 5;
const GAMES_A_ROUND: usize = 4;
/// Any order of its squares is a legal game.
const START: &str = "territories 2 ......./......./......./......./......./......./....... 1";
const SQUARES: usize = 49;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(database: &str) -> Self {
        let unlimited =
            ["--requests-per-minute", "0", "--games-per-day", "0", "--streams-per-address", "20000"];
        let mut process = Command::new(env!("CARGO_BIN_EXE_jintori-server"))
            .args(["--listen", "127.0.0.1:0", "--database", database])
            .args(unlimited)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = LineReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.trim_end_matches('/').rsplit('/').next().unwrap().to_owned() }
    }

    fn resident_kb(&self) -> f64 {
        let output =
            Command::new("ps").args(["-o", "rss=", "-p", &self.process.id().to_string()]).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().parse::<f64>().unwrap() * 1.024
    }

    async fn connect(&self) -> Connection {
        let stream = TcpStream::connect(&self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Connection(BufReader::with_capacity(2048, stream))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

/// The least of HTTP, so that the load leaves the cores to the server.
struct Connection(BufReader<TcpStream>);

impl Connection {
    async fn send(&mut self, method: &str, path: &str, seat: usize, body: &str) {
        let headers =
            format!("Host: bench\r\nAuthorization: Bearer {seat:032}\r\nContent-Length: {}", body.len());
        let request = format!("{method} /api/games{path} HTTP/1.1\r\n{headers}\r\n\r\n{body}");
        self.0.write_all(request.as_bytes()).await.unwrap();
    }

    async fn line(&mut self) -> String {
        let mut line = String::new();
        assert!(self.0.read_line(&mut line).await.unwrap() > 0, "the server hung up");
        line
    }

    async fn post(&mut self, path: &str, seat: usize, body: Value) -> Vec<u8> {
        self.send("POST", path, seat, &body.to_string()).await;
        let (status, mut reply) = (self.line().await, Vec::new());
        assert!(status.starts_with("HTTP/1.1 20"), "{status}");
        while let Some((name, value)) = self.line().await.split_once(':') {
            if name == "content-length" {
                reply.resize(value.trim().parse().unwrap(), 0);
            }
        }
        self.0.read_exact(&mut reply).await.unwrap();
        reply
    }

    /// The path of a game with both seats taken.
    async fn new_game(&mut self) -> String {
        let reply = self.post("", 0, json!({ "start": START, "seat": 0, "name": "Aki" })).await;
        let path = format!("/{}", serde_json::from_slice::<Value>(&reply).unwrap()["id"].as_str().unwrap());
        self.post(&format!("{path}/seats"), 1, json!({ "name": "Ben" })).await;
        path
    }

    async fn claim(&mut self, game: &str, ply: usize) {
        self.post(&format!("{game}/moves"), ply % 2, json!({ "ply": ply, "square": square(ply) })).await;
    }

    async fn hear(&mut self, words: &str) {
        while !self.line().await.contains(words) {}
    }
}

fn square(ply: usize) -> String {
    format!("{}{}", char::from(b'a' + (ply % 7) as u8), ply / 7 + 1)
}

/// A table like the server's, under the same settings.
async fn bare_table(database: &str) -> AnyPool {
    let is_sqlite = database.starts_with("sqlite");
    let pool =
        AnyPoolOptions::new().max_connections(if is_sqlite { 1 } else { 16 }).test_before_acquire(false);
    let pool = pool.connect(database).await.unwrap();
    if is_sqlite {
        pool.execute("PRAGMA synchronous = FULL").await.unwrap();
    }
    let table =
        "CREATE TABLE bare (game TEXT, number BIGINT, time BIGINT, event TEXT, PRIMARY KEY (game, number))";
    pool.execute(table).await.unwrap();
    pool
}

async fn commits(server: &Server, pool: &AnyPool) {
    let (mut inserting, mut claiming) = (Duration::ZERO, Duration::ZERO);
    for _ in 0..ROUNDS {
        let mut clients = Vec::new();
        for _ in 0..CLIENTS {
            let (mut connection, mut games) = (server.connect().await, Vec::new());
            for _ in 0..GAMES_A_ROUND {
                games.push(connection.new_game().await);
            }
            clients.push((connection, games));
        }
        let plies = |games: Vec<String>| {
            games.into_iter().flat_map(|game| (0..SQUARES).map(move |ply| (game.clone(), ply)))
        };

        let start = Instant::now();
        let inserters = clients.iter().map(|(_, games)| (pool.clone(), plies(games.clone())));
        let inserters = inserters.map(|(pool, plies)| {
            tokio::spawn(async move {
                for (game, ply) in plies {
                    let insert =
                        sqlx::query("INSERT INTO bare VALUES ($1, $2, 0, $3)").bind(game).bind(ply as i64);
                    insert.bind(json!({ "claimed": square(ply) }).to_string()).execute(&pool).await.unwrap();
                }
            })
        });
        join_all(inserters).await.into_iter().for_each(Result::unwrap);
        inserting += start.elapsed();

        let start = Instant::now();
        let players = clients.into_iter().map(|(mut connection, games)| {
            tokio::spawn(async move {
                for (game, ply) in plies(games) {
                    connection.claim(&game, ply).await;
                }
            })
        });
        join_all(players).await.into_iter().for_each(Result::unwrap);
        claiming += start.elapsed();
    }
    let count = (ROUNDS * CLIENTS * GAMES_A_ROUND * SQUARES) as f64;
    println!("inserts {}\nsquares {}", count / inserting.as_secs_f64(), count / claiming.as_secs_f64());
}

/// Both players of each game listen on `far`, which may be another server than the one that takes the squares.
async fn streams(near: &Server, far: &Server) {
    let (mut player, mut games) = (near.connect().await, Vec::new());
    for _ in 0..STREAMS / 2 {
        games.push(player.new_game().await);
    }
    let (before, mut listeners) = (far.resident_kb(), Vec::new());
    for game in &games {
        for seat in 0..2 {
            let mut listener = far.connect().await;
            listener.send("GET", &format!("{game}/events"), seat, "").await;
            listener.hear("data:").await;
            listeners.push(listener);
        }
    }
    let (mut player, mut delays) = (near.connect().await, Vec::new());
    for (game, pair) in games.iter().zip(listeners.chunks_mut(2)) {
        let start = Instant::now();
        let heard = async {
            pair[1].hear(r#""a1""#).await;
            start.elapsed()
        };
        delays.push(tokio::join!(player.claim(game, 0), heard).1.as_secs_f64() * 1000.0);
    }
    delays.sort_by(f64::total_cmp);
    println!("memory {}", (far.resident_kb() - before) / STREAMS as f64);
    println!("median {}\nslow {}", delays[delays.len() / 2], delays[delays.len() * 99 / 100]);
}

#[tokio::main]
async fn main() {
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap();
    assert!(files > STREAMS as u64 * 6 / 5, "this needs 12,000 open files, and the system allows {files}");
    sqlx::any::install_default_drivers();
    // The temporary folder may be in memory, where a commit costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let postgres = std::env::var("TEST_POSTGRES").ok();
    let database = postgres.clone().unwrap_or(format!("sqlite:{}/games.db", folder.path().display()));

    commits(&Server::start(&database), &bare_table(&database).await).await;
    let (near, far) = (Server::start(&database), postgres.map(|_| Server::start(&database)));
    streams(&near, far.as_ref().unwrap_or(&near)).await;
}
