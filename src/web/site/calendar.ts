// The archive's calendar, as it stands before its script has marked anything.
import { DIFFICULTIES, type Difficulty } from "../../core/puzzle.ts";
import { addDays, dateText } from "../page/days.ts";
import { escapeHtml } from "../board/markup.ts";

/** A published day, as the archive lists it. */
export interface Listed {
  readonly date: string;
  /** Its kind, size and grade, in words. */
  readonly puzzle: string;
  readonly difficulty?: Difficulty;
}

const A_MONDAY = "2024-01-01";

function dayCell(date: string, day: Listed | undefined, language: string): string {
  const number = Number(date.slice(8));
  if (!day) return `<td><a>${number}</a></td>`;
  const label = escapeHtml(`${dateText(date, language, "long")}: ${day.puzzle}`);
  const dots = "<i></i>".repeat(day.difficulty ? DIFFICULTIES.indexOf(day.difficulty) + 1 : 0);
  return `<td><a href="../${date}/" data-date="${date}" title="${label}" aria-label="${label}">` +
    `${number}<span class="dots">${dots}</span></a></td>`;
}

/** A table for each month that has a day, the latest first. Weeks start on Monday. */
export function calendar(days: readonly Listed[], language: string): string {
  const byDate = new Map(days.map((day) => [day.date, day]));
  const say = (date: string, parts: Intl.DateTimeFormatOptions): string =>
    escapeHtml(new Date(date).toLocaleDateString(language, { timeZone: "UTC", ...parts }));
  const heads = Array.from({ length: 7 }, (_, at) => addDays(A_MONDAY, at)).map((date) =>
    `<th scope="col" abbr="${say(date, { weekday: "long" })}">${
      say(date, { weekday: "short" })
    }</th>`
  );

  return [...new Set(days.map(({ date }) => date.slice(0, 7)))].reverse().map((month) => {
    const first = `${month}-01`;
    const cells = Array((new Date(first).getUTCDay() + 6) % 7).fill("<td></td>");
    for (let date = first; date.startsWith(month); date = addDays(date, 1)) {
      cells.push(dayCell(date, byDate.get(date), language));
    }
    while (cells.length % 7 !== 0) cells.push("<td></td>");
    const weeks: string[] = [];
    while (cells.length > 0) weeks.push(`<tr>${cells.splice(0, 7).join("")}</tr>`);
    return `<section class="month" data-month="${month}">
<h3 id="month-${month}">${say(first, { month: "long", year: "numeric" })}</h3>
<table aria-labelledby="month-${month}"><thead><tr>${heads.join("")}</tr></thead><tbody>
${weeks.join("\n")}
</tbody></table></section>`;
  }).join("\n");
}
