export { readableAnnouncement } from './announcements/inbox';
export { sendMessage } from './sending/send-message';
export type { Recipients } from './sending/send-message';
export { messageTemplate, messageTemplates } from './templates/template';
