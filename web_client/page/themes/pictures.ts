// The pictures that count the misses. Each is drawn in a box of 240 by 200, whose ground is at 178.

import "./pictures.css";
import { type Choice, range } from "../common/controls";
import { type Child, svg } from "../common/dom";
import { t } from "../common/text";

const COLOURS = ["#ef5b5b", "#ffc23c", "#4cb8e8", "#9b7bf0", "#4fc48a", "#ff8fb8"];
const INK = "#39314f";
const MOST_PIECES = 12;

interface Stage {
  /** How many balloons or petals there were, and how many are left. */
  pieces: number;
  left: number;
  /** The share of the misses that are used, from 0 to 1. */
  used: number;
}

const path = (d: string, fill: string) => svg("path", { d, fill });
const line = (d: string, stroke: string, width: number) =>
  svg("path.line", { d, stroke, "stroke-width": width });
const circle = (cx: number, cy: number, r: number, fill: string) =>
  svg("circle", { cx, cy, r, fill });
const oval = (cx: number, cy: number, rx: number, ry: number, fill: string) =>
  svg("ellipse", { cx, cy, rx, ry, fill });

/** Its smile fades as the misses are used. */
function face(x: number, y: number, used: number): Child {
  return [
    circle(x - 6, y - 2, 1.9, INK),
    circle(x + 6, y - 2, 1.9, INK),
    oval(x - 10, y + 3, 2.6, 1.7, "#ff8f8f99"),
    oval(x + 10, y + 3, 2.6, 1.7, "#ff8f8f99"),
    line(`M${x - 4} ${y + 4 + used * 2}q4 ${6 - used * 9} 8 0`, INK, 1.4),
  ];
}

function balloons({ pieces, left, used }: Stage): Child {
  const balloon = (i: number) => {
    const angle = pieces === 1 ? 0 : (i / (pieces - 1) - 0.5) * Math.min(1.9, pieces * 0.26);
    const reach = i % 2 ? 58 : 78;
    const [x, y] = [120 + Math.sin(angle) * reach, 110 - Math.cos(angle) * reach];
    const colour = COLOURS[i % COLOURS.length] ?? INK;
    // They leave from the outside, by turns.
    const order = Math.min(2 * i, 2 * (pieces - i) - 1);
    const gone = { class: order < pieces - left && "gone" };
    return {
      string: svg("g.balloon", gone, line(`M120 126Q120 104 ${x} ${y + 18}`, "#8a86a8", 0.8)),
      body: svg(
        "g.balloon",
        gone,
        path(`M${x} ${y + 14}l3 6h-6z`, colour),
        oval(x, y, 14, 17, colour),
        line(`M${x - 9} ${y - 3}q1-7 6-9`, "#ffffff99", 2.2),
      ),
    };
  };
  const bunch = range(0, pieces - 1).map(balloon);
  return svg(
    "g.sinking",
    { "--used": used },
    bunch.map(({ string }) => string),
    bunch.map(({ body }) => body),
    svg(
      "g.hero",
      path("M105 116l1-17 12 9zM135 116l-1-17-12 9z", "#e98f3c"),
      oval(120, 118, 17, 14, "#f7a955"),
      face(120, 116, used),
      path("M100 130h40l-4 20q-1 3-4 3h-24q-3 0-4-3z", "#b9794a"),
      line("M104 139h32M106 146h28M113 132v20M127 132v20", "#96592f", 1),
      line("M99 130h42", "#96592f", 5),
      oval(109, 128, 4, 3, "#f7a955"),
      oval(131, 128, 4, 3, "#f7a955"),
    ),
  );
}

function flower({ pieces, left, used }: Stage): Child {
  const petal = (i: number) =>
    svg(
      "g.petal",
      { class: i >= left && "gone" },
      svg(
        "g",
        { transform: `rotate(${(-360 * (i + 1)) / pieces} 120 80)` },
        oval(120, 48, Math.min(17, 5 + 64 / pieces), 23, i % 2 ? "#ff8fb8" : "#ff7aa8"),
        line("M120 58v-18", "#ffffff66", 2),
      ),
    );
  return svg(
    "g.hero",
    line("M120 90q-8 46 0 92", "#3c9a62", 5),
    path("M117 158q-30 0-34-26 30-2 34 26zM117 146q28 2 36-22-30-6-36 22z", "#4fb877"),
    range(0, pieces - 1).map(petal),
    circle(120, 80, 19, "#ffd04d"),
    face(120, 79, used),
  );
}

function snowman({ used }: Stage): Child {
  const melting = { "--used": used };
  const snow = (y: number, r: number) =>
    svg("circle", { cx: 120, cy: y, r, fill: "#fff", stroke: "#c5d9ee" });
  return [
    svg("g.sun", melting, circle(196, 62, 25, "#ffd04d55"), circle(196, 62, 17, "#ffd04d")),
    svg("g.puddle", melting, oval(120, 181, 62, 8, "#8fd0f2")),
    svg(
      "g.melting",
      melting,
      svg(
        "g.hero",
        line("M98 104l-26-16m8 5l-2-10M142 104l26-16m-8 5l2-10", "#8a5a36", 3),
        snow(150, 33),
        snow(108, 25),
        snow(70, 20),
        face(120, 68, used),
        path("M120 68l13 2-13 3z", "#f58a2e"),
        line("M103 86q17 9 34 0M131 90l4 17", "#ef5b5b", 6),
        [106, 118, 144].map((y) => circle(120, y, 2.4, INK)),
        path("M107 53V34h26v19z", "#565080"),
        line("M100 54h40", "#565080", 4),
      ),
    ),
  ];
}

function gallows({ pieces, left }: Stage): Child {
  const parts = [
    "M150 66a13 13 0 1 0 .1 0z",
    "M150 92v36",
    "M150 100l-17 15",
    "M150 100l17 15",
    "M150 128l-14 24",
    "M150 128l14 24",
  ];
  // The figure is whole only at the last miss.
  const drawn =
    left === 0
      ? parts.length
      : Math.min(Math.ceil((1 - left / pieces) * parts.length - 1e-9), parts.length - 1);
  return [
    line("M58 180h56M84 180V44h66v22M84 68l24-24", "#a8703f", 6),
    parts.map((d, i) => svg("path.line.limb", { d, class: i >= drawn && "gone" })),
  ];
}

const PICTURES = new Map([
  ["balloons", balloons],
  ["flower", flower],
  ["snowman", snowman],
  ["gallows", gallows],
]);

export function themeChoices(): Choice[] {
  return [
    ["balloons", t("Balloons")],
    ["flower", t("Flower")],
    ["snowman", t("Snowman")],
    ["gallows", t("Gallows")],
  ];
}

export function themeOrUsual(theme: string): string {
  return PICTURES.has(theme) ? theme : "balloons";
}

function landscape(): Child {
  const cloud = (x: number, y: number) =>
    svg("path.cloud", { d: `M${x} ${y}a8 8 0 0 1 3-15 12 12 0 0 1 23-3 9 9 0 0 1 6 18z` });
  return [
    [cloud(8, 84), cloud(192, 122), cloud(-86, 110), cloud(280, 74), cloud(150, -14)],
    svg("path.far-hill", { d: "M-480 190q120-50 240-24t240-8 240 6 240-6 240 20V600H-480z" }),
    svg("path.ground", { d: "M-480 184q300-16 600-8t600 4V600H-480z" }),
  ];
}

function confetti(): Child {
  return range(0, 17).map((i) =>
    svg(
      "g.confetti",
      { "--delay": `${(i * 7) % 10}` },
      circle(12 + i * 13, (i * 37) % 60, 3, COLOURS[i % COLOURS.length] ?? INK),
    ),
  );
}

/** It is decoration, so the screen must also say how many misses are left. */
export function pictureView(
  theme: string,
  missesLeft: number,
  missesAllowed: number,
  won = false,
): Element {
  const name = themeOrUsual(theme);
  const pieces = Math.min(missesAllowed, MOST_PIECES);
  const left = Math.ceil((missesLeft * pieces) / missesAllowed);
  return svg(
    "svg.picture",
    {
      key: name,
      class: won ? `${name} won` : name,
      viewBox: "0 0 240 200",
      preserveAspectRatio: "xMidYMax meet",
      "aria-hidden": true,
    },
    landscape(),
    PICTURES.get(name)?.({ pieces, left, used: won ? 0 : 1 - missesLeft / missesAllowed }),
    won && confetti(),
  );
}
