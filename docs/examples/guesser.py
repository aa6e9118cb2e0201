"""The textbook "coverage" guesser for a-z, over gRPC."""

from collections import Counter
from string import ascii_lowercase

import grpc
from bot import describe, serve, show
from hangman.v1 import guesser_pb2 as api
from hangman.v1 import guesser_pb2_grpc as rpc


class Guesser(rpc.GuesserServiceServicer):
    def __init__(self, words: list[str]) -> None:
        self.words = words

    def DescribeGuesser(
        self, request: api.DescribeGuesserRequest, context: grpc.ServicerContext
    ) -> api.DescribeGuesserResponse:
        return api.DescribeGuesserResponse(
            strategies=[api.GuesserStrategy(name="mine", deterministic=True)],
            dictionaries=[describe(self.words)],
        )

    def GetGuess(
        self, request: api.GetGuessRequest, context: grpc.ServicerContext
    ) -> api.GetGuessResponse:
        pattern = request.position.pattern
        if "-" not in pattern:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "nothing is hidden")
        guessed = request.position.guessed + pattern
        left = [w for w in self.words if len(w) == len(pattern) and show(w, guessed) == pattern]
        holders = Counter(letter for word in left for letter in set(word))
        best = max((c for c in ascii_lowercase if c not in guessed), key=lambda c: holders[c])
        return api.GetGuessResponse(letter=best, candidates=len(left))


if __name__ == "__main__":
    serve(lambda words, server: rpc.add_GuesserServiceServicer_to_server(Guesser(words), server))
