import "./tictactoe.css";
import type {
  GetTicTacToeMoveResponse,
  GetTicTacToeMoveResponse_ScoredCell as ScoredCell,
} from "hangman/v1";
import { button, type Choice, problemView, selectField, wideTable } from "../common/controls";
import { type Child, h } from "../common/dom";
import { redraw } from "../common/redraw";
import type { Screen } from "../common/shell";
import { number, t } from "../common/text";
import { placeName, TicTacToe } from "./controller";

const scoreText = (score: number) =>
  number(score, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** From -1 for the worst move to 1 for the best, and 0 for the average. */
function shadeOf(score: number, moves: ScoredCell[]): number {
  const average = moves.reduce((sum, move) => sum + move.score, 0) / moves.length;
  const furthest = Math.max(...moves.map((move) => Math.abs(move.score - average)));
  return Math.abs(score - average) < 1e-9 ? 0 : (score - average) / furthest;
}

function gridView(game: TicTacToe, { board, moves }: GetTicTacToeMoveResponse): Element {
  const cellView = (side: string, cell: number) => {
    const place = placeName(cell);
    const move = moves.find((each) => each.cell === cell);
    if (!move) {
      const label = side === "." ? place : t("{place}: {side}", { place, side });
      return h(
        "button.cell.taken",
        { type: "button", "aria-label": label, "aria-disabled": true },
        h("span", { translate: "no" }, side === "." ? "" : side),
      );
    }
    const shade = shadeOf(move.score, moves);
    const score = scoreText(move.score);
    const [kind, mark] = shade > 0 ? ["better", "▲"] : shade < 0 ? ["worse", "▼"] : ["", "="];
    return h(
      "button.cell",
      {
        type: "button",
        class: kind,
        "--shade": Math.abs(shade),
        "aria-label": t("{place}: score {score}", { place, score }),
        onclick: () => game.move(cell),
      },
      h("span", `${mark} ${score}`),
    );
  };
  return h("div.grid", { role: "group", "aria-label": t("The board") }, [...board].map(cellView));
}

function countsView({ moves, move: best }: GetTicTacToeMoveResponse): Child {
  const row = ({ cell, wins, draws, losses, score }: ScoredCell) =>
    h(
      "tr",
      { class: cell === best && "best" },
      h("th", { scope: "row" }, placeName(cell)),
      [wins, draws, losses].map((count) => h("td", number(Number(count)))),
      h("td", scoreText(score)),
    );
  return (
    moves.length > 0 &&
    wideTable(
      t("The counts behind each move"),
      [t("Move"), t("Wins"), t("Draws"), t("Losses"), t("Score")],
      moves.map(row),
    )
  );
}

function trainingView(game: TicTacToe): Child {
  const sizes = [10, 100, 1000, 20_000, 100_000].map(
    (games): Choice => [`${games}`, number(games)],
  );
  const setSize = (games: string) => {
    game.gamesToTrain = Number(games);
    redraw();
  };
  const off = !game.mayTrain || game.training;
  return [
    h(
      "div.row",
      selectField(t("Games against itself"), `${game.gamesToTrain}`, sizes, setSize),
      button(game.training ? t("Training…") : t("Train"), () => game.train(), "primary", off),
      button(
        t("Forget it all"),
        () => confirm(t("Forget all that it has learnt of tic-tac-toe?")) && game.forget(),
        "",
        off,
      ),
    ),
    !game.mayTrain &&
      h(
        "p.faint",
        game.learnt?.readOnly
          ? t("This server does not let its learner change.")
          : t("Only the host can train it. Open the host’s link on this device."),
      ),
  ];
}

export function ticTacToeScreen(): Screen {
  const title = t("Tic-tac-toe that learns");
  const game = new TicTacToe();
  game.start();
  const view = () => [
    h("h1", title),
    problemView(game.problem),
    game.advice &&
      h(
        "div.halves.tictactoe",
        h(
          "div.stack",
          h("p.notice", game.standing),
          gridView(game, game.advice),
          h(
            "div.row",
            button(t("AI Move"), () => game.move(), "primary", !game.advice.toMove),
            button(t("New game"), () => game.newGame()),
          ),
          h("p.faint", t("▲ Green is better than the average move, and ▼ red is worse.")),
        ),
        h(
          "section.card.stack",
          h("h2", t("What it has learnt")),
          h("p", game.knowledge),
          trainingView(game),
          countsView(game.advice),
          h(
            "p.faint",
            t(
              "Score = (2 × wins + draws) ÷ (wins + draws + losses). Each count starts at 8. A game adds 9 to the count of its last move, 8 to that of the move before, and so on.",
            ),
          ),
        ),
      ),
  ];
  return { title, view };
}
