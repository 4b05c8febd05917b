import { column } from '#platform/server';
import type { Migration } from '#platform/server';

const { text, integer, ref } = column;

export const createUsers: Migration = {
  number: 2,
  name: 'users',
  async up(schema) {
    await schema.createTable(
      'user',
      {
        username: text,
        realname: text,
        passwordHash: text,
        status: text,
        isAdmin: integer,
        mustChangePassword: integer,
        homeStationId: ref('station'),
      },
      { global: true, unique: [['username']] },
    );
    await schema.createTable(
      'session',
      { tokenHash: text, userId: ref('user'), activeStationId: ref('station'), expiresAt: text },
      { global: true, unique: [['tokenHash']], indexes: [['userId']] },
    );
    await schema.createTable(
      'signInFailure',
      { username: text, ip: text },
      { global: true, indexes: [['username', 'ip']] },
    );
    await schema.createTable(
      'membership',
      { userId: ref('user'), roleCodes: text },
      { unique: [['userId']], globalKeys: ['userId'] },
    );
  },
};
