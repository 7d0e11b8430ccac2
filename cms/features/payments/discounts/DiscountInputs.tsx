'use client'

import {
  Button,
  FieldDescription,
  FieldError,
  FieldLabel,
  toast,
  useDocumentInfo,
  useField,
} from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { type ReactNode, useSyncExternalStore } from 'react'
import type { Discount } from '../../../payload-types.ts'
import { StateCell, UsesCell } from './DiscountViews.tsx'

/** A plain date. Payload's own date field would shift it with the reader's time zone. */
export function DayField({ field, path, readOnly }: TextFieldClientProps): ReactNode {
  const { value, setValue, showError } = useField<string | null>({ path })
  return (
    <div className={`field-type text in-row${showError ? ' error' : ''}`}>
      <FieldLabel label={field.label} htmlFor={`field-${path}`} />
      <div className="field-type__wrap">
        <FieldError path={path} showError={showError} />
        <input
          id={`field-${path}`}
          type="date"
          max="9999-12-31"
          value={value ?? ''}
          disabled={readOnly}
          onChange={({ target }) => setValue(target.value || null)}
        />
      </div>
      <FieldDescription path={path} description={field.admin?.description} />
    </div>
  )
}

const noChanges = () => (): void => undefined

export function UsesPanel(): ReactNode {
  const { id, data } = useDocumentInfo()
  const origin = useSyncExternalStore(
    noChanges,
    () => location.origin,
    () => '',
  )
  const saved = data as Discount | undefined
  if (!id || !saved?.uses) return null
  const link = `${origin}/?code=${encodeURIComponent(saved.code)}`

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link)
      toast.success('The link is copied.')
    } catch {
      toast.error('Your browser did not copy the link. Please select it and copy it.')
    }
  }

  return (
    <div className="field-type uses-panel">
      <section className="side-panel" aria-label="Uses">
        <h4>Uses</h4>
        <p>
          <StateCell rowData={saved} /> Used: <UsesCell rowData={saved} />
        </p>
        {saved.uses.paid > 0 && (
          <p>
            <a
              href={`/cms/collections/checkouts?where[discountId][equals]=${id}&where[status][equals]=paid`}
            >
              See the payments
            </a>
          </p>
        )}
        <div className="field-type text">
          <label className="field-label" htmlFor="discount-link">
            Link with this code
          </label>
          <input id="discount-link" type="text" readOnly value={link} />
          <p className="field-description">The same ending works on any page of the site.</p>
        </div>
        <Button buttonStyle="secondary" margin={false} onClick={() => void copy()}>
          Copy link
        </Button>
      </section>
    </div>
  )
}
