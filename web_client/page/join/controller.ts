// A pupil's way through a challenge.

import type { NextChallengeGameResponse } from "hangman/v1";
import { call, hasReason, randomId } from "../common/api";
import { Controller } from "../common/controller";
import { redraw } from "../common/redraw";
import { keptInTab, keptOnDevice } from "../common/storage";
import { t } from "../common/text";
import { Round } from "../play/round";

export interface Pupil {
  code: string;
  name: string;
  /** It proves that this device joined under the name. */
  secret: string;
}

const MOST_PUPILS_KEPT = 200;
const MOST_OFFERED = 3;
// Pupils may share a tablet. So it keeps all who joined on it, but only the tab knows who is playing.
const device = keptOnDevice("pupils", { pupils: [] as Pupil[] });
const tab = keptInTab("pupil", { secret: "", joined: false });

function keep(pupil: Pupil, kept: boolean): void {
  const others = device.get().pupils.filter(({ secret }) => secret !== pupil.secret);
  device.set({ pupils: (kept ? [...others, pupil] : others).slice(-MOST_PUPILS_KEPT) });
}

export class Joining extends Controller {
  name = "";
  pupil?: Pupil;
  standing?: NextChallengeGameResponse;
  round?: Round;
  busy = false;

  constructor(public code: string) {
    super();
    const playing = this.known.find(({ secret }) => secret === tab.get().secret);
    const { joined } = tab.get();
    // A pupil who has joined, and comes back without a code, may want a new challenge.
    if (playing && (code || !joined)) this.play(playing, joined);
  }

  /** Those who have joined this challenge on this device. Without a code, the last few of any. */
  get known(): Pupil[] {
    const { pupils } = device.get();
    return this.digits
      ? pupils.filter(({ code }) => code === this.digits)
      : pupils.slice(-MOST_OFFERED).reverse();
  }

  /** A typed name is a new pupil, even if it is known here: two Sams may share a tablet. */
  join(): void {
    if (this.busy) return;
    const pupil = { code: this.digits, name: this.name.trim(), secret: randomId() };
    const same = this.known.find(({ name }) => name.toLowerCase() === pupil.name.toLowerCase());
    if (same) {
      this.complain(
        t(
          "If you played here before, press “Go on as {name}”. If you are another {name}, add a letter to your name.",
          { name: same.name },
        ),
      );
      redraw();
      return;
    }
    // Before the call, since its reply may never arrive.
    keep(pupil, true);
    this.play(pupil, false);
  }

  next(): void {
    if (this.pupil) this.play(this.pupil, true);
  }

  leave(): void {
    tab.set({ secret: "" });
    this.pupil = this.standing = this.round = undefined;
    this.name = this.problem = "";
    redraw("name");
  }

  async play(pupil: Pupil, returning: boolean): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    tab.set({ secret: pupil.secret, joined: returning });
    let focus = "board";
    await this.attempt(async () => {
      try {
        const { code: challenge, name, secret: playerSecret } = pupil;
        this.standing = await call("ChooserService/NextChallengeGame", {
          challenge,
          name,
          playerSecret,
          returning,
        });
      } catch (error) {
        if (!returning || hasReason(error, "NAME_CLAIMED", "UNKNOWN_PLAYER", "UNKNOWN_CHALLENGE"))
          keep(pupil, false);
        this.pupil = this.standing = this.round = undefined;
        focus = hasReason(error, "BAD_CODE", "UNKNOWN_CHALLENGE") ? "code" : "name";
        throw error;
      }
      this.pupil = pupil;
      this.code = pupil.code;
      tab.set({ joined: true });
      history.replaceState(null, "", `join/${pupil.code}`);
      const { game } = this.standing;
      this.round = game && new Round(game, { gone: () => this.next() });
    });
    this.busy = false;
    redraw(focus);
  }

  private get digits(): string {
    return this.code.replace(/[\s\p{Pd}]/gu, "");
  }
}
