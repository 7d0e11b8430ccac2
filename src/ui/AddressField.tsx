import { type ComponentProps, type ReactElement, useState } from 'react'
import { meantAddress } from '../../cms/domain/values/mistyped-address.ts'
import { TextField } from './TextField.tsx'

/** Changes an input as typing would, so that React and whichever form owns it both hear of it. */
function retype(input: HTMLInputElement, value: string): void {
  Reflect.set(HTMLInputElement.prototype, 'value', value, input)
  input.dispatchEvent(new Event('input', { bubbles: true }))
  input.focus()
}

/** An e-mail address, with the offer to mend a mistyped domain. It never changes one unasked. */
export function AddressField({
  onChange,
  className,
  ...field
}: ComponentProps<typeof TextField>): ReactElement {
  const [slip, setSlip] = useState<{ input: HTMLInputElement; meant: string }>()
  return (
    <div className={className}>
      <TextField
        type="email"
        {...field}
        onChange={(event) => {
          const meant = meantAddress(event.target.value)
          setSlip(meant ? { input: event.target, meant } : undefined)
          onChange?.(event)
        }}
      />
      <div aria-live="polite">
        {/* A form that was sent empties its field without a change event. */}
        {slip?.input.value && (
          <button
            type="button"
            className="link min-h-11 text-left text-[0.9375rem] wrap-anywhere"
            onClick={() => retype(slip.input, slip.meant)}
          >
            Did you mean <b className="font-semibold">{slip.meant}</b>?
          </button>
        )}
      </div>
    </div>
  )
}
