//! Makes one story of the separate estimates of a game's moves: each move starts from the lead that the last one left.

use crate::coach::best_play::blues_sign;
use crate::grid::Square;
use crate::jintori::Jintori;
use crate::jintori::master::Estimate;

/// An estimate must find this much of the lead lost, in hundredths, before it finds fault by itself: some at
/// least, and more for each contested square, since an open board is harder to judge.
const LEAST_NOISE: i32 = 120;
const NOISE_PER_SQUARE: i32 = 2;
/// Straying from a move's estimated loss counts this many times as much as from its estimated lead.
const WEIGHT_OF_LOSS: i32 = 4;
/// The most squares that one move is thought to give away.
const MOST_GIVEN: i32 = 30;

/// What Master's two searches make of one move, for its mover.
pub struct Guess {
    pub line: Vec<Square>,
    lead_after: i32,
    hundredths_after: i32,
    /// In hundredths of the lead. `None` if the best square was played.
    lost: Option<i32>,
    noise: i32,
    sign: i32,
}

impl Guess {
    pub fn new(position: &Jintori, best: Estimate, played: &Estimate) -> Self {
        Self {
            lead_after: played.lead,
            hundredths_after: played.hundredths,
            lost: (best.square != played.square).then_some(best.hundredths - played.hundredths),
            noise: LEAST_NOISE + NOISE_PER_SQUARE * position.contested().len() as i32,
            sign: blues_sign(position),
            line: best.line,
        }
    }

    /// How badly it fits the searches to say that the move gave `given` squares away and left Blue ahead by `lead`.
    fn misfit(&self, given: i32, lead: i32) -> i32 {
        let lost = self.lost.unwrap_or(0);
        let of_loss = match given {
            0 => (lost - self.noise).max(0),
            _ => (self.noise - lost).max(0) + ((200 * given - lost).abs() - 100).max(0),
        };
        WEIGHT_OF_LOSS * of_loss + (100 * self.sign * lead - self.hundredths_after).abs()
    }
}

/// Blue's final lead before each of the first moves and after the last of them, which is `end` if that is proven.
///
/// Of all the ways in which each move keeps its mover's lead or gives squares away, it is the one that fits best.
pub fn reconcile(guesses: &[Guess], end: Option<i32>) -> Vec<i32> {
    let Some(last) = guesses.last() else { return end.into_iter().collect() };
    let end = end.unwrap_or(last.sign * last.lead_after);
    let leads = || guesses.iter().map(|guess| guess.sign * guess.lead_after).chain([end]);
    let lowest = leads().min().unwrap_or(end) - 2 * MOST_GIVEN;
    let count = ((leads().max().unwrap_or(end) - lowest) / 2 + MOST_GIVEN + 1) as usize;
    let lead_at = |place: usize| end + 2 * (place as i32 - (end - lowest) / 2);

    // For each lead at this point of the game: the least misfit of the later moves, and the place of the next lead.
    let mut layers =
        vec![(0..count).map(|place| (lead_at(place) == end).then_some((0, place))).collect::<Vec<_>>()];
    for guess in guesses.iter().rev() {
        let mut layer = vec![None; count];
        for (after, later) in layers[layers.len() - 1].iter().enumerate() {
            let Some((later, _)) = later else { continue };
            let most = guess.lost.map_or(0, |lost| (lost / 200 + 2).clamp(0, MOST_GIVEN));
            for given in 0..=most {
                let way = (later + guess.misfit(given, lead_at(after)), after);
                let before = after.checked_add_signed((guess.sign * given) as isize);
                if let Some(best) = before.and_then(|before| layer.get_mut(before)) {
                    *best = Some(best.map_or(way, |best: (i32, usize)| best.min(way)));
                }
            }
        }
        layers.push(layer);
    }
    let first =
        layers[guesses.len()].iter().enumerate().filter_map(|(place, way)| Some((way.as_ref()?.0, place)));
    let mut place = first.min().map_or(0, |(_, place)| place);
    let walk = |layer: &Vec<Option<(i32, usize)>>| {
        let lead = lead_at(place);
        place = layer[place].map_or(place, |(_, next)| next);
        lead
    };
    layers.iter().rev().map(walk).collect()
}
