import { canPlaceVoiceCalls } from '#domains/messages/server';
import { listRoutes, route, settingsRoutes } from '#platform/server';
import type { Route } from '#platform/server';
import { addRule, editRule, removeRule, ruleList, voiceReadiness, wardPhoneSettings } from './contract';
import { changeRule, createRule, deleteRule, wardPhones } from './rules';

export const ruleRoutes: Route[] = [
  ...listRoutes(ruleList, (work) => work.db.selectFrom('alarmRule').selectAll()),
  route(addRule, createRule),
  route(editRule, changeRule),
  route(removeRule, deleteRule),
  ...settingsRoutes(wardPhoneSettings),
  route(voiceReadiness, async (work) => {
    if (!(await canPlaceVoiceCalls(work))) return '平台管理员还没有在「系统配置」里填写语音电话';
    return (await wardPhones(work)).length === 0 ? '还没有填写病区电话' : null;
  }),
];
