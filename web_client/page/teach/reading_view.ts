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
import type { Drafting } from "./drafting";

function columnsView(drafting: Drafting, columns: ReadWordFileResponse_Column[]): Element {
  const filled = columns.filter(
    ({ name, examples, usedAs }) =>
      name || examples.some(Boolean) || usedAs !== "COLUMN_USE_UNSPECIFIED",
  );
  const heading = (column: ReadWordFileResponse_Column, place: number) => {
    const { name, usedAs } = column;
    const uses: Choice[] = [
      ["COLUMN_USE_WORD", t("The word")],
      ["COLUMN_USE_CLUE", t("Its clue")],
      ["COLUMN_USE_CATEGORY", t("Its category")],
      ["COLUMN_USE_UNSPECIFIED", t("Not used")],
    ];
    const label = t("Column {number}", { number: place + 1 });
    // A challenge has no use for weights.
    const use = usedAs === "COLUMN_USE_WEIGHT" ? "COLUMN_USE_UNSPECIFIED" : usedAs;
    return [
      choices(
        use,
        uses,
        (chosen) => drafting.useColumn(columns.indexOf(column), chosen as ColumnUse),
        label,
      ),
      name ? verbatim("div", name) : h("div", label),
    ];
  };
  const row = (i: number) =>
    h(
      "tr",
      filled.map(({ examples }) => verbatim("td", examples[i] ?? "")),
    );
  return wideTable(
    t("The first rows"),
    filled.map(heading),
    range(0, (columns[0]?.examples.length ?? 0) - 1).map(row),
  );
}

function layoutView(drafting: Drafting, { sheets, layout }: ReadWordFileResponse): Element {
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
  return selectField(t("How to read it"), layout, layouts, (chosen) => drafting.setLayout(chosen));
}

function skippedView(drafting: Drafting, reading: ReadWordFileResponse): Child {
  const { skipped } = drafting;
  const skippedCount = reading.skippedCount - reading.skipped.length + skipped.length;
  return (
    skippedCount > 0 &&
    h(
      "div.warning.stack",
      h(
        "p",
        tn(
          "{count} entry was left out, because a word can have only letters, spaces, hyphens and apostrophes. Tap it to fix it.",
          "{count} entries were left out, because a word can have only letters, spaces, hyphens and apostrophes. Tap one to fix it.",
          skippedCount,
        ),
      ),
      h(
        "div.row",
        { translate: "no" },
        skipped
          .filter((entry) => /\p{L}/u.test(entry))
          .map((entry) => button(entry, () => drafting.add(entry))),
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
      ? h(
          "div.warning.row",
          h("p", t("Which column has the words? Pick “The word” above it.")),
          button(t("They all have words"), () => drafting.setLayout("commas")),
        )
      : problem &&
          h(
            "p.problem",
            drafting.fileName
              ? t(
                  "That could not be read. Pick a way to read it below. If it is a document or a PDF, open it, copy the words and paste them above.",
                )
              : t(
                  "That could not be read. Put each word on its own line, or pick a way to read it below.",
                ),
          ),
    columns.length > 0 && columnsView(drafting, columns),
    layoutView(drafting, reading),
    notes.map(remark),
    problem && h("details", h("summary.faint", t("Details")), remark(problem)),
    entryCount > entries.length &&
      h(
        "p.warning",
        t("It has {all} words. Only the first {shown} are taken.", {
          all: entryCount,
          shown: entries.length,
        }),
      ),
    skippedView(drafting, reading),
  );
}
