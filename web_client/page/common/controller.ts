import { explain } from "./errors";
import { announce, redraw } from "./redraw";

/** The base of every screen's state. */
export class Controller {
  /** Why the last thing that the person asked for failed. */
  problem = "";
  private queue = Promise.resolve();

  /** Runs `work`, notes any failure, and redraws. */
  protected async attempt(work: () => Promise<unknown>): Promise<void> {
    this.problem = "";
    try {
      await work();
    } catch (error) {
      this.complain(explain(error));
    }
    redraw();
  }

  /** The same, once all the work that was queued before is done. */
  protected enqueue(work: () => Promise<unknown>): void {
    this.queue = this.queue.then(() => this.attempt(work));
  }

  protected complain(problem: string): void {
    this.problem = problem;
    announce(problem);
  }
}
