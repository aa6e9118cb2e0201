// Signs that a list was misread or mistyped. Nothing is changed: the teacher is asked to look.

import type { Entry } from "hangman/v1";
import { t } from "../common/text";

const MOST_NAMED = 8;
// A heading, a label or two words that ran together show as one of these among plain words.
const ODD_FORMS = [/\s/, /^\p{Lu}/u];
// A form that more of the entries have is the style of the list.
const MOST_ODD = 0.7;

function listed(spellings: string[]): string {
  return spellings.slice(0, MOST_NAMED).join(", ") + (spellings.length > MOST_NAMED ? ", …" : "");
}

/** `misspelt` may be from before the last change to `entries`. */
export function doubtsAbout(entries: Entry[], misspelt: string[]): string[] {
  const spellings = entries.map(({ spelling }) => spelling);
  const forms = ODD_FORMS.filter(
    (form) =>
      spellings.filter((spelling) => form.test(spelling)).length <= spellings.length * MOST_ODD,
  );
  const odd = spellings.filter((spelling) => forms.some((form) => form.test(spelling)));
  const unknown = spellings.filter((spelling) => misspelt.includes(spelling));
  // A column of ticks, dates or levels repeats itself, and one of clues does not.
  const clues = entries.map(({ clue }) => clue.trim());
  const repeated = clues.find((clue, i) => clue && clues.indexOf(clue) < i);
  const spaced = (text: string) => ` ${text.toLowerCase().replace(/\P{L}+/gu, " ")} `;
  const told = entries
    .filter(({ spelling, clue }) => spaced(clue).includes(spaced(spelling)))
    .map(({ spelling }) => spelling);
  return [
    unknown.length > 0 &&
      t("Please check the spelling of: {entries}", { entries: listed(unknown) }),
    odd.length > 0 &&
      t("Please check that these are not headings, or words that ran together: {entries}", {
        entries: listed(odd),
      }),
    repeated &&
      t("Several words have the clue “{clue}”. Please check the clues.", { clue: repeated }),
    told.length > 0 && t("A clue gives its word away: {entries}", { entries: listed(told) }),
  ].flatMap((doubt) => doubt || []);
}
