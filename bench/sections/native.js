// What only the native engine does, or takes a second engine to measure. All of it takes minutes.

import { CURRENT, field, released, timedProof, withEngine } from "../engines.js";

const RULES = ["standard", "double", "diagonal"];

const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Games between two Hard players, each stopped at the most empty squares that its kind allows. */
function hardPositions(rounds) {
  const kinds = [
    [11, "standard", 92],
    [9, "double", 81],
    [11, "double", 72],
    [9, "diagonal", 50],
  ];
  return withEngine(CURRENT, async (ask) => {
    const positions = [];
    for (let seed = 1; seed <= rounds; seed++) {
      for (const [size, rules, empty] of kinds) {
        let position = await ask(`new jintori size=${size} rules=${rules} seed=${seed}`);
        while (position.split(".").length - 1 > empty)
          position = await ask(`play ${field(await ask(`go cpu=hard seed=${seed}`), "move")}`);
        if (position.includes(".")) positions.push(position);
      }
    }
    return positions;
  });
}

function requireSameValue(position, a, b) {
  if (a.value && b.value && a.value !== b.value) throw new Error(`${a.value} or ${b.value}? ${position}`);
}

export const faster = {
  about: "the solver against the latest release's, with 4 s for each proof",
  slow: true,
  async measure() {
    const [old, before, after] = [released(), [], []];
    const positions = await hardPositions(20);
    for (const position of positions) {
      before.push(await timedProof(old, position, "ms=4000"));
      after.push(await timedProof(CURRENT, position, "ms=4000"));
      requireSameValue(position, before.at(-1), after.at(-1));
    }
    // Rank by rank, since the positions on which one solver happens to be slow would flatter any other.
    const [then, now] = [before, after].map((proofs) =>
      proofs.flatMap(({ value, seconds }) => (value ? [seconds] : [])).sort((a, b) => a - b),
    );
    const ratios = then.flatMap((seconds, rank) => (seconds >= 0.1 ? [seconds / (now[rank] ?? 4)] : []));
    return [
      { name: "speed-up, on proofs of over 0.1 s", unit: "×", native: geometricMean(ratios), atLeast: 5 },
      { name: `proven of ${positions.length} by the release`, unit: "", native: then.length },
      { name: `proven of ${positions.length} now`, unit: "", native: now.length },
    ];
  },
};

export const threads = {
  about: "the solver on two threads against one, on proofs that take one thread 1 to 10 s",
  slow: true,
  async measure() {
    const proofs = [];
    for (const position of await hardPositions(15)) {
      const one = await timedProof(CURRENT, position, "ms=10000");
      if (!one.value || one.seconds < 1) continue;
      const two = await timedProof(CURRENT, position, "threads=2");
      requireSameValue(position, one, two);
      proofs.push(one.seconds / two.seconds);
    }
    return [
      {
        name: `speed-up, on ${proofs.length} proofs`,
        unit: "×",
        native: geometricMean(proofs),
        atLeast: 1.6,
      },
    ];
  },
};

/** Blue's final lead when two engines' Masters play from `start`. */
async function margin(start, players, seed) {
  for (let position = start; ; ) {
    const [blue, red] = players;
    const mover = { B: blue, R: red }[position.split(" ")[3]];
    await (mover ?? blue)(`position ${position}`);
    if (!mover) return (await blue("score")).split(" ").reduce((own, other) => own - other);
    position = await mover(`play ${field(await mover(`go cpu=master seed=${seed} ms=10`), "move")}`);
  }
}

async function opening(ask, seed) {
  let position = await ask(`new jintori size=11 rules=${RULES[seed % 3]} seed=${seed}`);
  for (let square = 0; square < 3; square++) {
    const legal = (await ask("moves")).split(" ");
    position = await ask(`play ${legal[(Math.floor(seed / 3) >> (2 * square)) % legal.length]}`);
  }
  return position;
}

export const stronger = {
  about: "Master against the latest release's on 11×11 at 10 ms a move, each start played from both sides",
  slow: true,
  measure: () =>
    withEngine(released(), (old) =>
      withEngine(CURRENT, async (current) => {
        const pairs = [];
        for (let seed = 0; seed < 360; seed++) {
          const start = await opening(current, seed);
          const lead =
            (await margin(start, [current, old], seed)) - (await margin(start, [old, current], seed));
          pairs.push({ rules: RULES[seed % 3], share: 50 + 50 * Math.sign(lead) });
        }
        const row = (name, among) => ({
          name: `pairs won, ${name}`,
          unit: "%",
          native: among.reduce((sum, { share }) => sum + share, 0) / among.length,
        });
        const byRules = RULES.map((name) =>
          row(
            name,
            pairs.filter(({ rules }) => rules === name),
          ),
        );
        return [{ ...row("a tie being half", pairs), atLeast: 60 }, ...byRules];
      }),
    ),
};

export const largest = {
  about: "the first ten 11×11 Standard dailies of 2027 from the first move, on two threads, 10 minutes each",
  slow: true,
  async measure() {
    const rows = [];
    for (let day = 1; day <= 10; day++) {
      const date = `2027-01-${String(day).padStart(2, "0")}`;
      const position = await withEngine(CURRENT, (ask) => ask(`new jintori size=11 daily=${date}`));
      const { value, seconds } = await timedProof(CURRENT, position, "ms=600000 threads=2");
      rows.push({ name: `${date}, ${value ? `value ${value}` : "not proven"}`, unit: "s", native: seconds });
    }
    return rows;
  },
};
