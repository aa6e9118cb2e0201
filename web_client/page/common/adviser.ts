// The guesser that advises a person, on the list that it suggests for that.

import type { DescribeGuesserResponse, GetGuessRequest, GetGuessResponse } from "hangman/v1";
import { call, type Sparse } from "./api";

export class Adviser {
  static async find(): Promise<Adviser> {
    return new Adviser(await call("GuesserService/DescribeGuesser", {}));
  }

  private constructor(private readonly offer: DescribeGuesserResponse) {}

  get alphabet(): string {
    return (
      this.offer.dictionaries.find(({ name }) => name === this.offer.adviceDictionary)?.alphabet ??
      ""
    );
  }

  ask(request: Sparse<GetGuessRequest>): Promise<GetGuessResponse> {
    const { adviser: strategy, adviceDictionary: name } = this.offer;
    return call("GuesserService/GetGuess", { strategy, dictionary: { name }, ...request });
  }
}
