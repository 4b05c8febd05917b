import type { RegistrationListener } from '#domains/system/server';
import { messageTemplate } from '../templates/template';
import { sendMessage } from './send-message';

export const registrationNotice = messageTemplate({
  code: 'user.registered',
  title: '有人注册了账号',
  body: '{name}注册了账号 {username}，批准后才能登录。',
  variables: { name: '姓名', username: '账号' },
});

export const tellOfRegistration: RegistrationListener = async (work, { realname, username }, userIds, page) => {
  await sendMessage(work, registrationNotice, { name: realname, username }, { userIds, page });
};
