/** "1 square", "2 squares". */
export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** "Blue, Red and Green". */
export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** A player's name inside a sentence. */
export const inSentence = (who: string): string => (who === "You" ? "you" : who);
