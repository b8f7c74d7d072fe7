//! Both games written the slow and obvious way, on a table of characters. It shares no code with the engine.

use std::collections::BTreeSet;

/// A row from the top and a column from the left.
pub type Cell = (usize, usize);

#[derive(Clone, Debug)]
pub struct Board(pub Vec<Vec<char>>);

impl Board {
    pub fn read(rows: &str) -> Self {
        Self(rows.split('/').map(|row| row.chars().collect()).collect())
    }

    pub fn rows(&self) -> String {
        self.0.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
    }

    pub fn name(&self, (row, column): Cell) -> String {
        format!("{}{}", char::from(b'a' + column as u8), self.0.len() - row)
    }

    pub fn at(&self, (row, column): Cell) -> char {
        self.0[row][column]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (height, width) = (self.0.len(), self.0[0].len());
        (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    pub fn holding(&self, symbol: char) -> Vec<Cell> {
        self.cells().filter(|&cell| self.at(cell) == symbol).collect()
    }

    pub fn around(&self, (row, column): Cell, diagonals: bool) -> Vec<Cell> {
        let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let step = |&(down, right): &(isize, isize)| {
            let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
            self.0.get(cell.0)?.get(cell.1).map(|_| cell)
        };
        steps[..if diagonals { 8 } else { 4 }].iter().filter_map(step).collect()
    }

    /// How many of the four cells beside one hold any of `symbols`.
    pub fn beside(&self, cell: Cell, symbols: &str) -> usize {
        self.around(cell, false).into_iter().filter(|&next| symbols.contains(self.at(next))).count()
    }
}

pub trait Naive {
    fn board(&self) -> &Board;
    fn moves(&self) -> Vec<Cell>;
    fn play(&mut self, cell: Cell);
    fn scores(&self) -> Vec<usize>;
    fn text(&self) -> String;
}

#[derive(Clone, Debug)]
pub struct Jintori {
    pub rules: &'static str,
    pub board: Board,
    pub mover: char,
    pub left: u8,
}

impl Jintori {
    /// Gives away each group of empty cells that touches one colour only.
    pub fn settle(&mut self) {
        let mut seen = BTreeSet::new();
        for start in self.board.holding('.') {
            if !seen.insert(start) {
                continue;
            }
            let (mut group, mut colours, mut visited) = (vec![start], BTreeSet::new(), 0);
            while let Some(&cell) = group.get(visited) {
                visited += 1;
                for next in self.board.around(cell, self.rules == "diagonal") {
                    match self.board.at(next) {
                        '.' if seen.insert(next) => group.push(next),
                        colour @ ('B' | 'R') => _ = colours.insert(colour),
                        _ => {}
                    }
                }
            }
            if let [colour] = Vec::from_iter(colours)[..] {
                group.into_iter().for_each(|(row, column)| self.board.0[row][column] = colour);
            }
        }
    }
}

impl Naive for Jintori {
    fn board(&self) -> &Board {
        &self.board
    }

    fn moves(&self) -> Vec<Cell> {
        let touches = |&cell: &Cell| {
            self.board
                .around(cell, self.rules == "diagonal")
                .iter()
                .any(|&next| self.board.at(next) == self.mover)
        };
        self.board.holding('.').into_iter().filter(touches).collect()
    }

    fn play(&mut self, (row, column): Cell) {
        self.board.0[row][column] = self.mover;
        self.settle();
        self.left -= 1;
        if self.left == 0 {
            self.mover = if self.mover == 'B' { 'R' } else { 'B' };
            self.left = if self.rules == "double" { 2 } else { 1 };
        }
    }

    fn scores(&self) -> Vec<usize> {
        vec![self.board.holding('B').len(), self.board.holding('R').len()]
    }

    fn text(&self) -> String {
        let turn =
            if self.moves().is_empty() { "- 0".into() } else { format!("{} {}", self.mover, self.left) };
        format!("jintori {} {} {turn}", self.rules, self.board.rows())
    }
}

#[derive(Clone, Debug)]
pub struct Territories {
    pub players: u8,
    pub board: Board,
    /// Counted from 1, as it is written.
    pub mover: u8,
}

impl Naive for Territories {
    fn board(&self) -> &Board {
        &self.board
    }

    fn moves(&self) -> Vec<Cell> {
        self.board.holding('.')
    }

    fn play(&mut self, (row, column): Cell) {
        self.board.0[row][column] = char::from(b'0' + self.mover);
        self.mover = self.mover % self.players + 1;
    }

    fn scores(&self) -> Vec<usize> {
        let score = |seat: u8| {
            let land = self.board.holding(char::from(b'0' + seat));
            land.into_iter().map(|cell| self.board.beside(cell, &seat.to_string())).sum()
        };
        (1..=self.players).map(score).collect()
    }

    fn text(&self) -> String {
        let mover = if self.moves().is_empty() { "-".into() } else { self.mover.to_string() };
        format!("territories {} {} {mover}", self.players, self.board.rows())
    }
}
