import languages from "virtual:languages";
import { expect, test } from "vitest";

test.each(Object.entries(languages))(
  "in %s, every stage has lines of its own, and no host repeats one",
  async (_, { load }) => {
    const { chapters, lord } = (await (await load()).loadLater()).default.journey;
    expect(chapters.map(({ stages }) => stages.length)).toEqual(Array(8).fill(10));
    const lines = [
      ...chapters.flatMap(({ stages }) => stages.flat()),
      ...[...chapters, lord].flatMap(({ match, winning }) => [...match, ...winning]),
    ];
    expect(lines.filter((line, index) => lines.indexOf(line) < index)).toEqual([]);
  },
);
