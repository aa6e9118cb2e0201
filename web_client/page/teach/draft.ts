// What the browser keeps of a challenge that is being put together.

import { keptInTab, keptOnDevice } from "../common/storage";

export interface Row {
  spelling: string;
  clue: string;
  category: string;
  /** The spelling that it was read with. A row that the teacher added has none. */
  source?: string;
}

/** What the teacher did to an entry that was read. It is done again each time that it is read. */
interface Correction {
  source: string;
  changes: Partial<Row>;
}

export const emptyDraft = {
  text: "",
  title: "",
  fileTitle: "",
  rows: [] as Row[],
  removed: [] as Row[],
  corrections: [] as Correction[],
  language: "",
  foldAccents: false,
};
export const draft = keptInTab("draft", emptyDraft);
/** These stay for next week's list. */
export const habits = keptOnDevice("habits", { theme: "", misses: 8, noHints: false });

export function correct(source: string | undefined, changes: Partial<Row>): void {
  if (source === undefined) return;
  const { corrections } = draft.get();
  const earlier = corrections.find((each) => each.source === source);
  const others = corrections.filter((each) => each !== earlier);
  draft.set({
    corrections: [...others, { source, changes: { ...earlier?.changes, ...changes } }],
  });
}

export function isOwn({ source }: Row): boolean {
  return source === undefined;
}

/** Copies without a source, so that the next reading does not replace them. */
export function detached(rows: Row[]): Row[] {
  return rows.map((row) => ({ ...row, source: undefined }));
}

export function setAside(rows: Row[]): void {
  const worthKeeping = rows.filter(({ spelling, source }) => spelling || source);
  draft.set({ removed: [...draft.get().removed, ...worthKeeping] });
}
