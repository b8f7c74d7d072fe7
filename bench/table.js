const NUMBER = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

function line(name, native, chromium, note = "") {
  console.log(`  ${name.padEnd(36)}${native.padStart(16)}${chromium.padStart(16)}  ${note}`.trimEnd());
}

/**
 * A row is `{ name, unit, native?, chromium? }`, with `under` or `atLeast` if it has a target. That is for its figure in
 * Chromium, where it has one.
 */
export function printRows(rows) {
  line("", "native", "Chromium");
  for (const { name, unit, native, chromium, under, atLeast } of rows) {
    const show = (value) => (value === undefined ? "" : `${NUMBER.format(value)} ${unit}`);
    const verdict = (met, target) => `${met ? "meets" : "MISSES"} its target: ${target}`;
    let note;
    if (under !== undefined) note = verdict((chromium ?? native) < under, `under ${show(under)}`);
    if (atLeast !== undefined) note = verdict((chromium ?? native) >= atLeast, `at least ${show(atLeast)}`);
    line(name, show(native), show(chromium), note);
  }
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
