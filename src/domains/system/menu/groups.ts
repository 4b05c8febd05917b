/** The menu's groups, in order. A screen names its group by title. */
export const MENU_GROUPS = [
  { title: '长者', path: '/elders', icon: 'team', modules: ['care-home'] },
  { title: '评估', path: '/assessments', icon: 'audit', modules: ['care-home'] },
  { title: '床位', path: '/facility', icon: 'appstore', modules: ['care-home'] },
  { title: '护理', path: '/care', icon: 'schedule', modules: ['care-home'] },
  { title: '健康', path: '/health', icon: 'heart', modules: ['care-home'] },
  { title: '安全', path: '/safety', icon: 'alert', modules: ['care-home'] },
  { title: '财务', path: '/finance', icon: 'account-book', modules: ['care-home'] },
  { title: '系统', path: '/isystem', icon: 'setting', modules: ['system'] },
];
