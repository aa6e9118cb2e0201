// How the teacher's file was read, with the means to overrule that.

import type { ColumnUse, ReadWordFileResponse, ReadWordFileResponse_Column } from "hangman/v1";
import {
  button,
  type Choice,
  choices,
  range,
  selectField,
  verbatim,
  wideTable,
} from "../common/controls";
import { type Child, h } from "../common/dom";
import { t, tn } from "../common/text";
import type { Drafting } from "./draft";

function columnsView(drafting: Drafting, columns: ReadWordFileResponse_Column[]): Element {
  const heading = ({ name, usedAs }: ReadWordFileResponse_Column, i: number) => {
    const uses: Choice[] = [
      ["COLUMN_USE_WORD", t("The word")],
      ["COLUMN_USE_CLUE", t("Its clue")],
      ["COLUMN_USE_CATEGORY", t("Its category")],
      ["COLUMN_USE_UNSPECIFIED", t("Not used")],
    ];
    const label = t("Column {number}", { number: i + 1 });
    // A challenge has no use for weights.
    const use = usedAs === "COLUMN_USE_WEIGHT" ? "COLUMN_USE_UNSPECIFIED" : usedAs;
    return [
      choices(use, uses, (chosen) => drafting.useColumn(i, chosen as ColumnUse), label),
      name ? verbatim("div", name) : h("div", label),
    ];
  };
  const row = (i: number) =>
    h(
      "tr",
      columns.map(({ examples }) => verbatim("td", examples[i] ?? "")),
    );
  return wideTable(
    t("The first rows"),
    columns.map(heading),
    range(0, (columns[0]?.examples.length ?? 0) - 1).map(row),
  );
}

function layoutView(drafting: Drafting, sheets: string[]): Element {
  const ofText: Choice[] = [
    ["lines", t("One word or phrase on each line")],
    ["definitions", t("A word, then a dash and its clue")],
    ["spaces", t("Words with spaces between them")],
  ];
  const ofSheets = sheets.map(
    (name): Choice => [`sheet:${name}`, t("Only the sheet “{name}”", { name })],
  );
  const layouts: Choice[] = [
    ["", t("Work it out")],
    ...(sheets.length > 0 ? ofSheets : ofText),
    ["table", t("A table with one column of words")],
    ["commas", t("A word in every cell, or between commas")],
    ["columns", t("A column of words for each category")],
  ];
  return selectField(t("How to read it"), drafting.layout, layouts, (layout) =>
    drafting.setLayout(layout),
  );
}

function skippedView(drafting: Drafting, { skipped, skippedCount }: ReadWordFileResponse): Child {
  return (
    skippedCount > 0 &&
    h(
      "div.warning.stack",
      h(
        "p",
        tn(
          "{count} entry was left out, as it has more than letters. Tap it to mend it.",
          "{count} entries were left out, as they have more than letters. Tap one to mend it.",
          skippedCount,
        ),
      ),
      h(
        "div.row",
        { translate: "no" },
        skipped.filter(Boolean).map((entry) => button(entry, () => drafting.add(entry))),
      ),
    )
  );
}

export function readingView(drafting: Drafting, reading: ReadWordFileResponse): Element {
  const { columns, problem, notes, entries, entryCount } = reading;
  const lacksWords =
    columns.length > 0 && !columns.some(({ usedAs }) => usedAs === "COLUMN_USE_WORD");
  // The reader's own remarks are in English.
  const remark = (text: string) => h("p.faint", { lang: "en", translate: "no" }, text);
  return h(
    "div.stack",
    { key: "reading" },
    h("h3", t("How it was read")),
    lacksWords
      ? h("p.warning", t("Which column has the words? Pick “The word” above it."))
      : problem && [h("p.problem", t("That could not be read.")), remark(problem)],
    columns.length > 0 && columnsView(drafting, columns),
    layoutView(drafting, reading.sheets),
    notes.map(remark),
    entryCount > entries.length &&
      h(
        "p.warning",
        t("It has {all} words. Only the first {shown} are taken, in alphabetical order.", {
          all: entryCount,
          shown: entries.length,
        }),
      ),
    skippedView(drafting, reading),
  );
}
