import type { DefaultServerCellComponentProps, Payload, TextFieldServerProps } from 'payload'
import { cache, type ReactNode } from 'react'
import { withKey } from '../../../domain/catalogue/song-options.ts'
import { type OptionList, optionRows } from './option-rows.ts'
import { OptionSelect } from './OptionSelect.tsx'

/** One query serves every row of a list. */
const rowsOf = cache((payload: Payload, list: OptionList) => optionRows({ payload }, list))

export async function OptionCell({
  cellData,
  payload,
  list,
}: DefaultServerCellComponentProps & { list: OptionList }): Promise<ReactNode> {
  const rows = await rowsOf(payload, list)
  const keys = [(cellData as string | string[] | null) ?? []].flat()
  return keys.map((key) => withKey(rows, key)?.name ?? key).join(', ')
}

/** A draft has the box ticked too, and is not on sale. */
export async function OnSaleCell({
  rowData,
  payload,
  list,
}: DefaultServerCellComponentProps & { list: OptionList }): Promise<ReactNode> {
  const row = (await rowsOf(payload, list)).find(({ id }) => id === rowData.id)
  if (row?.onSale) return 'Yes'
  return rowData.active ? 'Once published' : 'No'
}

export async function OptionField({
  clientField,
  path,
  readOnly,
  req,
  list,
}: TextFieldServerProps & { list: OptionList }): Promise<ReactNode> {
  const rows = await optionRows(req, list)
  return <OptionSelect field={clientField} {...{ path, readOnly, rows }} />
}
