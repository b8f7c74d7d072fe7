import { encode } from "uqr";
import { svg } from "./dom";

/** Black on white in every theme, which is what cameras read best. */
export function qrCode(text: string, label: string): SVGElement {
  const { data, size } = encode(text, { border: 3, ecc: "M" });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label },
    svg("path", { d: modules.join("") }),
  );
}
