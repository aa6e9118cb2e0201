// A review: the service's sentences, and a chart of the words that fitted before each move.

import "./review.css";
import type { Game, Move, ReviewGameResponse } from "hangman/v1";
import { bar, table } from "../common/controls";
import { h } from "../common/dom";
import { number, t } from "../common/text";

function chartView(game: Game, review: ReviewGameResponse): Element {
  // Each move may leave a tenth of the words, so the bars grow with the number of digits.
  const size = (words: number) => Math.log(1 + words);
  const most = size(review.steps[0]?.candidates || 1);
  const row = (move: Move, i: number) => {
    const words = review.steps[i]?.candidates ?? 0;
    const hit = move.places.length > 0;
    return h(
      "tr",
      { class: hit ? "hit" : "miss" },
      h("td", number(i + 1)),
      h("th", { scope: "row", translate: "no" }, move.letter ?? move.word),
      h("td.answer", hit ? t("yes") : t("no")),
      h(
        "td.words",
        bar(size(words) / most),
        number(words),
        i + 1 === review.costliestMove && h("b", t("cost the most")),
      ),
    );
  };
  const headings = [t("Move"), t("Guess"), t("Answer"), t("Words that fitted")];
  return table("table.chart", headings, game.moves.map(row));
}

export function reviewView(game: Game, review: ReviewGameResponse): Element {
  return h(
    "section.card.review",
    h(
      "div.stack",
      h("h2", { id: "review", tabindex: -1 }, t("How it went")),
      review.summary.map((sentence) => h("p", t(sentence.format, sentence.values))),
    ),
    chartView(game, review),
  );
}
