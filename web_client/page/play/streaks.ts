// Wins in a row, on this device.

import type { Game } from "hangman/v1";
import { keptOnDevice } from "../common/storage";

const DAY_SECONDS = 24 * 60 * 60;
const MOST_REMEMBERED = 20;
// The last games that were counted, since a reload or another tab shows their end again.
const usual = { counted: [] as string[], played: 0, won: 0, streak: 0, best: 0, nextAt: 0 };

export const dealtStreak = keptOnDevice("streak", usual);
export const dailyStreak = keptOnDevice("daily-streak", usual);

export function countGame(game: Game): void {
  const kept = game.daily ? dailyStreak : dealtStreak;
  const old = kept.get();
  if (old.counted.includes(game.id)) return;
  const won = game.status === "GAME_STATUS_WON";
  const nextAt = Number(game.daily?.nextAt ?? 0);
  const skippedADay = nextAt - old.nextAt > DAY_SECONDS;
  const streak = won ? (skippedADay ? 0 : old.streak) + 1 : 0;
  kept.set({
    counted: [...old.counted, game.id].slice(-MOST_REMEMBERED),
    played: old.played + 1,
    won: old.won + Number(won),
    streak,
    best: Math.max(old.best, streak),
    nextAt,
  });
}
