//! Stars, rated results and records, as the archive gives them.

use jintori::Seat;
use jintori::jintori::solver::{Limit, Solver};
use jintori::jintori::{Rating, defence};
use jintori::journey::{self, path, path::Waypoint};
use jintori::library::progress::rating::{self, Cause, RatedGame, RatingHistory};
use jintori::library::{Category, Choices, KeptGame, Row, Value};
use jintori::play::{Action, Cpu, Format, GameResult, HelpCost, Link, Purpose, Session, Setup};
use jintori::random::Dice;
use jintori::starts::StartTable;

use crate::device::{Device, Tab, block_on};
use crate::{against, at, start, summaries};

/// Blue plays perfectly or as badly as it can, and Red the other way round, for up to `squares`.
pub fn play(tab: &mut Tab, well: bool, squares: usize) {
    let solver = &mut Solver::new(1 << 20);
    for _ in 0..squares {
        if tab.session().is_half_time() {
            tab.act(Action::SwapSides, at(1, 9)).unwrap();
        }
        let Some(session) = Some(tab.session()).filter(|session| session.mover().is_some()) else { break };
        let position = session.position().jintori().unwrap();
        let square = if (session.mover() == Some(Seat::BLUE)) == well {
            defence::reply(solver, position, Limit::NONE).unwrap().unwrap()
        } else {
            solver.values(position, Limit::NONE).unwrap().into_iter().min_by_key(|&(_, lead)| lead).unwrap().0
        };
        let action = session.question().map_or(Action::Claim(square), |asked| Action::Answer(asked, square));
        tab.act(action, at(1, 9)).unwrap();
    }
}

/// Those of the furthest stage that has any.
fn stars(tab: &Tab) -> u8 {
    block_on(tab.archive.stars()).unwrap().pop().unwrap_or(0)
}

fn rated_games(tab: &Tab) -> Vec<RatedGame> {
    block_on(tab.archive.rated_games(rating::MOST_GAMES)).unwrap()
}

fn results(tab: &Tab) -> Vec<Option<GameResult>> {
    rated_games(tab).iter().map(|game| game.result.map(|(result, _)| result)).collect()
}

fn begun(setup: Setup) -> Tab {
    let mut tab = Device::default().tab();
    start(&mut tab, setup, 1, at(1, 9));
    tab
}

fn stage(number: usize) -> Setup {
    journey::setup(number, journey::TABLE).unwrap()
}

fn mid_game(setup: Setup) -> Setup {
    setup.as_match(StartTable::Standard.drawn(&mut Dice::new(1), StartTable::Standard.text()).unwrap())
}

fn rated() -> Setup {
    mid_game(Setup::rated(Rating::nearest(1000), Choices::default().against_cpu.into()))
}

/// As storage version 2 had them.
fn rated_single() -> Setup {
    Setup { format: Format::Single, ..rated() }
}

fn history(tab: &Tab) -> RatingHistory {
    RatingHistory::new(&rated_games(tab), at(1, 9).millis)
}

fn causes(tab: &Tab) -> Vec<Cause> {
    history(tab).changes.iter().map(|change| change.cause).collect()
}

fn record(tab: &Tab) -> [usize; 3] {
    against(&block_on(tab.archive.records()).unwrap(), None)
}

fn with_proof(tab: &Tab, squares: Option<u8>) -> KeptGame {
    let open = tab.open.as_ref().unwrap();
    let mut game = open.game().clone();
    game.note_given_away(&open.branch(), squares);
    game
}

#[test]
fn the_third_star_waits_for_a_proof_and_all_outlast_undo_and_deletion() {
    let tab = &mut begun(stage(4));
    play(tab, true, 99);
    assert_eq!(block_on(tab.archive.stars()).unwrap(), [0, 0, 0, 2]);
    tab.keep_game(with_proof(tab, None));
    assert_eq!(stars(tab), 2);
    tab.keep_game(with_proof(tab, Some(0)));
    assert_eq!(stars(tab), 3);
    tab.game().set_deleted(true, at(1, 10));
    assert_eq!(stars(tab), 3);
    tab.game().set_deleted(false, at(1, 10));
    tab.act(Action::Undo, at(1, 10)).unwrap();
    assert_eq!(stars(tab), 3);
}

#[test]
fn help_or_a_slip_costs_the_third_star_and_a_loss_earns_none() {
    for (help, given_away) in [(Some(Action::NoteHint), 0), (Some(Action::NoteOverlay), 0), (None, 1)] {
        let tab = &mut begun(stage(4));
        help.into_iter().for_each(|help| tab.act(help, at(1, 9)).unwrap());
        play(tab, true, 99);
        tab.keep_game(with_proof(tab, Some(given_away)));
        assert_eq!(stars(tab), 2);
    }
    let tab = &mut begun(stage(4));
    play(tab, false, 99);
    assert_eq!(stars(tab), 0);
}

#[test]
fn proofs_merge_in_any_order() {
    let tab = &mut begun(stage(1));
    play(tab, true, 99);
    let [tried, proven] = [None, Some(0)].map(|squares| with_proof(tab, squares));
    let merged = |first: &KeptGame, second: &KeptGame| {
        let mut both = first.clone();
        both.absorb(second.clone());
        both
    };
    let both = merged(&tried, &proven);
    assert_eq!([merged(&proven, &tried), merged(&both, &tried)], [both.clone(), both.clone()]);
    tab.keep_game(both);
    assert_eq!(stars(tab), 3);
}

#[test]
fn a_rated_finish_stands_and_help_before_it_unrates_the_game() {
    for (well, result) in [(true, GameResult::Won), (false, GameResult::Lost)] {
        let tab = &mut begun(rated());
        play(tab, well, 99);
        tab.act(Action::Undo, at(1, 9)).unwrap();
        play(tab, !well, 99);
        assert_eq!(results(tab), [Some(result)]);
        assert_eq!(record(tab), [usize::from(well), 0, usize::from(!well)]);
        let rows: Vec<_> = summaries(tab).iter().map(|row| (row.is_practice, row.result)).collect();
        assert_eq!(rows, [(true, None), (false, Some(result))]);
    }
    for help in [Action::Undo, Action::NoteHint, Action::NoteOverlay] {
        let tab = &mut begun(rated());
        play(tab, true, 2);
        assert_eq!(tab.session().help_cost(), Some(HelpCost::Unrated));
        tab.act(help, at(1, 9)).unwrap();
        play(tab, true, 99);
        assert_eq!((results(tab), record(tab)), (vec![], [0; 3]));
    }
}

#[test]
fn an_open_match_counts_for_nothing_and_neither_deleting_nor_help_dodges_a_loss() {
    let tab = &mut begun(rated());
    play(tab, true, 2);
    assert_eq!((history(tab).current, history(tab).open), (None, Some(tab.id())));
    let [_, loss] = tab.open.as_ref().unwrap().game().stakes(rated_games(tab), at(1, 9).millis).unwrap();
    tab.game().set_deleted(true, at(1, 9));
    tab.game().set_deleted(false, at(1, 9));
    play(tab, true, 99);
    assert_eq!((causes(tab), history(tab).changes[0].change), (vec![Cause::Deleted], loss));

    let tab = &mut begun(rated());
    while tab.session().help_cost() == Some(HelpCost::Unrated) {
        play(tab, false, 2);
    }
    assert_eq!(causes(tab), []);
    let played = tab.session().record().squares().len();
    tab.act(Action::Undo, at(1, 9)).unwrap();
    assert_eq!((tab.session().record().squares().len(), tab.session().help_cost()), (played - 2, None));
    play(tab, false, 99);
    assert_eq!((causes(tab), record(tab), summaries(tab).len()), (vec![Cause::Helped], [0, 0, 1], 1));
}

#[test]
fn a_single_rated_game_that_was_left_for_another_is_lost_until_it_is_finished() {
    let tab = &mut begun(rated_single());
    play(tab, true, 2);
    let left = tab.id();
    start(tab, rated_single(), 2, at(1, 9));
    play(tab, true, 2);
    assert!(
        matches!(&history(tab).changes[..], [only] if only.cause == Cause::Left && only.change < 0 && only.id == left)
    );
    tab.open(&left);
    play(tab, true, 99);
    assert_eq!(results(tab), [None, Some(GameResult::Won)]);
}

#[test]
fn a_rating_grows_less_sure_over_a_year_away() {
    let game = |time| RatedGame {
        time,
        id: String::new(),
        opponent: Rating::nearest(1000),
        single: None,
        result: Some(([GameResult::Won, GameResult::Lost][time as usize % 2], Cause::Played)),
    };
    let (games, year): (Vec<_>, _) = ((0..100).map(game).collect(), 365 * 24 * 3_600_000);
    let [now, later] = [100, year].map(|time| RatingHistory::new(&games, time).current.unwrap());
    assert!(later.rating == now.rating && later.deviation > now.deviation + 50, "{now:?} {later:?}");
    let gain = |time| RatingHistory::new(&[&games[..], &[game(time)]].concat(), time).changes[100].change;
    assert!(gain(year) > 2 * gain(100));
}

#[test]
fn restarts_do_not_hide_the_games_that_were_played_out() {
    let tab = &mut begun(stage(1));
    play(tab, true, 99);
    let finished = tab.id();
    for seed in 2..30 {
        start(tab, stage(1), seed, at(1, 10));
        tab.act(Action::Resign, at(1, 10)).unwrap();
    }
    let found = block_on(tab.archive.played_out(Category::Journey, 20)).unwrap();
    assert_eq!(found.into_iter().map(|game| game.id).collect::<Vec<_>>(), [finished]);
}

#[test]
fn a_win_from_a_better_start_is_worth_less() {
    let gain = |first| {
        let tab = &mut begun(rated_single().started_by(first).unwrap());
        play(tab, true, 99);
        history(tab).changes[0].change
    };
    assert!(0 < gain(Seat::BLUE) && gain(Seat::BLUE) < gain(Seat::RED));
}

#[test]
fn three_easy_wins_in_a_row_call_for_the_next_level() {
    let after = |games: &[(Cpu, bool)]| {
        let tab = &mut Device::default().tab();
        for (seed, &(level, well)) in (1..).zip(games) {
            start(tab, mid_game(Choices { level, ..Choices::default() }.game_against_cpu()), seed, at(1, 9));
            play(tab, well, 99);
        }
        let record = against(&block_on(tab.archive.records()).unwrap(), Some(Cpu::Easy));
        (block_on(tab.archive.suggested_level()).unwrap(), record)
    };
    let [won, lost] = [(Cpu::Easy, true), (Cpu::Easy, false)];
    assert_eq!(after(&[lost, won, won, won]), (Some(Cpu::Normal), [3, 0, 1]));
    assert_eq!(after(&[(Cpu::Hard, true); 3]).0, Some(Cpu::Master));
    for games in
        [&[won, won][..], &[won, lost, won], &[won, (Cpu::Normal, true), won], &[(Cpu::Master, true); 3]]
    {
        assert_eq!(after(games).0, None, "{games:?}");
    }
}

#[test]
fn a_replay_names_the_host_or_the_rated_opponent() {
    for setup in [stage(1), stage(80), rated()] {
        let session = Session::new(setup, 1).unwrap();
        let link = Link::read(&Link::new(&session, Purpose::Replay, 0).code()).unwrap();
        assert_eq!(link.players, session.players());
    }
}

#[test]
fn a_kept_stage_or_rating_out_of_range_is_damaged() {
    for (setup, sound, damaged) in
        [(stage(80), r#""number":80"#, r#""number":81"#), (rated(), ":1000", ":599")]
    {
        let game = KeptGame::new("a".into(), &Session::new(setup, 1).unwrap(), 1, at(1, 9));
        let row = Row::new(Device::default().tab().player(), &game.into());
        assert!(row.entry().is_ok());
        assert!(Row { text: row.text.replace(sound, damaged), ..row }.entry().is_err());
    }
}

#[test]
fn the_path_has_every_lesson_stage_and_match_and_leads_past_the_furthest_win() {
    let next = |lessons: &[u32], stars: &[u8], matches: &[u32]| {
        let (lessons, stars, matches) = (lessons.into(), stars.into(), matches.into());
        path::JourneyProgress { lessons, stars, matches, knows_rules: false }.next()
    };
    let (all, every_match) = (path::chapters().concat(), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(all.len(), journey::STAGES + jintori::coach::lesson::LESSONS.len() + every_match.len());
    assert_eq!(next(&[], &[], &[]), Some(Waypoint::Lesson(1)));
    assert_eq!(next(&[1, 2, 3], &[], &[]), Some(Waypoint::Stage(1)));
    assert_eq!(next(&[], &[1, 0, 0, 2], &[]), Some(Waypoint::Stage(5)));
    assert_eq!(next(&[], &[1; 10], &[]), Some(Waypoint::Match(1)));
    assert_eq!(next(&[], &[1; 10], &[1]), Some(Waypoint::Lesson(4)));
    // Someone who had every star before there were matches.
    let mut stars = [3; journey::STAGES];
    assert_eq!(next(&[], &stars, &[]), Some(Waypoint::Match(8)));
    assert_eq!(next(&[], &stars, &[8]), Some(Waypoint::Match(9)));
    assert_eq!(next(&[], &stars, &[1, 8, 9]), Some(Waypoint::Match(2)));
    assert_eq!(next(&[], &stars, &every_match), None);
    (stars[6], stars[20]) = (2, 1);
    assert_eq!(next(&[], &stars, &every_match), Some(Waypoint::Stage(21)));
}

#[test]
fn a_hosts_match_is_won_for_good_and_moves_no_rating() {
    let mut tab = begun(journey::matches::setup(1).unwrap());
    let won = |tab: &Tab| block_on(tab.archive.journey()).unwrap().matches;
    play(&mut tab, false, 99);
    assert!(won(&tab).is_empty());
    start(&mut tab, journey::matches::setup(1).unwrap(), 2, at(1, 9));
    play(&mut tab, true, 99);
    let link = Link::new(tab.session(), Purpose::Replay, 0);
    assert_eq!(Link::read(&link.code()), Ok(link));
    tab.game().set_deleted(true, at(1, 9));
    tab.act(Action::Undo, at(1, 9)).unwrap();
    assert_eq!((won(&tab), rated_games(&tab)), (vec![1], vec![]));
}

#[test]
fn the_record_tells_rule_sets_and_territories_apart() {
    let mut tab = Device::default().tab();
    for (rules, well) in [("standard", true), ("diagonal", false), ("diagonal", false)] {
        let board: jintori::Position = format!("jintori {rules} ...R/..../B... B 1").parse().unwrap();
        start(&mut tab, Setup { board: board.into(), ..crate::against_cpu() }, 1, at(1, 9));
        play(&mut tab, well, 99);
    }
    crate::finish(&mut tab, crate::small_territories(), 1, at(1, 9));
    let records = block_on(tab.archive.records()).unwrap();
    let easy: Vec<_> =
        records.jintori.iter().map(|record| (record.rows[0].1.won, record.rows[0].1.lost)).collect();
    assert_eq!(easy, [(1, 0), (0, 0), (0, 2)]);
    let played: Vec<_> =
        records.territories.iter().map(|(seats, row)| (*seats, row.won + row.drawn + row.lost)).collect();
    assert_eq!(played, [(2, 0), (3, 1), (4, 0)]);
}

#[test]
fn no_new_single_game_is_rated() {
    let released = Session::new(Setup::rated(Rating::nearest(1000), crate::against_cpu().board), 1).unwrap();
    assert_eq!(released.next_to_start(), None);
}
