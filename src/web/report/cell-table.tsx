import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised, formatCount } from "../../common/format.ts";
import type { CellDigest, Digest, HeadlineName } from "../../report/charts/digest.ts";
import { brief } from "../../report/charts/wording.ts";
import { formatInterval } from "../../report/estimates.ts";
import { HEADLINES } from "../../report/headline.ts";
import { NAME_FIELDS } from "./filters.tsx";

interface Column {
  heading: string;
  meaning?: string;
  isNumber?: boolean;
  text(cell: CellDigest): string;
  interval?(cell: CellDigest): string;
  compare(a: CellDigest, b: CellDigest): number;
}

const ROWS_AT_A_TIME = 200;
const ALPHABETICAL = new Intl.Collator(undefined, { numeric: true });

function columnsOf({ axes }: Digest): Column[] {
  const names = NAME_FIELDS.map(
    (field): Column => ({
      heading: capitalised(field),
      text: (cell) => cell[field],
      compare: (a, b) => ALPHABETICAL.compare(a[field], b[field]),
    }),
  );
  const swept = axes.map(
    ({ path, values }, axis): Column => ({
      heading: path,
      text: ({ at }) => values[at[axis]],
      compare: (a, b) => a.at[axis] - b.at[axis],
    }),
  );
  return [...names, ...swept, ...(Object.keys(HEADLINES) as HeadlineName[]).map(figureColumn)];
}

function figureColumn(name: HeadlineName): Column {
  const { heading, meaning, unit } = HEADLINES[name];
  const rank = ({ headlines }: CellDigest): number => headlines[name]?.value ?? -1;
  return {
    heading,
    meaning,
    isNumber: true,
    text: ({ headlines }) => brief(headlines[name], unit),
    interval: ({ headlines: { [name]: estimate } }) => (estimate ? formatInterval(estimate, unit) : ""),
    compare: (a, b) => rank(a) - rank(b),
  };
}

/** The headline figures of each cell. A heading sorts by its column, and again the other way. */
export function CellTable({ digest }: { digest: Digest }): JSX.Element {
  const [sort, setSort] = useState<{ by: number; direction: 1 | -1 }>();
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const columns = columnsOf(digest);
  const cells = sort ? digest.cells.toSorted((a, b) => sort.direction * columns[sort.by].compare(a, b)) : digest.cells;
  const sortBy = (by: number): void => setSort({ by, direction: sort?.by === by && sort.direction === 1 ? -1 : 1 });
  const order = sort?.direction === 1 ? "ascending" : "descending";
  return (
    <>
      <p class="muted">
        Success and phenomena are per roll; the rest are for a whole campaign. A sampled figure has its 95% interval
        beneath it. Choose a heading to sort.
      </p>
      <div class="scrolls">
        <table id="cells">
          <thead>
            <tr>
              {columns.map(({ heading, meaning, isNumber }, index) => (
                <th key={heading} class={isNumber ? "number" : ""} aria-sort={sort?.by === index ? order : undefined}>
                  <button type="button" title={meaning} onClick={() => sortBy(index)}>
                    {heading}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {cells.slice(0, limit).map((cell, index) => (
              <CellRow key={index} cell={cell} columns={columns} />
            ))}
          </tbody>
        </table>
      </div>
      {cells.length > limit && (
        <p>
          <button type="button" onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>
            Show more of the other {formatCount(cells.length - limit)}
          </button>
        </p>
      )}
    </>
  );
}

function CellRow({ cell, columns }: { cell: CellDigest; columns: readonly Column[] }): JSX.Element {
  return (
    <tr>
      {columns.map(({ heading, isNumber, text, interval }) => (
        <td key={heading} class={isNumber ? "number" : ""}>
          {text(cell)}
          {interval && <small class="muted">{interval(cell)}</small>}
        </td>
      ))}
    </tr>
  );
}
