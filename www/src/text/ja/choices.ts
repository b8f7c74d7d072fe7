import type { choices as english } from "../en/choices";

export const choices: typeof english = {
  setup: {
    againstCpu: "CPUと対局",
    passAndPlay: "1台でふたり対局",
    start: "対局開始",
    level: "強さ",
    rules: "ルール",
    size: "盤の大きさ",
    rocks: "岩",
    rockAmounts: { none: "なし", few: "少なめ", many: "多め" },
    first: "先手",
    cpu: "CPU",
    random: "ランダム",
    headStart: "ハンデ",
    noHeadStart: "なし",
    headStartOf: (who, squares) => `${who}に${squares}マス`,
    nameOf: (colour) => `${colour}の名前`,
    optional: "省略できます",
  },
  settings: {
    language: "言語",
    automatic: "自動",
    theme: "テーマ",
    themes: { light: "ライト", dark: "ダーク" },
    sound: "音と振動",
    coordinates: "座標を表示する",
    confirmMoves: "2回タップしてマスを取る",
  },
};
