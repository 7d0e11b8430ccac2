/** The groups of the CMS menu. */
export const MENU = {
  orders: 'Orders',
  songs: 'Occasions and genres',
  catalogue: 'Artists and samples',
  pages: 'Pages',
  inbox: 'From customers',
  shop: 'Shop settings',
  records: 'Records',
}

/** The options of a select field, from the domain's labels. */
export function selectOptions<Value extends string>(
  labels: Record<Value, string>,
  values: readonly Value[] = Object.keys(labels) as Value[],
): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: labels[value] }))
}

/** For `admin.hidden`: keeps out of an editor's menu what they may read but have no use for. */
export function hiddenFromEditors({ user }: { user: object | null }): boolean {
  return Boolean(user && 'role' in user && user.role === 'editor')
}
