// The teacher's board.

import type {
  GetChallengeResultsResponse as Latest,
  GetChallengeResultsResponse_Played as Played,
  GetChallengeResultsResponse_Player as Player,
} from "hangman/v1";
import { bar, button, checkbox, problemView, table, verbatim, wideTable } from "../common/controls";
import { type Child, h } from "../common/dom";
import { redraw } from "../common/redraw";
import { date, number, t, tn } from "../common/text";
import { hidden, type Results } from "./results";

const HARDEST_SHOWN = 10;
// With more words than this, their headings stand upright.
const MOST_LEVEL_HEADINGS = 6;

/** Hidden names stay in the order of joining, since the alphabet would give them away. */
export function namedPlayers(latest: Latest): { player: Player; name: string }[] {
  const { names } = hidden.get();
  const players = latest.players.map((player, i) => ({
    player,
    name: names ? t("Player {number}", { number: i + 1 }) : player.name,
  }));
  return names ? players : players.sort((a, b) => a.name.localeCompare(b.name));
}

export function namesSwitch(): Element {
  return checkbox(t("Hide the names"), hidden.get().names, (names) => {
    hidden.set({ names });
    redraw();
  });
}

function wordsSwitch(results: Results): Element {
  return checkbox(t("Hide the words"), results.hidesWords, (hides) => {
    results.hidesWords = hides;
    redraw();
  });
}

export function liveSwitch(results: Results): Element {
  return checkbox(t("Keep up to date"), results.live, (live) => {
    results.live = live;
    redraw();
  });
}

function wordName(results: Results, place: number): Element {
  return results.hidesWords
    ? h("span", t("Word {number}", { number: place + 1 }))
    : verbatim("span", results.latest?.words[place] ?? "");
}

function cellView(game: Played | undefined): Element {
  const cell = (kind: string, mark: string, meaning: string) =>
    h(
      "td.mark",
      { class: kind },
      h("span", { "aria-hidden": true }, mark),
      h("span.unseen", meaning),
    );
  if (!game) return cell("", "", t("Not started"));
  if (game.damaged) return cell("", "!", t("Its record is damaged"));
  if (!game.finished) return cell("playing", "…", t("Playing"));
  if (!game.won) return cell("lost", "✗", t("Not found"));
  return cell(
    "won",
    `✓${number(game.misses)}`,
    tn("Found with {count} miss", "Found with {count} misses", game.misses),
  );
}

function noteView({ note }: Results): Child {
  return note && h("p.warning.screen-only", { key: "note" }, note);
}

/** `name` is the one on the screen. */
function changesView(results: Results, player: Player, name: string): Element {
  const remove = () =>
    confirm(t("Remove {name}, with all their games?", { name })) &&
    results.remove(player.name, name);
  return h(
    "div.row.helpers",
    button(t("Let {name} in on a new device", { name }), () => results.release(player.name, name)),
    button(t("Remove {name}", { name }), remove),
    noteView(results),
  );
}

function gridView(results: Results, latest: Latest): Child {
  if (latest.players.length === 0) return h("p", t("Nobody has joined yet."));
  const headings = [
    t("Name"),
    t("Found"),
    ...latest.words.map((_, place) => wordName(results, place)),
  ];
  const rows = ({ player, name }: { player: Player; name: string }) => {
    const chosen = results.chosen === player.name;
    const onclick = () => results.choose(player.name);
    return [
      h(
        "tr",
        { key: latest.players.indexOf(player) },
        h(
          "th",
          { scope: "row" },
          h(
            "button.name",
            { type: "button", "aria-expanded": chosen, onclick },
            verbatim("span", name),
          ),
        ),
        h("td.mark", t("{part} of {whole}", { part: player.found, whole: latest.words.length })),
        latest.words.map((_, place) => cellView(player.games.find(({ word }) => word === place))),
      ),
      chosen &&
        h(
          "tr.changes.screen-only",
          { key: "changes" },
          h("td", { colspan: headings.length }, changesView(results, player, name)),
        ),
    ];
  };
  return [
    h("p.faint", t("✓ found, with that many misses. ✗ not found. … still playing.")),
    h("p.faint.screen-only", t("Tap a name to remove it, or to let it in on a new device.")),
    h(
      "div",
      { class: latest.words.length > MOST_LEVEL_HEADINGS && "upright" },
      wideTable(t("Each player’s words"), headings, namedPlayers(latest).map(rows)),
    ),
  ];
}

function hardestView(results: Results, latest: Latest): Child {
  const row = ({ word, missed, finished, meanMisses }: Latest["hardest"][0]) =>
    h(
      "tr.miss",
      h("th", { scope: "row" }, wordName(results, word)),
      h(
        "td.words",
        bar(missed / finished),
        t("{part} of {whole}", { part: missed, whole: finished }),
      ),
      h("td", number(meanMisses, { minimumFractionDigits: 1, maximumFractionDigits: 1 })),
    );
  const headings = [t("The word"), t("Not found by"), t("Average misses")];
  return (
    latest.hardest.length > 0 &&
    h(
      "section.card.stack.hardest",
      { key: "hardest" },
      h("h2", t("The hardest words")),
      table("table.chart", headings, latest.hardest.slice(0, HARDEST_SHOWN).map(row)),
    )
  );
}

export function resultsView(results: Results, latest: Latest): Element {
  const values = { code: latest.challenge, date: date(latest.endsAt, { dateStyle: "long" }) };
  return h(
    "div.stack.results",
    latest.title ? verbatim("h1", latest.title) : h("h1", t("Results")),
    h(
      "p",
      latest.closed
        ? t("Code {code}. Closed, and kept until {date}.", values)
        : t("Code {code}. Open until {date}.", values),
    ),
    h(
      "div.row.screen-only",
      h("a.button.primary", { href: `teach/${latest.challenge}/projector` }, t("Show the code")),
      button(t("Print"), () => results.print()),
      button(t("Export for a spreadsheet"), () => results.download()),
      h("a.button", { href: "teach" }, t("All challenges")),
    ),
    h(
      "section.card.stack",
      h(
        "h2",
        { id: "board-heading", tabindex: -1 },
        tn("{count} player", "{count} players", latest.players.length),
      ),
      h("div.row.screen-only", namesSwitch(), wordsSwitch(results), liveSwitch(results)),
      problemView(results.problem),
      results.chosen === undefined && noteView(results),
      gridView(results, latest),
    ),
    hardestView(results, latest),
    h(
      "div.row.screen-only",
      { key: "ending" },
      button(latest.closed ? t("Open it again") : t("Close the challenge"), () =>
        results.setClosed(!latest.closed),
      ),
      button(t("Use these words again"), () => results.setAgain()),
      button(
        t("Delete"),
        () => confirm(t("Delete this challenge, with all its results?")) && results.delete(),
      ),
    ),
  );
}
