// Ways for a game to leave the page: as words with a link, or as a picture.

import { palette } from "../board/palette";
import { drawBackground, drawPlay } from "../board/scene";
import { boardOf } from "../engine/play";
import type { LinkView } from "../engine/types";
import { later, t } from "../text";
import { copyText, downloadFile } from "../ui/copy";
import { button, h } from "../ui/dom";
import { seatLabel, seatName } from "./names";

/** The picture's measures, in pixels. */
const [WIDTH, RIM, CAPTION] = [1080, 48, 176];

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

/** The final board under two lines of words. */
export function sharePicture({ record, players }: LinkView, lines: string[]): void {
  const scene = { view: boardOf(record), colours: players.map((player) => player.colour) };
  const across = WIDTH - 2 * RIM;
  const board = drawBackground(scene, across, Math.round((across * scene.view.height) / scene.view.width));
  drawPlay(board, scene);
  const canvas = h("canvas", { width: WIDTH, height: CAPTION + board.height + RIM });
  const context = canvas.getContext("2d");
  if (!context) return;
  const { backgroundColor, color, fontFamily } = getComputedStyle(document.documentElement);
  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = color;
  context.textAlign = "center";
  for (const [index, line] of lines.entries()) {
    context.font = `${index === 0 ? "bold 50px" : "38px"} ${fontFamily}`;
    context.fillText(line, WIDTH / 2, 80 + index * 60, across);
  }
  context.roundRect(RIM, CAPTION, board.width, board.height, 28);
  context.fillStyle = palette().wood;
  context.fill();
  context.clip();
  context.drawImage(board, RIM, CAPTION);
  canvas.toBlob((blob) => {
    if (!blob) return;
    const file = new File([blob], "jintori.png", { type: blob.type });
    share({ files: [file] }, () => downloadFile(file.name, file));
  });
}

/** The two ways to share, for the foot of a sheet. A toast can't be seen or heard behind it, so it closes first. */
export function shareButtons(
  close: () => void,
  text: () => string,
  picture: () => void,
): HTMLButtonElement[] {
  const send = (): void => {
    close();
    shareText(text());
  };
  return [button(later.share.send, send, "primary"), button(later.share.picture, picture)];
}

/** Who scored what, with nobody called "you". */
export function finalScores({ players, scores, resigned }: LinkView): string {
  const label = (seat: number): string => (players[seat]?.cpu ? seatLabel : seatName)(players, seat);
  return t.sentences([
    resigned !== null && t.result.resigned(seatName(players, resigned)),
    t.result.counts(scores.map((score, seat) => [label(seat), score])),
  ]);
}
