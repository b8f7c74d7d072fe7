import { count } from "./grammar";

type Scores = [who: string, squares: number][];

const scores = (pairs: Scores): string => pairs.map(([who, squares]) => `${who} ${squares}`).join(", ");

export const progress = {
  progress: {
    rating: "Your rating",
    noRating: "Play about five games at your level, and your rating will find its place.",
    ratedGames: (games: number): string => `From ${count(games, "game")}.`,
    provisional: "It is still finding its place.",
    margin: (points: number): string => `Give or take ${points}.`,
    left: (games: number): string =>
      games === 1
        ? "An unfinished game counts as lost until you finish it."
        : `${games} unfinished games count as lost until you finish them.`,
    playRated: "Play at your level",
    stars: "Stars",
    record: "Your record",
    givenAway: "Squares given away",
    onAverage: (squares: string, games: number): string =>
      `${squares} a game, over your last ${games === 1 ? "game" : `${games} games`} against the CPU.`,
    proving: "Going through your games…",
    tooLarge: "Games too large to prove are left out.",
    noGames: "Finish a game against the CPU to see how close to perfect you play.",
    easyWins: (level: string): string => `Three easy wins in a row. Ready for ${level}?`,
    tryLevel: (level: string): string => `Try ${level}`,
  },
  rated: {
    stakes: (own: string | undefined, rival: number): string =>
      `Rated game${own ? ` · You ${own}` : ""} · Rival ${rival}`,
    unrated: "Not rated.",
    now: (rating: string, change: number): string =>
      `Rating ${rating} (${change < 0 ? "−" : "+"}${Math.abs(change)})`,
    helpTitle: "This game is rated",
    helpCosts: {
      unrated: "With undo, a hint or the map, it will no longer count for your rating.",
      loss: "You are well behind, so with undo, a hint or the map it counts as a loss. You can then play on unrated.",
    },
    stayRated: "Keep it rated",
    takeHelp: "Play unrated",
    resigning: "This will count as a loss for your rating.",
  },
  pair: {
    first: "Game 1 of 2. Then you swap sides.",
    second: (first: Scores): string => `Game 2 of 2. So far: ${scores(first)}.`,
    halfWay: "Now play the other side, and add up the squares.",
    swap: "Swap sides",
    wins: (who: string): string => `${who} wins the match.`,
    level: "The match is drawn.",
    totals: (both: Scores): string => `Both games: ${scores(both)}.`,
    thisGame: (last: Scores): string => `This game: ${scores(last)}.`,
  },
};
