import type { DomainSocket, Runtime } from '#platform/server';
import { SIGNAL_PATH } from './contract';
import { Switchboard } from './switchboard';

const boards = new WeakMap<Runtime, Switchboard>();

export function switchboardOf(runtime: Runtime): Switchboard {
  const board = boards.get(runtime) ?? new Switchboard(runtime);
  boards.set(runtime, board);
  return board;
}

export const signalSocket: DomainSocket = {
  path: SIGNAL_PATH,
  accept: (runtime, socket, ip) => switchboardOf(runtime).accept(socket, ip),
  stop: (runtime) => switchboardOf(runtime).stop(),
};
