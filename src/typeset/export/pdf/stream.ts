const [SPACE, MINUS, POINT, ZERO] = Buffer.from(" -.0");

/** Lengths are written in hundredths of a point, far finer than any press. */
export const PRECISION = 100;

export function rounded(length: number): number {
  return Math.round(length * PRECISION) / PRECISION;
}

/** Bytes as they are written between a string's brackets. */
export function inString(bytes: string): string {
  return bytes.replace(/[()\\\r\n]/g, (byte) => `\\${{ "\r": "r", "\n": "n" }[byte] ?? byte}`);
}

/** A content stream, built byte by byte: joining strings was most of the cost of a long book. */
export class ContentStream {
  // It starts small: V8 would throw away the code that it had compiled, if the first to grow came late in a book.
  private bytes = Buffer.allocUnsafe(1 << 10);
  private length = 0;

  /** Operators, names and strings, a byte to a character. */
  put(text: string): this {
    this.reserve(text.length);
    const { bytes } = this;
    let { length } = this;
    for (let i = 0; i < text.length; i++) bytes[length++] = text.charCodeAt(i);
    this.length = length;
    return this;
  }

  /** An operand, and the space after it. */
  number(value: number): this {
    // To V8, -0 is no integer, and the first would make it compile `hundredths` again.
    return this.hundredths(Math.round(value * PRECISION) || 0);
  }

  /** The space is left off when a delimiter follows. */
  hundredths(count: number, spaced = true): this {
    this.reserve(24);
    const { bytes } = this;
    let { length } = this;
    if (count < 0) bytes[length++] = MINUS;
    const size = Math.abs(count);
    const whole = (size / PRECISION) | 0;
    let power = 1;
    while (power * 10 <= whole) power *= 10;
    for (; power >= 1; power = (power / 10) | 0) bytes[length++] = ZERO + (((whole / power) | 0) % 10);
    const fraction = size % PRECISION;
    if (fraction) {
      bytes[length++] = POINT;
      bytes[length++] = ZERO + ((fraction / 10) | 0);
      if (fraction % 10) bytes[length++] = ZERO + (fraction % 10);
    }
    if (spaced) bytes[length++] = SPACE;
    this.length = length;
    return this;
  }

  contents(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  private reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    this.bytes = Buffer.concat([this.contents()], 2 * (this.length + more));
  }
}
