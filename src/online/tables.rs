//! A group's standings for a day and for its week.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{DayRow, GroupResult, Member, Tables, WeekRow};
use crate::date::Date;

impl Tables {
    /// Monday to Sunday, as days since 1970.
    pub fn week_of(date: Date) -> RangeInclusive<i32> {
        let monday = date.days() - date.weekday() as i32;
        monday..=monday + 6
    }

    /// Each result comes with its member's id. The tables are as the member `own` may see them.
    pub fn new(members: &[Member], results: &[(String, GroupResult)], date: Date, own: &str) -> Self {
        let on = |member: &str, day: i32| -> Vec<&GroupResult> {
            let theirs = results.iter().filter(|(id, result)| id == member && result.date().days() == day);
            theirs.map(|(_, result)| result).collect()
        };
        let points_on = |member: &Member, day| {
            on(&member.id, day).into_iter().map(GroupResult::points).reduce(|a, b| a + b)
        };
        let game = |member: &str, challenge| {
            on(member, date.days()).into_iter().find(|result| result.is_challenge() == challenge)
        };

        let day = ranked(members, |member| points_on(member, date.days())).map(|(member, place, points)| {
            let score = |challenge| {
                let signature = game(own, challenge).map(|_| &member.name);
                game(&member.id, challenge).map(|result| result.score(signature))
            };
            DayRow { member: member.clone(), place, points, board: score(false), challenge: score(true) }
        });
        let days = |member| Self::week_of(date).map(move |day| points_on(member, day));
        let week = ranked(members, |member| days(member).flatten().reduce(|a, b| a + b)).map(
            |(member, place, points)| WeekRow {
                member: member.clone(),
                place,
                points,
                days: days(member).collect(),
            },
        );
        Self { day: day.collect(), week: week.collect() }
    }
}

/// Each member with their place and points. Those who have not played come last.
fn ranked<'a>(
    members: &'a [Member],
    points: impl Fn(&'a Member) -> Option<u32>,
) -> impl Iterator<Item = (&'a Member, usize, u32)> {
    let mut all: Vec<_> = members.iter().map(|member| (member, points(member))).collect();
    all.sort_by_key(|&(_, points)| Reverse(points));
    (0..all.len()).map(move |index| {
        let (member, points) = all[index];
        (member, 1 + all.partition_point(|&(_, other)| other > points), points.unwrap_or(0))
    })
}
