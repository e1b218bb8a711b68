/** Asks questions of which only the last matters, so that a late answer never stands beside a newer question. */
export class Latest {
  #control = new AbortController();

  /**
   * Drop the question before. If this one is dropped in turn, it never settles.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} question
   * @returns {Promise<T>}
   */
  ask(question) {
    this.drop();
    const { signal } = this.#control;
    return new Promise((resolve, reject) => {
      question(signal).then(
        (answer) => signal.aborted || resolve(answer),
        (error) => signal.aborted || reject(error),
      );
    });
  }

  drop() {
    this.#control.abort();
    this.#control = new AbortController();
  }
}
