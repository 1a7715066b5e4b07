import { deathCounter } from "../../metrics/counters.ts";
import type { Tallies } from "../../metrics/tallies.ts";
import { checkLoss } from "../../rules/loss.ts";
import type { Setup } from "../../rules/setup.ts";
import type { State } from "../../rules/state.ts";
import type { Cause } from "../../rules/vocabulary.ts";
import type { Allowance } from "../allowance.ts";
import type { Axis } from "./axis.ts";
import { firstLayer, secondLayer, workRow } from "./blend.ts";
import { Canvas, type Inflows } from "./canvas.ts";
import { Sheet, Store } from "./sheet.ts";
import type { Move, Site } from "./sites.ts";
import type { Trimmer } from "./trimmer.ts";

/** A site within one band of each gain, where the strategy and the loss check see one state. */
export interface Plot {
  site: Site;
  state: State;
  cause: Cause | null;
  /** Its probability, while it is among the occupied. */
  sheet: Sheet | undefined;
}

interface Arrival extends Inflows {
  site: Site;
  firstRow: number;
  endRow: number;
  /** By pair of bands. */
  plots: (Plot | undefined)[];
}

const PLOT_BYTES = 400;
/** Rows whose ends are no further apart than this are added together. */
const MARGIN = 16;

/** Where all the probability lies between two needs. It is moved on by sending each sheet, then landing them all. */
export class Field {
  occupied: Plot[] = [];
  readonly canvas: Canvas;
  private store: Store;
  private spare: Store;
  /** By site. */
  private readonly arrivals: (Arrival | undefined)[] = [];
  private awaited: Arrival[] = [];

  constructor(
    private readonly setup: Setup,
    private readonly rows: Axis,
    private readonly columns: Axis,
    private readonly tallies: Tallies,
    private readonly trimmer: Trimmer,
    private readonly memory: Allowance,
  ) {
    this.canvas = new Canvas(columns.last);
    this.store = new Store(firstLayer, Math.min(MARGIN, columns.last), memory);
    this.spare = new Store(secondLayer, this.store.margin, memory);
  }

  get rowCount(): number {
    return this.store.stretches;
  }

  /** Puts all the probability in one site, with no gains. */
  begin(site: Site): void {
    const plot = this.plotOf(this.arrivalAt(site), 0, 0);
    plot.sheet = new Sheet(0);
    workRow[0] = 1;
    this.store.append(plot.sheet, 0, 0, 1);
    workRow[0] = 0;
    this.occupied = [plot];
  }

  send(sheet: Sheet, moves: readonly Move[]): void {
    const { firstRow, endRow } = sheet;
    for (const move of moves) {
      const arrival = this.arrivals[move.to.id] ?? this.arrivalAt(move.to);
      const isFirst = arrival.count === 0;
      if (isFirst) this.awaited.push(arrival);
      if (isFirst || firstRow + move.down < arrival.firstRow) arrival.firstRow = firstRow + move.down;
      if (isFirst || endRow + move.down > arrival.endRow) arrival.endRow = endRow + move.down;
      arrival.sheets[arrival.count] = sheet;
      arrival.shifts[arrival.count++] = move;
    }
  }

  /** Adds up what was sent. Those who are lost are tallied, and the rest become the occupied plots. */
  land(session: number): void {
    for (const plot of this.occupied) plot.sheet = undefined;
    this.occupied = [];
    this.spare.clear();
    for (const arrival of this.awaited) {
      for (let row = arrival.firstRow; row < arrival.endRow; row++) {
        if (this.canvas.paint(arrival, row, this.store)) this.landRow(arrival, Math.min(row, this.rows.last), session);
      }
      arrival.count = 0;
    }
    this.awaited = [];
    [this.store, this.spare] = [this.spare, this.store];
  }

  tallySurvivors(): void {
    for (const { sheet } of this.occupied) {
      const { stretches, firstRow } = sheet as Sheet;
      for (let at = 0; at < stretches.length; at += 3) {
        this.tallyGains(firstRow + at / 3, stretches[at], stretches[at + 1], this.store.cells, stretches[at + 2]);
      }
    }
  }

  private landRow(arrival: Arrival, row: number, session: number): void {
    const { canvas, columns, trimmer, tallies } = this;
    for (let band = columns.bandOf[canvas.first]; columns.edges[band] < canvas.end; band++) {
      const first = Math.max(canvas.first, columns.edges[band]);
      const end = Math.min(canvas.end, columns.edges[band + 1]);
      const plot = this.plotOf(arrival, this.rows.bandOf[row], band);
      if (plot.cause !== null) {
        const mass = this.tallyGains(row, first, end, workRow, 0);
        tallies.counts[deathCounter(plot.cause)] += mass;
        tallies.lostIn[session - 1] += mass;
        continue;
      }
      trimmer.trim(first, end);
      if (trimmer.first === trimmer.end) continue;
      if (plot.sheet === undefined) {
        plot.sheet = new Sheet(row);
        this.occupied.push(plot);
      }
      this.spare.append(plot.sheet, row, trimmer.first, trimmer.end);
    }
  }

  /** Counts the gains of campaigns that have ended, and returns their probability. */
  private tallyGains(row: number, first: number, end: number, cells: Float64Array, origin: number): number {
    const histogram = this.columns.gain && this.tallies[this.columns.gain];
    let mass = 0;
    for (let column = first; column < end; column++) {
      if (histogram) histogram[column] += cells[origin + column];
      mass += cells[origin + column];
    }
    if (this.rows.gain) this.tallies[this.rows.gain][row] += mass;
    return mass;
  }

  private arrivalAt(site: Site): Arrival {
    const arrival = { site, firstRow: 0, endRow: 0, sheets: [], shifts: [], count: 0, plots: [] };
    this.arrivals[site.id] = arrival;
    return arrival;
  }

  private plotOf({ site, plots }: Arrival, rowBand: number, columnBand: number): Plot {
    const bands = rowBand * this.columns.count + columnBand;
    const known = plots[bands];
    if (known !== undefined) return known;
    this.memory.spend(PLOT_BYTES);
    const state = { ...site.state };
    this.rows.place(state, rowBand);
    this.columns.place(state, columnBand);
    const cause = site.cause ?? checkLoss(this.setup, state, null);
    const plot = { site, state, cause, sheet: undefined };
    plots[bands] = plot;
    return plot;
  }
}
