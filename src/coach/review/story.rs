//! What the verdicts add up to.

use serde::Serialize;

use super::Verdict;
use crate::game::{Game, Seat};
use crate::play::Record;

/// The final lead to expect after some squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GraphPoint {
    pub played: usize,
    pub lead: i32,
    pub proven: bool,
}

/// The move to look at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TurningPoint {
    /// Its place among the moves, from 0.
    pub index: usize,
    /// Whether, between two players, it gave up a win or a draw for good. Otherwise it gave most away.
    pub decisive: bool,
}

pub fn totals(record: &Record, verdicts: &[Verdict]) -> Vec<i32> {
    let total = |seat| verdicts.iter().filter(|verdict| verdict.seat == seat).map(|v| v.given_away).sum();
    record.start().seats().map(total).collect()
}

pub fn graph(record: &Record, verdicts: &[Verdict]) -> Vec<Vec<GraphPoint>> {
    let start = record.start();
    let curves = if start.players() == 2 { 1 } else { start.players() };
    start.seats().take(curves).map(|seat| curve(record, verdicts, seat)).collect()
}

/// With two players every move tells of both seats' leads. With more, it tells only of its mover's.
fn curve(record: &Record, verdicts: &[Verdict], seat: Seat) -> Vec<GraphPoint> {
    let mut points = Vec::new();
    for (index, verdict) in verdicts.iter().enumerate() {
        if verdict.seat == seat || record.start().players() == 2 {
            let sign = if verdict.seat == seat { 1 } else { -1 };
            let point = |played, lead| GraphPoint { played, lead: sign * lead, proven: verdict.proven };
            if points.is_empty() {
                points.push(point(index, verdict.lead_before));
            }
            points.push(point(index + 1, verdict.lead_after));
        }
    }
    let (end, played) = (record.end(), record.squares().len());
    if end.mover().is_none() && verdicts.len() == played {
        points.retain(|point| point.played < played);
        points.push(GraphPoint { played, lead: end.lead(seat), proven: true });
    }
    points
}

pub fn turning_point(record: &Record, verdicts: &[Verdict]) -> Option<TurningPoint> {
    let outcome = |seat| curve(record, verdicts, seat).last().map_or(0, |end| end.lead.signum());
    let faults = || verdicts.iter().enumerate().filter(|(_, verdict)| verdict.given_away > 0);
    let decided = |verdict: &Verdict| {
        let left_with = verdict.lead_after.signum();
        left_with < verdict.lead_before.signum() && outcome(verdict.seat) <= left_with
    };
    // With more players the leads are too rough to say who was winning.
    if record.start().players() == 2
        && let Some((index, _)) = faults().rfind(|(_, verdict)| decided(verdict))
    {
        return Some(TurningPoint { index, decisive: true });
    }
    // Those who did not win have most to learn, and the earliest of equal faults set the course.
    let costliest =
        faults().rev().max_by_key(|(_, verdict)| (outcome(verdict.seat) <= 0, verdict.given_away));
    costliest.map(|(index, _)| TurningPoint { index, decisive: false })
}

/// The move on which a seat last let a win go, unless it was winning again afterwards. Otherwise its costliest.
pub fn worst_move(verdicts: &[Verdict], seat: Seat) -> Option<usize> {
    let own = || verdicts.iter().enumerate().filter(|(_, verdict)| verdict.seat == seat);
    let lost_win =
        own().rfind(|(_, verdict)| verdict.lead_before > 0).filter(|(_, last)| last.lead_after <= 0);
    let lost_win = lost_win.filter(|(_, verdict)| verdict.given_away > 0);
    lost_win.map(|(index, _)| index).or_else(|| costliest(verdicts, seat, |_| true))
}

/// Of a seat's faults that `counts` lets through, the one that gave most away. Of equals, the first to change the result.
pub fn costliest(verdicts: &[Verdict], seat: Seat, counts: impl Fn(usize) -> bool) -> Option<usize> {
    let faults =
        verdicts.iter().enumerate().filter(|(_, verdict)| verdict.seat == seat && verdict.given_away > 0);
    let cost =
        |verdict: &Verdict| (verdict.given_away, verdict.lead_before.signum() != verdict.lead_after.signum());
    faults
        .filter(|&(index, _)| counts(index))
        .rev()
        .max_by_key(|(_, verdict)| cost(verdict))
        .map(|(index, _)| index)
}
