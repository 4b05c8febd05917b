/** Calls the API as that user, for the set-up that a test is not about. A refusal fails the test. */
export async function apiAs(server, username, password) {
  let token = '';
  async function ask(method, path, input = {}) {
    const inBody = method === 'POST' || method === 'PUT';
    const response = await fetch(
      `${server.localUrl}${path}${inBody ? '' : `?${new URLSearchParams(input).toString()}`}`,
      {
        method,
        headers: { 'content-type': 'application/json', 'x-access-token': token },
        ...(inBody && { body: JSON.stringify(input) }),
      },
    );
    const { success, message, result } = await response.json();
    if (!success) throw new Error(`${path}: ${message}`);
    return result;
  }
  ({ token } = await ask('POST', '/sys/login', { username, password }));
  return Object.assign(ask, { token });
}

/** A user who has already replaced the first password with `password`. */
export async function addStaff(server, admin, account, password) {
  const { id } = await admin('POST', '/sys/user/add', { ...account, password: `first-${password}` });
  const own = await apiAs(server, account.username, `first-${password}`);
  await own('PUT', '/sys/user/updatePassword', {
    oldpassword: `first-${password}`,
    password,
    confirmpassword: password,
  });
  return id;
}
