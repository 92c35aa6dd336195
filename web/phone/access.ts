import type { Page } from "../ui/page";

const MAY_SCORE = "may score";

/** Return why this phone may not score, or null if it may, going by the server's last answer. */
export const whyNoScoringYet = ({ storage }: Page) =>
  storage.recall<boolean>(MAY_SCORE) ? null : "You are watching.";

/** Ask the server whether this phone may score. Return why not, or null if it may. */
export async function whyNoScoring(page: Page) {
  const answer = await page.insist("access", {});
  page.storage.remember(MAY_SCORE, answer.ok && answer.reply.may_write);
  if (!answer.ok) return answer.error;
  if (answer.reply.may_write) return null;
  return page.service.role()
    ? "This phone's link for scorers is out of date. To score, scan the organiser's new QR code."
    : "You are watching. To score, scan the organiser's QR code or open the link for scorers.";
}
