import { count } from "./grammar";

export const choices = {
  setup: {
    againstCpu: "Against the CPU",
    passAndPlay: "Pass and play",
    start: "Start game",
    level: "Level",
    rules: "Rules",
    size: "Board",
    rocks: "Rocks",
    rockAmounts: { none: "None", few: "Few", many: "Many" },
    first: "Who starts",
    cpu: "CPU",
    random: "Random",
    headStart: "Head start",
    noHeadStart: "None",
    headStartOf: (who: string, squares: number): string => `${who}: ${count(squares, "square")}`,
    nameOf: (colour: string): string => `${colour}’s name`,
    optional: "Optional",
  },
  settings: {
    language: "Language",
    automatic: "Automatic",
    theme: "Theme",
    themes: { light: "Light", dark: "Dark" },
    sound: "Sound and vibration",
    coordinates: "Show coordinates",
    confirmMoves: "Tap twice to claim a square",
  },
};
