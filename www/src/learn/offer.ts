import { device } from "../engine/device";
import { changeSettings, settings } from "../preferences";
import { openFirstLesson } from "../screens/lazy";
import { t } from "../text";
import { button, type Child, h } from "../ui/dom";
import { iconButton } from "../ui/icons";
import { refresh } from "../ui/navigation";

/** A quiet strip for someone who has neither tried a lesson nor turned them down. */
export function lessonOffer(): Child {
  if (!settings.offerLessons || device.solved("lessons").length > 0) return null;
  const dismiss = (): void => {
    changeSettings({ offerLessons: false });
    refresh();
  };
  return h(
    "div",
    { class: "notice offer" },
    h("p", {}, t.lessons.newHere, button(t.lessons.offer, openFirstLesson, "link")),
    iconButton("close", t.lessons.decline, dismiss),
  );
}
