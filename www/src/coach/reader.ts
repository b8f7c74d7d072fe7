// The sheet that opens a pasted link, or takes a pasted or saved record to its review.

import type { Reading } from "../../wasm/analysis";
import { withDeferred } from "../engine/load-deferred";
import { hasSimd, recordLimit } from "../engine/play";
import { analyse } from "../engine/thinker";
import { textOf } from "../storage/file";
import { later, t } from "../text";
import { button, h } from "../ui/dom";
import { labelled } from "../ui/fields";
import { go, withQuery } from "../ui/router";
import { sheet } from "../ui/sheet";

const EXAMPLE = "jintori standard ....R/.#.../...../...#./B.... B 1\nb1 e4 c1 d4";

function complaint(reading: Exclude<Reading, { record: unknown }>): string {
  const words = later.record;
  if ("fault" in reading) return words.faults[reading.fault];
  if ("notASquare" in reading) {
    const [number, word] = reading.notASquare;
    return words.notASquare({ number, word });
  }
  const [number, square, reason] = reading.illegal;
  return words.illegal[reason]({ number, square });
}

export function showRecordReader(): void {
  const words = later.record;
  const alert = h("p", { role: "alert" });
  const text = h("textarea", {
    rows: 5,
    placeholder: EXAMPLE,
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
  });
  const closed = new AbortController();
  const review = async (): Promise<void> => {
    // Half of a surrogate pair is not text that the engine can take.
    const typed = text.value.replace(/\p{Surrogate}/gu, "");
    try {
      const reading = await analyse("read", typed, closed.signal);
      const address =
        "record" in reading
          ? withQuery("/review", { record: reading.record })
          : "fault" in reading &&
            reading.fault !== "tooLong" &&
            (await withDeferred(import("../launch/pasted"))).addressIn(typed);
      if (address && text.isConnected) go(address);
      else if (!("record" in reading)) alert.textContent = complaint(reading);
    } catch {
      alert.textContent = hasSimd ? t.trouble.partMissing : t.trouble.tooOld;
    }
  };

  const picker = h("input", { type: "file", accept: ".txt,text/plain", hidden: true });
  // The text stays in the field, where a fault can be mended.
  const show = (read: string): void => {
    text.value = read;
    review();
  };
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file && file.size > recordLimit()) alert.textContent = words.faults.tooLong;
    else if (file) textOf(file).then(show, () => alert.replaceChildren(words.unreadable));
    picker.value = "";
  };

  const choose = button(words.choose, () => picker.click());
  sheet(words.open, (_, signal) => {
    signal.onabort = () => closed.abort();
    const buttons = h("div", { class: "buttons" }, choose, button(later.day.open, review, "primary"));
    return [labelled(words.paste, text), alert, picker, buttons];
  });
}
