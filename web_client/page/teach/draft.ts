// A challenge that is being put together.

import type { ColumnUse, ReadWordFileResponse } from "hangman/v1";
import { call, randomId } from "../common/api";
import { Controller } from "../common/controller";
import { explain } from "../common/errors";
import { announce, redraw } from "../common/redraw";
import { keptInTab, keptOnDevice } from "../common/storage";
import { t, tn } from "../common/text";

export interface Row {
  spelling: string;
  clue: string;
  category: string;
}

// In base 64 it must fit the gateway's 4 MB.
const MOST_MEGABYTES = 2;
const TYPING_PAUSE_MS = 400;

const empty = { text: "", title: "", rows: [] as Row[], foldAccents: false };
export const draft = keptInTab("draft", empty);
/** These stay for next week's list. */
export const habits = keptOnDevice("habits", { theme: "", misses: 8 });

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
  layout = "";
  reading?: ReadWordFileResponse;
  /** Why the words could not be taken in. `problem` is about starting the challenge. */
  fileProblem = "";
  busy = false;
  private source?: Blob;
  private uses: ColumnUse[] = [];
  private timer?: number;
  private reads = 0;
  private lastRead: Promise<void> = Promise.resolve();

  /** The rows that have a word. */
  get entries(): Row[] {
    return draft
      .get()
      .rows.map((row) => ({ ...row, spelling: row.spelling.trim() }))
      .filter(({ spelling }) => spelling);
  }

  type(text: string): void {
    draft.set({ text });
    this.takeSource(new Blob([text]), "");
    this.timer = setTimeout(() => this.read(), TYPING_PAUSE_MS);
  }

  open(file: File | undefined): void {
    if (!file) return;
    const { title } = draft.get();
    const titleOf = (name: string) => name.replace(/\.\w+$/, "").slice(0, 60);
    draft.set({
      text: "",
      title: title && title !== titleOf(this.fileName) ? title : titleOf(file.name),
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
    this.uses = columns.map(({ usedAs }) => usedAs);
    if (this.uses.includes("COLUMN_USE_WORD")) this.read();
    else this.setRows([]);
  }

  edit(place: number, changes: Partial<Row>): void {
    this.setRows(draft.get().rows.map((row, i) => (i === place ? { ...row, ...changes } : row)));
  }

  remove(place: number): void {
    this.setRows(draft.get().rows.filter((_, i) => i !== place));
    redraw(draft.get().rows.length > place ? `remove-${place}` : "words-heading");
  }

  add(spelling = ""): void {
    const { rows } = draft.get();
    if (this.reading?.skipped.includes(spelling)) {
      this.reading.skipped.splice(this.reading.skipped.indexOf(spelling), 1);
      this.reading.skippedCount--;
    }
    this.setRows([...rows, { spelling, clue: "", category: "" }]);
    redraw(`spelling-${rows.length}`);
  }

  keepAtRandom(count: number): void {
    const rows = this.entries;
    while (rows.length > count) rows.splice(Math.floor(Math.random() * rows.length), 1);
    this.setRows(rows);
    redraw("words-heading");
  }

  async start(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    // The last words that were typed may not have been read yet.
    await (this.timer === undefined ? this.lastRead : this.read());
    await this.attempt(async () => {
      if (this.entries.length === 0) return this.complain(t("Add some words first."));
      const { title, foldAccents } = draft.get();
      // The hardest level has the largest list to give hints from.
      const { levels } = await call("ChooserService/DescribeChooser", {});
      const { challenge } = await call("HostService/CreateChallenge", {
        ...habits.get(),
        entries: this.entries,
        title: title.trim(),
        foldAccents,
        dictionary: { name: levels[levels.length - 1]?.dictionary },
        requestId: randomId(),
      });
      draft.set(empty);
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

  private setRows(rows: Row[]): void {
    draft.set({ rows });
    this.problem = "";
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
    const { layout, uses } = this;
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
    const rows = (reading?.entries ?? []).map(({ spelling, clue, category }) => ({
      spelling,
      clue,
      category,
    }));
    announce(
      problem ||
        (reading?.problem
          ? t("That could not be read.")
          : tn("{count} word", "{count} words", rows.length)),
    );
    this.setRows(rows);
  }
}
