// Finds text that is cut off, or that runs into something else.

import { messagesIn } from "./words.js";

/** Runs in the page: turns what is shown into a pseudo-language whose words are half as long again. */
function lengthen() {
  const longer = (word) =>
    (word + word.slice(0, Math.ceil(word.length / 2)).toLowerCase())
      .replace(/[aeiou]/g, (vowel) => `${vowel}\u0308`)
      .normalize();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  window.english = new Map();
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.closest("[translate=no], textarea")) continue;
    window.english.set(text, text.data);
    // Addresses stay as they are.
    text.data = text.data.replace(/http\S+|[A-Za-z]{2,}/g, (word) =>
      word.startsWith("http") ? word : longer(word),
    );
  }
}

/** Runs in the page. */
function restore() {
  for (const [text, data] of window.english ?? []) text.data = data;
  window.english = undefined;
}

/** Runs in the page: a line for each fault. With `wholeWords`, a word that is broken across lines is one too. */
function faults([ownNames, wholeWords]) {
  const SLACK = 1.5;
  const root = document.querySelector("dialog") ?? document.body;
  /** An address or a typed name may end in an ellipsis. The game's own names for players may not. */
  const mayBeCut = (text) =>
    text.data.startsWith("http") ||
    (text.parentElement.matches("bdi, .name") &&
      !ownNames.some((name) => (window.english?.get(text) ?? text.data).includes(name)));
  const found = new Set();
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const styleOf = (element) => getComputedStyle(element);
  const report = (what, element, text) => {
    const path = ancestors(element).slice(0, 3).reverse();
    const steps = path.map((each) => [each.localName, ...each.classList].join("."));
    found.add(`“${text.trim().slice(0, 30)}” in ${steps.join(" > ")} ${what}`);
  };
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    ancestors(element).every((each) => styleOf(each).clipPath === "none");
  /** What scrolls under a fixed or sticky bar does not overlap it. */
  const layerOf = (element) =>
    ancestors(element).find(
      (each) => /fixed|sticky/.test(styleOf(each).position) || /auto/.test(styleOf(each).overflowY),
    );
  const rangeOf = (text, from, to) => {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };

  /** Each line of text, at the height of its letters, which is less than the font's. */
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const element = text.parentElement;
    if (!text.data.trim() || element.closest("textarea, select") || !isShown(element)) continue;
    const half = 0.35 * Number.parseFloat(styleOf(element).fontSize);
    for (const { left, right, top, bottom } of rangeOf(
      text,
      text.data.search(/\S/),
      text.data.trimEnd().length,
    )) {
      const middle = (top + bottom) / 2;
      lines.push({
        node: text,
        element,
        text: text.data,
        left,
        right,
        top: middle - half,
        bottom: middle + half,
      });
    }
    if (wholeWords && !mayBeCut(text))
      for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Arab}]{2,}/gu))
        if (
          new Set(rangeOf(text, index, index + word.length).map(({ top }) => top)).size > 1 &&
          styleOf(element).hyphens !== "auto"
        )
          report("is broken across lines", element, word);
  }

  for (const line of lines) {
    let scrolls = false;
    for (const box of ancestors(line.element)) {
      const style = styleOf(box);
      const isPainted = box.matches("button, html") || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      if (/^(inline|contents)$/.test(style.display) || (!isPainted && style.overflow === "visible")) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (style.textOverflow === "ellipsis" && mayBeCut(line.node)) {
        Object.assign(line, { left: Math.max(line.left, left), right: Math.min(line.right, right) });
        continue;
      }
      scrolls ||= box.matches("html") || style.overflowY === "auto";
      if (line.left < left - SLACK || line.right > right + SLACK)
        report("is too wide", line.element, line.text);
      else if (!scrolls && (line.top < top - SLACK || line.bottom > bottom + SLACK))
        report("is too tall", line.element, line.text);
      if (style.position === "fixed" && !scrolls && (line.top < 0 || line.bottom > innerHeight))
        report("is off the screen", line.element, line.text);
    }
  }

  const pictures = [
    ...root.querySelectorAll(
      ".icon, .crest, .qr, .chapter small, board-picture, input:not([type=radio]), select",
    ),
  ]
    .filter(isShown)
    .map((element) => ({ ...element.getBoundingClientRect().toJSON(), element, text: element.localName }));
  const things = [...lines, ...pictures];
  for (const [index, line] of lines.entries())
    for (const other of things.slice(index + 1)) {
      const across = Math.min(line.right, other.right) - Math.max(line.left, other.left);
      const down = Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top);
      // A place is stamped on its player's crest.
      if (across <= SLACK || down <= SLACK || line.element.matches(".place")) continue;
      // The browser gives a line that ends in an ellipsis twice.
      const isSameLine = line.node === other.node && line.top === other.top;
      const isOwnBox = !other.node && other.element.contains(line.element);
      if (!isSameLine && !isOwnBox && layerOf(line.element) === layerOf(other.element))
        report(`overlaps “${other.text.trim().slice(0, 30)}”`, line.element, line.text);
    }

  // A field's own words are not in the document, so they are measured.
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of [...root.querySelectorAll("select, input:placeholder-shown")].filter(isShown)) {
    const { fontSize, fontFamily, paddingLeft } = styleOf(field);
    const text = field.placeholder ?? field.selectedOptions[0].text;
    const room = field.clientWidth - 2 * Number.parseFloat(paddingLeft) - (field.matches("select") ? 16 : 0);
    ruler.font = `${fontSize} ${fontFamily}`;
    if (ruler.measureText(text).width > room + SLACK) report("is too wide", field, text);
  }
  if (document.documentElement.scrollWidth > innerWidth) found.add("the page scrolls sideways");
  return [...found];
}

const ownNamesIn = (language) =>
  Object.entries(messagesIn(language)).flatMap(([key, name]) =>
    /^(you|rival)$|^(colours|cpus|hosts)\./.test(key) ? [name] : [],
  );

const sessions = new WeakMap();

/** The browser's own setting, which media queries follow too. */
export async function setTextSize(page, percent) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send("Page.setFontSizes", { fontSizes: { standard: 0.16 * percent } });
}

/** What does not fit, as the page is or in the `pseudo` language. The page's own scripts never see that. */
export function misfits(page, { pseudo, language = "en", wholeWords }) {
  const find = `(${faults})(${JSON.stringify([ownNamesIn(language), wholeWords])})`;
  return page.evaluate(
    pseudo ? `(() => { (${lengthen})(); try { return ${find} } finally { (${restore})() } })()` : find,
  );
}

export async function inPseudoLanguage(page, act) {
  await page.evaluate(lengthen);
  await act();
  await page.evaluate(restore);
}
