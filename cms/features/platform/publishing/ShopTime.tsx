import type { DateFieldServerProps, DefaultServerCellComponentProps, Payload } from 'payload'
import type { ReactNode } from 'react'
import { formatMoment } from '../../../domain/values/moment.ts'
import { ShopTimeInput } from './ShopTimeInput.tsx'

/** Editors may not read the settings, so the zone is looked up for them here. */
async function zoneOf(payload: Payload): Promise<string | null> {
  return (await payload.findGlobal({ slug: 'shop-settings' })).timeZone || null
}

export async function ShopTimeField(props: DateFieldServerProps): Promise<ReactNode> {
  const { clientField, path, payload, readOnly } = props
  const timeZone = await zoneOf(payload)
  return <ShopTimeInput field={clientField} path={path} readOnly={readOnly} timeZone={timeZone} />
}

export async function ShopTimeCell(props: DefaultServerCellComponentProps): Promise<ReactNode> {
  const moment: unknown = props.cellData
  return typeof moment === 'string'
    ? formatMoment(moment, (await zoneOf(props.payload)) ?? 'UTC')
    : '–'
}
