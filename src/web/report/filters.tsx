import type { JSX } from "preact";
import { unique } from "../../common/collections.ts";
import { capitalised, formatCount, plural } from "../../common/format.ts";
import type { CellDigest } from "../../report/charts/digest.ts";

export const NAME_FIELDS = ["variant", "build", "strategy"] as const;

/** An absent name means all of them. */
export type Filter = Partial<Record<(typeof NAME_FIELDS)[number], string>>;

export function matching(cells: readonly CellDigest[], filter: Filter): CellDigest[] {
  return cells.filter((cell) => NAME_FIELDS.every((field) => (filter[field] ?? cell[field]) === cell[field]));
}

interface FiltersProps {
  cells: readonly CellDigest[];
  shown: number;
  filter: Filter;
  onChange(filter: Filter): void;
}

export function Filters({ cells, shown, filter, onChange }: FiltersProps): JSX.Element {
  return (
    <search id="filters" class="card" aria-label="Filter the charts and the table">
      {NAME_FIELDS.map((field) => {
        const names = unique(cells.map((cell) => cell[field]));
        return (
          <label key={field}>
            {capitalised(field)}
            <select
              name={field}
              onChange={({ currentTarget }) => onChange({ ...filter, [field]: names[currentTarget.selectedIndex - 1] })}
            >
              <option>All</option>
              {names.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        );
      })}
      <output class="muted">
        {formatCount(shown)} of {plural(cells.length, "cell")}
      </output>
    </search>
  );
}
