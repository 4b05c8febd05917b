import type { EChartsOption } from 'echarts';
import { BarChart, CustomChart, LineChart, PieChart, ScatterChart } from 'echarts/charts';
import {
  AriaComponent,
  DataZoomComponent,
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  TooltipComponent,
} from 'echarts/components';
import { init, use as register } from 'echarts/core';
import type { ECharts } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';

register([BarChart, CustomChart, LineChart, PieChart, ScatterChart, SVGRenderer]);
register([AriaComponent, DataZoomComponent, GridComponent, LegendComponent, TooltipComponent]);
register([MarkAreaComponent, MarkLineComponent]);

const COLOURS = ['#1890ff', '#52c41a', '#fa8c16', '#722ed1', '#13c2c2', '#f5222d', '#8c8c8c'];

export const startChart = (element: HTMLElement): ECharts => init(element, null, { renderer: 'svg', locale: 'ZH' });

export function draw(chart: ECharts, option: EChartsOption): void {
  const grid = { left: 8, right: 16, top: 40, bottom: option.dataZoom ? 56 : 8 };
  const legend = option.legend && { top: 0, ...(option.legend as object) };
  chart.setOption({ color: COLOURS, animation: false, grid, ...option, legend }, true);
}
