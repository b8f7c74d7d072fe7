//! Calendar dates, with no time of day and no time zone.

use std::fmt;
use std::str::FromStr;

use time::Month;

/// A day of the calendar, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(time::Date);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a date of the form YYYY-MM-DD")]
pub struct DateError(String);

/// The Julian day number of 1970-01-01.
const EPOCH: i32 = 2_440_588;

impl Date {
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let date = time::Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok()?;
        (year >= 0).then_some(Self(date))
    }

    /// The date that has these [`days`](Self::days), if it falls in the years 0 to 9999.
    pub fn from_days(days: i32) -> Option<Self> {
        let date = time::Date::from_julian_day(days.checked_add(EPOCH)?).ok()?;
        (date.year() >= 0).then_some(Self(date))
    }

    /// The day of the week, from 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// Days since 1970-01-01, a Thursday.
    pub fn days(self) -> i32 {
        self.0.to_julian_day() - EPOCH
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), u8::from(self.0.month()), self.0.day())
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        read().ok_or_else(|| DateError(crate::text::excerpt(text)))
    }
}

crate::text::serde_as_text!(Date);
