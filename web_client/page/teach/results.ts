// One challenge's results, kept up to date.

import type { GetChallengeResultsResponse, UpdateChallengeRequest } from "hangman/v1";
import { call, hasReason, type Sparse } from "../common/api";
import { Controller } from "../common/controller";
import { explain } from "../common/errors";
import { announce, redraw } from "../common/redraw";
import { keptOnDevice } from "../common/storage";
import { t } from "../common/text";
import { draft, emptyDraft, habits } from "./draft";

const REFRESH_MS = 1500;

export const hidden = keptOnDevice("hidden", { names: false });

export class Results extends Controller {
  latest?: GetChallengeResultsResponse;
  qrCode: string[] = [];
  note = "";
  live = true;
  /** The projector's link asks for this while pupils are playing. */
  hidesWords = location.search === "?hidden";
  /** The player whose buttons are shown. */
  chosen?: string;

  constructor(private readonly key: string) {
    super();
  }

  async watch(): Promise<void> {
    for (let failure = ""; ; await new Promise((wake) => setTimeout(wake, REFRESH_MS))) {
      if (this.latest && (!this.live || document.hidden)) continue;
      try {
        await this.refresh();
        if (this.problem === failure) this.problem = "";
      } catch (error) {
        failure = explain(error);
        if (this.problem !== failure) this.complain(failure);
      }
      redraw();
    }
  }

  choose(name: string): void {
    this.chosen = name === this.chosen ? undefined : name;
    this.note = "";
    redraw();
  }

  drawQrCode(text: string): Promise<void> {
    return this.attempt(async () => {
      this.qrCode = (await call("HostService/MakeQrCode", { text })).rows;
    });
  }

  /** `shownAs` is the name on the screen, which is not the real one while names are hidden. */
  async remove(name: string, shownAs: string): Promise<void> {
    await this.update({ removePlayer: name }, t("{name} is removed.", { name: shownAs }));
    this.chosen = undefined;
    redraw("board-heading");
  }

  release(name: string, shownAs: string): Promise<void> {
    return this.update(
      { releasePlayer: name },
      t("{name} can now join on another device, by typing the same name.", { name: shownAs }),
    );
  }

  setClosed(closed: boolean): Promise<void> {
    this.chosen = undefined;
    return this.update(
      { closed },
      closed ? t("Nobody can play until you open it again.") : t("It is open again."),
    );
  }

  delete(): Promise<void> {
    return this.attempt(async () => {
      await ignoring("UNKNOWN_CHALLENGE", call("HostService/DeleteChallenge", { key: this.key }));
      location.assign("teach");
    });
  }

  print(): void {
    const { hidesWords } = this;
    if (hidesWords && !confirm(t("Printing shows the hidden words. Go on?"))) return;
    const hide = (hides: boolean) => {
      this.hidesWords = hides;
      redraw();
    };
    addEventListener("afterprint", () => hide(hidesWords), { once: true });
    hide(false);
    print();
  }

  download(): Promise<void> {
    return this.attempt(async () => {
      const { csv } = await call("HostService/ExportResults", { key: this.key });
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
      link.download = `${this.latest?.title || this.latest?.challenge}.csv`;
      link.click();
      this.chosen = undefined;
      this.note = t(
        "Under each word in the file, a number is the misses before it was found. X means not found, and ? means not finished.",
      );
      announce(this.note);
    });
  }

  setAgain(): void {
    if (!this.latest) return;
    const { entries, theme, misses, foldAccents } = this.latest;
    draft.set({ ...emptyDraft, rows: entries, foldAccents });
    habits.set({ theme, misses });
    location.assign("teach");
  }

  private async refresh(): Promise<void> {
    this.latest = await call("ChooserService/GetChallengeResults", { key: this.key });
  }

  private update(change: Sparse<UpdateChallengeRequest>, done: string): Promise<void> {
    return this.attempt(async () => {
      await ignoring(
        "UNKNOWN_PLAYER",
        call("ChooserService/UpdateChallenge", { key: this.key, ...change }),
      );
      this.note = done;
      announce(done);
      await this.refresh();
    });
  }
}

/** A call that was repeated may find that its first try removed the thing already. */
async function ignoring(reason: string, removal: Promise<unknown>): Promise<void> {
  await removal.catch((error) => {
    if (!hasReason(error, reason)) throw error;
  });
}
