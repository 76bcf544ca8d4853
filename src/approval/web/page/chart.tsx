// Commands over time, stacked by level.
import { RISKS } from "../../../model/risk.js";
import type { Levels } from "../protocol.js";

const DAY = 86_400;
/** A lone HIGH among thousands of LOW commands must still show. In percent of the height. */
const THINNEST = 2;

export const PERIODS = {
  "Last hour": { step: 120, bars: 30 },
  "24 hours": { step: 3600, bars: 24 },
  "7 days": { step: 6 * 3600, bars: 28 },
  "30 days": { step: DAY, bars: 30 },
};

export interface Axis {
  from: number;
  step: number;
  bars: number;
}

/** Bars begin on the local clock's round times, and the last one holds the present. */
export function axisOf({ step, bars }: Omit<Axis, "from">, now: number): Axis {
  const zone = new Date(now * 1000).getTimezoneOffset() * 60;
  return { from: (Math.floor((now - zone) / step) - bars + 1) * step + zone, step, bars };
}

export const dayOf = (time: number) => new Date(time * 1000).toLocaleDateString([], { month: "short", day: "numeric" });
export const clockOf = (time: number) => new Date(time * 1000).toTimeString().slice(0, 8);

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
  const tickEvery = step * axis.bars === 7 * DAY ? 8 : 6;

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
            {index % tickEvery === 0 && <span>{step * axis.bars > DAY ? day(index) : clock(index)}</span>}
          </div>
        ))}
      </div>
    </figure>
  );
}
