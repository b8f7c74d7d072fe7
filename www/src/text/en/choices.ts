import { count } from "./grammar";

export const choices = {
  ruleNotes: {
    standard: "One square a turn, side by side.",
    double: "Two squares a turn, after an opening turn of one.",
    diagonal: "Corners touch too, so walls leak diagonally.",
  },
  cpuNotes: {
    easy: "Potters about near home and misses most threats.",
    normal: "Heads for the middle, blocks, and slips now and then.",
    hard: "Looks several turns ahead and hunts for enclosures.",
    master: "Our strongest. Perfect once it can prove the position.",
    random: "Takes any free square without a thought.",
    offensive: "Takes the square beside the most of its own.",
    defensive: "Takes the square beside the most of everyone else’s.",
    combo: "Takes the square beside the most taken ones, whoever owns them.",
    mirror: "Copies its opponent’s square, turned half a circle.",
    expert: "Perfect against one opponent. Against more, it plays the game out in its head.",
    perfect: "Never gives a square away.",
    rated: "A rated game against your match. A game that you leave counts as lost until you finish it.",
  },
  setup: {
    againstCpu: "Against the CPU",
    passAndPlay: "Pass and play",
    start: "Start game",
    level: "Level",
    opening: "Start",
    corners: "From the corners",
    aboutMidGame: {
      againstCpu:
        "Skip the opening walk. Each game is one of 1,000 close positions, where whoever starts can just win.",
      twoPlayers:
        "Play one of 1,000 close positions twice, swapping sides. The most squares over both games wins.",
    },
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
