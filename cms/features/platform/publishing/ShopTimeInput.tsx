'use client'

import { Button, FieldDescription, FieldError, FieldLabel, useField } from '@payloadcms/ui'
import type { DateFieldServerProps } from 'payload'
import { type ReactNode, useState, useSyncExternalStore } from 'react'
import { wallClock } from '../../../domain/values/moment.ts'
import { deviceTimeZone, timeZoneLabel } from '../../../domain/values/time-zone.ts'
import { momentAt } from '../../../domain/values/wall-clock.ts'

interface Props {
  field: DateFieldServerProps['clientField']
  path: string
  readOnly?: boolean
  /** Null until the owner has chosen one. The reader's own then stands in. */
  timeZone: string | null
}

const noChanges = () => (): void => undefined

/** The day and the time are separate inputs, because one for both gives nothing until it is whole. */
export function ShopTimeInput({ field, path, readOnly, timeZone }: Props): ReactNode {
  const { value, setValue, showError, disabled } = useField<string | null>({ path })
  const ownZone = useSyncExternalStore(noChanges, deviceTimeZone, () => undefined)
  const zone = timeZone ?? ownZone ?? 'UTC'
  // While a part is being typed over, the input is empty or odd, and must be left as it is.
  const [typed, setTyped] = useState({ value, zone: '', day: '', time: '' })
  const [savedDay = '', savedTime = ''] = value ? wallClock(value, zone).split(' ') : []
  const isTyped = (typed.value ?? null) === (value ?? null) && typed.zone === zone
  const { day, time } = isTyped ? typed : { day: savedDay, time: savedTime.slice(0, 5) }

  function change(day: string, time: string): void {
    const moment = momentAt(day, time || '00:00', zone)
    setTyped({ value: moment, zone, day, time })
    setValue(moment)
  }

  const id = `field-${path.replaceAll('.', '__')}`
  const locked = readOnly || disabled
  return (
    <div className={`field-type text shop-time${showError ? ' error' : ''}`}>
      <FieldLabel label={field.label} htmlFor={id} />
      <div className="field-type__wrap" role="group" aria-label={String(field.label)}>
        <FieldError path={path} showError={showError} />
        <input
          id={id}
          type="date"
          max="9999-12-31"
          value={day}
          disabled={locked}
          onChange={({ target }) => change(target.value, time || '00:00')}
        />
        <input
          type="time"
          aria-label="Time"
          value={time}
          disabled={locked}
          onChange={({ target }) => change(day, target.value)}
        />
        {value && !locked && (
          <Button buttonStyle="subtle" margin={false} onClick={() => change('', '')}>
            Clear
          </Button>
        )}
      </div>
      <FieldDescription
        path={path}
        description={`In ${timeZoneLabel(zone)}. ${String(field.admin?.description ?? '')}`}
      />
    </div>
  )
}
