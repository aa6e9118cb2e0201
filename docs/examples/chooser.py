"""An honest chooser that picks at random, over gRPC. It keeps its games in memory."""

import random
import secrets

import grpc
from bot import describe, serve, show
from hangman.v1 import chooser_pb2 as api
from hangman.v1 import chooser_pb2_grpc as rpc
from hangman.v1.common_pb2 import Position


class Game:
    def __init__(self, word: str, misses: int) -> None:
        self.id = secrets.token_hex(16)
        self.word = word
        self.misses = misses
        self.guessed = ""

    def after(self, turns: int) -> api.Game:
        guessed = self.guessed[:turns]
        pattern = show(self.word, guessed)
        misses_left = self.misses - sum(letter not in self.word for letter in guessed)
        game = api.Game(
            id=self.id,
            position=Position(pattern=pattern, guessed=guessed, misses_left=misses_left),
            status=api.GAME_STATUS_PLAYING,
            turn=turns + 1,
        )
        if pattern == self.word or misses_left == 0:
            game.status = api.GAME_STATUS_WON if misses_left else api.GAME_STATUS_LOST
            game.word = self.word
        return game


class Chooser(rpc.ChooserServiceServicer):
    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.games: dict[str, Game] = {}

    def DescribeChooser(
        self, request: api.DescribeChooserRequest, context: grpc.ServicerContext
    ) -> api.DescribeChooserResponse:
        return api.DescribeChooserResponse(
            strategies=[api.ChooserStrategy(name="mine", honesty=api.HONESTY_HONEST)],
            dictionaries=[describe(self.words)],
        )

    def StartGame(
        self, request: api.StartGameRequest, context: grpc.ServicerContext
    ) -> api.StartGameResponse:
        words = [w for w in self.words if len(w) == request.length]
        if not request.word and not words:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "no words of that length")
        chance = random.Random(request.seed if request.HasField("seed") else None)
        game = Game(request.word or chance.choice(words), request.misses or 6)
        self.games[game.id] = game
        return api.StartGameResponse(game=game.after(0))

    def Guess(self, request: api.GuessRequest, context: grpc.ServicerContext) -> api.GuessResponse:
        if request.game_id not in self.games:
            context.abort(grpc.StatusCode.NOT_FOUND, "no such game")
        game = self.games[request.game_id]
        if request.turn > len(game.guessed):  # Else it is a retry.
            if request.letter in game.guessed:
                context.abort(grpc.StatusCode.ALREADY_EXISTS, "guessed already")
            game.guessed += request.letter
        return api.GuessResponse(game=game.after(request.turn))


if __name__ == "__main__":
    serve(lambda words, server: rpc.add_ChooserServiceServicer_to_server(Chooser(words), server))
