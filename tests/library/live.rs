//! A kept game follows the server's, and keeps what has yet to be sent.

use jintori::library::{Deal, Entry, Filter, Followed, KeptGame, Library, Row, Unsent};
use jintori::online::{LivePlay, LiveSeat};
use jintori::play::{Action, Link, Purpose, Refusal};
use jintori::random::Dice;
use jintori::{Game, Seat, Square};
use proptest::prelude::*;

use super::{Memory, at, listed, seeded};

const TWO: &str = "jintori double ...R/..../..../B... B 1";
const THREE: &str = "territories 3 .../.../... 1";

fn squares(text: &str) -> Vec<Square> {
    text.split_whitespace().map(|square| square.parse().unwrap()).collect()
}

fn on_server(start: &str, played: &str) -> LivePlay {
    let start: jintori::Position = start.parse().unwrap();
    let seat = |seat: Seat| Some(LiveSeat { name: format!("P{}", seat.index()).try_into().unwrap() });
    LivePlay {
        id: "abc".into(),
        start,
        squares: squares(played),
        seats: start.seats().map(seat).collect(),
        over: false,
        resigned: None,
        tally: vec![0; start.players()],
        takebacks: 0,
    }
}

struct Device(Library);

impl Device {
    fn seated(play: &LivePlay, seat: Seat) -> Self {
        let mut tab = Memory::default().tab();
        let Followed { game, .. } = KeptGame::of_live(play, Some((seat, "secret".into())), at(1, 0)).unwrap();
        tab.merge(&Row::of_game(&tab.player().clone(), game));
        tab.open(&KeptGame::live_id(&play.id), None).unwrap();
        Self(tab)
    }

    fn game(&self) -> KeptGame {
        self.0.open_branch().unwrap().0.clone()
    }

    fn hear(&mut self, play: &LivePlay) -> Option<Unsent> {
        let now = jintori::library::Moment { millis: self.0.tick(at(1, 0).millis), ..at(1, 0) };
        let Followed { game, unsent } = self.game().following(play, now).unwrap();
        self.0.catch_up(Some(game.clone()));
        self.0.merge(&Row::of_game(&self.0.player().clone(), game));
        unsent
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.0.act(action, at(1, 0))
    }

    fn claim(&mut self, square: &str) {
        self.act(Action::Claim(square.parse().unwrap())).unwrap();
    }

    fn shown(&mut self) -> Vec<Square> {
        let shown = self.0.session().unwrap().record().squares().to_vec();
        assert_eq!(listed(&mut self.0), std::slice::from_ref(&shown));
        shown
    }
}

fn unsent(square: &str) -> Option<Unsent> {
    Some(Unsent::Square(square.parse().unwrap()))
}

#[test]
fn squares_and_then_a_resignation_are_sent_until_the_server_has_them() {
    let mut red = Device::seated(&on_server(TWO, "a2"), Seat::RED);
    red.claim("d3");
    red.claim("c4");
    assert_eq!(red.act(Action::Claim("b1".parse().unwrap())), Err(Refusal::NotYourTurn));
    red.act(Action::Resign).unwrap();
    assert_eq!(red.act(Action::Undo), Err(Refusal::Moot));

    assert_eq!(red.hear(&on_server(TWO, "a2")), unsent("d3"));
    assert_eq!(red.hear(&on_server(TWO, "a2 d3")), unsent("c4"));
    let mut play = on_server(TWO, "a2 d3 c4 b1");
    assert_eq!(red.hear(&play), Some(Unsent::Resignation));
    assert!(!red.game().has_ended_on_server());
    (play.over, play.resigned) = (true, Some(Seat::RED));
    assert_eq!((red.hear(&play), red.shown()), (None, play.squares));
    assert!(red.game().has_ended_on_server());
}

#[test]
fn a_square_that_is_taken_back_is_neither_sent_again_nor_revived() {
    let before = on_server(TWO, "a2 d3");
    let mut red = Device::seated(&before, Seat::RED);
    let backup = red.0.local_rows();
    let after = LivePlay { takebacks: 1, ..on_server(TWO, "a2") };
    for play in [&after, &before, &after] {
        assert_eq!((red.hear(play), red.shown()), (None, squares("a2")));
    }
    red.0.merge_all(&backup).unwrap();
    assert_eq!(red.shown(), squares("a2"));
    assert!(!red.0.session().unwrap().can_redo());
    red.claim("d3");
    assert_eq!(red.hear(&after), unsent("d3"));
}

#[test]
fn the_server_settles_a_square_that_lost_a_race() {
    let mut blue = Device::seated(&on_server(TWO, ""), Seat::BLUE);
    blue.claim("a2");
    assert_eq!((blue.hear(&on_server(TWO, "b1")), blue.shown()), (None, squares("b1")));

    let mut blue = Device::seated(&on_server(TWO, ""), Seat::BLUE);
    blue.claim("a2");
    let resigned = LivePlay { over: true, resigned: Some(Seat::RED), ..on_server(TWO, "") };
    for play in [&resigned, &on_server(TWO, "")] {
        assert_eq!((blue.hear(play), blue.shown()), (None, squares("")));
        assert_eq!(blue.0.session().unwrap().winners(), [Seat::BLUE]);
    }
}

#[test]
fn a_game_is_listed_before_its_first_move_and_learns_its_players_names() {
    let full = on_server(THREE, "");
    let mut waiting = full.clone();
    waiting.seats[2] = None;
    let mut red = Device::seated(&waiting, Seat::RED);
    assert_eq!(Filter { over: false, category: None, result: None }.summaries(&red.game()).len(), 1);
    red.hear(&full);
    red.hear(&waiting);
    let players = red.0.game_to_continue().unwrap().players;
    assert_eq!(players.iter().map(|player| player.name.as_str()).collect::<Vec<_>>(), ["P0", "", "P2"]);
}

#[test]
fn after_a_resignation_among_three_the_best_of_the_rest_wins() {
    let mut first = Device::seated(&on_server(THREE, "a1 c1 a3 a2 c2"), Seat::BLUE);
    first.act(Action::Resign).unwrap();
    let session = first.0.session().unwrap();
    assert_eq!(session.winners(), [Seat::RED]);
    assert!(Link::read(&Link::new(session, Purpose::Replay, 0).code()).is_ok());
}

#[test]
fn a_watcher_can_do_nothing_and_an_unsound_game_is_refused() {
    let play = on_server(TWO, "a2");
    let mut watched = play.session(None).unwrap();
    for action in [Action::Claim("d3".parse().unwrap()), Action::Resign, Action::Undo, Action::Finish] {
        assert!(watched.act(action).is_err());
    }
    let deal = Deal { id: "x".into(), seed: 0, session: watched };
    assert_eq!(Deal::read("x", &deal.code()), None);

    let game = Device::seated(&play, Seat::RED).game();
    let other_id = LivePlay { id: "def".into(), ..play.clone() };
    for unsound in [on_server(TWO, "d1"), on_server(THREE, ""), other_id, LivePlay { tally: vec![], ..play }]
    {
        assert_eq!(game.clone().following(&unsound, at(1, 0)), None);
    }
}

#[test]
fn secrets_and_groups_are_a_players_own_and_merge_as_a_set() {
    let (mut phone, mut tablet) = (Memory::default().tab(), Memory::default().tab());
    phone.note_online("g.one".into());
    tablet.note_online("g.two".into());
    phone.merge_all(&tablet.local_rows()).unwrap();
    assert_eq!(phone.online("g."), ["one", "two"]);
    assert!(Entry::decode("p0.online", r#"{"version":2,"data":{"online":"g.one s.two"}}"#).is_ok());
    phone.add_player("Kid".to_owned().try_into().unwrap(), 1);
    assert!(phone.online("").is_empty());
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn late_and_repeated_messages_leave_the_latest_game(seed: u64, late in prop::collection::vec(0..40_usize, 40)) {
        let dice = &mut Dice::new(seed);
        let mut states = vec![on_server(TWO, "")];
        let mut red = Device::seated(&states[0], Seat::RED);
        for late in late {
            let mut play = states.last().unwrap().clone();
            let Some(square) = dice.pick(play.record().unwrap().end().legal()) else { break };
            if !play.squares.is_empty() && dice.below(5) == 0 {
                play.squares.truncate(dice.below(play.squares.len()));
                play.takebacks += 1;
            } else {
                play.squares.push(square);
            }
            play.over = play.record().unwrap().end().mover().is_none();
            states.push(play.clone());
            prop_assert_eq!(red.hear(&play), None);
            red.hear(&states[late % states.len()]);
            prop_assert_eq!(red.shown(), play.squares);
        }
    }
}
