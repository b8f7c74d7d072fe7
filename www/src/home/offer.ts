import { library } from "../engine/play";
import { changeChoices, choices } from "../storage/preferences";
import { t } from "../text";
import { button, h } from "../ui/dom";
import { iconButton } from "../ui/icons";
import { go, refresh } from "../ui/router";

/** A quiet strip for someone who has neither tried a lesson nor turned them down. */
export function lessonOffer(): HTMLElement | null {
  if (!choices.offerLessons || library.solved("lessons").length > 0) return null;
  const dismiss = (): void => {
    changeChoices({ offerLessons: false });
    refresh();
  };
  return h(
    "div",
    { class: "notice offer" },
    h(
      "p",
      {},
      t.lessons.newHere,
      button(t.lessons.offer, () => go("/lesson/1"), "link"),
    ),
    iconButton("close", t.lessons.decline, dismiss),
  );
}
