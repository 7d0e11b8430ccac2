/** Payload has no setting that removes one of its buttons, only one that replaces it. */
export function NoButton(): null {
  return null
}
