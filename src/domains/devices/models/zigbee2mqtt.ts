import type { Work } from '#platform/server';
import type { MappingRule } from './contract';

const ZIGBEE2MQTT = 'Zigbee2MQTT 传感器';

const rule = (source: string, target: string, when: string | null = null): MappingRule => ({
  source,
  target,
  when,
  scale: null,
});

export const ZIGBEE2MQTT_RULES = [
  rule('sos', 'sos'),
  rule('action', 'sos', 'emergency,sos,single,double,hold'),
  rule('smoke', 'smoke'),
  rule('gas', 'gas'),
  rule('water_leak', 'water'),
  // The contact is made while the door is shut.
  rule('contact', 'doorOpen', 'false'),
  rule('occupancy', 'motion'),
  rule('tamper', 'tamper'),
  rule('battery', 'battery'),
  rule('battery_low', 'batteryLow'),
  rule('linkquality', 'signal'),
];

export async function addStarterModel(work: Work): Promise<void> {
  if (await work.db.selectFrom('deviceModel').select('id').executeTakeFirst()) return;
  await work.insert('deviceModel', { name: ZIGBEE2MQTT, mapping: JSON.stringify(ZIGBEE2MQTT_RULES) });
}
