/** The review of a solve. */
export function createReview(): object {
  return {};
}
