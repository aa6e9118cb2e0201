// Signs that a list was misread. Nothing is changed for them: the teacher is asked to look.

import { t } from "../common/text";
import type { Row } from "./draft";

const MOST_NAMED = 5;

/** A title, or two words that ran together, stands out as a phrase among single words. */
function strayPhrases(entries: Row[]): string | undefined {
  const phrases = entries.map(({ spelling }) => spelling).filter((entry) => /\s/.test(entry));
  if (phrases.length === 0 || phrases.length * 2 >= entries.length) return undefined;
  return t("Please check that each of these is meant as one entry: {entries}", {
    entries: phrases.slice(0, MOST_NAMED).join(", ") + (phrases.length > MOST_NAMED ? ", …" : ""),
  });
}

/** A column of ticks, dates or levels repeats itself, and one of clues does not. */
function repeatedClue(entries: Row[]): string | undefined {
  const clues = entries.map(({ clue }) => clue.trim());
  const clue = clues.find((each, i) => each && clues.indexOf(each) < i);
  return clue && t("Several words have the clue “{clue}”. Please check the clues.", { clue });
}

export function doubtsAbout(entries: Row[]): string[] {
  return [strayPhrases(entries), repeatedClue(entries)].flatMap((doubt) => doubt ?? []);
}
