export { readableAnnouncement } from './announcements/inbox';
export { canPlaceVoiceCalls, sendMessage } from './sending/send-message';
export type { Recipients } from './sending/send-message';
export { messageTemplate, messageTemplates } from './templates/template';
