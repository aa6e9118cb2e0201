import { button, problemView, range } from "../common/controls";
import { type Child, h } from "../common/dom";
import { BLANK, placesView } from "../common/letters";
import type { Screen } from "../common/shell";
import { number, t } from "../common/text";
import { settings } from "../play/controller";
import { sceneView } from "../play/scene";
import { ChooseGame } from "./controller";

function lengthView(title: string, game: ChooseGame): Element {
  const key = (length: number) =>
    h("button.key", { type: "button", onclick: () => game.begin(length) }, number(length));
  return h(
    "div.narrow.card",
    { key: "length" },
    h("h1", title),
    h("p", { id: "question", tabindex: -1 }, t("Think of a word. How many letters does it have?")),
    h("div.keys", { role: "group", "aria-labelledby": "question" }, range(2, 21).map(key)),
  );
}

function answersView(game: ChooseGame): Child {
  const { guess, chosen } = game;
  if (game.over)
    return h(
      "div.row",
      button(t("Play again"), () => game.begin(0), "primary"),
    );
  if (guess?.word) {
    return h(
      "div.row",
      button(t("Yes"), () => game.answer(range(0, game.length - 1)), "primary"),
      button(t("No"), () => game.answer([])),
    );
  }
  return [
    h("p.notice", t("If it does, tap every place where it goes.")),
    h(
      "div.row",
      button(t("Yes, there"), () => game.answer(chosen), "primary", chosen.length === 0),
      button(t("No"), () => game.answer([]), "", !guess || chosen.length > 0),
    ),
  ];
}

function gameView(game: ChooseGame): Element {
  const { guess, chosen, missed } = game;
  const places = game.places;
  const misses = { left: game.missesLeft, allowed: game.missesAllowed };
  const asksLetter = guess && !guess.word;
  const stateOf = (place: number) => {
    if (chosen.includes(place)) return "chosen";
    return asksLetter && places[place] === BLANK ? "free" : "fixed";
  };
  const shown = places.map((letter, place) =>
    chosen.includes(place) ? (guess?.letter ?? letter) : letter,
  );
  return h(
    "div.round",
    sceneView(t("Your word"), settings.get().theme, misses, game.found),
    h(
      "div.table",
      h("h2", { id: "question", tabindex: -1 }, game.question),
      placesView(shown, stateOf, (place) => game.toggle(place)),
      problemView(game.problem),
      answersView(game),
      missed.length > 0 && h("p.faint", t("Missed: {guesses}", { guesses: missed.join(", ") })),
      guess?.candidates === 0 &&
        h(
          "p.faint",
          t("I know no word like that, so I am going by spelling. Undo if an answer was wrong."),
        ),
      h(
        "div.row.helpers",
        { key: "helpers" },
        button(t("Undo"), () => game.undo(), "", game.answers.length === 0),
        !game.over && button(t("Start again"), () => game.begin(0)),
      ),
    ),
  );
}

export function chooseScreen(): Screen {
  const title = t("Let the computer guess");
  const game = new ChooseGame();
  game.ask();
  return { title, view: () => (game.length > 0 ? gameView(game) : lengthView(title, game)) };
}
