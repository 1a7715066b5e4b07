const WORD = 0x1_0000_0000;

/** The sfc32 generator. It uses whole-number arithmetic alone, so every JavaScript engine gives the same stream. */
export class Random {
  private readonly state = new Int32Array(4);
  private readonly buffer = new Int32Array(32);
  private unread = 0;

  /** Different seeds, however alike, give unrelated streams. */
  constructor(seed: string) {
    for (let lane = 0; lane < 4; lane++) {
      let hash = scramble(lane + 1);
      for (let index = 0; index < seed.length; index++) hash = scramble(hash + seed.charCodeAt(index));
      this.state[lane] = hash;
    }
    this.fill(this.buffer, 0, this.buffer.length);
  }

  /** Writes 32 random bits to each word from `first` to `end`. */
  fill(words: Int32Array, first: number, end: number): void {
    const { state } = this;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    for (let index = first | 0; index < (end | 0); index++) {
      const word = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      words[index] = word;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
  }

  /** Uniform on [0, 1), to 53 bits. */
  fraction(): number {
    if (this.unread === 0) {
      this.unread = this.buffer.length;
      this.fill(this.buffer, 0, this.unread);
    }
    const high = this.buffer[--this.unread] >>> 0;
    const low = this.buffer[--this.unread] >>> 11;
    return (high + low / 0x20_0000) / WORD;
  }

  face(sides: number): number {
    return 1 + Math.floor(this.fraction() * sides);
  }
}

function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return mixed ^ (mixed >>> 16);
}
