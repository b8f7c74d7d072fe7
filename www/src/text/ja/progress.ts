import type { progress as english } from "../en/progress";

const scores = (pairs: [string, number][]): string =>
  pairs.map(([who, squares]) => `${who} ${squares}`).join("、");

export const progress: typeof english = {
  progress: {
    rating: "レート",
    noRating: "「おまかせ」で5局ほど打つと、レートが決まってきます。",
    ratedGames: (games) => `${games}局から計算。`,
    provisional: "まだ暫定です。",
    margin: (points) => `誤差は±${points}ほどです。`,
    left: (games) => `途中の${games}局は、打ち終えるまで負けとして数えます。`,
    playRated: "レート戦をする",
    stars: "星",
    record: "対戦成績",
    givenAway: "損したマス",
    onAverage: (squares, games) => `CPUとの最近の${games}局で、1局あたり${squares}マス。`,
    proving: "対局を調べています…",
    tooLarge: "大きすぎて読み切れない対局は除いています。",
    noGames: "CPUと1局打つと、最善にどれだけ近いかがわかります。",
    easyWins: (level) => `3局続けて快勝。「${level}」に挑戦しますか？`,
    tryLevel: (level) => `${level}に挑戦`,
  },
  rated: {
    stakes: (own, rival) => `レート戦${own ? `・あなた ${own}` : ""}・ライバル ${rival}`,
    unrated: "レート対象外です。",
    now: (rating, change) => `レート${rating}（${change < 0 ? "−" : "+"}${Math.abs(change)}）`,
    helpTitle: "これはレート戦です",
    helpCosts: {
      unrated: "待った・ヒント・勢力図を使うと、この対局はレートの対象外になります。",
      loss: "大きく負けているので、待った・ヒント・勢力図を使うと負けとして数えます。続きはレート対象外で打てます。",
    },
    stayRated: "レート戦を続ける",
    takeHelp: "対象外にする",
    resigning: "レート戦の負けとして数えます。",
  },
  pair: {
    first: "2局中の1局目。次は先後を入れ替えます。",
    second: (first) => `2局中の2局目。ここまで${scores(first)}。`,
    halfWay: "次は反対側を持って打ち、マス数を合計します。",
    swap: "入れ替える",
    wins: (who) => `合計で${who}の勝ち。`,
    level: "合計で引き分け。",
    totals: (both) => `2局の合計：${scores(both)}。`,
    thisGame: (last) => `この対局：${scores(last)}。`,
  },
};
