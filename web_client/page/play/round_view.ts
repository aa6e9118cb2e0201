import "./round.css";
import { button, form, problemView, textField, verbatim } from "../common/controls";
import { type Child, h } from "../common/dom";
import { boardView, type KeyState, keysView, statesIn } from "../common/letters";
import { t } from "../common/text";
import { reviewView } from "./review_view";
import type { Round } from "./round";
import { sceneView } from "./scene";

export interface RoundSetting {
  heading: string;
  theme: string;
  /** For when the game is over: what else to say, and the way on. */
  ending?: Child;
  next: Element;
}

function movesView(round: Round): Child {
  const { game } = round;
  const used = statesIn(game.position ?? { pattern: "", guessed: "" });
  const stateOf = (letter: string): KeyState => {
    if (used(letter) !== "fresh") return used(letter);
    if (round.isWaiting(letter)) return "waiting";
    return letter === round.advised ? "advised" : "fresh";
  };
  const notice = round.problem
    ? h("p.notice.problem", round.problem)
    : h("p.notice", round.message || t("Pick a letter."));
  if (round.typedWord !== undefined) {
    const keep = (word: string) => {
      round.typedWord = word;
    };
    return [
      notice,
      form(
        () => round.guessWord(),
        textField(t("The whole word. A wrong one costs a miss."), round.typedWord, keep, {
          id: "whole-word",
          maxlength: 200,
        }),
        h(
          "div.row",
          h("button.button.primary", t("Guess")),
          button(t("Back to the letters"), () => round.toggleWord()),
        ),
      ),
    ];
  }
  const giveUp = () => confirm(t("Give up, and see the word?")) && round.giveUp();
  return [
    notice,
    keysView(game.alphabet, stateOf, (letter) => round.guessLetter(letter)),
    h(
      "div.row.helpers",
      game.offersClue && button(t("Clue"), () => round.askForClue()),
      game.hintDictionary && button(t("Hint"), () => round.askForHint()),
      button(t("Whole word"), () => round.toggleWord()),
      button(t("Give up"), giveUp),
    ),
  ];
}

function endingView(round: Round, setting: RoundSetting): Element {
  const canReview = round.game.hintDictionary && round.game.moves.length > 0 && !round.review;
  return h(
    "div.ending",
    { key: "ending" },
    h("h2", { id: "outcome", tabindex: -1 }, round.outcome),
    problemView(round.problem),
    round.settled && [
      h(
        "div.row",
        setting.next,
        canReview &&
          button(
            round.reviewing ? t("Thinking…") : t("How did I do?"),
            () => round.askForReview(),
            "",
            round.reviewing,
          ),
      ),
      setting.ending,
    ],
  );
}

export function roundView(round: Round, setting: RoundSetting): Child {
  const { game } = round;
  const answer = round.over && !game.masked ? game.spelling || game.word : "";
  const misses = { left: round.missesLeft, allowed: game.missesAllowed };
  return [
    h(
      "div.round",
      { key: game.id },
      sceneView(setting.heading, setting.theme, misses, round.won),
      h(
        "div.table",
        h("div", { id: "board", tabindex: -1 }, boardView(round.board, answer)),
        h(
          "p.clue",
          game.category && verbatim("span.category", game.category),
          game.clue && !game.masked && verbatim("span", game.clue),
        ),
        round.over ? endingView(round, setting) : movesView(round),
      ),
    ),
    round.review && reviewView(game, round.review),
  ];
}
