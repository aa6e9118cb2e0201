// What the class sees. It never shows the words.

import type { GetChallengeResultsResponse as Latest } from "hangman/v1";
import { bar, problemView, verbatim } from "../common/controls";
import { h, svg } from "../common/dom";
import { t, tn } from "../common/text";
import type { Results } from "./results";
import { liveSwitch, namedPlayers, namesSwitch } from "./results_view";

function qrView(rows: string[]): Element {
  const squares = rows.flatMap((row, y) =>
    [...row].map((square, x) => (square === "#" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  // Its place is kept from the start, so that the buttons below it do not move.
  if (rows.length === 0) return h("div.qr");
  return svg(
    "svg.qr",
    {
      viewBox: `0 0 ${rows.length} ${rows.length}`,
      role: "img",
      "aria-label": t("A QR code of the link to join"),
    },
    svg("rect", { width: rows.length, height: rows.length, fill: "#fff" }),
    svg("path", { d: squares.join(""), fill: "#000" }),
  );
}

/** `url` is where pupils join, without the code. */
export function projectorView(results: Results, latest: Latest, url: string): Element {
  const address = url.replace(/^http:\/\//, "");
  const allDone =
    latest.closed ||
    (latest.players.length > 0 &&
      latest.players.every(({ finished }) => finished === latest.words.length));
  const playerView = ({ player, name }: ReturnType<typeof namedPlayers>[0]) =>
    h(
      "li",
      verbatim("b", name),
      h(
        "span.unseen",
        t("{part} of {whole} played", { part: player.finished, whole: latest.words.length }),
      ),
      player.finished === latest.words.length && h("span", { "aria-hidden": true }, "✓"),
      h("span.track", bar(player.finished / latest.words.length)),
    );
  return h(
    "div.stack",
    h(
      "section.card.invitation",
      h(
        "div.stack",
        h("h1", t("Scan the picture, or go to")),
        h("p.address", { translate: "no", "--length": address.length }, address),
        h("p", t("and type the code")),
        verbatim("p.code", latest.challenge),
        latest.closed && h("p.warning", t("The teacher has closed this challenge.")),
      ),
      qrView(results.qrCode),
    ),
    problemView(results.problem),
    h(
      "div.row.spread",
      h("h2", tn("{count} player", "{count} players", latest.players.length)),
      h(
        "div.row.screen-only",
        namesSwitch(),
        liveSwitch(results),
        h(
          "a.button",
          { href: `teach/${latest.challenge}${allDone ? "" : "?hidden"}` },
          t("Results"),
        ),
      ),
    ),
    h("ul.progress", namedPlayers(latest).map(playerView)),
  );
}
