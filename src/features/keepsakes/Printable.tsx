import { ArrowLeft, Printer } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { errorMessage, HttpError } from '../../client/http.ts'
import { useAnswer } from '../../client/use-answer.ts'
import { Button } from '../../ui/Button.tsx'
import { OrderMissing } from '../orders/OrderMissing.tsx'

export function askedOrder(): string {
  return encodeURIComponent(new URLSearchParams(location.search).get('order') || 'none')
}

interface Props<Data> {
  name: string
  /** Follows the address of the order that the page was opened for. */
  route: string
  children: (data: Data) => ReactNode
}

/** Something of an order's to print, under a way back and a button that stay off the paper. */
export function Printable<Data>({ name, route, children }: Props<Data>): ReactElement {
  const answer = useAnswer<Data>(`/api/orders/${askedOrder()}/${route}`)
  const { data, error } = answer
  const isRefused = error instanceof HttpError && error.status >= 400 && error.status < 500
  return (
    <>
      <div className="mb-6 flex flex-wrap items-center justify-between gap-3 print:hidden">
        <a href={`/dashboard?order=${askedOrder()}`} className="btn btn-ghost btn-sm -ml-4">
          <ArrowLeft /> Your order
        </a>
        <h1 className="sr-only">{name}</h1>
        <Button size="sm" disabled={!data} onClick={() => print()}>
          <Printer /> {`Print ${name}`}
        </Button>
      </div>
      {data && children(data)}
      {!data &&
        (isRefused ? (
          <p className="empty">{errorMessage(error)}</p>
        ) : (
          <OrderMissing answer={answer} />
        ))}
    </>
  )
}
