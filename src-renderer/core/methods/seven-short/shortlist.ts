/** Keeps about the `capacity` best of many items, ranked by small whole numbers; the lowest is best. */
export class Shortlist<T> {
  private readonly byRank: T[][] = [];
  private size = 0;
  private cutoff = Number.POSITIVE_INFINITY;

  constructor(private readonly capacity: number) {}

  /** Ask first, to save making an item that would be dropped. */
  admits(rank: number): boolean {
    return rank < this.cutoff;
  }

  add(rank: number, item: T): void {
    const { byRank } = this;
    while (byRank.length <= rank) byRank.push([]);
    byRank[rank].push(item);
    this.size++;
    while (this.size - byRank[byRank.length - 1].length >= this.capacity)
      this.size -= byRank.pop()?.length ?? 0;
    if (this.size >= this.capacity) this.cutoff = byRank.length - 1;
  }

  /** Best first; among equals, the earliest. */
  items(): T[] {
    return ([] as T[]).concat(...this.byRank).slice(0, this.capacity);
  }
}
