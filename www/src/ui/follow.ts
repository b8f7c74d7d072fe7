import { oneAtATime } from "../engine/one-at-a-time";
import { onChange } from "../storage/events";
import { refresh, type Screen } from "./router";

/** A screen that is drawn from what `read` gives, and drawn again when another tab or device has changed that. */
export async function following<Data>(
  read: () => Promise<Data>,
  draw: (data: Data, signal: AbortSignal) => HTMLElement,
): Promise<Screen> {
  const data = await read();
  return (signal) => {
    const look = oneAtATime(async () => {
      const latest = signal.aborted ? data : await read();
      if (!signal.aborted && JSON.stringify(latest) !== JSON.stringify(data)) await refresh();
    });
    onChange(look, signal);
    return draw(data, signal);
  };
}
