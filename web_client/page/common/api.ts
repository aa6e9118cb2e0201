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
// A connection can die unnoticed, so a call is given up and made again. Each try may take longer.
const FIRST_PATIENCE_MS = 10_000;
const MOST_PATIENCE_MS = 35_000;
const TELL_AFTER_MS = 3000;
const LONGEST_PAUSE_MS = 2000;

let callsWaiting = 0;

/** Whether some call has been waiting for the network or the server for a while. */
export function isCutOff(): boolean {
  return callsWaiting > 0;
}

type Request<Method extends keyof Methods> = Sparse<Methods[Method]["request"]>;
type Response<Method extends keyof Methods> = Promise<Methods[Method]["response"]>;

/** For a call that must not be repeated. */
export async function callOnce<Method extends keyof Methods>(
  method: Method,
  request: Request<Method>,
  patience = MOST_PATIENCE_MS,
): Response<Method> {
  const { token } = host.get();
  const stopper = new AbortController();
  const timer = setTimeout(() => stopper.abort(), patience);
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
  let told = false;
  const timer = setTimeout(() => {
    told = true;
    callsWaiting++;
    redraw();
  }, TELL_AFTER_MS);
  try {
    for (let tries = 1; ; tries++) {
      try {
        return await callOnce(
          method,
          request,
          Math.min(tries * FIRST_PATIENCE_MS, MOST_PATIENCE_MS),
        );
      } catch (error) {
        if (!hasReason(error, "UNAVAILABLE", "BUSY")) throw error;
      }
      // By chance, so that a class does not come back all at once.
      const pause = Math.min(100 * 2 ** tries, LONGEST_PAUSE_MS) * (0.5 + Math.random());
      await new Promise((wake) => setTimeout(wake, pause));
    }
  } finally {
    clearTimeout(timer);
    if (told) callsWaiting--;
  }
}
