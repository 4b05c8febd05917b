export const VITAL_LEVELS = { normal: '正常', warn: '异常', urgent: '危急' };
export type VitalLevel = keyof typeof VITAL_LEVELS;

/** Limits as data, in the four forms that clinical tables use. */
export interface Limits {
  below?: number;
  atMost?: number;
  atLeast?: number;
  above?: number;
}

export interface Measure {
  label: string;
  plausible: readonly [number, number];
  warn: Limits;
  urgent: Limits;
}

export interface KindSpec {
  label: string;
  unit: string;
  measures: Readonly<Record<string, Measure>>;
  /** The measures are alternatives, and a reading holds exactly one. */
  oneOf?: boolean;
}

const SUGAR = { plausible: [0.5, 50], urgent: { atMost: 3.9, atLeast: 16.7 } } as const;

/** Defaults gathered from secondary sources, for the home's clinician to approve. */
export const VITAL_KINDS = {
  bloodPressure: {
    label: '血压',
    unit: 'mmHg',
    measures: {
      systolic: {
        label: '收缩压',
        plausible: [40, 300],
        warn: { below: 100, atLeast: 140 },
        urgent: { atMost: 90, atLeast: 180 },
      },
      diastolic: { label: '舒张压', plausible: [20, 200], warn: { below: 60, atLeast: 90 }, urgent: { atLeast: 110 } },
    },
  },
  heartRate: {
    label: '心率',
    unit: '次/分',
    measures: {
      value: {
        label: '心率',
        plausible: [20, 300],
        warn: { below: 55, above: 100 },
        urgent: { atMost: 40, above: 130 },
      },
    },
  },
  temperature: {
    label: '体温',
    unit: '℃',
    measures: {
      value: {
        label: '体温',
        plausible: [25, 45],
        warn: { below: 36, atLeast: 37.3 },
        urgent: { atMost: 35, above: 39 },
      },
    },
  },
  bloodOxygen: {
    label: '血氧',
    unit: '%',
    measures: { value: { label: '血氧', plausible: [40, 100], warn: { below: 95 }, urgent: { below: 90 } } },
  },
  bloodSugar: {
    label: '血糖',
    unit: 'mmol/L',
    oneOf: true,
    measures: {
      fasting: { label: '空腹血糖', warn: { atLeast: 7 }, ...SUGAR },
      afterMeal: { label: '餐后血糖', warn: { atLeast: 11.1 }, ...SUGAR },
    },
  },
} as const satisfies Record<string, KindSpec>;

export type VitalKind = keyof typeof VITAL_KINDS;
