// The lists of puzzles and of lessons, and the row for the day's puzzle.

import { THEMES } from "../core/themes";
import { counted } from "../core/words";
import { joinFacts } from "../study/view";
import { type Child, element } from "../ui/dom";
import { addressOf, type App } from "./app";
import { mountWhenFound } from "./boards";
import { myMistakes, myReviews } from "./my-reviews";
import { PlayerProgress } from "./progress";
import { levelFor } from "./puzzles";
import { dueWords, isLessonDone, lessonLink, LESSONS, runOfTheme, streakWords } from "./runs";

export const row = (href: string, title: string, about: string, state: Child = "") =>
  element(
    "a",
    { href },
    element("strong", {}, title),
    element("span", { className: "goes-on" }, state),
    element("small", {}, about),
  );

export const list = (rows: Child[]) =>
  element("section", { className: "card games rows" }, ...rows);

export function dailyRow(progress: PlayerProgress) {
  const { isDone, streak } = progress.daily();
  const about = joinFacts(streakWords(streak), isDone ? "A new one tomorrow" : "One move to find");
  return row(
    addressOf("solve", { daily: "" }),
    "Today's puzzle",
    about,
    isDone ? "✓ Solved" : "Solve",
  );
}

export const mistakesRow = (mistakes: { inDays: number }[]) =>
  row(addressOf("solve", { mistakes: "" }), "My mistakes", dueWords(mistakes));

export const mountPuzzles = (parent: Element, app: App) =>
  mountWhenFound(parent, app, "Puzzles", async (page) => {
    const progress = new PlayerProgress(app.storage);
    const [puzzles, reviews] = await Promise.all([app.fetchPuzzles(), myReviews(app)]);
    const themes = THEMES.map((theme) => {
      const own = puzzles.filter((one) => one.theme === theme.name);
      const solved = own.filter(({ position }) => progress.isSolved(position)).length;
      return row(runOfTheme(theme), theme.skill, theme.task, `${solved} of ${own.length}`);
    });
    const strength = `Now at about level ${levelFor(progress.strength)}`;
    const first = [
      dailyRow(progress),
      row(
        addressOf("solve"),
        "Mixed puzzles",
        progress.firstTries.length ? strength : "They follow your strength",
      ),
      mistakesRow(myMistakes(reviews, progress)),
    ];
    const source = `All ${counted(puzzles.length, "puzzle")} come from games that the computer played.`;
    page.root.append(
      element(
        "main",
        {},
        list(first),
        element("h2", {}, "By theme"),
        list(themes),
        element("p", { className: "soft" }, source),
      ),
    );
  });

export const mountLessons = (parent: Element, app: App) =>
  mountWhenFound(parent, app, "Lessons", async (page) => {
    const progress = new PlayerProgress(app.storage);
    const lessons = LESSONS.map((lesson, at) =>
      row(
        lessonLink(lesson),
        `${at + 1}. ${lesson.title}`,
        lesson.about,
        isLessonDone(progress, lesson) && "✓ Done",
      ),
    );
    const rules = row(addressOf("rules"), "How to play", "New to the game? The rules come first");
    const book = row(
      `${addressOf("setup")}#do=explore`,
      "Openings",
      "What the engine plays first, and how it goes",
    );
    page.root.append(element("main", {}, list([rules]), list(lessons), list([book])));
  });
