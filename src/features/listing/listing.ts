import { fragmentName, isFiltered, selectionKey, type Selection } from './addresses.ts'

export interface Filter<T> {
  name: string
  label: string
  /** The label of the choice that filters nothing. */
  any: string
  /** Labels by value. */
  options: Record<string, string>
  valuesOf: (item: T) => string[]
}

export interface ListPage<T> {
  list: string
  selection: Selection
  items: T[]
  page: number
  pageCount: number
  total: number
}

export interface Listing<T> {
  /** Its path, and the plural that its messages use. */
  name: string
  filters: Filter<T>[]
  /** The pages of each selection that has any, by `selectionKey`. */
  pages: Map<string, ListPage<T>[]>
  unfiltered: ListPage<T>[]
}

const PAGE_SIZE = 24

function selectionsMatching<T>(item: T, filters: Filter<T>[]): Selection[] {
  return filters.reduce<Selection[]>(
    (selections, { name, valuesOf }) =>
      [...new Set(['', ...valuesOf(item)])].flatMap((value) =>
        selections.map((selection): Selection => [...selection, [name, value]]),
      ),
    [[]],
  )
}

function paginate<T>(list: string, selection: Selection, all: T[]): ListPage<T>[] {
  const pageCount = Math.max(1, Math.ceil(all.length / PAGE_SIZE))
  return Array.from({ length: pageCount }, (_, index) => {
    const items = all.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE)
    return { list, selection, items, page: index + 1, pageCount, total: all.length }
  })
}

/** Works out every page of every filter ahead of time, so a browser only ever loads one page. */
export function createListing<T>(name: string, items: T[], filters: Filter<T>[]): Listing<T> {
  const groups = new Map<string, { selection: Selection; members: T[] }>()
  for (const item of items) {
    for (const selection of selectionsMatching(item, filters)) {
      const key = selectionKey(selection)
      const group = groups.get(key) ?? { selection, members: [] }
      group.members.push(item)
      groups.set(key, group)
    }
  }
  const pages = new Map(
    [...groups].map(([key, { selection, members }]) => [key, paginate(name, selection, members)]),
  )
  return { name, filters, pages, unfiltered: paginate(name, [], items) }
}

interface StaticPath<T> {
  params: Record<string, string | undefined>
  props: { page: ListPage<T> }
}

/** The routes `/<list>`, `/<list>/page/2` and onwards. */
export function pagePaths<T>({ unfiltered }: Listing<T>): StaticPath<T>[] {
  return unfiltered.map((page) => ({
    params: { page: page.page > 1 ? `page/${page.page}` : undefined },
    props: { page },
  }))
}

export function pageTitle(title: string, { page }: ListPage<unknown>): string {
  return page > 1 ? `${title}, page ${page}` : title
}

/** The routes under `/lists/<list>/`. */
export function fragmentPaths<T>({ pages }: Listing<T>): StaticPath<T>[] {
  return [...pages.values()]
    .flat()
    .filter(({ selection, page }) => page === 1 || isFiltered(selection))
    .map((page) => ({
      params: { fragment: fragmentName(page.selection, page.page) },
      props: { page },
    }))
}
