import type { copy as english } from "../en/copy";

export const copy: typeof english = {
  copy: {
    copied: "コピーしました。",
    title: "この文をコピー",
    text: "コピーする文",
    byHand: "このブラウザでは自動でコピーできません。選択してある文をコピーしてください。",
  },
};
