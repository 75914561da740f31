/** Whether ten or thirteen figures add up as an ISBN's must. Any one mistyped figure spoils the sum. */
export function isSoundIsbn(typed: string): boolean {
  const figures = typed.replace(/[\s\p{Pd}]/gu, "").toUpperCase();
  const sum = (weight: (place: number) => number): number =>
    [...figures].reduce((total, figure, place) => total + (figure === "X" ? 10 : +figure) * weight(place), 0);
  if (/^97[89]\d{10}$/.test(figures)) return sum((place) => (place % 2 ? 3 : 1)) % 10 === 0;
  return /^\d{9}[\dX]$/.test(figures) && sum((place) => 10 - place) % 11 === 0;
}
