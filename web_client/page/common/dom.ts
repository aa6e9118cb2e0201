// Views are functions from state to elements. Text only ever becomes a text node or an attribute.

export type Child = Node | string | false | null | undefined | Child[];

// A name that begins with "on" is a listener, and one that begins with "--" is a CSS variable.
// "key" tells apart elements that must not be reused for each other.
type Attributes = Record<
  string,
  string | number | boolean | undefined | ((event: never) => unknown)
>;

// What a field shows is a property, which an attribute sets only until the person changes it.
const PROPERTIES = ["value", "checked"];
const properties = new WeakMap<Element, Record<string, unknown>>();

function build(namespace: string, selector: string, parts: (Attributes | Child)[]): Element {
  const [tag = "", ...classes] = selector.split(".");
  const element = document.createElementNS(namespace, tag) as HTMLElement;
  const own: Record<string, unknown> = {};
  const add = (part: Attributes | Child): void => {
    if (Array.isArray(part)) part.forEach(add);
    else if (part instanceof Node || (typeof part === "string" && part)) element.append(part);
    else if (part) for (const [name, value] of Object.entries(part)) set(name, value);
  };
  const set = (name: string, value: Attributes[string]): void => {
    if (value === undefined) return;
    if (name.startsWith("on") || PROPERTIES.includes(name)) own[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, `${value}`);
    else if (name === "class") classes.push(value ? `${value}` : "");
    else if (name.startsWith("aria-")) element.setAttribute(name, `${value}`);
    else if (value !== false) element.setAttribute(name, value === true ? "" : `${value}`);
  };
  parts.forEach(add);
  if (classes.some(Boolean)) element.setAttribute("class", classes.join(" ").trim());
  properties.set(element, own);
  return Object.assign(element, own);
}

/** An HTML element, such as h("button.primary", { onclick }, "Go"). */
export function h(selector: string, ...parts: (Attributes | Child)[]): Element {
  return build("http://www.w3.org/1999/xhtml", selector, parts);
}

export function svg(selector: string, ...parts: (Attributes | Child)[]): Element {
  return build("http://www.w3.org/2000/svg", selector, parts);
}

function isSameKind(shown: Node, wanted: Node): boolean {
  const keyOf = (node: Node) => node instanceof Element && node.getAttribute("key");
  return shown.nodeName === wanted.nodeName && keyOf(shown) === keyOf(wanted);
}

function patchAttributes(shown: HTMLElement, wanted: Element): void {
  for (const name of shown.getAttributeNames()) {
    // The person opens and closes a <details>.
    if (!wanted.hasAttribute(name) && name !== "open") shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) === value) continue;
    // The content security policy refuses the attribute "style", but not the property.
    if (name === "style") shown.style.cssText = value;
    else shown.setAttribute(name, value);
  }
}

function patchProperties(shown: Element, wanted: Element): void {
  const own = properties.get(wanted) ?? {};
  const target = shown as unknown as Record<string, unknown>;
  for (const name of Object.keys(properties.get(shown) ?? {})) {
    if (name.startsWith("on") && !(name in own)) target[name] = null;
  }
  for (const [name, value] of Object.entries(own)) {
    if (target[name] !== value) target[name] = value;
  }
  properties.set(shown, own);
}

/** Makes `shown` like `wanted` in place, so that the focus stays and CSS can animate a change. */
export function patch(shown: Node, wanted: Node): void {
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return;
  }
  patchAttributes(shown as HTMLElement, wanted);
  const spare = [...shown.childNodes];
  const pairs = [...wanted.childNodes].map((child) => {
    const place = spare.findIndex((old) => isSameKind(old, child));
    return { child, old: place < 0 ? undefined : spare.splice(place, 1)[0] };
  });
  for (const old of spare) old.remove();
  pairs.forEach(({ child, old }, place) => {
    if (old) patch(old, child);
    const next = shown.childNodes[place] ?? null;
    if (next !== (old ?? child)) shown.insertBefore(old ?? child, next);
  });
  patchProperties(shown, wanted);
}
