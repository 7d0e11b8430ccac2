import type { StatementList } from '../../../../domain/desks/statement.ts'

export function statementLink(month: string, list?: StatementList, currency?: string): string {
  const query = new URLSearchParams({ month, ...(list && { list }), ...(currency && { currency }) })
  return `/cms/statement?${query}`
}
