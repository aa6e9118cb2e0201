// Whether this device is the host's, and the host's challenges.

import type { DescribeHostResponse } from "hangman/v1";
import { call, hasReason } from "../common/api";
import { Controller } from "../common/controller";
import { isLocalAddress } from "../common/controls";
import { host } from "../common/storage";
import { t } from "../common/text";

export class Hosting extends Controller {
  described?: DescribeHostResponse;

  /** The page's address for pupils. Empty if no other device can reach it. */
  get publicUrl(): string {
    return isLocalAddress() ? (this.described?.publicUrl ?? "") : document.baseURI;
  }

  signIn(): Promise<void> {
    return this.attempt(async () => {
      const before = host.get().token;
      const given = /^#host=(\w+)/.exec(location.hash)?.[1];
      if (given) {
        host.set({ token: given });
        // This screen may be on the projector.
        history.replaceState(null, "", location.pathname);
      }
      try {
        if (host.get().token) this.described = await call("HostService/DescribeHost", {});
      } catch (error) {
        if (!hasReason(error, "BAD_TOKEN")) throw error;
        host.set({ token: given && given !== before ? before : "" });
        this.complain(t("That link is cut short, or is not this server’s."));
      }
    });
  }

  signOut(): void {
    host.set({ token: "" });
    location.reload();
  }
}
