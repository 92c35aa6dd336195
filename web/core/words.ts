export const capital = (word: string) => word[0].toUpperCase() + word.slice(1);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
