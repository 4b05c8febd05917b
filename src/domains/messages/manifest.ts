import { codeSenders, configSections, demoSteps, registrationListeners } from '#domains/system/server';
import type { Domain } from '#platform/server';
import { tellWhenDue } from './announcements/release';
import { announcementRoutes } from './announcements/routes';
import { messagesDemo } from './demo';
import { createMessages } from './migrations/0019-messages';
import { screens } from './screens';
import { messageConfigs } from './sending/config';
import { deliverMessage } from './sending/deliver';
import { pruneMessages } from './sending/prune';
import { registrationNotice, tellOfRegistration } from './sending/registration-notice';
import { sendingRoutes } from './sending/routes';
import { smsCodes } from './sending/sign-in-codes';
import { speechRoutes } from './speech/routes';
import { tables } from './tables';
import { addNewTemplates, templateRoutes } from './templates/routes';
import { messageTemplates } from './templates/template';

export const messages: Domain = {
  name: 'messages',
  migrations: [createMessages],
  tables,
  routes: [...announcementRoutes, ...sendingRoutes, ...templateRoutes, ...speechRoutes],
  screens: Object.values(screens),
  schedules: [pruneMessages],
  deferred: [deliverMessage, tellWhenDue],
  keepUpStation: addNewTemplates,
  extensions: [
    ...messageConfigs.map((section) => configSections.fill(section)),
    codeSenders.fill(smsCodes),
    messageTemplates.fill(registrationNotice),
    registrationListeners.fill(tellOfRegistration),
    demoSteps.fill(messagesDemo),
  ],
};
