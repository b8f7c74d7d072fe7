/** The game that Home shows a newcomer, from its `first` square to its `last`. */
export const DEMO = {
  record: `jintori standard ..#...R/......./##...../......./.....##/......./B...#.. B 1
b1 f7 b2 f6 c2 e6 c3 e5 d3 e4 e3`,
  first: 6,
  last: 11,
};
