import type { GetGuessResponse } from "hangman/v1";
import { bar, button, numberField, problemView, range } from "../common/controls";
import { type Child, h } from "../common/dom";
import { BLANK, type KeyState, keysView, placesView, statesIn } from "../common/letters";
import type { Screen } from "../common/shell";
import { percent, t } from "../common/text";
import { HintBoard } from "./controller";

function chancesView(caption: string, rows: [string, number][]): Child {
  const row = ([text, chance]: [string, number]) =>
    h(
      "tr",
      h("th", { scope: "row", translate: "no" }, text),
      h("td.words", bar(chance), chance < 0.005 ? t("under 1%") : percent(chance)),
    );
  return rows.length > 0 && h("table.chart", h("caption", caption), h("tbody", rows.map(row)));
}

function adviceView(advice: GetGuessResponse): Child {
  return [
    h("h2", t("Try “{letter}”.", { letter: advice.letter })),
    advice.likeliest.length === 0 &&
      h("p", t("No word that I know fits, so I am going by spelling.")),
    chancesView(
      t("The likeliest words"),
      advice.likeliest.map(({ spelling, word, chance }) => [spelling || word, chance]),
    ),
    chancesView(
      t("The chance that a letter is there"),
      advice.letters.slice(0, 4).map(({ letter, chance }) => [letter, chance]),
    ),
  ];
}

function entryView(board: HintBoard): Child {
  const { places, chosen, advice } = board;
  const used = statesIn({ pattern: places.join(""), guessed: board.missed.join("") });
  const stateOf = (letter: string): KeyState =>
    used(letter) === "fresh" && letter === advice?.letter ? "advised" : used(letter);
  return [
    h(
      "div.row.spread",
      numberField(t("Places"), places.length, range(2, 40), (length) => board.resize(length)),
      button(t("Start again"), () => board.clear()),
    ),
    placesView(
      places,
      (place) => (place === chosen ? "chosen" : "free"),
      (place) => board.choose(place),
    ),
    h(
      "p.notice",
      chosen === undefined
        ? t("Tap a place to fill it in, or tap a letter that was a miss.")
        : t("Tap the letter for place {number}.", { number: chosen + 1 }),
    ),
    keysView(board.adviser?.alphabet ?? "", stateOf, (letter) => board.press(letter), false),
    h(
      "div.row.helpers",
      { key: "helpers" },
      button(t("Empty the place"), () => board.press(BLANK), "", chosen === undefined),
      button(t("Gap between words"), () => board.press(" "), "", chosen === undefined),
    ),
  ];
}

export function hintScreen(): Screen {
  const title = t("Get help with a word");
  const board = new HintBoard();
  board.ask();
  const view = () => [
    h("h1", title),
    h(
      "div.halves",
      h("div.stack", entryView(board)),
      h(
        "section.card.stack",
        problemView(board.problem) || (board.advice ? adviceView(board.advice) : t("Thinking…")),
      ),
    ),
  ];
  return { title, view, type: (key) => board.type(key) };
}
