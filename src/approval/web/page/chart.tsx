// Commands over time, stacked by level.
import { RISKS } from "../../../model/risk.js";
import type { Levels } from "../protocol.js";
import { type Axis, clockOf, DAY, dayOf } from "./periods.js";

/** A lone HIGH among thousands of LOW commands must still show. In percent of the height. */
const THINNEST = 2;

const total = (levels: Levels) => RISKS.reduce((sum, risk) => sum + levels[risk], 0);

function roundUp(most: number): number {
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(most / 2)));
  return Math.ceil(most / unit) * unit;
}

export function Chart({ bars, axis: { from, step, ...axis } }: { bars: Levels[]; axis: Axis }) {
  const top = roundUp(Math.max(1, ...bars.map(total)));
  const startOf = (index: number) => from + index * step;
  // Noon names the right day on both sides of a change to summer time.
  const day = (index: number) => dayOf(startOf(index) + (step === DAY ? DAY / 2 : 0));
  const clock = (index: number) => (step < DAY ? clockOf(startOf(index)).slice(0, 5) : "");
  const describe = (levels: Levels, index: number) => {
    const counts = RISKS.filter((risk) => levels[risk]).map((risk) => `${levels[risk]} ${risk}`);
    return `${`${day(index)} ${clock(index)}`.trim()}: ${counts.join(", ") || "nothing"}`;
  };
  const seconds = step * (axis.bars - 1);
  const tickEvery = seconds === 7 * DAY ? 8 : 6;

  return (
    <figure class="chart" aria-label="Commands over time, by level">
      <div class="scale" aria-hidden="true">
        {[top, top / 2, 0].map((count) => (
          <span key={count}>{count.toLocaleString("en-US")}</span>
        ))}
      </div>
      <div class="plot">
        {bars.map((levels, index) => (
          <div key={startOf(index)} role="img" title={describe(levels, index)}>
            {RISKS.filter((risk) => levels[risk]).map((risk) => (
              <i key={risk} class={risk} style={{ height: `${Math.max(THINNEST, (100 * levels[risk]) / top)}%` }} />
            ))}
            {index % tickEvery === 0 && index < axis.bars - 1 && (
              <span>{seconds > DAY ? day(index) : clock(index)}</span>
            )}
          </div>
        ))}
      </div>
    </figure>
  );
}
