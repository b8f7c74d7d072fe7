import { count } from "./grammar";

interface ChapterWords {
  title: string;
  /** On the map, before and after all the chapter's stages are won. */
  welcome: string;
  farewell: string;
  /** One opens each stage, in turn. */
  tips: string[];
  /** After a win, and after one with three stars. */
  beaten: [string, string];
  winning: string;
}

const chapters: ChapterWords[] = [
  {
    title: "The middle",
    welcome: "New here? Me too, nearly! The best grain is always in the middle of the field.",
    farewell: "You’ve had all my grain. Go and pester Hachi!",
    tips: [
      "Race you to the middle!",
      "Your corner won’t fly away. The middle might!",
      "Whoever holds the middle draws the border.",
    ],
    beaten: ["Oh! I was looking at a worm.", "Not one crumb left for me!"],
    winning: "I won? I won! Again, again!",
  },
  {
    title: "Closing up",
    welcome: "I guard this farm. When you’re ahead, don’t go chasing. Shut the gate.",
    farewell: "Every gate shut. You’d make a fine dog.",
    tips: [
      "You’re ahead. Now, where is your fence open?",
      "Leave me one gap and I’ll have my nose in it.",
      "Count first. If it’s enough, close up.",
    ],
    beaten: ["Shut out of my own yard!", "I sniffed every post. No way in."],
    winning: "Somebody left the gate open.",
  },
  {
    title: "Cutting across",
    welcome: "Why stay on your own bank? The fish are fatter on mine.",
    farewell: "You swim like one of us. Mind the bear.",
    tips: [
      "Your side alone won’t feed you. Dive in.",
      "Go on, go deep. I dare you.",
      "Safe and dry loses this one.",
    ],
    beaten: ["Hey, that was my fishing spot!", "Not even a splash. Lovely."],
    winning: "You only got your toes wet.",
  },
  {
    title: "Blocking",
    welcome: "Hm. I walk where I like, unless someone stands in the way. Few do.",
    farewell: "Hm. You may pass. I need a nap.",
    tips: [
      "I’m coming through.",
      "Look where I want to go. Stand there.",
      "The long way round makes me tired.",
    ],
    beaten: ["Hm. You’re in my way.", "Like walking into a mountain."],
    winning: "Thank you for stepping aside.",
  },
  {
    title: "Rocks and passages",
    welcome: "Rocks are walls that cost nothing, youngster. It’s the gaps you pay for.",
    farewell: "You know these passes as well as I do. The sea is that way.",
    tips: [
      "Not every pass is worth holding. One is.",
      "Let the rocks do the work.",
      "Ask what lies behind each gap.",
    ],
    beaten: ["Sure of foot, for a lowlander.", "Not a pebble out of place."],
    winning: "Wrong pass, youngster.",
  },
  {
    title: "Several fronts",
    welcome: "Two claws, two fights! You get one move. Which shore will you save?",
    farewell: "Outflanked, and I’m the one who walks sideways!",
    tips: [
      "Left claw or right claw? Choose!",
      "The biggest fight isn’t always the most urgent.",
      "One of these shores can wait. Snip, snip.",
    ],
    beaten: ["Pinched! Me!", "You were on every shore at once."],
    winning: "You watched the wrong claw.",
  },
  {
    title: "Two per turn",
    welcome: "Here we go in leaps: two squares a turn. And I never stumble.",
    farewell: "How lightly you run. Only the night is left.",
    tips: [
      "Two squares a turn. Plan them as one leap.",
      "Two squares a turn, so a gap of two shuts at once.",
      "Two squares a turn. The second may grow from the first.",
    ],
    beaten: ["I made no mistake, and still you passed me.", "Two perfect steps, every time."],
    winning: "One stumble is all I need.",
  },
  {
    title: "Diagonals",
    welcome: "In the dark, corners touch. I hear every crack in every wall.",
    farewell: "No wall of mine is left. The castle is yours.",
    tips: [
      "Corners touch here. Is that wall truly shut?",
      "Corners touch here. You can slip through mine, too.",
      "Corners touch here, and I miss nothing.",
    ],
    beaten: ["So you can see in the dark.", "Silence. Not a single crack."],
    winning: "I heard a draught in your wall.",
  },
];

export const journey = {
  journey: {
    chapters,
    chapter: (number: number): string => `Chapter ${number}`,
    quoted: (host: string, words: string): string => `${host}: “${words}”`,
    earned: (stars: number): string => count(stars, "star"),
    earnedOf: (stars: number, all: number): string => `${stars} of ${all} stars`,
    stageName: (title: string, stars: number): string =>
      stars ? `${title}, ${count(stars, "star")}` : title,
    lessonName: (title: string, done: boolean): string => `Lesson: ${title}${done ? ", done" : ""}`,
    lesson: "A short lesson",
    begin: "Begin",
    goOn: "Go on",
    complete: "Every star is yours. Nobody can play these better.",
    goals: (par: number): string[] => ["Win", `${par} squares`, "No slips or help"],
    restart: "Restart",
    next: { stage: "Next stage", lesson: "Next lesson" },
    skip: "Skip",
    toMap: "To the map",
    wentWrong: "What went wrong",
    belowPar: (squares: number, par: number): string => `You have ${squares} squares. Par is ${par}.`,
    gaveAway: (squares: number): string => `Par reached, with ${count(squares, "square")} given away.`,
    withoutHelp: "Par reached. Now try it without help.",
    flawless: "Nothing given away.",
  },
};
