import { Empty, Segmented, Select, Tabs } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { addMinutes, formatMonthDay, timeOf } from '#platform/shared';
import {
  ActionButton,
  DataList,
  Loaded,
  newRequestId,
  PrintDialog,
  serverNow,
  serverToday,
  useActions,
  useCall,
  useRemembered,
} from '#platform/web';
import { deliveryRound, isAwaited, servedList, serveTrays } from './contract';
import type { Meal } from './contract';
import { TrayCard, TrayFacts } from './TrayCard';
import { useMealDay } from './use-meal-day';
import '../meals.css';

/** The last meal that is within two hours of being served. */
const currentOf = (meals: Meal[]): Meal | undefined =>
  meals.findLast(({ servedAt }) => servedAt <= timeOf(addMinutes(serverNow(), 120))) ?? meals[0];

function Round({ meals, day, controls }: { meals: Meal[]; day: string; controls: ReactNode }): ReactNode {
  const { run } = useActions();
  const [mealId, setMealId] = useState<string>();
  const [remembered, remember] = useRemembered('mealRoute', '');
  const meal = meals.find(({ id }) => id === mealId) ?? currentOf(meals);
  const routes = [...new Set(meal?.trays.map(({ route }) => route))];
  const route = routes.includes(remembered) ? remembered : routes[0];
  const trays = meal?.trays.filter((tray) => tray.route === route) ?? [];
  const open = trays.filter(isAwaited);
  const ofMeal = { day, mealTypeId: meal?.id ?? '' };
  const labels = (
    <PrintDialog title="餐盘标签">
      <div className="tray-labels">
        {trays.map((tray) => (
          <div key={tray.key} className="tray">
            <TrayFacts tray={tray} />
            <small>
              {formatMonthDay(day)} {meal?.name}
            </small>
          </div>
        ))}
      </div>
    </PrintDialog>
  );
  const waitingOn = (name: string): number =>
    meal?.trays.filter((tray) => tray.route === name && isAwaited(tray)).length ?? 0;
  return (
    <>
      <div className="toolbar">
        {controls}
        <Segmented
          aria-label="餐别"
          options={meals.map(({ id, name }) => ({ value: id, label: name }))}
          value={meal?.id}
          onChange={setMealId}
        />
        {route && (
          <Select
            aria-label="路线"
            popupMatchSelectWidth={false}
            options={routes.map((value) => ({ value, label: `${value}（待送 ${waitingOn(value)}）` }))}
            value={route}
            onChange={remember}
          />
        )}
        <div className="actions">
          {route && <ActionButton opens={labels}>打印标签</ActionButton>}
          {open.length > 0 && (
            <ActionButton
              type="primary"
              onClick={() =>
                run(
                  serveTrays,
                  { ...ofMeal, keys: open.map(({ key }) => key).join(','), requestId: newRequestId() },
                  '已登记',
                )
              }
            >
              其余 {open.length} 份都已送达
            </ActionButton>
          )}
        </div>
      </div>
      {!route && <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="这一餐没有要送的" />}
      <div className="trays">
        {trays.map((tray) => (
          <TrayCard key={tray.key} tray={tray} meal={ofMeal} />
        ))}
      </div>
    </>
  );
}

export default function DeliveryPage(): ReactNode {
  const { input, controls } = useMealDay(serverToday);
  const query = useCall(deliveryRound, input, { live: true });
  const items = [
    {
      key: 'round',
      label: '送餐',
      children: <Loaded query={query}>{(meals) => <Round meals={meals} day={input.day} controls={controls} />}</Loaded>,
    },
    { key: 'records', label: '记录', children: <DataList list={servedList} /> },
  ];
  return (
    <section className="panel">
      <Tabs items={items} />
    </section>
  );
}
