/** A value for each filter of a list, in the list's order. The empty text means any. */
export type Selection = [name: string, value: string][]

export function selectionKey(selection: Selection): string {
  return selection.map(([, value]) => value || 'all').join('_')
}

export function isFiltered(selection: Selection): boolean {
  return selection.some(([, value]) => value)
}

/** What the address bar shows. The pages of the whole list are real pages, for every visitor. */
export function listAddress(list: string, selection: Selection, page: number): string {
  if (!isFiltered(selection)) return page > 1 ? `/${list}/page/${page}` : `/${list}`
  const query = new URLSearchParams(selection.filter(([, value]) => value))
  if (page > 1) query.set('page', String(page))
  return `/${list}?${query}`
}

/** Names the ready-made piece of HTML for one page of one selection, under `/lists/<list>/`. */
export function fragmentName(selection: Selection, page: number): string {
  return `${selectionKey(selection)}-${page}`
}
