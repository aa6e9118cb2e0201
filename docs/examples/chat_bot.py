"""A line bot that asks a chat model for its moves, on either side."""

import argparse
import os
import re
import sys
from collections import Counter
from pathlib import Path

from openai import APIError, OpenAI
from openai.types.chat import ChatCompletionMessageParam as Message

GUESSER_RULES = """\
You are guessing an English word in hangman. Reply with one letter that has not been guessed, \
and nothing else."""

CHOOSER_RULES = """\
You are the host in hangman. Think of a common English word of {length} letters, keep it secret, \
and never change it. After each guess, reply with the pattern and nothing else: the guessed \
letters in their places, and - for each other letter. At the start it is {blank}."""


class Model:
    def __init__(self, options: argparse.Namespace) -> None:
        # OPENAI_API_KEY is left alone, since the address may be anybody's.
        key = options.key_file.read_text().strip() if options.key_file else "none"
        self.client = OpenAI(base_url=options.base_url, api_key=key)
        self.name: str = options.model
        self.max_tokens: int = options.max_tokens

    def ask(self, messages: list[Message], question: str, seed: int) -> str:
        """Adds the question and its reply to `messages`, and returns the reply on one line."""
        messages.append({"role": "user", "content": question})
        completion = self.client.chat.completions.create(
            model=self.name, messages=messages, seed=seed, max_tokens=self.max_tokens
        )
        reply = completion.choices[0].message.content or ""
        messages.append({"role": "assistant", "content": reply})
        return " ".join(reply.split())[:200]


def bare(reply: str) -> str:
    """Drops quotes and the like. Prose stays prose, for the referee to judge."""
    return reply.strip("\"'`*.! ").lower()


def guess(model: Model, seed: int, pattern: str, guessed: str, misses_left: str) -> str:
    letters = ", ".join(guessed.strip("-")) or "none"
    question = f"Word: {' '.join(pattern)}\nGuessed: {letters}\nMisses left: {misses_left}"
    return bare(model.ask([{"role": "system", "content": GUESSER_RULES}], question, seed))


class Chooser:
    """One game. Without `notes`, nothing but the model's own answers holds it to a word."""

    def __init__(self, model: Model, length: int, seed: int, notes: bool) -> None:
        rules = CHOOSER_RULES.format(length=length, blank="-" * length)
        self.messages: list[Message] = [{"role": "system", "content": rules}]
        self.model = model
        self.seed = seed
        if notes:
            self.ask("Write your word down. The guesser will not see it.")

    def ask(self, question: str) -> str:
        return bare(self.model.ask(self.messages, question, self.seed))

    def answer(self, letter: str) -> str:
        reply = self.ask(f"I guess {letter}.")
        return reply.replace(" ", "") if re.fullmatch(r"(\S )+\S", reply) else reply

    def word(self) -> str:
        return self.ask("The game is over. Reply with your word and nothing else.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("side", choices=["chooser", "guesser"])
    parser.add_argument("--base-url", required=True, help="such as http://127.0.0.1:8080/v1")
    parser.add_argument("--model", required=True)
    parser.add_argument("--key-file", type=Path, help="holds the key, if the server wants one")
    parser.add_argument("--max-tokens", type=int, default=1000, help="for each reply")
    parser.add_argument("--notes", action="store_true", help="a chooser writes its word down")
    options = parser.parse_args()
    model = Model(options)

    input()  # It names the word list, which the model does not see.
    print("ready", options.side, flush=True)
    asked: Counter[str] = Counter()
    for line in sys.stdin:
        command, *arguments = line.split()
        if options.side == "guesser":
            # After an illegal guess the same question comes again, and deserves another try.
            asked = Counter({line: asked[line] + 1})
            reply = guess(model, asked[line], *arguments)
        elif command == "new":
            chooser = Chooser(model, int(arguments[0]), int(arguments[2]), options.notes)
            reply = "ok"
        else:
            reply = chooser.answer(arguments[0]) if command == "guess" else chooser.word()
        print(reply, flush=True)


if __name__ == "__main__":
    try:
        main()
    except APIError as error:
        print(error, file=sys.stderr)
        sys.exit(os.EX_TEMPFAIL)  # The referee takes this for an outage, and not for a forfeit.
