// The way into the endless run, and its result. A friend's link has their seed, their score and their name.

import { diagram } from "../../board/picture";
import { boardOf, limits } from "../../engine/play";
import type { Rules, RunView } from "../../engine/types";
import { personName } from "../../labels/seats";
import { RULES } from "../../launch/fields";
import { animalCrest } from "../../players/crest";
import { addressOf, shareText } from "../../sharing/share";
import { archive } from "../../storage/archive";
import { choices } from "../../storage/preferences";
import { later, t } from "../../text";
import { button, h } from "../../ui/dom";
import { following } from "../../ui/follow";
import { labelledButton } from "../../ui/icons";
import { notices } from "../../ui/notices";
import { narrowPage } from "../../ui/page";
import { go, type Screen, withQuery } from "../../ui/router";
import { spotlight } from "../../ui/ways";
import { latestRun, numberIn } from "./latest";

function share({ run, score }: RunView): void {
  const link = addressOf(withQuery("/run", { from: choices.name || undefined, score, seed: run.seed }));
  const marks = run.answers.map((right) => (right ? "🟦" : "❌")).join("");
  shareText([`${t.title} · ${later.run.title}`, later.run.boast({ score }), marks, link].join("\n"));
}

/** A square of land for each position, and a cross for each slip. */
const trail = ({ run }: RunView): HTMLElement =>
  h(
    "div",
    { class: "run-trail", "aria-hidden": "true" },
    ...run.answers.map((right) => h("i", { class: !right && "slipped" })),
  );

/** An opening that shows how each rule set grows. */
const EXAMPLES: Record<Rules, string> = {
  standard: "jintori standard ...R/..../..../B... B 1\nb1 d3",
  double: "jintori double ...R/..../..../B... B 2\nb1 b2",
  diagonal: "jintori diagonal ...R/..../..../B... B 1\nb2 d3",
};

const ruleSet = (rules: Rules): HTMLElement =>
  h(
    "li",
    {},
    diagram({ view: boardOf(EXAMPLES[rules]), playable: true }),
    h("p", {}, h("b", {}, t.rules[rules]), h("br"), later.ruleNotes[rules]),
  );

export function runScreen(query: URLSearchParams): Promise<Screen> {
  const read = async () => ({ best: archive().bestRun(), latest: latestRun() });
  return following(read, ({ best, latest }, signal) => {
    const [words, seed, score] = [later.run, numberIn(query, "seed"), numberIn(query, "score")];
    const own = seed === undefined || latest?.run.seed === seed ? latest : undefined;
    const ended = own && !own.asked ? own : undefined;
    const sender =
      personName([...(query.get("from") ?? "")].slice(0, limits().nameChars).join("")) || later.daily.friend;
    const play = (): void => {
      if (!own?.asked) archive().beginRun(ended ? undefined : seed);
      go(withQuery("/run/play", { score: ended ? undefined : score }), true);
    };
    const isRecord = !!ended && ended.score > ended.earlierBest;
    const lines = [
      !ended && words.pitch,
      seed !== undefined && score !== undefined && !ended && words.dare({ who: sender, score }),
      isRecord ? words.newBest : best > 0 && words.best({ score: best }),
    ];
    return narrowPage(
      words.title,
      notices(signal).element,
      spotlight(animalCrest("master", "red", isRecord ? "troubled" : "calm"), [
        ended && h("h2", {}, words.solved({ score: ended.score })),
        ...lines.map((line) => line && h("p", {}, line)),
      ]),
      own && trail(own),
      button(ended ? words.again : own?.run.answers.length ? words.goOn : words.start, play, "primary large"),
      ended && labelledButton("share", t.game.share, () => share(ended), "with-icon"),
      !ended && h("p", { class: "note" }, words.ruleSets),
      !ended && h("ul", { class: "run-rules" }, ...RULES.map(ruleSet)),
    );
  });
}
