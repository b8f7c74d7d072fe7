// The picture of a game that people post.

import { drawBackground, drawScene } from "../board/scene";
import { boardOf } from "../engine/play";
import type { LinkView } from "../engine/types";
import { direction, sentences, t } from "../text";
import { h } from "../ui/dom";

const WAVES = new URL("../styles/waves.svg", import.meta.url).href;

export interface Postcard {
  game: LinkView;
  title: string;
  headline: string;
  /** A line under the board, such as the grades. */
  footnote: string;
}

const [WIDTH, HEIGHT, RIM] = [1080, 1350, 96];
const [BOARD_TOP, BOARD_SIDE] = [344, 840];
const INKS = { cloth: "#1d3557", paper: "#f6efe0", faint: "#c3cfe0", seal: "#bd3a21", edge: "#a9824a" };

export async function drawPostcard({
  game,
  title,
  headline,
  footnote,
}: Postcard): Promise<HTMLCanvasElement> {
  // The language decides which of the system's faces draws a Chinese character.
  const canvas = h("canvas", { width: WIDTH, height: HEIGHT, lang: document.documentElement.lang });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const style = getComputedStyle(document.documentElement);
  const [serif, sans] = [style.getPropertyValue("--serif"), style.fontFamily];
  const waves = h("img", { src: WAVES });
  // The picture does without whatever can't be fetched.
  await Promise.allSettled([waves.decode(), document.fonts.load(`700 1em Seal, ${serif}`, "陣J")]);
  /** A distance from the edge at which lines start. */
  const along = (x: number): number => (direction === "rtl" ? WIDTH - x : x);
  const write = (
    text: string,
    x: number,
    y: number,
    font: string,
    colour: string,
    align: CanvasTextAlign,
    room = WIDTH - 2 * RIM,
  ): void => {
    Object.assign(context, { font, fillStyle: colour, textAlign: align, direction });
    context.fillText(text, along(x), y, room);
  };
  const panel = (
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    colour: string,
  ): void => {
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fillStyle = colour;
    context.fill();
  };

  panel(0, 0, WIDTH, HEIGHT, 0, INKS.cloth);
  for (let y = 0; y < HEIGHT && waves.naturalWidth > 0; y += 60) {
    for (let x = 0; x < WIDTH; x += 120) context.drawImage(waves, x, y, 120, 60);
  }
  panel(along(RIM + 44) - 44, 72, 88, 88, 14, INKS.seal);
  write("陣", RIM + 44, 140, `700 64px Seal, ${serif}`, INKS.paper, "center");
  write(t.title, RIM + 112, 140, `700 64px ${serif}`, INKS.paper, "start");
  write(title, WIDTH - RIM, 134, `700 40px ${sans}`, INKS.faint, "end", 520);
  write(headline, WIDTH / 2, 282, `700 76px ${serif}`, INKS.paper, "center");

  const scene = {
    view: { ...boardOf(game.record), recent: [] },
    colours: game.players.map(({ colour }) => colour),
  };
  const square = BOARD_SIDE / Math.max(scene.view.width, scene.view.height);
  const [width, height] = [Math.round(square * scene.view.width), Math.round(square * scene.view.height)];
  const [left, top] = [(WIDTH - width) / 2, BOARD_TOP + (BOARD_SIDE - height) / 2];
  const board = h("canvas", { width, height });
  drawScene(board, drawBackground(scene, width, height), scene);
  context.save();
  Object.assign(context, { shadowColor: "rgb(0 0 0 / 45%)", shadowBlur: 48, shadowOffsetY: 20 });
  panel(left, top + 14, width, height, 28, INKS.edge);
  context.shadowColor = "transparent";
  panel(left, top, width, height, 28, INKS.edge);
  context.clip();
  context.drawImage(board, left, top);
  context.restore();
  write(footnote || sentences(t.home.tagline), WIDTH / 2, 1288, `500 36px ${sans}`, INKS.faint, "center");
  return canvas;
}
