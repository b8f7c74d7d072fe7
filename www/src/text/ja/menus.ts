import type { menus as english } from "../en/menus";

export const menus: typeof english = {
  home: {
    tagline: ["隅から広げて、", "壁で囲んで、", "多く取ったほうが勝ち。"],
    demo: "青が1マスで壁を閉じると、その内側の空き8マスが青になります。",
    solved: (puzzles) => `${puzzles}問クリア`,
    due: (mistakes) => `復習${mistakes}問`,
    turns: (games) => `手番${games}局`,
    wins: (games) => `${games}勝`,
    play: "あそぶ",
    continue: "つづきから",
    change: "変更",
    progress: "成績",
    twoPlayers: "ふたりで",
  },
  help: { title: "あそびかた" },
  territories: { name: "テリトリー" },
  challenge: {
    titled: (date) => `${date}の挑戦`,
    par: (squares) => `パー${squares}マス`,
  },
  journey: {
    name: "旅",
    invitation: "あそびながら覚える",
    stars: (stars) => `★ ${stars} / 240`,
    stage: (number) => `ステージ${number}`,
  },
  puzzles: {
    name: "パズル",
  },
  daily: {
    today: "今日",
    board: "日替わり盤面",
    challenge: "日替わり挑戦",
    titled: (date) => `${date}の盤面`,
    done: "終了済み",
    begun: "対局中",
    streakOf: (days) => `${days}日連続`,
    results: "結果",
    calendar: "カレンダー",
    variants: "ほかの盤面",
  },
  links: {
    byLink: "リンクで対局",
    live: "オンライン対局",
  },
  games: { title: "対局一覧" },
  players: { title: "プレイヤー", unnamed: "プレイヤー", playing: (name) => `${name}があそんでいます` },
  lost: {
    page: "ページがありません",
    aboutPage: "このアドレスのページはありません。途中で切れているのかもしれません。",
    game: "対局がありません",
    aboutGame: "この対局はここにはありません。対局は、あそんだブラウザとプレイヤーごとに保存されています。",
    home: "最初の画面へ",
  },
  settings: { title: "設定" },
};
