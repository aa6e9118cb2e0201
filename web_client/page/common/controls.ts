// The controls that several screens use.

import { type Child, h } from "./dom";
import { announce } from "./redraw";
import { t } from "./text";

/** `kind` is its classes, such as "primary". One that is `off` keeps the focus, but does nothing. */
export function button(label: string, act: () => unknown, kind = "", off = false): Element {
  return h(
    "button.button",
    {
      type: "button",
      class: kind,
      "aria-disabled": off || undefined,
      onclick: () => void (off || act()),
    },
    label,
  );
}

export function form(submit: () => unknown, ...children: Child[]): Element {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return h("form.stack", { onsubmit }, children);
}

export function textOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** A line of text that no browser corrects or remembers, as it may be a secret word. */
export function textField(
  label: string,
  value: string,
  change: (value: string) => void,
  attributes: Record<string, string | number | boolean> = {},
): Element {
  const plain = {
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  };
  const oninput = (event: Event) => change(textOf(event));
  return h(
    "label.field",
    h("span", label),
    h("input", { ...plain, ...attributes, value, oninput }),
  );
}

/** A value, and what the person sees for it. Without that it is not ours to translate. */
export type Choice = [value: string, label?: string];

export function choices(
  value: string,
  options: Choice[],
  change: (value: string) => void,
  name?: string,
): Element {
  return h(
    "select",
    options.map(([own, label]) =>
      h("option", { value: own, translate: label ? undefined : "no" }, label ?? own),
    ),
    { "aria-label": name, value, onchange: (event: Event) => change(textOf(event)) },
  );
}

export function selectField(
  label: string,
  value: string,
  options: Choice[],
  change: (value: string) => void,
): Element {
  return h("label.field", h("span", label), choices(value, options, change));
}

export function numberField(
  label: string,
  value: number,
  options: number[],
  change: (value: number) => void,
): Element {
  return selectField(
    label,
    `${value}`,
    options.map((option) => [`${option}`]),
    (text) => change(Number(text)),
  );
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

export function checkbox(
  label: string,
  checked: boolean,
  change: (checked: boolean) => void,
): Element {
  return h(
    "label.check",
    h("input", { type: "checkbox", checked, onchange: () => change(!checked) }),
    label,
  );
}

/** Words from a list or from a person. */
export function verbatim(selector: string, text: string): Element {
  return h(selector, { translate: "no", dir: "auto" }, text);
}

export function problemView(problem: string): Child {
  return problem && h("p.problem", { key: "problem" }, problem);
}

/** A bar whose length is `share`, from 0 to 1. The text beside it must give its value. */
export function bar(share: number): Element {
  return h("span.bar", { "--share": share });
}

/** `selector` is "table" with any classes. */
export function table(selector: string, headings: Child[], rows: Child[]): Element {
  const cells = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(selector, h("thead", h("tr", cells)), h("tbody", rows));
}

/** One that may be wider than the screen. */
export function wideTable(label: string, headings: Child[], rows: Child[]): Element {
  return h(
    "div.scroller",
    { role: "region", tabindex: 0, "aria-label": label },
    table("table", headings, rows),
  );
}

/** Text to send to someone, with buttons to copy it and, where the device can, to share it. */
export function shareBox(label: string, text: string): Element {
  const copy = () => {
    const box = document.getElementById("shared") as HTMLTextAreaElement;
    box.focus();
    box.select();
    // The newer clipboard API is missing without TLS, as on a classroom's network.
    if (document.execCommand("copy")) announce(t("Copied."));
  };
  const share = () => navigator.share({ text }).catch(() => {});
  const rows = text.split("\n").length + 2;
  return h(
    "div.share",
    h(
      "label.field",
      h("span", label),
      h("textarea", { id: "shared", readonly: true, rows, value: text }),
    ),
    h("div.row", button(t("Copy"), copy), "share" in navigator && button(t("Share"), share)),
  );
}

/** Whether the page's address leads nowhere from another device. */
export function isLocalAddress(): boolean {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
}
