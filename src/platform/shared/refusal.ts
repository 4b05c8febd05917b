export interface FieldProblem {
  /** Dotted path into the input, such as `items.2.times`. */
  field: string;
  message: string;
}

/** A broken rule or bad input, said in one Chinese sentence. The transaction rolls back. */
export class Refusal extends Error {
  readonly problems: FieldProblem[];

  constructor(message: string, where?: string | FieldProblem[]) {
    super(message);
    this.name = 'Refusal';
    this.problems = typeof where === 'string' ? [{ field: where, message }] : (where ?? []);
  }
}

/** Runs one item of a batch, so that its refusal lands beside that item. */
export async function refusingAt<T>(path: string, action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const nested = error.problems.map((problem) => ({ ...problem, field: `${path}.${problem.field}` }));
    throw new Refusal(error.message, nested.length > 0 ? nested : path);
  }
}
