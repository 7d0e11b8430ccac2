import { ArrowLeft, Printer } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { errorMessage, HttpError } from '../../../cms/browser/http.ts'
import type { Query } from '../../../cms/browser/use-query.ts'
import { Button } from '../../ui/Button.tsx'
import { OrderMissing } from './OrderMissing.tsx'

/** The order that the page was opened for, fit for an address. */
export function askedOrder(): string {
  return encodeURIComponent(new URLSearchParams(location.search).get('order') || 'none')
}

interface Props {
  name: string
  query: Query<unknown>
  /** Said instead of a sheet, when the response has nothing to print. */
  lack?: ReactNode
  /** Leads back to the order in the CMS rather than on the dashboard. */
  forAdmin?: boolean
  /** The sheet, with the page's heading, once there is one. */
  children: ReactNode
}

/** Something of an order's to print, under a way back and a button that stay off the paper. */
export function Printable({ name, query, lack, forAdmin, children }: Props): ReactElement {
  const { data, error } = query
  const isRefused = error instanceof HttpError && error.status >= 400 && error.status < 500
  const back = forAdmin ? '/cms/collections/orders/' : '/dashboard?order='
  return (
    <>
      <div className="mb-6 flex flex-wrap items-center justify-between gap-3 print:hidden">
        <a href={back + askedOrder()} className="btn btn-ghost btn-sm -ml-4">
          <ArrowLeft /> {forAdmin ? 'The order' : 'Your order'}
        </a>
        {children && (
          <Button size="sm" onClick={() => print()}>
            <Printer /> {`Print ${name}`}
          </Button>
        )}
      </div>
      {children || (
        <>
          <h1 className="title-md mb-4">{name}</h1>
          {data || isRefused ? (
            <div className="empty">
              {data ? lack : <p role="alert">{errorMessage(error)}</p>}
              {!data && !forAdmin && (
                <p className="text-sm text-muted">
                  An order opens only for the account that placed it.
                </p>
              )}
            </div>
          ) : (
            <OrderMissing query={query} />
          )}
        </>
      )}
    </>
  )
}
