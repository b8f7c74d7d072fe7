use jintori::Seat;
use jintori::play::{Action, Link, Refusal};
use jintori::profile::{Profile, Settings, Standing};

use crate::{Memory, at, play};

fn sent(profile: &Profile) -> Link {
    Link::read(&Link::of(profile.session().unwrap(), 0).code()).unwrap()
}

fn receive(profile: &mut Profile, link: &Link) -> Standing {
    profile.receive_turn(link, false, at(1, 9)).unwrap()
}

/// Two devices, each of which has played one square.
fn under_way() -> (Profile, Profile) {
    let (mut blue, mut red) = (Memory::default().tab(), Memory::default().tab());
    blue.start_by_link(Settings::default().jintori(false), 77, at(1, 9)).unwrap();
    play(&mut blue, 1, 1, at(1, 9));
    assert_eq!(receive(&mut red, &sent(&blue)), Standing::Current);
    play(&mut red, 1, 1, at(1, 9));
    (blue, red)
}

#[test]
fn each_device_plays_and_undoes_only_its_own_turn() {
    let (mut blue, red) = under_way();
    assert_eq!(blue.act(Action::Claim("g6".parse().unwrap()), at(1, 9)), Err(Refusal::NotYourTurn));
    assert!(blue.session().unwrap().can_undo());
    receive(&mut blue, &sent(&red));
    assert!(blue.session().unwrap().awaits_person());
    assert_eq!(blue.act(Action::Undo, at(1, 9)), Err(Refusal::Moot));
}

#[test]
fn a_reply_does_not_erase_the_help_used_while_waiting() {
    let (mut blue, red) = under_way();
    blue.act(Action::NoteOverlay, at(1, 9)).unwrap();
    receive(&mut blue, &sent(&red));
    assert!(blue.session().unwrap().aids().overlay);
}

#[test]
fn whoever_asks_for_a_rematch_starts_it_under_their_own_name() {
    let (mut ann, mut bo) = (Memory::default().tab(), Memory::default().tab());
    let names = ["Ann", "Bo"].map(|name| name.to_owned().try_into().unwrap());
    ann.start_by_link(Settings { names, ..Settings::default() }.jintori(false), 77, at(1, 9)).unwrap();
    play(&mut ann, 1, 1, at(1, 9));
    receive(&mut bo, &sent(&ann));
    for (mut device, name) in [(ann, "Ann"), (bo, "Bo")] {
        let setup = device.session().unwrap().setup().clone();
        let rematch = device.start_by_link(setup, 78, at(1, 10)).unwrap();
        assert!(rematch.awaits_person());
        assert_eq!(rematch.players()[0].name.as_str(), name);
    }
}

#[test]
fn opening_your_own_link_keeps_your_seat() {
    let (mut blue, _) = under_way();
    let own = sent(&blue);
    assert_eq!(receive(&mut blue, &own), Standing::Current);
    assert!(!blue.session().unwrap().awaits_person());
}

#[test]
fn an_older_or_different_link_changes_nothing_until_the_player_insists() {
    let (mut blue, mut red) = under_way();
    let (first, reply) = (sent(&blue), sent(&red));
    assert_eq!(receive(&mut red, &first), Standing::Older);
    assert_eq!(sent(&red), reply);

    receive(&mut blue, &reply);
    red.act(Action::Undo, at(1, 9)).unwrap();
    let other = ["f7", "g6"].map(|square| square.parse().unwrap());
    let other = other.into_iter().find(|square| !reply.record.squares().contains(square)).unwrap();
    red.act(Action::Claim(other), at(1, 9)).unwrap();
    assert_eq!(receive(&mut blue, &sent(&red)), Standing::Differs);
    assert_eq!(sent(&blue).record, reply.record);
    assert_eq!(blue.receive_turn(&sent(&red), true, at(1, 9)), Some(Standing::Current));
    assert_eq!(sent(&blue).record, sent(&red).record);
}

#[test]
fn a_resignation_travels_and_only_its_owner_can_take_it_back() {
    let (mut blue, mut red) = under_way();
    let before = sent(&red);
    red.act(Action::Resign, at(1, 9)).unwrap();
    assert_eq!(receive(&mut blue, &sent(&red)), Standing::Current);
    assert_eq!(blue.session().unwrap().winners(), [Seat::BLUE]);
    assert_eq!(blue.act(Action::Undo, at(1, 9)), Err(Refusal::Moot));
    assert_eq!(receive(&mut blue, &before), Standing::Older);
}

#[test]
fn a_table_with_a_cpu_is_no_game_by_link() {
    assert!(Memory::default().tab().start_by_link(Settings::default().jintori(true), 1, at(1, 9)).is_err());
}
