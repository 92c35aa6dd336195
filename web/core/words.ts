export const capital = (word: string) => word[0].toUpperCase() + word.slice(1);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Join words as a list in a sentence: `a, b and c`. */
export const listed = (words: string[]) =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join();

/** Add a full stop, and capitalise the first word unless it is a square such as `c3`. */
export const sentence = (words: string) => `${/^.\d/.test(words) ? words : capital(words)}.`;
