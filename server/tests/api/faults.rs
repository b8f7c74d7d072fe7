use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::json;
use sqlx::{AnyConnection, Connection, Executor};

use crate::client::{SMALL, WON_BY_BLUE};
use crate::server::{Database, block_on, eventually};

/// Stands between a server and PostgreSQL. It holds the connections that it passes on, or `None` while it is cut.
struct Relay {
    url: String,
    open: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Relay {
    fn to(url: &str) -> Self {
        let target = url.split(['@', '/']).find(|part| part.starts_with("127.")).unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self {
            url: url.replace(&target, &listener.local_addr().unwrap().to_string()),
            open: Arc::default(),
        };
        let open = relay.open.clone();
        std::thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Some(open) = &mut *open.lock().unwrap() else { continue };
                let far = TcpStream::connect(&target).unwrap();
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    std::thread::spawn(move || {
                        (std::io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both))
                    });
                }
                open.push(near);
            }
        });
        relay.mend();
        relay
    }

    fn cut(&self) {
        for connection in self.open.lock().unwrap().take().unwrap() {
            let _ = connection.shutdown(Shutdown::Both);
        }
    }

    fn mend(&self) {
        *self.open.lock().unwrap() = Some(Vec::new());
    }
}

#[test]
fn a_database_that_is_down_gives_503_until_it_is_back() {
    let database = Database::new();
    let relay = database.is_shared().then(|| Relay::to(&database.url));
    let server = database.serve(&["--database", relay.as_ref().map_or(&database.url, |relay| &relay.url)]);
    let path = server.seated(SMALL);
    let mut stream = server.player(1).listen(&path);
    stream.until("present", json!([false, true]));
    let claim = |ply: usize| server.player(ply % 2).claim(&path, ply, WON_BY_BLUE[ply]);

    match &relay {
        Some(relay) => {
            relay.cut();
            claim(0).refused(503, "database");
            server.stranger().get("/api/health").refused(503, "database");
            // This is notified while the first server can't hear.
            let peer = database.serve(&[]);
            peer.play(&path, 2, &WON_BY_BLUE[..1]);
            relay.mend();
            stream.until("squares", json!(["b1"]));
        }
        None => block_on(async {
            let mut other = AnyConnection::connect(&database.url).await.unwrap();
            other.execute("BEGIN EXCLUSIVE").await.unwrap();
            claim(0).refused(503, "database");
            other.close().await.unwrap();
        }),
    }
    for ply in 0..WON_BY_BLUE.len() {
        eventually("a square is taken again", || claim(ply).status == 200);
    }
    assert_eq!(stream.until("over", json!(true))["squares"], json!(WON_BY_BLUE));
}

#[test]
fn a_killed_server_has_lost_nothing_that_it_acknowledged() {
    let database = Database::new();
    let path = database.serve(&[]).seated(SMALL);
    for (ply, square) in WON_BY_BLUE.into_iter().enumerate() {
        let game = database.serve(&[]).player(ply % 2).claim(&path, ply, square).ok();
        assert_eq!(game["squares"], json!(WON_BY_BLUE[..=ply]));
    }
}
