export { readableAnnouncement } from './announcements/inbox';
export { canPlaceVoiceCalls, sendMessage } from './sending/send-message';
export type { Recipients } from './sending/send-message';
export { mobileIn } from './sending/sms';
export { messageTemplate, messageTemplates } from './templates/template';
