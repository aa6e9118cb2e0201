// Putting a challenge together: its words are read, corrected and then set.

import type { ColumnUse, ReadWordFileResponse } from "hangman/v1";
import { call, randomId } from "../common/api";
import { Controller } from "../common/controller";
import { explain } from "../common/errors";
import { announce, redraw } from "../common/redraw";
import { date, t, tn } from "../common/text";
import { doubtsAbout } from "./doubts";
import { correct, detached, draft, emptyDraft, habits, isOwn, type Row, setAside } from "./draft";

// In base 64 it must fit the gateway's 4 MB.
const MOST_MEGABYTES = 2;
const TYPING_PAUSE_MS = 400;

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.replace(/^[^,]*,?/, ""));
    reader.onerror = reject;
    // Without a type, the only comma is the one before the data.
    reader.readAsDataURL(blob.slice());
  });
}

export class Drafting extends Controller {
  fileName = "";
  reading?: ReadWordFileResponse;
  /** Why the words could not be taken in. `problem` is about starting the challenge. */
  fileProblem = "";
  busy = false;
  private source?: Blob;
  private layout = "";
  private uses: ColumnUse[] = [];
  private timer?: number;
  private reads = 0;
  private lastRead: Promise<void> = Promise.resolve();
  private misspelt: string[] = [];
  private spellingTimer?: number;

  constructor(readonly mostWords: number) {
    super();
    this.checkSpelling();
  }

  get doubts(): string[] {
    return doubtsAbout(this.entries, this.misspelt);
  }

  /** The rows that have a word. */
  get entries(): Row[] {
    return draft
      .get()
      .rows.map(({ spelling, clue, category }) => ({ spelling: spelling.trim(), clue, category }))
      .filter(({ spelling }) => spelling);
  }

  type(text: string): void {
    const { rows, removed, title, fileTitle } = draft.get();
    // What is typed is added to a file's words.
    if (fileTitle)
      draft.set({
        rows: detached(rows),
        removed: detached(removed),
        title: title || fileTitle,
        fileTitle: "",
      });
    draft.set({ text });
    this.takeSource(new Blob([text]), "");
    this.timer = setTimeout(() => this.read(), TYPING_PAUSE_MS);
  }

  open(file: File | undefined): void {
    if (!file) return;
    const { text, rows } = draft.get();
    // A file replaces the list. Only an earlier file's own words cannot then be put back.
    setAside(detached(rows.filter((row) => text || isOwn(row))));
    draft.set({
      text: "",
      fileTitle: file.name.replace(/\.\w+$/, "").slice(0, 60),
      rows: [],
      removed: draft.get().removed.filter(isOwn),
      corrections: [],
    });
    this.takeSource(file, file.name);
    this.read();
  }

  setLayout(layout: string): void {
    this.layout = layout;
    this.uses = [];
    this.read();
  }

  /** The column that had this use before gets the other one's. */
  useColumn(column: number, use: ColumnUse): void {
    const columns = this.reading?.columns ?? [];
    const freed = columns[column]?.usedAs ?? "COLUMN_USE_UNSPECIFIED";
    columns.forEach((other, i) => {
      if (i === column) other.usedAs = use;
      else if (other.usedAs === use && use !== "COLUMN_USE_UNSPECIFIED") other.usedAs = freed;
    });
    this.layout = this.reading?.layout ?? "";
    this.uses = columns.map(({ usedAs }) => usedAs);
    if (this.uses.includes("COLUMN_USE_WORD")) this.read();
    else this.takeRows([]);
  }

  /** The entries that were left out, less those that the teacher has taken up. */
  get skipped(): string[] {
    const { corrections } = draft.get();
    return (this.reading?.skipped ?? []).filter(
      (entry) => !corrections.some(({ source }) => source === entry),
    );
  }

  edit(place: number, changes: Partial<Row>): void {
    const { rows } = draft.get();
    correct(rows[place]?.source, changes);
    this.setRows(rows.map((row, i) => (i === place ? { ...row, ...changes } : row)));
  }

  remove(place: number): void {
    const { rows } = draft.get();
    setAside(rows.splice(place, 1));
    this.setRows(rows);
    redraw(rows.length > place ? `remove-${place}` : "words-heading");
  }

  putBack(): void {
    const { rows, removed } = draft.get();
    draft.set({ removed: [] });
    this.setRows([...rows, ...removed]);
    redraw("words-heading");
  }

  /** `skipped` is an entry that was left out, to start from. */
  add(skipped?: string): void {
    const { rows } = draft.get();
    correct(skipped, {});
    this.setRows([...rows, { spelling: skipped ?? "", clue: "", category: "" }]);
    redraw(`spelling-${rows.length}`);
  }

  keepAtRandom(count: number): void {
    const rows = draft.get().rows.filter(({ spelling }) => spelling.trim());
    while (rows.length > count) setAside(rows.splice(Math.floor(Math.random() * rows.length), 1));
    this.setRows(rows);
    redraw("words-heading");
  }

  clear(): void {
    draft.set(emptyDraft);
    this.takeSource(new Blob(), "");
    this.read();
    redraw("pasted");
  }

  async start(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    // The last words that were typed may not have been read yet.
    await (this.timer === undefined ? this.lastRead : this.read());
    await this.attempt(async () => {
      if (this.entries.length === 0) return this.complain(t("Add some words first."));
      if (this.entries.length > this.mostWords)
        return this.complain(t("A challenge has at most {most} words.", { most: this.mostWords }));
      const { title, fileTitle, language, foldAccents } = draft.get();
      const offer = await call("ChooserService/DescribeChooser", {});
      const { challenge } = await call("HostService/CreateChallenge", {
        ...habits.get(),
        entries: this.entries,
        title: title.trim() || fileTitle || date(`${Date.now() / 1000}`, { dateStyle: "long" }),
        language,
        foldAccents,
        dictionary: { name: offer.givenWordDictionary },
        requestId: randomId(),
      });
      draft.set(emptyDraft);
      location.assign(`teach/${challenge}/projector`);
    });
    // It stays busy while the next screen loads.
    this.busy = !this.problem;
    redraw();
  }

  private takeSource(source: Blob, fileName: string): void {
    clearTimeout(this.timer);
    this.source = source;
    this.fileName = fileName;
    this.layout = "";
    this.uses = [];
  }

  /** Puts `entries` in place of those that were read before, and keeps the teacher's own work. */
  private takeRows(entries: Row[]): void {
    const { rows, removed, corrections } = draft.get();
    const read = entries.map(({ spelling: source, clue, category }) => {
      const correction = corrections.find((each) => each.source === source);
      return { source, spelling: source, clue, category, ...correction?.changes };
    });
    const isRemoved = (row: Row) => removed.some(({ source }) => source === row.source);
    draft.set({ removed: [...read.filter(isRemoved), ...removed.filter(isOwn)] });
    this.setRows([...read.filter((row) => !isRemoved(row)), ...rows.filter(isOwn)]);
  }

  private setRows(rows: Row[]): void {
    draft.set({ rows });
    this.problem = "";
    clearTimeout(this.spellingTimer);
    this.spellingTimer = setTimeout(() => this.checkSpelling(), TYPING_PAUSE_MS);
    redraw();
  }

  private async checkSpelling(): Promise<void> {
    const { entries } = this;
    if (entries.length === 0 || entries.length > this.mostWords) return;
    const timer = this.spellingTimer;
    // It is only advice, so a failure must not stand in the teacher's way.
    const reply = await call("HostService/CheckSpelling", { entries }).catch(() => undefined);
    if (timer !== this.spellingTimer) return;
    const before = this.doubts;
    this.misspelt = reply?.doubtful ?? [];
    const raised = this.doubts.filter((doubt) => !before.includes(doubt));
    if (raised.length > 0) announce(...raised);
    redraw();
  }

  private read(): Promise<void> {
    this.lastRead = this.readSource();
    return this.lastRead;
  }

  private async readSource(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const source = this.source;
    const layout = this.layout;
    const uses = this.uses;
    const number = ++this.reads;
    let reading: ReadWordFileResponse | undefined;
    let problem = "";
    try {
      if (source && source.size > MOST_MEGABYTES << 20) {
        problem = t("That is too large. The limit is {size} MB.", { size: MOST_MEGABYTES });
      } else if (source?.size || this.fileName) {
        reading = await call("HostService/ReadWordFile", {
          content: await base64Of(source ?? new Blob()),
          layout,
          uses,
        });
      }
    } catch (error) {
      problem = explain(error);
    }
    if (number !== this.reads) return;
    this.reading = reading;
    this.fileProblem = problem;
    this.takeRows(reading?.entries ?? []);
    const count = tn("{count} word", "{count} words", this.entries.length);
    const outcome = problem || (reading?.problem ? t("That could not be read.") : count);
    announce(outcome, ...this.doubts);
  }
}
