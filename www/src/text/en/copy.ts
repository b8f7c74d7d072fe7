export const copy = {
  copy: {
    copied: "Copied.",
    title: "Copy this text",
    text: "Text to copy",
    byHand: "This browser won’t let the page copy for you. The text is selected, ready to copy.",
  },
};
