export interface AliasTable {
  /** The chance that a draw which lands on a column stays there. */
  stay: Float64Array;
  /** Where it goes otherwise. */
  alias: Int32Array;
}

/** Vose's alias method, over `columns` equally likely columns. Those past the last item are never kept. */
export function aliasTable(items: readonly { probability: number }[], columns: number): AliasTable {
  const stay = new Float64Array(columns);
  const alias = new Int32Array(columns);
  const short: number[] = [];
  const tall: number[] = [];
  for (let column = 0; column < columns; column++) {
    stay[column] = column < items.length ? items[column].probability * columns : 0;
    alias[column] = column;
    (stay[column] < 1 ? short : tall).push(column);
  }
  while (short.length > 0 && tall.length > 0) {
    const taker = short.pop() as number;
    const giver = tall[tall.length - 1];
    alias[taker] = giver;
    stay[giver] -= 1 - stay[taker];
    if (stay[giver] < 1) short.push(tall.pop() as number);
  }
  return { stay, alias };
}
