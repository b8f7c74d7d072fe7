//! `jintori arena`.

use crate::{lines, run};

/// The lines printed, with their columns one space apart.
fn table(args: &str) -> Vec<String> {
    let squeeze = |line: String| line.split_whitespace().collect::<Vec<_>>().join(" ");
    lines(&format!("arena {args}"), "").into_iter().map(squeeze).collect()
}

fn column(table: &[String], index: usize) -> Vec<f64> {
    table[2..].iter().map(|row| row.split(' ').nth(index).unwrap().parse().unwrap()).collect()
}

#[test]
fn rotating_the_seats_cancels_the_lead_of_starting() {
    // On an odd board the first of two perfect players always wins by 4.
    assert_eq!(
        table("expert expert --size 5 --games 9"),
        [
            "Territories 5×5, seed 1, games: 10",
            "player share % margin",
            "expert 50.0 ± 0.0 +0.0 ± 0.0",
            "expert 50.0 ± 0.0 +0.0 ± 0.0"
        ]
    );
}

#[test]
fn the_stronger_level_leads_and_a_seed_repeats_the_match() {
    let args = "easy normal --games 30 --size 7 --rules double --rocks many";
    let first = table(args);
    assert_eq!(first[0], "Jintori 7×7 double, seed 1, games: 30");
    assert!(first[3].starts_with("normal") && column(&first, 1)[1] > 80.0, "{first:?}");
    let margins = column(&first, 4);
    assert!(margins[1] > 0.0 && margins[0] == -margins[1]);
    assert_eq!(table(args), first);
    assert_ne!(table(&format!("{args} --seed 2"))[2..], first[2..]);
}

#[test]
fn shared_wins_are_split_so_that_shares_add_up() {
    let shares = column(&table("random combo defensive offensive --size 3"), 1);
    assert!((shares.iter().sum::<f64>() - 100.0).abs() < 0.3, "{shares:?}");
}

#[test]
fn one_round_has_no_error_bar_and_a_solo_margin_is_the_score() {
    assert_eq!(table("random --games 1")[2], "random 100.0 ± ? +360.0 ± ?");
}

#[test]
fn a_number_enters_the_rated_opponent() {
    let table = table("1500 easy --games 10 --size 7");
    assert!(table[2].starts_with("1500 ") && column(&table, 1)[0] > 50.0, "{table:?}");
}

#[test]
fn times_are_printed_on_request() {
    let table = table("expert combo combo --games 3 --size 4 --ms 1 --times");
    assert!(table[1].ends_with("mean ms longest ms"));
    assert!(column(&table, 8)[0] >= column(&table, 7)[0] && column(&table, 8)[0] > 0.0);
}

#[test]
fn a_table_that_cannot_be_played_is_refused_with_the_cause() {
    for (args, cause) in [
        ("", "<PLAYER>"),
        ("easy", "Jintori has 2 players, not 1"),
        ("easy hard normal", "Jintori has 2 players, not 3"),
        ("combo combo combo combo combo", "1 to 4 players, not '5'"),
        ("combo hard", "hard plays Jintori and combo plays Territories"),
        ("mirror combo combo", "mirror needs exactly two players"),
        ("1200 combo", "1200 plays Jintori and combo plays Territories"),
        ("easy 2001", "from 600 to 2000"),
        ("easy genius", "the names are"),
        ("easy hard --size 10", "7, 9 or 11, not '10'"),
        ("combo combo --size 2", "3 to 11"),
        ("combo combo --rules double", "no --rules"),
        ("easy hard --rules go", "standard, double or diagonal"),
        ("easy hard --games 0", "--games"),
    ] {
        let output = run(&format!("arena {args}"), b"");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && output.stdout.is_empty() && error.contains(cause),
            "{args}: {error}"
        );
    }
}
