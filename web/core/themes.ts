// The themes of mistakes, and where a review names them.

import table from "../../boopnotation/record/themes.json";
import type { Color, GameRecord, WrittenMove } from "../replies";
import { isAutomatic } from "./authorship";
import { commandsIn } from "./review";
import { capital } from "./words";

export const THEMES = Object.entries(table.themes).map(([name, words]) => ({ name, ...words }));
export type Theme = (typeof THEMES)[number];

/** There is none for `other`. */
export const themeNamed = (name: unknown) => THEMES.find((theme) => theme.name === name);

const enginesCommands = (comments: string[]) => comments.filter(isAutomatic).map(commandsIn);

export const themeOf = ({ comments }: WrittenMove) =>
  themeNamed(enginesCommands(comments).find(({ theme }) => theme)?.theme?.[0]);

/** Returns the theme whose habit would have helped a player most. */
export function lessonFor({ preface }: GameRecord, color: Color) {
  const own = enginesCommands(preface).find(({ lesson }) => lesson?.[0] === capital(color));
  return themeNamed(own?.lesson?.[1]);
}

export function accuracyOf({ preface }: GameRecord, color: Color) {
  const own = enginesCommands(preface).find(({ review }) => review?.[0] === capital(color));
  return own && Number(own.review?.[1]);
}
