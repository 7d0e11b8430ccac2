import { TicketPercent } from 'lucide-react'
import { type KeyboardEvent, type ReactElement, useState } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import { tidyCode } from '../../../../cms/domain/catalogue/discount-code.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { forgetLinkedCode } from '../../../client/linked-code.ts'
import { Button } from '../../../ui/Button.tsx'
import { Field } from '../../../ui/Field.tsx'
import type { Discount } from '../use-discount.ts'

interface Props {
  discount: Discount
  className?: string
}

/** Folded away until it is wanted, so that nobody leaves to hunt for a code. */
export function DiscountField({ discount, className = '' }: Props): ReactElement {
  const { setValue } = useFormContext<DraftChoices>()
  const code = useWatch<DraftChoices, 'discountCode'>({ name: 'discountCode' })
  const [edit, setEdit] = useState<{ of: string; text: string } | null>(null)
  const [wasOpened, setOpened] = useState(false)
  const { verdict } = discount
  const text = edit?.of === code ? edit.text : code
  const isApplied = Boolean(verdict?.amount)

  function take(typed: string): void {
    forgetLinkedCode()
    setEdit(null)
    setValue('discountCode', tidyCode(typed))
  }

  function apply(): void {
    if (text !== code) take(text)
    else if (verdict) discount.recheck()
  }

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return
    // Enter would otherwise go on to the next step, or to pay.
    event.preventDefault()
    apply()
  }

  if (!code && !wasOpened) {
    return (
      <button
        type="button"
        className={`link flex min-h-11 items-center gap-2 text-sm ${className}`}
        onClick={() => setOpened(true)}
      >
        <TicketPercent size={18} /> Have a discount code?
      </button>
    )
  }
  const isSaid = text === code && verdict
  return (
    <div className={`sm:max-w-md ${className}`}>
      <Field label="Discount code" error={isSaid && !isApplied ? verdict.message : undefined}>
        {(control) => (
          <div className="flex gap-2.5">
            <input
              {...control}
              className="input min-w-0 uppercase"
              value={text}
              maxLength={100}
              autoFocus={wasOpened}
              autoCapitalize="characters"
              autoCorrect="off"
              spellCheck={false}
              enterKeyHint="done"
              onChange={({ target }) => setEdit({ of: code, text: target.value })}
              onFocus={() => setOpened(true)}
              onKeyDown={applyOnEnter}
              // Whoever types a code and goes straight on means to use it.
              onBlur={() => text !== code && take(text)}
            />
            <Button variant="secondary" className="shrink-0" onClick={apply}>
              Apply
            </Button>
          </div>
        )}
      </Field>
      {/* Its room is kept, or Continue would move from under the press that ends the typing. */}
      <div className="flex min-h-11 items-start justify-between gap-4 text-sm">
        <p
          role="status"
          className={`pt-2.5 ${isApplied ? 'font-semibold text-success' : 'text-muted'}`}
        >
          {isSaid && isApplied && verdict.message}
          {code && !verdict && 'Checking your code…'}
        </p>
        {code && (
          <button type="button" className="link min-h-11 shrink-0" onClick={() => take('')}>
            Remove code
          </button>
        )}
      </div>
    </div>
  )
}
