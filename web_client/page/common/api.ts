// Calls to the gateway, in the Connect protocol.

import type { Methods } from "hangman/v1";
import { redraw } from "./redraw";
import { host } from "./storage";

/** A request may leave out any field. */
export type Sparse<Message> = Message extends object
  ? { [Field in keyof Message]?: Sparse<Message[Field]> }
  : Message;

export class Refusal extends Error {
  constructor(
    readonly reason: string,
    readonly values: Record<string, string> = {},
  ) {
    super(reason);
  }
}

export function hasReason(error: unknown, ...reasons: string[]): boolean {
  return error instanceof Refusal && reasons.includes(error.reason);
}

/** 128 random bits. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// It lets the gateway limit one pupil without stopping the class. It is never stored.
const VISITOR = randomId();
// Longer than the gateway's own limit, so it ends only a call whose connection has died unnoticed.
const GIVE_UP_AFTER_MS = 35_000;
const LONGEST_PAUSE_MS = 2000;

let callsWaiting = 0;

/** Whether some call is waiting for the network or the server to come back. */
export function isCutOff(): boolean {
  return callsWaiting > 0;
}

type Request<Method extends keyof Methods> = Sparse<Methods[Method]["request"]>;
type Response<Method extends keyof Methods> = Promise<Methods[Method]["response"]>;

/** For a call that must not be repeated. */
export async function callOnce<Method extends keyof Methods>(
  method: Method,
  request: Request<Method>,
): Response<Method> {
  const { token } = host.get();
  const stopper = new AbortController();
  const timer = setTimeout(() => stopper.abort(), GIVE_UP_AFTER_MS);
  let response: globalThis.Response;
  let text: string;
  try {
    response = await fetch(`hangman.v1.${method}`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        "Hangman-Visitor": VISITOR,
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(request),
      signal: stopper.signal,
    });
    text = await response.text();
  } catch {
    throw new Refusal("UNAVAILABLE");
  } finally {
    clearTimeout(timer);
  }
  // Anything but JSON is from a proxy.
  if (!response.headers.get("Content-Type")?.startsWith("application/json")) {
    throw new Refusal(response.status === 413 ? "RESOURCE_EXHAUSTED" : "UNAVAILABLE");
  }
  const body = JSON.parse(text);
  if (response.ok) return body;
  const info = body.details?.[0]?.debug;
  throw new Refusal(info?.reason ?? "UNAVAILABLE", info?.metadata);
}

/** Repeats the call for as long as the network or the server is away. The API makes that safe. */
export async function call<Method extends keyof Methods>(
  method: Method,
  request: Request<Method>,
): Response<Method> {
  let waits = false;
  try {
    for (let pause = 200; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        return await callOnce(method, request);
      } catch (error) {
        if (!hasReason(error, "UNAVAILABLE", "BUSY")) throw error;
      }
      // One failure is no news: a kept connection may just have closed.
      if (pause > 200 && !waits) {
        waits = true;
        callsWaiting++;
        redraw();
      }
      // By chance, so that a class does not come back all at once.
      await new Promise((wake) => setTimeout(wake, pause * (0.5 + Math.random())));
    }
  } finally {
    if (waits) callsWaiting--;
  }
}
