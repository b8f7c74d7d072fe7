export type Child = Node | string | false | null | undefined;

/** `true` sets a bare attribute; `false` and `undefined` leave it out. */
export type Attributes = Record<string, string | number | boolean | undefined>;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  setChildren(element, ...children);
  return element;
}

/** Builds an element. Strings always become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(
  tag: keyof SVGElementTagNameMap,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function setChildren(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Leaves equal text alone, which spares a layout and keeps a live region from speaking again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The same for content with markup. */
export function setWords(element: Element, ...children: Child[]): void {
  const fresh = h("div", {}, ...children);
  if (fresh.textContent !== element.textContent) element.replaceChildren(...fresh.childNodes);
}

export function button(content: Child | Child[], onClick: () => void, kind?: string): HTMLButtonElement {
  const element = h("button", { type: "button", class: kind }, ...[content].flat());
  element.onclick = onClick;
  return element;
}
