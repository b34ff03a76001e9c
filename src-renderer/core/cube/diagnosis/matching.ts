/**
 * Each slot takes a different piece from among its options. Gives the options that occur in some way of
 * doing that, or nothing if there is none. There are as many pieces as slots.
 */
export function matchable<Option extends { readonly home: number }>(
  slots: readonly (readonly Option[])[],
): Option[] | undefined {
  const slotOfPiece: number[] = [];
  const seat = (slot: number, tried: Set<number>): boolean =>
    slots[slot].some(({ home }) => {
      if (tried.has(home)) return false;
      tried.add(home);
      if (home in slotOfPiece && !seat(slotOfPiece[home], tried)) return false;
      slotOfPiece[home] = slot;
      return true;
    });
  if (!slots.every((_, slot) => seat(slot, new Set()))) return undefined;

  // A slot can have another's piece if that one can, through a chain of others, make do with its own.
  const reach = slots.map((options) =>
    options.reduce((bits, { home }) => bits | (1 << slotOfPiece[home]), 0),
  );
  for (const via of slots.keys()) {
    for (const slot of slots.keys()) if (reach[slot] & (1 << via)) reach[slot] |= reach[via];
  }
  return slots.flatMap((options, slot) =>
    options.filter(({ home }) => reach[slotOfPiece[home]] & (1 << slot)),
  );
}
