import type { Guard, Screen } from '#platform/shared';
import { dishCategories, dishes, mealPackages, mealRules, mealStores, mealTypes } from './catalogues/contract';
import { orderMeals, planDiets, serveMeals, viewCounts, viewMenus } from './permissions';

const screen = (order: number, title: string, name: string, permission: Guard): Screen => ({
  group: '膳食',
  order,
  title,
  path: `/meals/${name}`,
  component: `meals/${name}`,
  permission: permission as Screen['permission'],
});

export const screens = {
  menus: screen(10, '每日菜单', 'menus', viewMenus),
  orders: screen(20, '订餐管理', 'orders', orderMeals),
  count: screen(30, '备餐统计', 'count', viewCounts),
  delivery: screen(40, '送餐管理', 'delivery', serveMeals),
  plans: screen(50, '膳食计划', 'plans', planDiets),
  packages: screen(60, '膳食套餐', 'packages', mealPackages.canView),
  dishes: screen(70, '菜品管理', 'dishes', dishes.canView),
  categories: screen(80, '菜品分类', 'categories', dishCategories.canView),
  types: screen(90, '餐别管理', 'types', mealTypes.canView),
  stores: screen(100, '食堂门店', 'stores', mealStores.canView),
  rules: screen(110, '膳食设置', 'rules', mealRules.save.permission),
};
