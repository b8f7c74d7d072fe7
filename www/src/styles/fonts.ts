import faces from "./fonts.css?inline";

/** Until this is called, text is set in the system's faces, and no font takes bandwidth from the engine. */
export function useFonts(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(faces);
  document.adoptedStyleSheets = [sheet];
}
