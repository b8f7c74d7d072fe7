//! The open room, tournaments, and challenges in a group.

use jintori::{Game, Seat};
use serde_json::{Value, json};

use crate::client::{Client, SMALL, path_of};
use crate::clocks::{play_out, position_of};
use crate::devices::found_group;
use crate::server::{Database, Server, eventually};

const OPEN: &str = "/api/rooms/open";

fn enter(player: &Client, room: &str, name: &str) -> Value {
    player.post(&format!("{room}/players"), json!({ "name": name })).ok()
}

pub fn host(server: &Server) -> String {
    let room = server.player(0).post("/api/rooms", json!({ "name": "4B", "seconds": 3600 })).ok();
    format!("/api/rooms/{}", room["id"].as_str().unwrap())
}

/// The path of a player's game in a room, once they have another than `last`.
fn next_game(player: &Client, room: &str, last: &str) -> String {
    let game = || {
        player.get(room).ok()["game"]
            .as_str()
            .map(|id| format!("/api/games/{id}"))
            .filter(|path| path != last)
    };
    eventually("there is a game", || game().is_some());
    game().unwrap()
}

fn by_seat(path: &str, mut players: [Client; 2]) -> [Client; 2] {
    players.sort_by_key(|player| player.get(path).ok()["seat"].as_u64().unwrap());
    players
}

fn state(player: &Client, room: &str) -> Value {
    player.get(room).ok()["own"]["state"].take()
}

/// Plays two players' match out, and gives the lead of the first of them.
fn play_match(room: &str, players: [Client; 2]) -> i32 {
    let (mut path, mut lead) = (String::new(), 0);
    for _ in 0..2 {
        path = next_game(&players[0], room, &path);
        let end = position_of(&play_out(&path, &by_seat(&path, players.clone())));
        lead += end.lead(Seat::ALL[players[0].get(&path).ok()["seat"].as_u64().unwrap() as usize]);
    }
    lead
}

#[test]
fn strangers_see_no_typed_text_and_can_choose_never_to_meet_again() {
    let database = Database::new();
    let server = database.serve(&[]);
    let [aki, ben, cho] = [0, 1, 2].map(|number| server.player(number));
    for player in [&aki, &ben, &aki] {
        assert_eq!(enter(player, OPEN, "Typed")["standings"], json!([]));
    }
    let path = next_game(&aki, OPEN, "");
    let game = aki.get(&path).ok();
    assert!(!game.to_string().contains("Typed") && game["clock"]["initial"] == 60_000, "{game}");
    aki.post(&format!("{path}/takeback"), json!({ "ply": 0 })).refused(409, "notInThisGame", "takebacks");
    aki.post(&format!("{path}/avoidance"), json!({})).ok();
    aki.post(&format!("{}/avoidance", server.seated(SMALL)), json!({})).refused(
        409,
        "notInThisGame",
        "open room",
    );
    play_match(OPEN, [aki.clone(), ben.clone()]);
    for player in [&aki, &ben] {
        assert_eq!(enter(player, OPEN, "")["own"]["state"], "waiting");
    }
    // They have now waited long enough for anyone, even a last opponent.
    database.execute("UPDATE entrants SET ready = ready - 100000");
    enter(&cho, OPEN, "");
    let path = next_game(&cho, OPEN, "");
    assert_eq!([&aki, &ben].iter().filter(|player| state(player, OPEN) == "waiting").count(), 1, "{path}");
    assert_eq!(database.column::<i64>("SELECT CAST(SUM(points) AS BIGINT) FROM entrants"), [3000]);
}

#[test]
fn whoever_is_stood_up_goes_back_to_the_front_and_whoever_keeps_walking_out_waits() {
    let database = Database::new();
    let server = database.serve(&[]);
    let (walker, patient) = (server.player(0), server.player(1));
    enter(&patient, OPEN, "");
    database.execute("UPDATE entrants SET ready = ready - 100000");
    let since = database.column::<i64>("SELECT ready FROM entrants");
    let mut path = String::new();
    for has_pause in [false, false, true] {
        assert_eq!(enter(&walker, OPEN, "")["own"]["pause"].as_u64().unwrap() > 0, has_pause);
        if has_pause {
            break;
        }
        database.execute("UPDATE entrants SET opponent = NULL");
        path = next_game(&walker, OPEN, &path);
        assert_eq!(walker.post(&format!("{path}/resignation"), json!({})).ok()["ending"]["kind"], "aborted");
        eventually("the other waits again", || state(&patient, OPEN) == "waiting");
    }
    assert_eq!(database.column::<i64>("SELECT ready FROM entrants WHERE walkouts = 0"), since);
    assert_eq!(patient.delete(&format!("{OPEN}/players")).ok()["own"]["state"], "resting");
    database.let_pass(3_600_000);
    eventually("a silent player is dropped", || walker.get("/api/me").ok()["rooms"][0]["state"] == "away");
}

#[test]
fn a_tournament_is_found_by_its_code_and_runs_through_a_kill_to_its_end() {
    let database = Database::new();
    let server = database.serve(&[]);
    let room = host(&server);
    let code = server.stranger().get(&room).ok()["code"].as_str().unwrap().to_lowercase();
    let by_code = format!("/api/room-codes/{}-{}", &code[..3], &code[3..]);
    assert!(room.ends_with(server.stranger().get(&by_code).ok()["id"].as_str().unwrap()));
    server.player(1).post(&format!("{room}/players"), json!({ "name": " " })).refused(422, "noName", "name");
    assert_eq!(
        [1, 2].map(|number| enter(&server.player(number), &room, &format!("P{number}"))["game"].take()),
        [Value::Null, Value::Null]
    );
    for part in ["start", "end"] {
        server.player(1).post(&format!("{room}/{part}"), json!({})).refused(403, "notHost", "host");
    }
    server.player(0).post(&format!("{room}/start"), json!({})).ok();
    let first = next_game(&server.player(1), &room, "");
    let seen = server.player(0).post(&format!("{room}/end"), json!({})).ok();
    assert!(seen["over"] == false && first.ends_with(seen["boards"][0].as_str().unwrap()), "{seen}");

    drop(server);
    let server = database.serve(&[]);
    let lead = play_match(&room, [1, 2].map(|number| server.player(number)));
    eventually("it is over", || server.stranger().get(&room).ok()["over"] == true);
    let seen = enter(&server.player(1), &room, "P1");
    let own = seen["standings"].as_array().unwrap().iter().find(|row| row["name"] == "P1").unwrap();
    assert_eq!(
        (&own["points"], &own["margin"], &own["place"]),
        (&json!(1 + lead.signum()), &json!(lead), &json!(1 + i32::from(lead < 0)))
    );
    assert_eq!(
        (&seen["own"]["state"], &seen["own"]["matches"][0]["opponent"]),
        (&json!("resting"), &json!("P2"))
    );
    server
        .player(3)
        .post(&format!("{room}/players"), json!({ "name": "Late" }))
        .refused(409, "roomOver", "over");
    server.stranger().get(&by_code).refused(404, "noCode", "code");
    eventually("nothing is left to do", || database.rows_in("deadlines") == 0);
}

#[test]
fn the_host_can_play_and_can_remove_someone_in_mid_match() {
    let database = Database::new();
    let server = database.serve(&[]);
    let (room, teacher, rude) = (host(&server), server.player(0), server.player(1));
    enter(&teacher, &room, "Teacher");
    let removal = format!("{room}/players/{}", enter(&rude, &room, "Rude")["own"]["id"].as_str().unwrap());
    teacher.post(&format!("{room}/start"), json!({})).ok();
    let path = next_game(&teacher, &room, "");
    play_out(&path, &by_seat(&path, [teacher.clone(), rude.clone()]));
    rude.delete(&removal).refused(403, "notHost", "host");
    for _ in 0..2 {
        let seen = teacher.delete(&removal).ok();
        assert!(
            !seen.to_string().contains("Rude")
                && seen["standings"][0]["points"] == 2
                && seen["game"].is_null(),
            "{seen}"
        );
    }
    rude.post(&format!("{room}/players"), json!({ "name": "Nice" })).refused(403, "barred", "removed");
    teacher.delete("/api/me").ok();
    assert_eq!(server.stranger().get(&room).ok()["standings"], json!([]));
}

#[test]
fn a_player_who_enters_again_corrects_their_name_unless_they_are_in_a_match() {
    let database = Database::new();
    let server = database.serve(&[]);
    let (room, [aki, ben]) = (host(&server), [1, 2].map(|number| server.player(number)));
    enter(&aki, &room, "Aki");
    let names =
        [("Bne", "Bne"), ("aki", "aki (2)"), ("aki", "aki (2)"), ("ben", "ben"), ("Ben", "Ben"), ("", "Ben")];
    for (sent, shown) in names {
        assert_eq!(enter(&ben, &room, sent)["own"]["name"], shown);
    }
    server.player(0).post(&format!("{room}/start"), json!({})).ok();
    next_game(&ben, &room, "");
    assert_eq!(enter(&ben, &room, "Cho")["own"]["name"], "Ben");
}

#[test]
fn a_tournament_takes_200() {
    let database = Database::new();
    let server = database.serve(&[]);
    let room = host(&server);
    (0..199).for_each(|number| drop(enter(&server.player(number), &room, "The longest name allowed")));
    assert_eq!(
        enter(&server.player(199), &room, "THE LONGEST NAME ALLOWED")["own"]["name"],
        "THE LONGEST NAME A (200)"
    );
    server
        .player(200)
        .post(&format!("{room}/players"), json!({ "name": "Late" }))
        .refused(409, "roomFull", "200");
    server.player(0).post("/api/rooms", json!({ "name": "4B", "seconds": 9 })).refused(
        422,
        "invalidTime",
        "10 seconds",
    );
}

#[test]
fn members_of_a_group_challenge_each_other_and_hear_of_its_tournaments() {
    let database = Database::new();
    let server = database.serve(&[]);
    let (aki, ben) = (server.player(0), server.player(1));
    let (group, invitation) = found_group(&aki);
    let (body, path) = (
        json!({ "member": ben.post(&invitation, json!({ "name": "Ben" })).ok()["member"] }),
        format!("{group}/challenges"),
    );
    let mut news = ben.listen("/api/me");
    let game = aki.post(&path, body.clone()).ok();
    news.until("kind", json!("challenge"));
    assert_eq!(
        (&aki.post(&path, body.clone()).ok()["id"], &ben.get("/api/me").ok()["challenges"][0]),
        (&game["id"], &game["id"])
    );
    assert_eq!((&game["seat"], &game["seats"]), (&json!(1), &json!([{ "name": "Ben" }, { "name": "Aki" }])));
    assert_eq!(ben.post(&path, json!({ "member": aki.get(&group).ok()["own"] })).ok()["id"], game["id"]);
    let declined =
        ben.post(&format!("/api/games/{}/resignation", game["id"].as_str().unwrap()), json!({})).ok();
    assert_eq!(declined["ending"]["kind"], "aborted");
    let next = aki.post(&path, body.clone()).ok();
    assert_ne!(next["id"], game["id"]);
    play_out(&path_of(&next), &[ben.clone(), aki.clone()]);
    assert_eq!(aki.post(&path, body.clone()).ok()["id"], next["id"], "it is only half time");
    ben.post(&path, body.clone()).refused(404, "noMember", "member");
    server.player(2).post(&path, body).refused(403, "notMember", "member");

    let new = json!({ "name": "Cup", "seconds": 600, "rules": "double", "group": group.rsplit('/').next() });
    server.player(2).post("/api/rooms", new.clone()).refused(403, "notMember", "member");
    let room = aki.post("/api/rooms", new).ok();
    assert_eq!(
        (&news.until("kind", json!("room"))["id"], &ben.get("/api/me").ok()["rooms"][0]["id"]),
        (&room["id"], &room["id"])
    );
}
