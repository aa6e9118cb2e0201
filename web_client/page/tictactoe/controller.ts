import type { DescribeLearnerResponse, GetTicTacToeMoveResponse } from "hangman/v1";
import { call, callOnce, randomId } from "../common/api";
import { Controller } from "../common/controller";
import { announce, redraw } from "../common/redraw";
import { host, keptInTab } from "../common/storage";
import { t } from "../common/text";

const game = "LEARNT_GAME_TICTACTOE";
// The board from before the last of the cells, since the guesser refuses a finished one.
const fresh = { before: ".........", cells: [] as number[], learnerMoved: false };
const saved = keptInTab("tictactoe", fresh);

export function placeName(cell: number): string {
  return t("Row {row}, column {column}", { row: Math.floor(cell / 3) + 1, column: (cell % 3) + 1 });
}

export class TicTacToe extends Controller {
  advice?: GetTicTacToeMoveResponse;
  learnt?: DescribeLearnerResponse;
  gamesToTrain = 20_000;
  training = false;

  get mayTrain(): boolean {
    return Boolean(host.get().token) && !this.learnt?.readOnly;
  }

  get standing(): string {
    const { toMove, winner } = this.advice ?? {};
    if (toMove) return t("{side} to move.", { side: toMove });
    return winner ? t("{side} wins.", { side: winner }) : t("It is a draw.");
  }

  get knowledge(): string {
    return t("Games played: {games}. Positions known: {positions}.", {
      games: Number(this.learnt?.games ?? 0),
      positions: this.learnt?.positions ?? 0,
    });
  }

  start(): void {
    this.enqueue(() => this.refresh());
  }

  newGame(): void {
    this.enqueue(async () => {
      saved.set(fresh);
      await this.refresh();
      announce(this.standing);
    });
  }

  /** Without a cell, the learner picks one. */
  move(chosen?: number): void {
    this.enqueue(async () => {
      const { advice } = this;
      const play = chosen ?? advice?.move;
      if (!advice || play === undefined || !advice.moves.some(({ cell }) => cell === play)) return;
      this.advice = await call("GuesserService/GetTicTacToeMove", { board: advice.board, play });
      const cells = [...saved.get().cells, play];
      const learnerMoved = saved.get().learnerMoved || chosen === undefined;
      saved.set({ before: advice.board, cells, learnerMoved });
      announce(
        t("{place}: {side}", { place: placeName(play), side: advice.toMove }),
        this.standing,
      );
      if (this.advice.toMove || !learnerMoved || !this.mayTrain) return;
      await call("GuesserService/TeachLearner", { gameId: randomId(), tictactoe: { cells } });
      await this.refresh();
    });
  }

  train(): void {
    this.training = true;
    redraw();
    this.changeLearner(() =>
      callOnce("HostService/Train", { game, games: this.gamesToTrain }).finally(() => {
        this.training = false;
      }),
    );
  }

  forget(): void {
    this.changeLearner(() => callOnce("GuesserService/ResetLearner", { game }));
  }

  private changeLearner(change: () => Promise<unknown>): void {
    this.enqueue(async () => {
      await change();
      await this.refresh();
      announce(this.knowledge);
    });
  }

  private async refresh(): Promise<void> {
    const { before: board, cells } = saved.get();
    [this.advice, this.learnt] = await Promise.all([
      call("GuesserService/GetTicTacToeMove", { board, play: cells[cells.length - 1] }),
      call("GuesserService/DescribeLearner", { game }),
    ]);
  }
}
