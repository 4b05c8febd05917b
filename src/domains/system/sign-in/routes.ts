import { stagedRoute } from '#platform/server';
import type { Route } from '#platform/server';
import { changeOwnPassword } from './change-own-password';
import { currentUser, login, logout, updatePassword } from './contract';
import { decodePassword } from './passwords';
import { endSession } from './sessions';
import { signIn } from './sign-in';
import { describeUser } from './user-info';

export const signInRoutes: Route[] = [
  stagedRoute(login, (runner, { username, password, encoding }, request) =>
    signIn(runner, username, decodePassword(password, encoding)).then((answer) => {
      request.keepToken(answer.token);
      return answer;
    }),
  ),
  stagedRoute(logout, async (runner, _input, request) => {
    await runner.write((work) => endSession(work, request.token ?? ''));
    request.keepToken(null);
    return null;
  }),
  // The app asks this as it opens, which keeps the cookie in step with the token that it holds.
  stagedRoute(currentUser, (runner, _input, request) => {
    request.keepToken(request.token ?? null);
    return runner.read((work) => describeUser(work, work.actor.userId ?? '', work.actor.stationId));
  }),
  stagedRoute(updatePassword, changeOwnPassword),
];
