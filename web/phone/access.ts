import type { Page } from "../ui/page";

/** Null if this phone may score. */
export async function whyNoScoring(page: Page) {
  const answer = await page.insist("access", {});
  if (!answer.ok) return answer.error;
  if (answer.reply.may_write) return null;
  return page.service.role()
    ? "This phone's link for scorers is out of date. To score, scan the organiser's new QR code."
    : "You are watching. To score, scan the organiser's QR code or open the link for scorers.";
}
