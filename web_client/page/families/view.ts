import "./families.css";
import type { ListFamiliesResponse_Family as Family } from "hangman/v1";
import {
  bar,
  button,
  type Choice,
  numberField,
  problemView,
  selectField,
  verbatim,
} from "../common/controls";
import { type Child, h } from "../common/dom";
import { boardOf, boardView, keysView, spoken, statesIn } from "../common/letters";
import type { Screen } from "../common/shell";
import { t, tn } from "../common/text";
import { Families, type Split, summaryOf } from "./controller";

const MOST_DRAWN = 8;

function splitView(split: Split): Element {
  const largest = split.families[0]?.words ?? 1;
  const drawn = split.families.filter(({ pattern }, i) => i < MOST_DRAWN || pattern === split.kept);
  const others = split.familyCount - drawn.length;
  const familyView = ({ pattern, words, examples }: Family) =>
    h(
      "li",
      { class: pattern === split.kept && "kept" },
      h(
        "span.pattern",
        { role: "img", "aria-label": spoken(boardOf(pattern)), translate: "no" },
        boardOf(pattern),
      ),
      h(
        "span.size",
        h("span.track", bar(words / largest)),
        tn("{count} word", "{count} words", words),
      ),
      verbatim("span.examples", examples.join(", ") + (words > examples.length ? ", …" : "")),
      pattern === split.kept && h("b", t("Kept")),
    );
  return h(
    "section.card.stack",
    { key: split.letter },
    h("h2", summaryOf(split)),
    h(
      "ul.families",
      drawn.map(familyView),
      others > 0 &&
        h("li.others", tn("and {count} smaller family", "and {count} smaller families", others)),
    ),
    split.limitReached && h("p.faint", t("The search hit its limit, so a simpler rule chose.")),
  );
}

function controlsView(families: Families): Child {
  const { list, length, position } = families;
  const named = (names: string[]) => names.map((name): Choice => [name]);
  return (
    list && [
      h(
        "div.row",
        selectField(
          t("Word list"),
          list.name,
          named(families.lists.map(({ name }) => name)),
          (name) => families.reset("list", name),
        ),
        numberField(
          t("Letters"),
          length,
          list.lengths.map((each) => each.length),
          (chosen) => families.reset("length", `${chosen}`),
        ),
        selectField(t("Cheat"), families.cheat, named(families.cheats), (name) =>
          families.reset("chooser", name),
        ),
      ),
      boardView(boardOf(position.pattern)),
      keysView(list.alphabet, statesIn(position), (letter) => families.guess(letter)),
      h(
        "div.row.helpers",
        { key: "helpers" },
        button(t("Undo"), () => families.undo(), "", !position.guessed),
        button(t("Start again"), () => families.reset(), "", !position.guessed),
      ),
    ]
  );
}

function introductionView(families: Families): Element {
  const words = families.list?.lengths.find(({ length }) => length === families.length)?.words ?? 0;
  return h(
    "section.card.stack",
    h("h2", tn("{count} word fits. Pick a letter.", "{count} words fit. Pick a letter.", words)),
    h(
      "p",
      t(
        "A letter splits the words into families: those that have it in the same places. A cheat has picked no word. It keeps a whole family, and answers for that.",
      ),
    ),
  );
}

export function familiesScreen(): Screen {
  const title = t("Word families");
  const families = new Families();
  families.start();
  const view = () => [
    h("h1", title),
    h(
      "div.halves",
      h("div.stack", controlsView(families), problemView(families.problem)),
      h(
        "div.stack",
        families.splits.length > 0
          ? families.splits.map(splitView).reverse()
          : families.list && introductionView(families),
      ),
    ),
  ];
  return { title, view, type: (key) => families.guess(key) };
}
