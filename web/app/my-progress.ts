// The My progress screen: results by level, accuracy over time, and the commonest kinds of mistake.

import { fallAt, mistakesOf } from "../core/moments";
import { computerIn } from "../core/opponent";
import { newRecord, WINS } from "../core/record";
import { opponentOf } from "../core/rules";
import { accuracyOf, themeOf, THEMES } from "../core/themes";
import { stepsOf } from "../core/tree";
import { counted } from "../core/words";
import { joinFacts } from "../study/view";
import { type Child, svgElement, element } from "../ui/dom";
import { addressOf, type App } from "./app";
import { mountWhenFound, namesIn } from "./boards";
import { type LibraryEntry, isListed } from "./kept";
import { type MyReview, myReviews } from "./my-reviews";
import { MY_NAME, PlayerProgress } from "./progress";
import { levelFor } from "./puzzles";
import { isLessonDone, LESSONS, runOfTheme, streakWords } from "./runs";
import { list, row } from "./training";

const RECENT = 10; // the number of latest games whose mistakes decide what to practise
const COMMONEST = 3;
const LOWEST_DRAWN = 40; // accuracy

const heading = (words: string) => element("h2", {}, words);
const card = (...content: Child[]) => element("section", { className: "card" }, ...content);
const none = (words: string) => card(element("p", { className: "soft" }, words));

/**
 * Return the themes of the user's `?` and `??` moves with their counts, commonest first. Ties go to
 * the theme that lost more winning chance.
 */
export function commonestThemes(reviews: MyReview[]) {
  const mistakes = reviews.flatMap(({ record, color }) =>
    mistakesOf(record, stepsOf(record), color),
  );
  const all = THEMES.map((theme) => {
    const own = mistakes.filter(({ move }) => themeOf(move) === theme);
    const lost = own.map(fallAt).reduce((sum, [from = 0, to = 0]) => sum + from - to, 0);
    return { theme, count: own.length, lost };
  });
  return all
    .filter(({ count }) => count)
    .sort((one, other) => other.count - one.count || other.lost - one.lost);
}

/**
 * Return the user's wins, losses and draws against each computer level, lowest level first. Games
 * from a set-up position do not count.
 */
export function resultsByLevel(entries: LibraryEntry[]) {
  const levels = new Map<number, { won: number; lost: number; drawn: number }>();
  for (const { tags } of entries) {
    const computer = computerIn({ ...newRecord({}), tags });
    if (!computer || tags.Result === "*" || tags.Position) continue;
    const own = levels.get(computer.level) ?? { won: 0, lost: 0, drawn: 0 };
    const outcomes = {
      [WINS[computer.color]]: "lost",
      [WINS[opponentOf(computer.color)]]: "won",
    } as const;
    own[outcomes[tags.Result ?? ""] ?? "drawn"]++;
    levels.set(computer.level, own);
  }
  return [...levels].sort(([one], [other]) => one - other);
}

function themesCard(reviews: MyReview[]) {
  const recent = reviews.slice(-RECENT);
  const rows = commonestThemes(recent)
    .slice(0, COMMONEST)
    .map(({ theme, count }) =>
      row(runOfTheme(theme), `${theme.title} × ${count}`, theme.habit, "Practise"),
    );
  if (!rows.length) return none("Have a game reviewed, and its mistakes are counted here.");
  const source = `In your last ${recent.length > 1 ? counted(recent.length, "reviewed game") : "reviewed game"}`;
  return list([...rows, element("p", { className: "soft" }, source)]);
}

function accuracyCard(reviews: MyReview[]) {
  const figures = reviews.flatMap(({ record, color }) => accuracyOf(record, color) ?? []);
  if (!figures.length) return none("Each reviewed game adds a point.");
  const points = figures.map((figure, at) => [
    30 + (260 * (at + 0.5)) / figures.length,
    8 + (72 * (100 - Math.max(figure, LOWEST_DRAWN))) / (100 - LOWEST_DRAWN),
  ]);
  const graph = svgElement("svg", { class: "accuracy", viewBox: "0 0 300 88", role: "img" });
  graph.ariaLabel = `Accuracy, from the oldest game to the latest: ${figures.join("%, ")}%`;
  for (const [at, figure] of [100, 70, LOWEST_DRAWN].entries()) {
    const label = svgElement("text", { x: 26, y: 12 + 36 * at });
    label.append(`${figure}`);
    graph.append(svgElement("line", { x1: 30, x2: 298, y1: 8 + 36 * at, y2: 8 + 36 * at }), label);
  }
  graph.append(svgElement("polyline", { points: points.join(" ") }));
  graph.append(...points.map(([cx, cy]) => svgElement("circle", { cx, cy, r: 3 })));
  const words = joinFacts(
    `Latest ${figures.at(-1)}%`,
    `${counted(figures.length, "game")} since ${reviews[0].day}`,
  );
  return card(graph, element("p", { className: "soft" }, words));
}

function levelsCard(entries: LibraryEntry[]) {
  const levels = resultsByLevel(entries);
  if (!levels.length) return none("Finish a game against the computer, and it shows here.");
  const cells = (tag: "th" | "td", values: unknown[]) =>
    element("tr", {}, ...values.map((value) => element(tag, {}, `${value}`)));
  const rows = levels.map(([level, { won, lost, drawn }]) =>
    cells("td", [level, won, lost, drawn]),
  );
  return card(
    element(
      "table",
      { className: "levels" },
      cells("th", ["Level", "Won", "Lost", "Drawn"]),
      ...rows,
    ),
  );
}

function practiceCard(progress: PlayerProgress) {
  const { solvedCount, firstTries, strength } = progress;
  const puzzles = joinFacts(
    `${solvedCount} solved`,
    firstTries.length > 0 && `about level ${levelFor(strength)}`,
    streakWords(progress.daily().streak),
  );
  const done = LESSONS.filter((lesson) => isLessonDone(progress, lesson)).length;
  return list([
    row(addressOf("puzzles"), "Puzzles", puzzles),
    row(addressOf("lessons"), "Lessons", `${done} of ${LESSONS.length} done`),
  ]);
}

function nameChoice({ storage, navigation }: App, entries: LibraryEntry[]) {
  const mine = storage.recall<string>(MY_NAME) ?? "";
  const names = [...new Set([mine, ...namesIn(entries)])].filter(Boolean);
  const options = names.map((name) => new Option(name, name, false, name === mine));
  const select = element("select", {}, new Option("Nobody", ""), ...options);
  select.onchange = () => {
    storage.remember(MY_NAME, select.value || null);
    navigation.replace(addressOf("progress"));
  };
  return names.length > 0 && element("label", {}, "In games between people, I am", select);
}

export const mountProgress = (parent: Element, app: App) =>
  mountWhenFound(parent, app, "My progress", async (page) => {
    const [all, reviews] = await Promise.all([app.library.entries(), myReviews(app)]);
    const entries = all.filter(isListed);
    const parts = [
      heading("What to practise"),
      themesCard(reviews),
      heading("Accuracy"),
      accuracyCard(reviews),
      heading("Against the computer"),
      levelsCard(entries),
      practiceCard(new PlayerProgress(app.storage)),
      nameChoice(app, entries),
    ];
    page.root.append(element("main", { className: "progress" }, ...parts));
  });
