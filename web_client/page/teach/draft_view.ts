import {
  button,
  type Choice,
  checkbox,
  numberField,
  problemView,
  range,
  selectField,
  textField,
  textOf,
  verbatim,
} from "../common/controls";
import { type Child, h } from "../common/dom";
import { redraw } from "../common/redraw";
import { t, tn } from "../common/text";
import { pictureView, themeChoices, themeOrUsual } from "../themes/pictures";
import { draft, habits, type Row } from "./draft";
import type { Drafting } from "./drafting";
import { readingView } from "./reading_view";

function sourceView(drafting: Drafting): Child {
  const pick = (event: Event) => {
    const input = event.target as HTMLInputElement;
    drafting.open(input.files?.[0]);
    // So that the same file can be picked again, once it is mended.
    input.value = "";
  };
  return [
    h(
      "label.field",
      h("span", t("Type or paste your words, one on each line, or columns from a spreadsheet.")),
      h("textarea", {
        id: "pasted",
        rows: 5,
        autocapitalize: "none",
        value: draft.get().text,
        oninput: (event: Event) => drafting.type(textOf(event)),
      }),
    ),
    h(
      "div.row.drop",
      h("label.button", t("Choose a file"), h("input.unseen", { type: "file", onchange: pick })),
      drafting.fileName
        ? verbatim("b", drafting.fileName)
        : h("span.faint", t("Or drop one here: a spreadsheet, text or flashcards.")),
    ),
    problemView(drafting.fileProblem),
  ];
}

function rowsView(drafting: Drafting): Child {
  const { mostWords } = drafting;
  const { rows } = draft.get();
  const count = drafting.entries.length;
  const removed = draft.get().removed.length;
  const hasCategories = rows.some(({ category }) => category);
  const rowView = (row: Row, i: number) => {
    const number = i + 1;
    const field = (name: "spelling" | "clue" | "category", label: string) =>
      h("input", {
        id: `${name}-${i}`,
        class: name,
        "aria-label": label,
        placeholder: name === "clue" ? t("No clue") : undefined,
        autocapitalize: "none",
        maxlength: 300,
        value: row[name],
        oninput: (event: Event) => drafting.edit(i, { [name]: textOf(event) }),
      });
    return h(
      "li",
      field("spelling", t("Word {number}", { number })),
      field("clue", t("Clue {number}", { number })),
      hasCategories && field("category", t("Category {number}", { number })),
      h("button.button.remove", {
        id: `remove-${i}`,
        type: "button",
        "aria-label": t("Remove word {number}", { number }),
        onclick: () => drafting.remove(i),
      }),
    );
  };
  return (
    rows.length + removed > 0 &&
    h(
      "div.stack",
      { key: "rows" },
      h("h3", { id: "words-heading", tabindex: -1 }, tn("{count} word", "{count} words", count)),
      count > mostWords &&
        h(
          "div.warning.row",
          h("p", t("A challenge has at most {most} words.", { most: mostWords })),
          [20, mostWords].map((kept) =>
            button(t("Keep {count} at random", { count: kept }), () => drafting.keepAtRandom(kept)),
          ),
        ),
      h("ol.entries", rows.map(rowView)),
      // Below the list, so that a row does not move while it is being corrected.
      drafting.doubts.map((doubt) => h("p.warning", doubt)),
      h(
        "div.row",
        button(t("Add a word"), () => drafting.add()),
        removed > 0 &&
          button(
            tn("Put back {count} removed word", "Put back {count} removed words", removed),
            () => drafting.putBack(),
          ),
        button(
          t("Clear the list"),
          () => confirm(t("Remove all these words?")) && drafting.clear(),
        ),
      ),
    )
  );
}

function languageChoices(): Choice[] {
  return [
    ["", t("Work it out")],
    ["fr", t("French")],
    ["de", t("German")],
    ["it", t("Italian")],
    ["pt", t("Portuguese")],
    ["es", t("Spanish")],
  ];
}

function optionsView(drafting: Drafting): Element {
  const { theme, misses, noHints } = habits.get();
  const { title, fileTitle, language, foldAccents } = draft.get();
  const remember: typeof habits.set = (changes) => {
    habits.set(changes);
    redraw();
  };
  const fold = (chosen: boolean) => {
    draft.set({ foldAccents: chosen });
    redraw();
  };
  const themeView = ([name, label]: ReturnType<typeof themeChoices>[0]) =>
    h(
      "label",
      h("span.scene", pictureView(name, 4, 6)),
      h(
        "span.check",
        h("input", {
          type: "radio",
          name: "theme",
          checked: name === themeOrUsual(theme),
          onchange: () => remember({ theme: name }),
        }),
        label,
      ),
    );
  const hasAccents = drafting.entries.some(({ spelling }) =>
    /\p{M}/u.test(spelling.normalize("NFD")),
  );
  return h(
    "div.stack",
    { key: "options" },
    h("fieldset.themes", h("legend", t("Picture")), h("div", themeChoices().map(themeView))),
    h(
      "div.row.spread",
      textField(t("Title (pupils do not see it)"), title, (text) => draft.set({ title: text }), {
        placeholder: fileTitle,
        translate: "no",
        maxlength: 60,
        autocapitalize: "sentences",
      }),
      numberField(t("Misses for each word"), misses, range(1, 15), (chosen) =>
        remember({ misses: chosen }),
      ),
    ),
    checkbox(t("Let pupils ask for hints"), !noHints, (chosen) => remember({ noHints: !chosen })),
    hasAccents &&
      selectField(t("The language, which sets the keys"), language, languageChoices(), (chosen) => {
        draft.set({ language: chosen });
        redraw();
      }),
    hasAccents &&
      checkbox(t("A plain letter also finds its accented forms: e finds é"), foldAccents, fold),
  );
}

export function draftView(drafting: Drafting): Element {
  return h(
    "section.card.stack",
    h("h2", t("A new challenge")),
    sourceView(drafting),
    drafting.reading && readingView(drafting, drafting.reading),
    rowsView(drafting),
    optionsView(drafting),
    problemView(drafting.problem),
    button(t("Start, and show the code"), () => drafting.start(), "primary", drafting.busy),
  );
}
