import { OperatorNode, PostgresQueryCompiler, SqliteQueryCompiler, ValueNode } from 'kysely';
import type { BinaryOperationNode, LimitNode, OffsetNode, OperationNode } from 'kysely';
import { namesStation } from './confinement';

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
  /**
   * The subquery hides the station from the planner, which then expects one of average size. Of a station
   * that is newer than its statistics it would expect one row a table, and join them in loops that take minutes.
   */
  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    const { leftOperand, operator, rightOperand } = node;
    const isEquality = OperatorNode.is(operator) && operator.operator === '=';
    if (!isEquality || !namesStation(leftOperand) || !ValueNode.is(rightOperand))
      return super.visitBinaryOperation(node);
    this.visitNode(leftOperand);
    this.append(' = (select ');
    this.visitNode(rightOperand);
    this.append('::text)');
  }

  protected override visitLimit(node: LimitNode): void {
    super.visitLimit(limitOf(node));
  }

  protected override visitOffset(node: OffsetNode): void {
    super.visitOffset(offsetOf(node));
  }
}
