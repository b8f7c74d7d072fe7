import type { library as english } from "../en/library";

const unchanged = (reason: string): string => `${reason}何も変更していません。`;

export const library: typeof english = {
  games: {
    unfinished: "対局中",
    finished: "終局",
    category: "種類",
    categories: {
      cpu: "CPU戦",
      journey: "旅",
      daily: "日替わり",
      people: "ふたりで",
      link: "友だちと",
      territories: "テリトリー",
    },
    result: "結果",
    results: { won: "勝ち", lost: "負け", drawn: "引き分け" },
    any: "すべて",
    none: "あそんだ対局は、すべてここに残ります。",
    noneMatch: "当てはまる対局はありません。",
    showMore: "もっと見る",
    against: (names) => `対 ${names.join("・")}`,
    among: (names) => names.join("・"),
    solo: "ひとりで",
    resigned: "投了",
    yourMove: "あなたの番",
    theirMove: "相手の番",
    resume: "続ける",
    show: "結果を見る",
    liveFirst: "オンライン対局は、終局か投了のあとに削除できます。",
    delete: "削除",
    deleted: "対局を削除しました",
    aboutDeleted: "この対局は削除されています。元に戻せます。",
    restore: "元に戻す",
  },
  players: {
    about: "この端末を何人かで使うなら、対局、連続記録、進み具合をプレイヤーごとに分けられます。",
    ownName: "あなたの名前",
    playAs: (name) => `${name}であそぶ`,
    newName: "新しいプレイヤーの名前",
    add: "追加",
    needsName: "新しいプレイヤーの名前を入力してください。",
    nameYourself: "自分の対局に戻れるように、先にあなたの名前を入力してください。",
    taken: (name) => `${name}というプレイヤーはもういます。`,
    remove: (name) => `${name}を削除`,
    removing: (name) => `${name}の対局と進み具合をすべて消します。元には戻せません。`,
    keep: "残す",
    erase: "消す",
  },
  backup: {
    title: "バックアップと機種変更",
    about: "対局、結果、設定は、このブラウザの中だけにあります。ファイルに書き出して、保管や移行ができます。",
    merging: "読み込むと今のデータに追加されます。何も消えません。",
    export: "書き出す",
    import: "読み込む",
    working: "処理しています…",
    added({ games, extended, friends, exercises, players, settings }) {
      const parts = [
        players > 0 && `プレイヤー${players}人`,
        games > 0 && `対局${games}件`,
        extended > 0 && `対局の続き${extended}件`,
        friends > 0 && `友だちの結果${friends}件`,
        exercises > 0 && `解いた問題${exercises}問`,
        settings && "設定",
      ];
      return `バックアップを取り込みました。追加：${parts.filter(Boolean).join("、")}。`;
    },
    nothingNew: "このバックアップの内容は、すべて取り込み済みです。",
    unreadable: unchanged("ファイルを読み取れませんでした。"),
    errors: {
      tooLarge: unchanged("100 MBを超えていて、バックアップとしては大きすぎます。"),
      foreign: unchanged("陣取りのバックアップではありません。"),
      damaged: unchanged("バックアップが壊れているか、途中で切れています。"),
      newer: unchanged("新しい版の陣取りのバックアップです。"),
      noRoom: "ブラウザの保存領域が使えないか、バックアップの全部は入りません。今のデータは無事です。",
    },
    kept: "このブラウザは、データを消さずに保持します。",
    notKept: "このブラウザはデータの保持を約束していません。ときどき書き出しておきましょう。",
    safari:
      "Safariは、インストールしていないサイトを1週間開かないと、データを消すことがあります。バックアップを書き出し、陣取りをホーム画面かDockに追加して、そこで読み込んでください。",
  },
};
