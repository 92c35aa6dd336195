// Polls the server for the folder's games, and shows when the connection is down.

import type { Hall } from "../replies";
import { say } from "./dom";
import type { Page } from "./page";

export const OFFLINE = "No connection to the server. Trying again…";

export function sayWhenOffline({ service, signal }: Page, line: HTMLElement) {
  const show = () => say(line, !service.isUp() && OFFLINE);
  service.onUpOrDown(show, signal);
  show();
}

/**
 * Poll the hall each second, and call `onChange` when it has changed. The hall's `finished` is null
 * if the finished games are unchanged. If `onChange` throws, the next poll calls it again.
 */
export async function watchHall(page: Page, onChange: (hall: Hall) => void | Promise<void>) {
  for (let known = { revision: "", results: "" }; ; await page.pause(1000)) {
    const answer = await page.ask("hall", known);
    if (!answer?.ok || !answer.reply) continue;
    try {
      await onChange(answer.reply);
      known = { revision: answer.reply.revision, results: answer.reply.results };
    } catch (error) {
      console.warn(error);
    }
  }
}
