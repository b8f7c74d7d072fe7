// Ways for a game to leave the page: as words with a link, or as a picture.

import type { LinkView } from "../engine/types";
import { endedEarly, scoreList } from "../labels/seats";
import { later, sentences, t } from "../text";
import { copyText, downloadFile } from "../ui/copy";
import { button, h } from "../ui/dom";
import { labelledButton } from "../ui/icons";
import type { MenuItem } from "../ui/menu";
import { drawPostcard, type Postcard } from "./postcard";
import "./message.css";

export function addressOf(code: string): string {
  return `${location.origin}${location.pathname}#${code}`;
}

/** Uses the system's share sheet, or else `otherwise`. Closing the sheet is a choice, and needs no second try. */
async function share(data: ShareData, otherwise: () => unknown): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    const settled = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!settled) otherwise();
  }
}

export function shareText(text: string): void {
  share({ text }, () => copyText(text));
}

async function sharePicture(card: Postcard): Promise<void> {
  (await drawPostcard(card)).toBlob((blob) => {
    if (!blob) return;
    const file = new File([blob], "jintori.png", { type: blob.type });
    share({ files: [file] }, () => downloadFile(file.name, file));
  });
}

export interface Message {
  /** The lines above the link. */
  lines: string[];
  code: string;
  card: Postcard;
}

/**
 * The message as it will read, and the ways to send it, for a sheet. A toast can't be seen or heard behind a sheet, so
 * each way closes it first. Until `show` is told that the message is final, only its link can be had.
 */
export function sharing(message: () => Message, close: () => void) {
  const preview = h("p", { class: "message" });
  const text = ({ lines, code }: Message): string => [...lines, addressOf(code)].join("\n");
  const closing = (act: (message: Message) => void) => (): void => {
    close();
    act(message());
  };
  const send = button(
    later.share.send,
    closing((message) => shareText(text(message))),
    "primary",
  );
  const picture = labelledButton(
    "picture",
    later.share.picture,
    () => sharePicture(message().card),
    "with-icon",
  );
  const copy = labelledButton(
    "link",
    later.share.copy,
    closing(({ code }) => copyText(addressOf(code))),
    "with-icon",
  );
  const show = (final: boolean): void => {
    const { lines, code } = message();
    preview.replaceChildren(`${lines.join("\n")}\n`, h("span", {}, addressOf(code)));
    send.disabled = picture.disabled = !final;
  };
  return { preview, buttons: h("div", { class: "share-ways" }, send, copy, picture), show };
}

/** Who scored what, with nobody called "you". */
export function finalScores({ players, scores, ending, firstGame }: LinkView): string {
  const seating = { players, ownSeat: null };
  return sentences([
    endedEarly(seating, ending),
    (firstGame ? later.match.totals : t.result.counts)({ scores: scoreList(seating, scores) }),
  ]);
}

/** For a link that has opened in the browser, and is wanted in the installed app. */
export const theirLinkItems = (code: string | undefined): MenuItem[] =>
  code ? [{ label: later.links.copyTheirs, act: () => copyText(addressOf(code)) }] : [];
