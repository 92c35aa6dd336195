// The themes of mistakes, and reading a review's themes, lessons and accuracy from a record.

import table from "../../boopnotation/record/themes.json";
import type { Color, GameRecord, WrittenMove } from "../replies";
import { isAutomatic } from "./authorship";
import { commandsIn } from "./review";
import { capital } from "./words";

export const THEMES = Object.entries(table.themes).map(([name, words]) => ({ name, ...words }));
export type Theme = (typeof THEMES)[number];

/** Return the theme with this name, or undefined for an unknown name or for `other`. */
export const themeNamed = (name: unknown) => THEMES.find((theme) => theme.name === name);

const enginesCommands = (comments: string[]) => comments.filter(isAutomatic).map(commandsIn);

export const themeOf = ({ comments }: WrittenMove) =>
  themeNamed(enginesCommands(comments).find(({ theme }) => theme)?.theme?.[0]);

/** Return the theme that the review picked as a player's main lesson, if any. */
export function lessonFor({ preface }: GameRecord, color: Color) {
  const own = enginesCommands(preface).find(({ lesson }) => lesson?.[0] === capital(color));
  return themeNamed(own?.lesson?.[1]);
}

export function accuracyOf({ preface }: GameRecord, color: Color) {
  const own = enginesCommands(preface).find(({ review }) => review?.[0] === capital(color));
  return own && Number(own.review?.[1]);
}
