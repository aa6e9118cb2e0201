"""What the two gRPC examples share: the word list, and starting a server."""

import hashlib
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import ascii_lowercase

import grpc
from hangman.v1.common_pb2 import DictionaryInfo


def describe(words: list[str]) -> DictionaryInfo:
    """The referee compares the fingerprint with its own list's."""
    text = "".join(word + "\n" for word in words)
    lengths = sorted(Counter(map(len, words)).items())
    return DictionaryInfo(
        name="words",
        fingerprint=hashlib.sha256(text.encode()).hexdigest(),
        alphabet=ascii_lowercase,
        words=len(words),
        lengths=[DictionaryInfo.Length(length=n, words=count) for n, count in lengths],
    )


def show(word: str, guessed: str) -> str:
    return "".join(letter if letter in guessed else "-" for letter in word)


def serve(add_service: Callable[[list[str], grpc.Server], None]) -> None:
    """Takes the arguments WORD_FILE PORT."""
    words = sorted(set(Path(sys.argv[1]).read_text().lower().split()))
    server = grpc.server(ThreadPoolExecutor(max_workers=1))
    add_service(words, server)
    port = server.add_insecure_port(f"127.0.0.1:{sys.argv[2]}")
    server.start()
    print(f"listening on 127.0.0.1:{port}", file=sys.stderr)
    server.wait_for_termination()
