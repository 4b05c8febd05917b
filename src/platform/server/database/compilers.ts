import { PostgresQueryCompiler, SqliteQueryCompiler, ValueNode } from 'kysely';
import type { LimitNode, OffsetNode, OperationNode } from 'kysely';

// Both databases plan a prepared statement anew each time if its limit is a parameter, so it goes into the text.

const written = (node: OperationNode, fits: (value: unknown) => boolean): OperationNode =>
  ValueNode.is(node) && fits(node.value) ? ValueNode.createImmediate(node.value) : node;

const limitOf = (node: LimitNode): LimitNode => ({ ...node, limit: written(node.limit, Number.isSafeInteger) });

/** Later pages stay one statement, or they would crowd out the others. */
const offsetOf = (node: OffsetNode): OffsetNode => ({ ...node, offset: written(node.offset, (value) => value === 0) });

export class SqliteCompiler extends SqliteQueryCompiler {
  protected override visitLimit(node: LimitNode): void {
    super.visitLimit(limitOf(node));
  }

  protected override visitOffset(node: OffsetNode): void {
    super.visitOffset(offsetOf(node));
  }
}

export class PostgresCompiler extends PostgresQueryCompiler {
  protected override visitLimit(node: LimitNode): void {
    super.visitLimit(limitOf(node));
  }

  protected override visitOffset(node: OffsetNode): void {
    super.visitOffset(offsetOf(node));
  }
}
