import type { ReactElement } from 'react'
import { type TaxMode, taxNote } from '../../../cms/domain/catalogue/tax.ts'

/** Stands by prices that have not been paid yet. It is nothing while the shop collects no tax. */
export function TaxNote({
  tax,
  className = 'mt-2',
}: {
  tax: TaxMode
  className?: string
}): ReactElement | null {
  const note = taxNote(tax)
  return note ? <p className={`text-sm text-muted ${className}`}>{note}</p> : null
}
