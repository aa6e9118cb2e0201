import { call, randomId } from "../common/api";
import { Controller } from "../common/controller";
import { redraw } from "../common/redraw";
import { keptInTab } from "../common/storage";

export const draft = keptInTab("friend", { word: "", clue: "", game: "" });

export class FriendsWord extends Controller {
  async set(): Promise<void> {
    await this.attempt(async () => {
      const { word, clue } = draft.get();
      const phrase = word.trim();
      const offer = await call("ChooserService/DescribeChooser", {});
      const { game } = await call("ChooserService/StartGame", {
        phrase,
        entry: clue.trim() ? { spelling: phrase, clue: clue.trim() } : undefined,
        dictionary: { name: offer.givenWordDictionary },
        label: "friend",
        requestId: randomId(),
      });
      draft.set({ word: "", clue: "", game: game?.id });
    });
    redraw("shared");
  }

  startAgain(): void {
    draft.set({ game: "" });
    redraw("word");
  }
}
