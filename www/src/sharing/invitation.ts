// What live games and groups have in common: a link to hand on, and a step that needs the server.

import "../ui/fields.css";
import "../ui/page.css";
import "./invitation.css";
import { later } from "../text";
import { copyText } from "../ui/copy";
import { button, type Child, h } from "../ui/dom";
import { labelledButton } from "../ui/icons";
import { marked } from "../ui/marked";
import { qrCode } from "../ui/qr";
import { sheet } from "../ui/sheet";
import { addressOf, shareText } from "./share";
import { type Causes, troubleWith } from "./trouble";
import "./message.css";

const COMMAND = /(\.\/run --lan)/;
const LOOPBACK = /^(localhost|127\.|\[::1])/;

export const onlyHereNote = (): Child =>
  LOOPBACK.test(location.hostname) &&
  h("p", { class: "note" }, ...marked(later.online.onlyHere, COMMAND, "command"));

/** A link as a QR code, over the same as `text`. */
export function linkToScan(link: string, scan: string, text: HTMLElement): HTMLElement {
  const isLoopback = LOOPBACK.test(location.hostname);
  return h(
    "div",
    { class: "invitation" },
    h("div", { class: "cloth" }, qrCode(link, later.online.qr), !isLoopback && h("p", {}, scan)),
    text,
    onlyHereNote(),
  );
}

/** `message` goes with the link when it is shared. The sheet closes when `done` aborts. */
export function openInvitation(title: string, message: string, address: string, done?: AbortSignal): void {
  const link = addressOf(address);
  sheet(title, (close, signal) => {
    done?.addEventListener("abort", close, { signal });
    // A toast can't be seen behind a sheet.
    const closing = (act: () => void) => (): void => {
      close();
      act();
    };
    return [
      linkToScan(link, later.online.scan, h("p", { class: "message" }, h("span", {}, link))),
      h(
        "div",
        { class: "buttons" },
        button(
          later.share.send,
          closing(() => shareText(`${message}\n${link}`)),
          "primary",
        ),
        labelledButton(
          "link",
          later.share.copy,
          closing(() => copyText(link)),
          "with-icon",
        ),
      ),
    ];
  });
}

/** A form that sends one request at a time. If that fails it says why, and keeps what was typed. */
export function requestForm(
  label: string,
  send: () => Promise<unknown>,
  causes: Causes,
  ...fields: Child[]
): HTMLElement {
  const [problem, submit] = [h("p", { role: "alert" }), h("button", { class: "primary large" }, label)];
  const form = h("form", { class: "form" }, ...fields, problem, submit);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (submit.ariaDisabled) return;
    [submit.ariaDisabled, problem.textContent] = ["true", ""];
    await send().catch((error: unknown) => {
      problem.textContent = troubleWith(error, causes);
      problem.scrollIntoView({ block: "nearest" });
    });
    submit.ariaDisabled = null;
  };
  return form;
}

/** A sheet that warns of what a request will do, and closes once it has been done. */
export function confirmRequest(title: string, warning: string, send: () => Promise<unknown>): void {
  sheet(title, (close) => [requestForm(title, () => send().then(close), {}, h("p", {}, warning))]);
}
