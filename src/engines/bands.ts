/** The whole numbers from 0 to `last`, cut into bands. `last` has a band to itself. */
export class Bands {
  /** Where each band begins, then one past the last. */
  readonly edges: number[];
  readonly bandOf: Int32Array;
  readonly count: number;

  constructor(
    cuts: readonly number[],
    readonly last: number,
  ) {
    const inside = cuts.filter((cut) => cut > 0 && cut < last).sort((a, b) => a - b);
    this.edges = [...new Set([0, ...inside, last, last + 1])];
    this.count = this.edges.length - 1;
    this.bandOf = new Int32Array(last + 1);
    for (let band = 0; band < this.count; band++) this.bandOf.fill(band, this.edges[band], this.edges[band + 1]);
  }
}
